"""Warns of enemies and goals that a side cannot walk to."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.content.ground.pieces import PARTY_SIDE, Pieces
from game.content.ground.reading import Reading
from game.rules.core.grid import Cell, around
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import Scenario
from game.rules.ground.terrain.field import Field
from game.rules.ground.terrain.footing import beside, can_step
from game.rules.ground.terrain.survey import Survey
from game.rules.ground.unit import kind_flies
from game.tiled.places import cells_place

_CURE = "open a way, with steps of one level, unless that is meant"


def warn_of_unreachable(reading: Reading, scenario: Scenario, pieces: Pieces) -> None:
    """Only warnings, since arrows, spells and a blasted wall may be how the map is meant to be won."""
    ground = Survey(reading.catalogue, _opened(reading.catalogue, scenario.field))
    for side in pieces.party_sides or [PARTY_SIDE]:
        units = [unit.cell for unit in scenario.placements if unit.side == side]
        reached = _on_foot(ground, [*scenario.deploy.get(side, ()), *units])
        for unit in pieces.units:
            enemy = unit.placement
            flies_in = kind_flies(reading.catalogue, enemy.kind) and enemy.role != "guard"
            met = any(
                cell in reached and beside(scenario.field, cell, enemy.cell) for cell in around(enemy.cell)
            )
            if enemy.side != side and not (flies_in or met):
                where = cells_place([enemy.cell], reading.tiled.origin)
                unit.form.warn(f"side {side} cannot reach the {enemy.kind} at {where} on foot; {_CURE}")
        if scenario.objective in ("reach", "hold") and reached.isdisjoint(scenario.goals.get(side, reached)):
            reading.warn(f"side {side} cannot walk to the zone that it must {scenario.objective}; {_CURE}")


def _opened(catalogue: Catalogue, field: Field) -> Field:
    """Without the gates, and whatever else can be got out of the way by using it."""
    for cell in field.cells():
        use = (obstacle := field[cell].obstacle) and catalogue.handling(obstacle.kind)
        if use and (use.vanishes or (use.leaves and catalogue.obstacles[use.leaves].shape == "deck")):
            field = field.with_plot(cell, replace(field[cell], obstacle=None))
    return field


def _on_foot(ground: Survey, starts: Iterable[Cell]) -> set[Cell]:
    """Straight steps reach nearly everything, so the costlier survey is asked only where they end."""
    field, reached = ground.field, set(starts)
    frontier = list(reached)
    edge: list[Cell] = []
    while frontier or edge:
        if frontier:
            x, y = cell = frontier.pop()
            beyond = [to for to in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if to not in reached]
            found = [to for to in beyond if can_step(ground.catalogue, field[cell], field[to], False)]
            edge.append(cell)
        else:
            cell = edge.pop()
            steps = () if reached.issuperset(around(cell)) else ground.steps(cell)
            found = [step.cell for step in steps if step.cell not in reached]
        reached.update(found)
        frontier += found
    return reached
