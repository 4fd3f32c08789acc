"""Which keys of a campaign file name something, and whether there is such a thing."""

from collections.abc import Callable, Collection, Iterator, Mapping

from msgspec import Struct

from game.content.ground.catalogue import REFERENCES as GROUND_REFERENCES
from game.content.typed_values import References, key_below
from game.reading.values import quoted, suggestion
from game.rules.campaign import conditions, cues, voyage
from game.rules.campaign.script import BattlePlan, Chapter, Difficulty, Ending, Muster, Script, Speaker
from game.rules.duel.cards import ship_cards
from game.rules.duel.catalogue import Catalogue as DuelCatalogue
from game.rules.duel.colours import RING
from game.rules.fleet.catalogue import Catalogue as FleetCatalogue
from game.rules.ground.catalogue import Catalogue as GroundCatalogue
from game.rules.ground.rewards import gear_names

Known = Mapping[str, Collection[str]]
"""By what they are called."""
Report = Callable[[str, str], None]
"""Takes a key, and what is wrong there."""

_NAMED: dict[type[Struct], dict[str, str]] = {
    Chapter: {**dict.fromkeys(("opening", "win", "orbit", "closing"), "battle"), "next": "chapter"},
    BattlePlan: {"after": "battle", "faction": "faction", "fleet": "model", "rival": "rival"},
    Muster: {"faction": "faction", "fleet": "model"},
    Difficulty: {"feat": "feat"},
    cues.Line: {"who": "member of the cast called"},
    cues.Recruit: {"kind": "hero class"},
    cues.DuelShip: {"cards": "card"},
    cues.NewObjective: {"win": "battle"},
    cues.Reward: {
        "gear": "piece of gear", "fleet": "model", "relics": "relic", "captain": "captain", "cards": "card",
    },
    cues.Advantage: {"cards": "type or colour of card"},
    cues.Strengthen: {"battle": "battle"},
    cues.Spoils: {"prizes": "prize"},
    cues.Battle: {"battle": "battle"},
    cues.Win: {"next": "chapter"},
    cues.Won: {"battle": "battle"},
    conditions.HasWon: {"battle": "battle"},
    conditions.HasRelic: {"relic": "relic"},
    conditions.HasFeat: {"feat": "feat"},
    conditions.InSea: {"seas": "sea"},
    conditions.OnDifficulty: {"difficulties": "difficulty"},
    voyage.Relic: {"pack": "bomb or item"},
    voyage.Captain: {"order": "order"},
    voyage.Danger: {"fleet": "model", "prizes": "prize"},
    voyage.Route: {"seas": "sea"},
    voyage.Sea: {
        "lands": "land", "garrison": "enemy", "leaders": "enemy", "rivals": "rival", "boss": "battle",
    },
}  # fmt: skip
for _trigger in cues.Trigger.__args__:
    _NAMED.setdefault(_trigger, {})["difficulties"] = "difficulty"
for (_shape, _field), _tables in GROUND_REFERENCES.items():
    _NAMED.setdefault(_shape, {})[_field] = "entry of " + " or ".join(f"{one}.toml" for one in _tables)

_CHECKED_ELSEWHERE: dict[type[Struct], tuple[str, ...]] = {
    Script: ("ending_picture", "defeat_picture"),
    Speaker: ("portrait",),
    cues.Line: ("mood",),
    cues.Arrival: ("kind",),
    voyage.Captain: ("portrait",),
    **dict.fromkeys(
        (Chapter, Ending, cues.Choice, cues.DuelShip, voyage.Relic, voyage.Happening), ("picture",)
    ),
    **dict.fromkeys((cues.SetVariable, cues.AddToVariable, conditions.Variable), ("name",)),
}
FOLDED: References = {
    (shape, field): ("names",)
    for table in (_NAMED, _CHECKED_ELSEWHERE)
    for shape, fields in table.items()
    for field in fields
    if field != "fleet"
}
"""These are folded as keys are. Some name what only the maps can tell, so all are checked later."""


def known_names(
    script: Script,
    ground: GroundCatalogue,
    fleet: FleetCatalogue,
    armoury: DuelCatalogue,
    lands: Collection[str],
) -> Known:
    known: dict[str, Collection[str]] = {
        "battle": script.battles,
        "chapter": script.chapters,
        "difficulty": script.difficulties,
        "member of the cast called": script.cast,
        "sea": script.seas,
        "prize": script.prizes,
        "relic": script.relics,
        "captain": script.captains,
        "feat": script.feats,
        "hero class": ground.heroes,
        "enemy": ground.enemies,
        "piece of gear": gear_names(ground),
        "bomb or item": [*ground.bombs, *ground.items],
        "faction": fleet.factions,
        "model": fleet.models,
        "rival": armoury.rivals,
        "order": armoury.orders,
        "card": ship_cards(armoury),
        "type or colour of card": [*armoury.types, *RING],
        "land": lands,
    }
    return known | {
        _NAMED[shape][field]: [name for table in tables for name in getattr(ground, table)]
        for (shape, field), tables in GROUND_REFERENCES.items()
    }


def parts_of(value: object, key: str = "") -> Iterator[tuple[str, Struct]]:
    """Every table within it, with its key in the file."""
    if isinstance(value, Struct):
        yield key, value
        for field, written in zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True):
            yield from parts_of(getattr(value, field), key_below(key, written))
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from parts_of(item, key_below(key, name))
    elif isinstance(value, tuple):
        for number, item in enumerate(value):
            yield from parts_of(item, f"{key}[{number}]")


def check_names(value: object, known: Known, report: Report) -> None:
    for key, part in parts_of(value):
        for field, what in _NAMED.get(type(part), {}).items():
            here = key if isinstance(part, cues.Line) else key_below(key, field)
            for place, name in _names_in(getattr(part, field), here):
                if name not in known[what]:
                    report(place, f"there is no {what} {quoted(name)}; {suggestion(name, known[what])}")


def _names_in(value: str | tuple[str, ...] | dict[str, int] | None, key: str) -> list[tuple[str, str]]:
    if isinstance(value, tuple):
        return [(f"{key}[{number}]", name) for number, name in enumerate(value)]
    if isinstance(value, dict):
        return [(key_below(key, name), name) for name in value]
    return [(key, value)] if value else []
