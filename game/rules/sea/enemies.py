"""The enemies for which a unit breaks off what it does by itself."""

from collections.abc import Iterable, Sequence

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.fog import cells_seen
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import Unit, World


def enemies_of(world: World, unit: Unit, among: Iterable[Unit] | None = None) -> list[Unit]:
    """Those that could challenge, assault or shell it, wherever they are.

    A ship on a trade route takes its chance with factions that are at peace with it.
    """
    others = [other for other in (world.units if among is None else among) if other.side != unit.side]
    if isinstance(unit, Ship) and unit.orders and unit.orders.route:
        others = [other for other in others if other.side == WILD or world.at_war(unit.side, other.side)]
    towns = {town.cell for town in world.towns}
    return [one for one in others if _could_close(world, one, unit, towns) or _could_shell(world, one, unit)]


def unseen_enemies(world: World, unit: Unit) -> list[Unit]:
    """Those that it might sight with the moves that it has."""
    visible = cells_seen(world, unit.side)
    (x, y), span = unit.cell, unit.moves + unit.sight(world.catalogue)
    near = [other for other in world.units if abs(other.cell[0] - x) + abs(other.cell[1] - y) <= span]
    return enemies_of(world, unit, [other for other in near if other.cell not in visible])


def enemies_along(known: World, unit: Unit, cells: Sequence[Cell]) -> list[Unit]:
    """Those that the unit would see from one of the cells, or whose guns reach one."""
    return [
        enemy
        for enemy in enemies_of(known, unit)
        if min(steps(cell, enemy.cell) for cell in cells) <= too_near(known, unit, enemy)
    ]


def will_halt(known: World, unit: Unit, path: Sequence[Cell], this_turn: int) -> bool:
    """Whether the part of a way that is left for later turns passes an enemy, if that stays where it is."""
    later = (unit.cell, *path)[this_turn:]
    return len(later) > 1 and bool(enemies_along(known, unit, later))


def too_near(world: World, unit: Unit, enemy: Unit) -> int:
    """In steps."""
    catalogue = world.catalogue
    reach = catalogue.unit(enemy.kind).guns.range if _could_shell(world, enemy, unit) else 0
    return max(unit.sight(catalogue), reach)


def _could_close(world: World, other: Unit, unit: Unit, towns: set[Cell]) -> bool:
    if other.domain != unit.domain:
        return False
    return other.threatens(unit.side, at_war=world.at_war(unit.side, other.side), in_town=other.cell in towns)


def _could_shell(world: World, other: Unit, unit: Unit) -> bool:
    at_war = world.at_war(unit.side, other.side)
    return at_war and world.catalogue.unit(other.kind).guns.bombards and other.fit
