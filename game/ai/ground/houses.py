"""Which houses are worth bringing down."""

from game.rules.core.grid import FOUR_WAYS, Cell, around
from game.rules.ground.battle import Battle
from game.rules.ground.terrain.houses import collapse_at


def roofs_over(battle: Battle, cell: Cell) -> list[Cell]:
    """The cells next to this one, or itself, whose house would fall on whoever is here."""
    floor = battle.field[cell].floor
    above = (near for near in around(cell, FOUR_WAYS) if battle.field[near].height > floor)
    return [roof for roof in (cell, *above) if collapse_at(battle, roof)]
