"""The chart's records."""

from game.match.migrations.conversion import Converter

CONVERTERS: dict[str, Converter] = {
    "Attack": lambda command: command | {"at_once": False},
    "CaptainKind": lambda kind: kind | {"order": None},
    "Ship": lambda ship: ship | {"shown": {}},
    "WildKind": lambda kind: kind | {"habit": None},
    "Town": lambda town: town | {"hurried": town.get("hurried", False)},
    "sea.scenario.Scenario": lambda scenario: scenario | {"handicaps": {}},
    "sea.world.Faction": lambda faction: faction | {"history": [], "watch": faction.get("watch")},
}
