"""The chart's records."""

from game.match.migrations.conversion import Converter

CONVERTERS: dict[str, Converter] = {
    "Town": lambda town: town | {"hurried": town.get("hurried", False)},
    "sea.scenario.Scenario": lambda scenario: scenario | {"handicaps": {}},
    "sea.world.Faction": lambda faction: faction | {"watch": faction.get("watch")},
}
