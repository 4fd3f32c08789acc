"""The chart's records."""

from game.match.migrations.conversion import Converter
from game.match.migrations.records_of_format_1.sea_diplomacy import (
    with_a_leader,
    with_diplomacy,
    with_leaders,
    with_no_deeds,
)

CONVERTERS: dict[str, Converter] = {
    "Attack": lambda command: command | {"at_once": False},
    "CaptainKind": lambda kind: kind | {"order": None},
    "Ship": lambda ship: ship | {"shown": {}},
    "WildKind": lambda kind: kind | {"habit": None},
    "Town": lambda town: town | {"hurried": town.get("hurried", False)},
    "sea.scenario.Scenario": lambda scenario: scenario | {"handicaps": {}},
    "sea.world.Faction": lambda faction: (
        with_a_leader(faction) | {"history": [], "watch": faction.get("watch")}
    ),
    "sea.catalogue.Catalogue": with_leaders,
    "sea.tuning.Tuning": with_diplomacy,
    "Treaty": lambda treaty: treaty | {"price": None},
    "World": with_no_deeds,
}
