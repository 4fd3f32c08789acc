"""Places that are dangerous to stand on, for friend and enemy alike."""

from game.rules.core.grid import Cell, around
from game.rules.ground.battle import Battle
from game.rules.ground.field import VOID
from game.rules.ground.footing import drowns


def on_a_brink(battle: Battle, cell: Cell) -> bool:
    """One shove from drowning or from a fall that hurts."""
    field, catalogue = battle.field, battle.catalogue
    safe = field[cell].floor - catalogue.tuning.height.safe_drop
    plots = (field[near] for near in around(cell))
    return any(plot.terrain != VOID and (plot.floor < safe or drowns(catalogue, plot)) for plot in plots)


def kegs(battle: Battle) -> list[tuple[Cell, int]]:
    """Every obstacle that goes off when it breaks, with the radius of its blast."""
    width, obstacles = battle.field.width, battle.catalogue.obstacles
    return [
        ((at % width, at // width), blast.radius)
        for at, plot in enumerate(battle.field.plots)
        if plot.obstacle and (blast := obstacles[plot.obstacle.kind].blast)
    ]
