"""Where a unit can stand, and what a single step takes."""

from game.rules.core.grid import Cell, around, king_moves
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.terrain.field import VOID, Field, Plot

CLIMB = 1
"""Levels that a step can rise, and that a melee weapon reaches up or down."""


def blocked(catalogue: Catalogue, plot: Plot) -> bool:
    """Nobody can be here, on foot or in the air."""
    if plot.obstacle:
        return catalogue.obstacles[plot.obstacle.kind].shape != "deck"
    return plot.terrain == VOID


def dry(plot: Plot) -> bool:
    """A bridge or ice keeps feet out of whatever is below."""
    return plot.obstacle is not None or plot.frost > 0 or plot.terrain == VOID


def drowns(catalogue: Catalogue, plot: Plot) -> bool:
    return not dry(plot) and catalogue.terrains[plot.terrain].deep


def wades(catalogue: Catalogue, plot: Plot) -> bool:
    return not dry(plot) and catalogue.terrains[plot.terrain].wade


def slick(catalogue: Catalogue, plot: Plot) -> bool:
    return not dry(plot) and catalogue.terrains[plot.terrain].slick


def soaks(catalogue: Catalogue, plot: Plot) -> bool:
    return not dry(plot) and catalogue.terrains[plot.terrain].water


def can_stand(catalogue: Catalogue, plot: Plot, flies: bool = False) -> bool:
    return not blocked(catalogue, plot) and (flies or not drowns(catalogue, plot))


def can_step(catalogue: Catalogue, origin: Plot, plot: Plot, flies: bool) -> bool:
    if not can_stand(catalogue, plot, flies):
        return False
    return flies or -catalogue.tuning.height.safe_drop <= plot.floor - origin.floor <= CLIMB


def beside(field: Field, a: Cell, b: Cell) -> bool:
    """Neighbours within a sword's reach: the top of a cliff is not beside its foot."""
    return king_moves(a, b) == 1 and abs(field[a].floor - field[b].floor) <= CLIMB


def on_edge(field: Field, cell: Cell) -> bool:
    return any(neighbour not in field for neighbour in around(cell))
