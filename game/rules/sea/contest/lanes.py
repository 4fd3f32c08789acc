"""Sea lanes: each of a faction's ports has one to its home port. Whoever sees a port learns its lane.

For the screens: `stations` and `ports_stopped`.
"""

from msgspec.structs import replace

from game.rules.core.grid import Cell
from game.rules.sea.chart import steps, within
from game.rules.sea.contest.records import Cut
from game.rules.sea.towns.town import Town
from game.rules.sea.world import World


def _home_port(world: World, side: int) -> Town | None:
    """A capital if it has one on the coast."""
    ports = (town for town in world.towns_of(side) if town.port)
    return min(ports, key=lambda town: (not town.capital, town.id), default=None)


def lay_lanes(world: World) -> None:
    """Whenever a town changes hands. A port on other waters than the home port has none."""
    if not world.scenario.contested:
        return
    waters = world.waters
    homes = {side: _kept_home(world, side) or _home_port(world, side) for side in world.scenario.sides}
    for town in world.towns:
        home = homes[town.side] if town.side and town.port else None
        way = waters.path(town.cell, home.cell, waters.water) if home else None
        if (lane := way or ()) != town.lane:
            world.put_town(replace(town, lane=lane))


def _kept_home(world: World, side: int) -> Town | None:
    """Lanes go on leading to a capital while it is held, even when another has been won."""
    ends = {town.lane[-1] for town in world.towns_of(side) if town.lane}
    return next((town for town in world.towns_of(side) if town.capital and town.cell in ends), None)


def cut_from(world: World, town: Town, cell: Cell) -> Cut | None:
    """What a raider on the cell does to the port. A blockade of the home port cuts every lane to it."""
    reach = world.catalogue.contest.lane.blockade_steps
    if town.port and steps(cell, town.cell) <= reach:
        return Cut("blockade", cell)
    if town.lane and (cell in town.lane or steps(cell, town.lane[-1]) <= reach):
        return Cut("raid", cell)
    return None


def ports_stopped(world: World, side: int, cell: Cell) -> list[Town]:
    """The other factions' ports that a raider of the side would cut off from the cell."""
    return [town for town in world.towns if town.side not in (None, side) and cut_from(world, town, cell)]


def is_open_sea(world: World, cell: Cell) -> bool:
    """Where a ship can raid, and be attacked."""
    return bool(world.waters.bit(cell) & world.waters.water) and cell not in world.scenario.safe


def stations(world: World, town: Town) -> list[Cell]:
    """The cells of its lane and of its approaches from which the port can be cut off."""
    near = within(world.chart, town.cell, world.catalogue.contest.lane.blockade_steps) if town.port else ()
    return [cell for cell in sorted({*town.lane, *near}) if is_open_sea(world, cell)]
