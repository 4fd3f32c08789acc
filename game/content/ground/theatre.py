"""Ground maps, for whatever loads and checks the maps of any theatre."""

from game.content.ground.catalogue import load_catalogue
from game.content.ground.settings import read_scenario
from game.reading.findings import Findings
from game.rules.ground.scenario import Scenario
from game.tiled.model import TiledMap
from game.words import counted


def interpret(tiled: TiledMap, findings: Findings) -> Scenario:
    return read_scenario(tiled, load_catalogue(), findings)


def summary(scenario: Scenario) -> str:
    parts = [
        f"{scenario.field.width}×{scenario.field.height} cells",
        f"objective {scenario.objective}",
        counted(len(scenario.placements), "unit"),
        *[counted(len(scenario.side_goals), "side goal")] * bool(scenario.side_goals),
        *(f"side {side} deploys on {counted(len(cells), 'cell')}" for side, cells in scenario.deploy.items()),
    ]
    return f"{scenario.title}: {', '.join(parts)}"


def reading(scenario: Scenario) -> dict[str, object]:
    field = scenario.field
    rows = [[field[x, y] for x in range(field.width)] for y in range(field.height)]
    return {
        "width": field.width,
        "height": field.height,
        "elevation": [[plot.height for plot in row] for row in rows],
        "terrain": [[plot.terrain for plot in row] for row in rows],
        "obstacles": [
            {"kind": obstacle.kind, "x": x, "y": y}
            for x, y in field.cells()
            if (obstacle := field[x, y].obstacle)
        ],
        "units": [
            {"kind": unit.kind, "side": unit.side, "level": unit.level, "x": unit.cell[0], "y": unit.cell[1]}
            for unit in scenario.placements
        ],
        "deploy": scenario.deploy,
    }
