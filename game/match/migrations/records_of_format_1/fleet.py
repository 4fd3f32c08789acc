"""A fleet battle's records."""

from game.match.migrations.conversion import Converter

CONVERTERS: dict[str, Converter] = {
    "fleet.scenario.Scenario": lambda scenario: scenario | {"own_credits": {}, "own_command_points": {}},
}
