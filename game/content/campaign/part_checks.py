"""Checks the parts of a script that mean the same wherever they stand: levels, fleets and pictures."""

from collections.abc import Collection

from game.content.campaign.names import Report, parts_of
from game.content.folders import SPRITES
from game.content.mods.pictures import names_in
from game.reading.values import quoted, suggestion
from game.rules.campaign import cues, voyage
from game.rules.campaign.script import BattlePlan, Chapter, Ending, Script
from game.rules.fleet.catalogue import Catalogue as FleetCatalogue
from game.rules.fleet.classes import CLASSES
from game.rules.ground.catalogue import Catalogue as GroundCatalogue

_PICTURES: dict[type, dict[str, str]] = {
    Script: {"ending_picture": "story", "defeat_picture": "story"},
    **{shape: {"picture": "story"} for shape in (Chapter, Ending, cues.Choice, voyage.Happening)},
    cues.DuelShip: {"picture": "vessels/pictures"},
    voyage.Captain: {"portrait": "vessels/busts"},
    voyage.Relic: {"picture": "icons"},
}


def check_parts(value: object, ground: GroundCatalogue, fleet: FleetCatalogue, report: Report) -> None:
    top = ground.tuning.growth.top_level
    for key, part in parts_of(value):
        if isinstance(part, cues.Recruit | cues.Arrival | voyage.Danger) and part.level > top:
            report(f"{key}.level", f"it is {part.level}; make it at most {top}")
        elif isinstance(part, cues.Choice):
            try:
                cues.check_answers(part.answers)
            except ValueError as error:
                report(f"{key}.answers", str(error))
        elif isinstance(part, cues.Reinforce | cues.Lesson) and not _has_a_map(key):
            report(key, "there is no map here for it to happen on; move it into a trigger")
        elif isinstance(part, cues.Win) and not part.next and ".prologue[" in key:
            report(key, "nothing has begun that could be won; move it into a trigger or a reward")
        if isinstance(part, BattlePlan | voyage.Danger):
            known = [fleet.models[model] for model in part.fleet if model in fleet.models]
            if known and all(CLASSES[model.ship_class].bay for model in known):
                report(f"{key}.fleet", "small craft cannot fight alone; add a corvette or something larger")


def check_captains(captains: Collection[voyage.Captain], key: str, report: Report) -> None:
    if all(one.conditions for one in captains):
        report(key, "the player could be left with no captain; add one that has no if")


def check_pictures(value: object, warn: Report) -> None:
    for key, part in parts_of(value):
        for field, folder in _PICTURES.get(type(part), {}).items():
            picture, known = getattr(part, field), names_in(SPRITES / folder)
            if picture and picture not in known:
                fault = f"{quoted(picture)} is not in sprites/{folder}, so the usual one is shown"
                warn(f"{key}.{field}".lstrip("."), f"{fault}; {suggestion(picture, known)}")


def _has_a_map(key: str) -> bool:
    """A battle's reward happens on its chapter's chart."""
    table, _, rest = key.partition(".")
    return (
        table.startswith("triggers") or table == "battles" or (table == "chapters" and ".triggers[" in rest)
    )
