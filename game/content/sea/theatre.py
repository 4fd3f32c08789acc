"""Charts, for whatever loads and checks the maps of any theatre."""

from game.content.sea.catalogue import load_catalogue
from game.content.sea.settings import read_scenario
from game.reading.findings import Findings
from game.rules.sea.scenario import Scenario
from game.tiled.model import TiledMap
from game.words import counted


def interpret(tiled: TiledMap, findings: Findings) -> Scenario:
    return read_scenario(tiled, load_catalogue(), findings)


def summary(scenario: Scenario) -> str:
    parts = [
        f"{scenario.chart.width}×{scenario.chart.height} cells",
        f"objective {scenario.objective}",
        counted(scenario.factions, "faction"),
        counted(len(scenario.towns), "town"),
        counted(len(scenario.placements), "unit"),
        counted(len(scenario.spawns), "spawn point"),
    ]
    return f"{scenario.title}: {', '.join(parts)}"


def reading(scenario: Scenario) -> dict[str, object]:
    chart = scenario.chart
    return {
        "width": chart.width,
        "height": chart.height,
        "elevation": [[0] * chart.width] * chart.height,
        "terrain": [[chart.terrain((x, y)) for x in range(chart.width)] for y in range(chart.height)],
        "obstacles": [],
        "units": [
            {"kind": ship.kind, "side": ship.side, "level": 1, "x": ship.cell[0], "y": ship.cell[1]}
            for ship in scenario.placements
        ],
        "deploy": {},
        "towns": [
            {"name": town.name, "side": town.side or 0, "x": town.cell[0], "y": town.cell[1]}
            for town in scenario.towns
        ],
        "spawns": [{"kind": one.kind, "x": one.cell[0], "y": one.cell[1]} for one in scenario.spawns],
    }
