"""The ground's records."""

from game.match.migrations.conversion import Converter

CONVERTERS: dict[str, Converter] = {
    "ground.scenario.Scenario": lambda scenario: scenario | {"own_points": {}},
}
