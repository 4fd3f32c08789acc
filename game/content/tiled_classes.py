"""The enums and classes that Tiled offers a map maker, made from the data."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import get_args

from game.content.fleet.goals import DRIFTS
from game.content.ground.catalogue import load_catalogue as ground_catalogue
from game.content.lands.catalogue import load_catalogue as land_catalogue
from game.content.looks import SKIES
from game.content.mods.pictures import names_in
from game.content.sea.catalogue import load_catalogue as sea_catalogue
from game.rules.fleet.scenario import TERRAINS
from game.rules.ground import scenario as ground
from game.rules.ground.sky import CLEAR, Light, TimeOfDay
from game.rules.ground.terrain.field import TOP_LEVEL
from game.rules.sea import scenario as sea
from game.rules.sea.land import IMPROVEMENTS

_MOST_TICKS = 31


@dataclass(frozen=True)
class Enum:
    name: str
    values: tuple[str, ...]
    several: bool = False
    """Whether any number of the values can be ticked, instead of one chosen."""


@dataclass(frozen=True)
class Member:
    """The reader takes a class's defaults as if they were typed, so a default must mean "not set".

    That is why a number is a blank text: Tiled has no blank number, and 0 would be a side or a tile id.
    """

    name: str
    choices: Enum | None = None
    default: str | bool = ""


@dataclass(frozen=True)
class Class:
    name: str
    used_on: tuple[str, ...]
    colour: str
    members: tuple[Member, ...]


def classes() -> list[Class]:
    return [*_map_classes(), *_tile_classes(), *_object_classes()]


def _map_classes() -> list[Class]:
    theatres = Enum("Theatre", ("ground", "fleet", "sea"))
    own = {
        "ground": (
            _one("land", "Land", sorted(land_catalogue().lands)),
            _one("objective", "GroundObjective", get_args(ground.Objective)),
            *_texts("objective_rounds", "party_points", "fire_support", "side_1", "side_2"),
            _one("time_of_day", "TimeOfDay", get_args(TimeOfDay)),
            _one("weather", "Weather", (CLEAR, *ground_catalogue().weathers)),
        ),
        "fleet": (
            _one("backdrop", "Backdrop", sorted(names_in(SKIES))),
            *_texts("credits", "command_points", "roster", "winning_percent"),
        ),
        "sea": (
            _one("land", "Land", sorted(land_catalogue().lands)),
            _one("climate", "Climate", sorted(land_catalogue().climates)),
            _one("objective", "SeaObjective", get_args(sea.Objective)),
            _one("factions", "Factions", range(sea.FEWEST_FACTIONS, sea.MOST_FACTIONS + 1)),
            _some("technologies", "Technologies", sea_catalogue().technologies),
            Member("at_war", default=False),
            Member("contested", default=True),
            *_texts("gold", "quarry"),
        ),
    }
    shared = _texts("title", "briefing", "order", "round_limit", "triggers")
    return [
        Class(theatre, ("map",), "#a0a0a4", (Member("theatre", theatres, theatre), *shared, *members))
        for theatre, members in own.items()
    ]


def _tile_classes() -> list[Class]:
    land, chart = ground_catalogue(), sea_catalogue()
    elevation = _one("elevation", "Elevation", range(TOP_LEVEL + 1))
    tiles = {
        "ground tile": (
            _one("terrain", "GroundTerrain", sorted(land.terrains)),
            _one("obstacle", "Obstacle", sorted(land.obstacles)),
            elevation,
            _one("light", "Light", get_args(Light)),
            *_texts("hp", "becomes", "light_radius", "turned"),
        ),
        "fleet tile": (_one("terrain", "FleetTerrain", TERRAINS),),
        "sea tile": (
            _one("terrain", "SeaTerrain", sorted(chart.terrains)),
            _some("improvement", "Improvements", IMPROVEMENTS),
            _one("resource", "Resource", sorted(chart.resources)),
            Member("river", default=False),
            Member("pollution", default=False),
        ),
    }
    return [
        Class("level", ("layer",), "#a0a0a4", (elevation,)),
        *(Class(name, ("tile",), "#a0a0a4", members) for name, members in tiles.items()),
    ]


def _object_classes() -> list[Class]:
    land, chart = ground_catalogue(), sea_catalogue()
    side = _one("side", "Side", range(1, sea.MOST_FACTIONS + 1))
    kinds = [*sorted({*land.heroes, *land.enemies}), *sorted(chart.ships), *sorted(chart.troops)]
    unit = (
        _one("kind", "UnitKind", kinds),
        side,
        Member("level"),
        _one("role", "Role", get_args(ground.Role)),
    )
    site = (*_texts("map", "loot"), _one("recruit", "Hero", sorted(land.heroes)))
    town = (
        side,
        Member("capital", default=False),
        Member("citizens"),
        _some("buildings", "Buildings", chart.buildings),
        _some("exports", "Goods", chart.goods),
        _some("imports", "Goods", chart.goods),
        Member("garrison"),
        *site,
        Member("sky_lift", default=False),
        _one("land", "Land", sorted(land_catalogue().lands)),
    )
    spawn = (
        _one("kind", "WildKind", sorted(chart.wild)),
        Member("aggressive", default=False),
        Member("every"),
    )
    device = (_one("kind", "Obstacle", sorted(land.obstacles)), Member("works"))
    side_goal = (
        _one("task", "Task", get_args(ground.Task)),
        side,
        *_texts("who", "count", "by_round", "experience", "gold", "gear"),
    )
    return [
        Class("unit", ("object", "tile"), "#e8553f", unit),
        Class("deploy", ("object",), "#72b8ff", (side,)),
        Class("goal", ("object",), "#ffe066", (side,)),
        Class("device", ("object", "tile"), "#5fd4c4", device),
        Class("side_goal", ("object",), "#b8f0a0", side_goal),
        Class("town", ("object", "tile"), "#ffba3a", town),
        Class("spawn", ("object", "tile"), "#b76ef0", spawn),
        Class("safe", ("object",), "#6fdc8c", ()),
        Class("site", ("object", "tile"), "#f08ac0", site),
        Class("relay", ("object",), "#6fdcd0", (side, Member("percent"))),
        Class("station", ("object",), "#ffe066", (Member("percent"),)),
        Class("convoy", ("object",), "#ffba3a", (side, *_texts("to", "percent"))),
        Class("storm", ("object",), "#72b8ff", (_one("drift", "Drift", DRIFTS),)),
        Class("breach", ("object",), "#c98f5a", ()),
    ]


def _texts(*names: str) -> tuple[Member, ...]:
    return tuple(map(Member, names))


def _one(name: str, enum: str, values: Iterable[object]) -> Member:
    return Member(name, Enum(enum, tuple(dict.fromkeys(("", *map(str, values))))))


def _some(name: str, enum: str, values: Iterable[str]) -> Member:
    """Tiled keeps the ticks in the bits of one number, so a longer list is typed with commas."""
    choices = tuple(sorted(values))
    return Member(name, Enum(enum, choices, several=True) if len(choices) <= _MOST_TICKS else None)
