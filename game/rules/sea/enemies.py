"""The enemies for which a ship or troop breaks off what it does by itself."""

from collections.abc import Sequence

from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.fog import in_sight, is_enemy, lookouts
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Unit, World


def enemies_of(world: World, unit: Unit) -> list[Unit]:
    """Those that could challenge, assault or shell it, wherever they are."""
    others: list[Unit] = [*world.ships, *world.troops]
    return [other for other in others if other.side != unit.side and _could_attack(world, other, unit)]


def unseen_enemies(world: World, unit: Unit) -> list[Unit]:
    posts = lookouts(world, unit.side)
    return [enemy for enemy in enemies_of(world, unit) if not in_sight(posts, enemy.cell)]


def enemies_along(known: World, unit: Unit, cells: Sequence[Cell]) -> list[Unit]:
    """Those that the unit would see from one of the cells, or whose guns reach one."""
    return [
        enemy
        for enemy in enemies_of(known, unit)
        if min(steps(cell, enemy.cell) for cell in cells) <= too_near(known, unit, enemy)
    ]


def too_near(world: World, unit: Unit, enemy: Unit) -> int:
    """In steps."""
    catalogue = world.catalogue
    sight = (stats_of(catalogue, unit) if isinstance(unit, Ship) else catalogue.troops[unit.kind]).sight
    return max(sight, catalogue.unit(enemy.kind).guns.range if _could_shell(world, enemy, unit) else 0)


def _could_attack(world: World, other: Unit, unit: Unit) -> bool:
    if isinstance(other, Ship) and isinstance(unit, Ship):
        at_large = is_enemy(unit.side, other) and not world.town_at(other.cell)
    elif isinstance(other, Troop) and isinstance(unit, Troop):
        at_large = other.aboard is None and world.at_war(unit.side, other.side)
    else:
        at_large = False
    return at_large or _could_shell(world, other, unit)


def _could_shell(world: World, other: Unit, unit: Unit) -> bool:
    fit = other.aboard is None if isinstance(other, Troop) else other.durability > 0 and not other.protection
    return fit and world.at_war(unit.side, other.side) and world.catalogue.unit(other.kind).guns.bombards
