"""Fleet boards, for whatever loads and checks the maps of any theatre."""

from collections import Counter

from game.content.fleet.catalogue import load_catalogue
from game.content.fleet.settings import read_scenario
from game.reading.findings import Findings
from game.rules.fleet.scenario import SIDES, Scenario
from game.tiled.model import TiledMap
from game.words import counted


def interpret(tiled: TiledMap, findings: Findings) -> Scenario:
    return read_scenario(tiled, load_catalogue(), findings)


def summary(scenario: Scenario) -> str:
    parts = [
        f"{scenario.width}×{scenario.height} squares",
        counted(scenario.credits, "credit"),
        counted(scenario.command_points, "command point"),
    ]
    pieces = Counter([*(goal.kind for goal in scenario.goals), *("storm" for _ in scenario.storms)])
    parts += [counted(count, kind) for kind, count in pieces.items()]
    if scenario.roster:
        parts.append(f"{counted(len(scenario.roster), 'model')} on sale")
    return f"{scenario.title}: {', '.join(parts)}"


def reading(scenario: Scenario) -> dict[str, object]:
    return {
        "width": scenario.width,
        "height": scenario.height,
        "elevation": [[0] * scenario.width for _ in scenario.terrain],
        "terrain": scenario.terrain,
        "obstacles": [],
        "units": [],
        "deploy": {side: sorted(scenario.home_row(side)) for side in SIDES},
    }
