"""Where a ship can sail, as far as its side knows.

For the screens: `reach` (the cells of this turn), `course` (the way to any cell, and the turns that it
takes), `ordered_course` and `route_courses`.
"""

from typing import NamedTuple

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.sailing.waters import Area
from game.rules.sea.world import View, World


class Course(NamedTuple):
    """A ship's way, or a troop's."""

    path: tuple[Cell, ...]
    """Without the cell that it starts from. For a ship, unexplored cells are taken for water."""
    this_turn: int
    """How many of its steps are taken now."""
    nights: tuple[Cell, ...]
    """Where each turn ends, the last being the destination."""

    @property
    def turns(self) -> int:
        """1 if it gets there in this turn."""
        return len(self.nights)


def harbours(world: World, side: int) -> Area:
    """The ports that the side's ships may enter. A way can end in one, but never leads through."""
    return world.waters.area(town.cell for town in world.towns if side != WILD and town.open_to(side))


def blocks(other: Ship, ship: Ship) -> bool:
    """A faction's ships make way for each other, and anybody sails through a protected one."""
    allied = other.side == ship.side != WILD
    return other.id != ship.id and not allied and not other.protection


def fairway(world: World, ship: Ship, *, into_fog: bool = False) -> Area:
    """The water that the ship can pass through, and with `into_fog` all that is unexplored."""
    waters = world.waters
    blocked = waters.area([other.cell for other in world.ships if blocks(other, ship)])
    return (waters.water | waters.unexplored if into_fog else waters.water) & ~blocked


def taken(world: World, ship: Ship) -> Area:
    """The sea cells on which the ship cannot stop, because another lies there."""
    waters = world.waters
    return waters.area([other.cell for other in world.ships if other.id != ship.id]) & waters.water


def reach(view: View, ship: Ship) -> dict[Cell, int]:
    """The explored cells on which the ship can end a move in this turn, with the steps to each."""
    if ship.protection or not ship.durability:
        return {}
    world = view.world
    waters, ports, occupied = world.waters, harbours(world, ship.side), taken(world, ship)
    rings = waters.rings(waters.bit(ship.cell), fairway(world, ship), ship.moves)
    cells: dict[Cell, int] = {}
    for count, ring in enumerate(rings[: ship.moves], 1):
        onward = rings[count] & ~occupied if count < len(rings) else 0
        docks = waters.beside(ring & waters.water) & ports
        for cell in waters.cells(onward | docks):
            cells.setdefault(cell, count)
    cells.pop(ship.cell, None)
    return cells


def way_to(world: World, ship: Ship, cell: Cell) -> tuple[Cell, ...] | None:
    """Through explored water if that gets there in this turn, and otherwise as short as may be hoped."""
    waters = world.waters
    goal = waters.bit(cell)
    if not goal & (waters.water | waters.unexplored | harbours(world, ship.side)) & ~taken(world, ship):
        return None
    sure = waters.path(ship.cell, cell, fairway(world, ship))
    if sure is None or len(sure) > ship.moves:
        sure = waters.path(ship.cell, cell, fairway(world, ship, into_fog=True))
    return _afloat(world, ship, cell) if sure and _overland(world, ship.cell, sure) else sure


def course(view: View, ship: Ship, cell: Cell) -> Course | None:
    path = way_to(view.world, ship, cell) if cell in view.world.chart else None
    if not path:
        return None
    speed, stations = max(1, ship.speed(view.world.catalogue)), (ship.cell, *path)
    waters, occupied = view.world.waters, taken(view.world, ship)
    now = min(ship.moves, len(path))
    while waters.bit(stations[now]) & occupied:
        now -= 1
    return Course(path, now, (*stations[now:-1:speed], cell))


def arrives_in_time(world: World, way: Course) -> bool:
    """Before the round limit ends the game."""
    return world.round + way.turns - 1 <= world.scenario.round_limit


def ordered_course(view: View, ship: Ship) -> Course | None:
    """The way that the ship's standing orders take it."""
    return course(view, ship, ship.orders.cell) if ship.orders else None


def route_courses(view: View, ports: tuple[int, ...]) -> list[tuple[Cell, ...]]:
    """For drawing a trade route: the way from each port to the next, both included, ships aside."""
    waters = view.world.waters
    cells = [town.cell for port in ports if (town := view.world.town(port))]
    ways = (
        (origin, waters.path(origin, goal, waters.water | waters.unexplored))
        for origin, goal in zip(cells, [*cells[1:], *cells[:1]], strict=True)
    )
    return [(origin, *way) for origin, way in ways if way]


def _overland(world: World, origin: Cell, path: tuple[Cell, ...]) -> bool:
    """Two ports may be neighbours, but a ship cannot step from the one into the other."""
    return len(path) == 1 and not world.waters.area((origin, *path)) & world.waters.water


def _afloat(world: World, ship: Ship, port: Cell) -> tuple[Cell, ...] | None:
    waters, passable = world.waters, fairway(world, ship)
    quays = waters.cells(waters.beside(waters.bit(port)) & passable)
    ways = [way for quay in quays if (way := waters.path(ship.cell, quay, passable))]
    return (*min(ways, key=len), port) if ways else None
