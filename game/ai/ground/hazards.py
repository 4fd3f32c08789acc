"""Places that are dangerous to stand on, for friend and enemy alike."""

from game.rules.core.grid import EIGHT_WAYS, Cell
from game.rules.ground.battle import Battle
from game.rules.ground.footing import blocked, drowns
from game.rules.ground.reach import reaches
from game.rules.ground.threat import arsenal
from game.rules.ground.unit import Unit


def on_a_brink(battle: Battle, cell: Cell, throw: int) -> bool:
    """A shove of so many cells, in some direction, could end in drowning or in a fall that hurts."""
    field, catalogue, (x, y) = battle.field, battle.catalogue, cell
    floor, safe_drop = field[cell].floor, catalogue.tuning.height.safe_drop
    for dx, dy in EIGHT_WAYS:
        for step in range(1, throw + 1):
            plot = field[x + dx * step, y + dy * step]
            drop = floor - plot.floor
            if drop < 0 or blocked(catalogue, plot):
                break
            if drop > safe_drop or drowns(catalogue, plot):
                return True
            if drop:
                break
    return False


def under_fire(battle: Battle, unit: Unit) -> bool:
    """Some enemy could hit it without taking a step."""
    return any(
        reaches(battle, reach, enemy.cell, unit.cell)
        for enemy in battle.enemies_of(unit)
        for reach in arsenal(battle, enemy)
    )


def kegs(battle: Battle) -> list[tuple[Cell, int]]:
    """Every obstacle that goes off when it breaks, with the radius of its blast."""
    width, obstacles = battle.field.width, battle.catalogue.obstacles
    return [
        ((at % width, at // width), blast.radius)
        for at, plot in enumerate(battle.field.plots)
        if plot.obstacle and (blast := obstacles[plot.obstacle.kind].blast)
    ]
