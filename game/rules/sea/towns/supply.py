"""Territory, and the resources that reach each town."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.sea.chart import within
from game.rules.sea.diplomacy.declarations import end_treaty
from game.rules.sea.diplomacy.relations import bought_by
from game.rules.sea.diplomacy.treaty import pair
from game.rules.sea.events import SupplyChanged
from game.rules.sea.land import Land
from game.rules.sea.play import Play
from game.rules.sea.sailing.waters import Area, Waters
from game.rules.sea.towns.yields import nearest_town
from game.rules.sea.world import World


class _Survey(NamedTuple):
    roads: Area
    territories: dict[int, Area]
    deposits: dict[str, Area]


def draw_borders(world: World) -> None:
    """Each cell near a town goes with the nearest. A free town's ground is nobody's."""
    radius = world.catalogue.tuning.town.territory
    cells = frozenset[Cell]().union(*(within(world.chart, town.cell, radius) for town in world.towns))
    world.land = world.land.altered(
        {cell: world.land.plot(cell)._replace(owner=nearest_town(world.towns, cell).side) for cell in cells}
    )


def reckon_supplies(play: Play, *, sources: bool = True) -> None:
    """After every command. A deal ends when the seller's supply is cut, or the buyer's reaches every town.

    Without `sources`, what each faction has to sell is left alone. A state imagined from a view lacks the
    rivals' roads, and a command that seemed to cut them could not be undone.
    """
    world = play.world
    own = {side: _own_supplies(world, side) for side in world.scenario.sides}
    if sources:
        for side, supplies in own.items():
            world.factions[side].resources = tuple(sorted(set[str]().union(*supplies.values())))
    for treaty in world.treaties:
        if treaty.kind != "deal":
            continue
        seller, buyer = treaty.sides
        if treaty.resource not in world.factions[seller].resources:
            end_treaty(play, treaty, "supply_cut")
        elif sources and all(treaty.resource in reaching for reaching in own[buyer].values()):
            end_treaty(play, treaty, "unneeded")
    for side, supplies in own.items():
        bought = bought_by(world, side)
        changes: set[tuple[str, bool]] = set()
        for town in world.towns_of(side):
            reaching = supplies[town.id] | bought
            if changed := reaching ^ set(town.resources):
                changes |= {(name, name in reaching) for name in changed}
                world.put_town(replace(town, resources=tuple(sorted(reaching))))
        play.events[side] += [SupplyChanged(*change) for change in sorted(changes)]


def _own_supplies(world: World, side: int) -> dict[int, frozenset[str]]:
    """For each town. Roads carry nothing through an enemy's land, and the sea links ports not cut off."""
    towns = tuple(
        [(town.id, town.cell, town.port and not town.cut) for town in world.towns if town.side == side]
    )
    return _supplies(world.land, world.waters.stride, world.wars, side, towns)


@lru_cache(maxsize=16)
def _supplies(
    land: Land,
    stride: int,
    wars: tuple[tuple[int, int], ...],
    side: int,
    towns: tuple[tuple[int, Cell, bool], ...],
) -> dict[int, frozenset[str]]:
    waters, survey = Waters(stride, 0, 0), _survey(land, stride)
    hostile = sum(area for owner, area in survey.territories.items() if pair(side, owner) in wars)
    ways = survey.roads & ~hostile | waters.area(cell for _, cell, _ in towns)
    ports = waters.area(cell for _, cell, port in towns if port)
    by_sea = sum(waters.rings(ports, ways))
    supplies = {}
    for number, cell, _ in towns:
        spot = waters.bit(cell)
        network = (by_sea if spot & by_sea else sum(waters.rings(spot, ways))) & survey.territories.get(
            side, 0
        )
        supplies[number] = frozenset(name for name, area in survey.deposits.items() if area & network)
    return supplies


@lru_cache(maxsize=8)
def _survey(land: Land, stride: int) -> _Survey:
    grid, roads = Waters(stride, 0, 0), 0
    territories: dict[int, Area] = {}
    deposits: dict[str, Area] = {}
    for cell, plot in land.plots():
        spot = grid.bit(cell)
        if "road" in plot.improvements:
            roads |= spot
        if plot.owner:
            territories[plot.owner] = territories.get(plot.owner, 0) | spot
        if plot.resource:
            deposits[plot.resource] = deposits.get(plot.resource, 0) | spot
    return _Survey(roads, territories, deposits)
