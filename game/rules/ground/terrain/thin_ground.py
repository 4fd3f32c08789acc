"""Floes and crust: ground that gives way, a stage at a time, under a blast or whoever stays on it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.effects import Crater, Damage, Effect, Flood, Ignite, Shatter
from game.rules.ground.events import GaveWay
from game.rules.ground.play import Play
from game.rules.ground.terrain.falls import undermine
from game.rules.ground.terrain.field import STOCK_TILE, Plot
from game.rules.ground.terrain.footing import dry
from game.rules.ground.unit import Unit

Breaking = Damage | Shatter | Crater | Ignite


def next_stage(catalogue: Catalogue, plot: Plot) -> str:
    """The terrain that is left when this plot gives way, if it can. None does under an obstacle."""
    return "" if dry(plot) else catalogue.terrains[plot.terrain].breaks_into


def under_weight(battle: Battle, unit: Unit, cell: Cell) -> str:
    """The terrain that is left if the unit ends its turn there, if that breaks it."""
    plot = battle.field[cell]
    stage = next_stage(battle.catalogue, plot)
    if not stage or battle.flies(unit):
        return ""
    return "" if battle.armour(unit).weight in battle.catalogue.terrains[plot.terrain].bears else stage


def weigh_down(play: Play) -> None:
    """As a side's turn ends."""
    for unit in play.battle.fighters(play.battle.turn):
        if under_weight(play.battle, unit, unit.cell):
            _give_way(play, unit.cell)


def crack(play: Play, effects: Sequence[Effect], cells: Iterable[Cell]) -> None:
    """One stage for a whole blast, however many of its effects could. What it lays down itself is whole."""
    if any(isinstance(effect, Breaking) and effect.on != "self" for effect in effects):
        laid = {effect.terrain for effect in effects if isinstance(effect, Flood)}
        for cell in cells:
            plot = play.battle.field[cell]
            if plot.terrain not in laid and next_stage(play.battle.catalogue, plot):
                _give_way(play, cell)


def _give_way(play: Play, cell: Cell) -> None:
    field, plot = play.battle.field, play.battle.field[cell]
    terrain, remains = next_stage(play.battle.catalogue, plot), field.remains.get(plot.tile)
    tile = remains.tile if remains and remains.terrain == terrain else STOCK_TILE
    play.tell(GaveWay(cell, plot.terrain, terrain))
    undermine(play, cell, replace(plot, terrain=terrain, tile=tile, fire=0, scar="", debris=STOCK_TILE))
