"""Breaking obstacles, digging craters and flooding them."""

from msgspec.structs import replace

from game.rules.core.grid import FOUR_WAYS, Cell, around
from game.rules.ground.events import ObstacleHit
from game.rules.ground.play import Play
from game.rules.ground.terrain.falls import undermine
from game.rules.ground.terrain.field import STOCK_TILE, Obstacle, Plot


def batter(play: Play, cell: Cell, amount: int) -> None:
    plot = play.battle.field[cell]
    if not plot.obstacle or amount <= 0 or cell == play.working:
        return
    obstacle, kind = plot.obstacle, play.battle.catalogue.obstacles[plot.obstacle.kind]
    if kind.unbreakable:
        return
    broke = amount >= obstacle.hp
    play.tell(ObstacleHit(cell, obstacle.kind, amount, broke))
    if not broke:
        play.reshape(cell, replace(plot, obstacle=replace(obstacle, hp=obstacle.hp - amount)))
        return
    undermine(play, cell, _broken(play, cell, obstacle))
    if kind.blast:
        play.fuses.append((cell, kind.blast))


def _broken(play: Play, cell: Cell, obstacle: Obstacle) -> Plot:
    battle = play.battle
    plot = replace(battle.field[cell], obstacle=None)
    remains, under = battle.field.remains.get(obstacle.tile), battle.catalogue.terrains[plot.terrain]
    if remains and remains.terrain:
        plot = replace(plot, terrain=remains.terrain, tile=remains.tile)
    elif remains:
        plot = replace(plot, debris=STOCK_TILE if remains.obstacle else remains.tile)
    elif not (under.water or under.deep):
        plot = replace(plot, scar="rubble")
    # Someone who stood on a bridge must not end up inside what it leaves.
    if remains and remains.obstacle and not battle.unit_at(cell):
        plot = replace(plot, obstacle=remains.obstacle)
    return replace(plot, fire=0) if battle.catalogue.terrains[plot.terrain].water else plot


def dig(play: Play, cell: Cell) -> None:
    """Lower the ground by a level. The lowest ground is only cratered, which still lets water in."""
    catalogue, field = play.battle.catalogue, play.battle.field
    plot = field[cell]
    if catalogue.terrains[plot.terrain].water:
        undermine(play, cell, replace(plot, frost=0))
        return
    obstacle = plot.obstacle
    anchored = obstacle is not None and catalogue.obstacles[obstacle.kind].unbreakable
    ground = catalogue.terrains[plot.terrain]
    if anchored or ground.unbreakable or ground.breaks_into:
        return
    height = max(0, plot.height - 1)
    if obstacle and catalogue.obstacles[obstacle.kind].shape == "deck":
        obstacle = replace(obstacle, lift=plot.floor - height)
    remains = field.remains.get(plot.tile)
    if remains and remains.terrain:
        terrain, tile = remains.terrain, remains.tile
    else:
        terrain, tile = catalogue.tuning.field.blasted_terrain, STOCK_TILE
    undermine(play, cell, Plot(terrain, height, obstacle, tile, fire=plot.fire, scar="crater"))
    _fill_craters(play, cell)


def flood(play: Play, cell: Cell, terrain: str) -> None:
    """Open water, what is deep and whatever is under an obstacle stay as they are."""
    plot = play.battle.field[cell]
    was = play.battle.catalogue.terrains[plot.terrain]
    if not (was.water or was.deep or plot.obstacle or plot.terrain == terrain):
        undermine(play, cell, Plot(terrain, plot.height))


def _fill_craters(play: Play, cell: Cell) -> None:
    """Water runs into a crater from a neighbour at its level or above, and on into the next."""
    battle = play.battle
    craters = [cell]
    while craters:
        crater = craters.pop()
        plot = battle.field[crater]
        if plot.scar == "crater" and any(_spills(play, way, plot) for way in around(crater, FOUR_WAYS)):
            flooded = Plot(battle.catalogue.tuning.field.flood_terrain, plot.height, plot.obstacle)
            undermine(play, crater, flooded)
            craters += around(crater, FOUR_WAYS)


def _spills(play: Play, cell: Cell, crater: Plot) -> bool:
    field, terrains = play.battle.field, play.battle.catalogue.terrains
    plot = field[cell]
    return cell in field and terrains[plot.terrain].water and not plot.frost and plot.height >= crater.height
