"""Houses: roofs that are climbed like any ground, and come down whole under a crater or a fire."""

from msgspec.structs import replace

from game.rules.core.grid import FOUR_WAYS, Cell, around
from game.rules.ground.battle import Battle, MarkedAttack
from game.rules.ground.catalogue import Collapse
from game.rules.ground.events import AttackMarked
from game.rules.ground.play import Play
from game.rules.ground.terrain.falls import undermine
from game.rules.ground.terrain.field import STOCK_TILE, Field


def collapse_at(battle: Battle, cell: Cell) -> Collapse | None:
    return battle.catalogue.collapse(battle.field[cell].terrain)


def house(field: Field, cell: Cell) -> list[Cell]:
    """The cells of one terrain that join this one side by side."""
    cells, terrain = {cell: None}, field[cell].terrain
    unread = [cell]
    while unread:
        for near in around(unread.pop(), FOUR_WAYS):
            if near not in cells and field[near].terrain == terrain:
                cells[near] = None
                unread.append(near)
    return sorted(cells)


def under_the_eaves(field: Field, cells: list[Cell]) -> tuple[Cell, ...]:
    """A house, and the lower ground at its walls."""
    beside = (
        near
        for cell in cells
        for near in around(cell, FOUR_WAYS)
        if near in field and field[near].floor < field[cell].height
    )
    return tuple(dict.fromkeys((*cells, *beside)))


def burning_houses(battle: Battle) -> dict[Cell, list[Cell]]:
    """The cells of each, by its first."""
    field, collapse = battle.field, battle.catalogue.collapse
    alight = (at for at, plot in enumerate(field.plots) if plot.fire and collapse(plot.terrain))
    return {
        cells[0]: cells for cells in (house(field, (at % field.width, at // field.width)) for at in alight)
    }


def mark_burning_houses(play: Play) -> None:
    """As a turn begins. Once a house is marked, putting the fire out no longer saves it."""
    battle, field = play.battle, play.battle.field
    for first, cells in burning_houses(battle).items():
        if not marks_of(battle, cells):
            fall = MarkedAttack(None, field[first].terrain, first, under_the_eaves(field, cells), battle.turn)
            battle.marked += (fall,)
            play.tell(AttackMarked(fall))


def marks_of(battle: Battle, cells: list[Cell]) -> list[MarkedAttack]:
    """That of the house on these cells, if it is about to fall."""
    terrain = battle.field[cells[0]].terrain
    return [one for one in battle.marked if one.unit is None and one.power == terrain and one.centre in cells]


def level(play: Play, cells: list[Cell], collapse: Collapse) -> None:
    """It sinks no lower than the ground round it."""
    field = play.battle.field
    street = min(field[cell].height for cell in under_the_eaves(field, cells))
    for cell in cells:
        plot = play.battle.field[cell]
        height = max(street, plot.height - collapse.levels)
        undermine(play, cell, replace(plot, terrain=collapse.into, height=height, tile=STOCK_TILE, scar=""))
