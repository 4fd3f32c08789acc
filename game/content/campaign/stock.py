"""The scripts that nobody writes: for conquest, and for a lone map with triggers."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.fleet.catalogue import load_catalogue as fleet_catalogue
from game.content.folders import MAPS
from game.content.ground.catalogue import load_catalogue as ground_catalogue
from game.content.loaded import LoadedMap
from game.content.mods.stack import in_use
from game.content.sea.catalogue import load_catalogue as sea_catalogue
from game.reading.paths import find
from game.rules.campaign.cues import Recruit
from game.rules.campaign.script import PLAYER, BattlePlan, Chapter, Difficulty, Muster, Prices, Script
from game.rules.campaign.town_fields import FIELDS, field_of
from game.rules.fleet.classes import CLASSES
from game.rules.ground.muster import parties_of
from game.rules.sea.scenario import TownSite

_PARTY = 3
_EVEN = Difficulty(setbacks=0)
_ORBIT = MAPS / "fleet" / "high-orbit.tmx"
_FIRST_FLEET = ("frigate", "corvette", "fighter")


def stock_fields(land: str) -> list[Path]:
    """Those of a land that has them all, in a mod or among the stock maps."""
    found = {
        name: file
        for folder in (MAPS, *(mod / "maps" for mod in in_use()))
        for name in FIELDS
        if (file := find(f"landings/{land}/{name}.tmx", folder))
    }
    return [found[name] for name in FIELDS] if len(found) == len(FIELDS) else []


def first_field(town: TownSite) -> int:
    walled = any(sea_catalogue().buildings[name].guards for name in town.buildings)
    return field_of(town.citizens, capital=town.capital, walled=walled)


def conquest_script(chart: LoadedMap[Any]) -> Script:
    """The wild's picket in orbit is a match for the fleet that everyone begins with."""
    own, *_, other = [*fleet_catalogue().factions] * 2
    return Script(
        title=chart.scenario.title,
        about=chart.scenario.briefing,
        company=replace(_first_company(), faction=own, fleet=_first_fleet(own)),
        difficulties={"normal": Difficulty()},
        chapters={
            "conquest": Chapter(title=chart.scenario.title, chart=chart.tiled.path.name, orbit="orbit")
        },
        battles={"orbit": BattlePlan(map=str(_ORBIT), fleet=_first_fleet(other))},
    )


def lone_script(loaded: LoadedMap[Any]) -> Script:
    """With the party or the credits that the map would give, and one attempt."""
    scenario, file = loaded.scenario, loaded.tiled.path.name
    script = Script(
        title=scenario.title, difficulties=dict.fromkeys(("easy", "normal", "hard"), _EVEN), chapters={}
    )
    if loaded.theatre == "sea":
        return replace(
            script, company=_first_company(), chapters={"map": Chapter(title=scenario.title, chart=file)}
        )
    script = replace(script, chapters={"map": Chapter(title=scenario.title, opening=("map",))})
    if loaded.theatre == "fleet":
        purse, battles = Muster(gold=scenario.credits), {"map": BattlePlan(map=file, camp=True)}
        return replace(script, company=purse, prices=Prices(ships=100), battles=battles)
    party = [Recruit(kind=hero.kind) for hero in parties_of(ground_catalogue(), scenario).get(PLAYER, ())]
    return replace(script, company=Muster(gold=0, party=tuple(party)), battles={"map": BattlePlan(map=file)})


def _first_company() -> Muster:
    party = [Recruit(kind=kind) for kind in ground_catalogue().heroes][:_PARTY]
    return Muster(gold=sea_catalogue().tuning.starting_gold, party=tuple(party))


def _first_fleet(faction: str) -> dict[str, int]:
    """The faction's cheapest of each class."""
    models = sorted(fleet_catalogue().models.items(), key=lambda entry: -entry[1].price)
    cheapest = {model.ship_class: name for name, model in models if model.faction == faction}
    return {name: CLASSES[kind].group for kind, name in cheapest.items() if kind in _FIRST_FLEET}
