"""Fire that spreads through what burns, and the frost that puts it out and bridges water."""

from msgspec.structs import replace

from game.rules.core.grid import FOUR_WAYS, Cell, around
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.combat.conditions import afflict, cure, turns_in
from game.rules.ground.play import Play
from game.rules.ground.terrain.falls import undermine
from game.rules.ground.terrain.field import STOCK_TILE, VOID, Plot
from game.rules.ground.terrain.footing import beside, blocked, soaks
from game.rules.ground.terrain.wreckage import batter


def ignite(play: Play, cell: Cell) -> None:
    """Any firm, dry ground burns for a while; only fuel passes the fire on. Ice melts."""
    if play.battle.weather.quenches:
        return
    catalogue, tuning = play.battle.catalogue, play.battle.catalogue.tuning.field
    plot = play.battle.field[cell]
    terrain = catalogue.terrains[plot.terrain]
    firm = not (terrain.water or terrain.wade or terrain.deep or terrain.breaks_into)
    if _fuel(catalogue, plot) or (firm and not blocked(catalogue, plot)):
        play.reshape(cell, replace(plot, fire=turns_in(tuning.fire_rounds), frost=0))
    elif plot.frost:
        undermine(play, cell, replace(plot, frost=0))
    unit = play.battle.unit_at(cell)
    if unit and (play.battle.flies(unit) or not soaks(catalogue, play.battle.field[cell])):
        afflict(play, unit, tuning.fire_condition, tuning.fire_condition_rounds)


def freeze(play: Play, cell: Cell) -> None:
    catalogue, tuning = play.battle.catalogue, play.battle.catalogue.tuning.field
    plot = play.battle.field[cell]
    frost = turns_in(tuning.frost_rounds) if catalogue.terrains[plot.terrain].water else 0
    if frozen := catalogue.terrains[plot.terrain].freezes_into:
        plot, frost = replace(plot, terrain=frozen, tile=STOCK_TILE), 0
    undermine(play, cell, replace(plot, fire=0, frost=frost))
    if unit := play.battle.unit_at(cell):
        cure(play, unit, tuning.fire_condition)


def burn_and_thaw(play: Play) -> None:
    """One turn passes for every fire and all ice."""
    before = play.battle.field
    for at, plot in [(at, plot) for at, plot in enumerate(before.plots) if plot.fire or plot.frost]:
        cell = at % before.width, at // before.width
        if plot.frost:
            undermine(play, cell, replace(play.battle.field[cell], frost=plot.frost - 1))
        if plot.fire:
            _spread(play, cell)
            _burn(play, cell)


def _spread(play: Play, cell: Cell) -> None:
    for neighbour in around(cell, FOUR_WAYS):
        field = play.battle.field
        plot = field[neighbour]
        if not plot.fire and _fuel(play.battle.catalogue, plot) and beside(field, cell, neighbour):
            ignite(play, neighbour)


def _burn(play: Play, cell: Cell) -> None:
    """What has burnt to the end is used up, so that a fire cannot come back the way it went."""
    catalogue = play.battle.catalogue
    plot = play.battle.field[cell]
    last = plot.fire == 1
    if plot.obstacle and catalogue.obstacles[plot.obstacle.kind].burns:
        batter(play, cell, plot.obstacle.hp if last else catalogue.tuning.field.fire_damage)
    plot = play.battle.field[cell]
    terrain = catalogue.terrains[plot.terrain]
    if last and terrain.burns:
        plot = replace(plot, terrain=catalogue.tuning.field.blasted_terrain, tile=STOCK_TILE)
    if last and not terrain.water:
        plot = replace(plot, scar=plot.scar or "scorch")
    play.reshape(cell, replace(plot, fire=max(0, plot.fire - 1)))


def _fuel(catalogue: Catalogue, plot: Plot) -> bool:
    if plot.obstacle:
        kind = catalogue.obstacles[plot.obstacle.kind]
        return kind.burns and not kind.unbreakable
    return plot.terrain != VOID and catalogue.terrains[plot.terrain].burns
