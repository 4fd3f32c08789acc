"""Where a troop can march, as far as its side knows.

A troop with any move left may enter any land. A road or a town makes the step cost one, and landing
from the sea takes all that is left.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from game.rules.core.grid import FOUR_WAYS, Cell, around
from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import Chart, steps
from game.rules.sea.diplomacy.relations import check_war
from game.rules.sea.land import Land
from game.rules.sea.memo import per_catalogue
from game.rules.sea.sailing.navigation import Course
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import View, World


class Arrival(NamedTuple):
    """The quickest arrival at a cell."""

    turn: int
    """0 for this one."""
    spent: int
    """Of that turn's moves."""
    cell: Cell
    previous: Cell


def efforts(world: World) -> dict[Cell, int]:
    """The moves that it takes to enter each explored land cell, towns aside."""
    return _efforts(world.chart, world.land, _dry_terrains(world.catalogue))


def moves_after(world: World, troop: Troop, cell: Cell) -> int:
    """What the troop has left after a step to a neighbouring cell."""
    ground = efforts(world)
    if troop.cell not in ground:
        return 0
    return max(0, troop.moves - (1 if world.town_at(cell) else ground.get(cell, 1)))


def berths_free(world: World, ship: Ship) -> int:
    return world.catalogue.hull(ship.kind).berths - len(world.passengers(ship))


def arrivals(world: World, troop: Troop, goal: Cell | None = None) -> Iterator[Arrival]:
    """Each cell that the troop can get to, nearest first. A foreign town ends a way, as does a `goal`."""
    ground, speed = efforts(world), troop.speed(world.catalogue)
    held = {other.cell for other in world.troops if other.side != troop.side and other.aboard is None}
    towns = {town.cell: town.side for town in world.towns}
    frontier, done = [Arrival(0, speed - troop.moves, troop.cell, troop.cell)], set[Cell]()
    while frontier:
        arrival = heappop(frontier)
        if arrival.cell in done:
            continue
        done.add(arrival.cell)
        yield arrival
        if (arrival.cell != troop.cell and towns.get(arrival.cell, troop.side) != troop.side) or not speed:
            continue
        turn, spent = (arrival.turn + 1, 0) if arrival.spent >= speed else arrival[:2]
        for cell in around(arrival.cell, FOUR_WAYS):
            if cell not in done and cell not in held and (cell in ground or cell == goal):
                effort = (1 if cell in towns else ground.get(cell, 1)) if arrival.cell in ground else speed
                heappush(frontier, Arrival(turn, min(speed, spent + effort), cell, arrival.cell))


def route_to(world: World, troop: Troop, cell: Cell) -> Course | None:
    reached: dict[Cell, Arrival] = {}
    for arrival in arrivals(world, troop, cell):
        reached[arrival.cell] = arrival
        if arrival.cell == cell:
            break
    else:
        return None
    way = [reached[cell]]
    while way[0].cell != troop.cell:
        way.insert(0, reached[way[0].previous])
    nights = {arrival.turn: arrival.cell for arrival in way}
    now = sum(arrival.turn == 0 for arrival in way[1:])
    return Course(tuple(arrival.cell for arrival in way[1:]), now, tuple(nights.values()))


def march_route(view: View, troop: Troop, cell: Cell) -> Course | None:
    """Also to a town that could be entered once war was declared."""
    why = check_destination(view.world, troop, cell)
    return route_to(view.world, troop, cell) if not why or why.code == "at_peace" else None


def march_reach(view: View, troop: Troop) -> dict[Cell, int]:
    """The land on which the troop can end a march in this turn, with the moves that it would have left."""
    world, speed = view.world, troop.speed(view.world.catalogue)
    cells: dict[Cell, int] = {}
    for arrival in arrivals(world, troop):
        if arrival.turn:
            break
        if arrival.cell != troop.cell and not check_entry(world, troop, arrival.cell):
            cells[arrival.cell] = speed - arrival.spent
    return cells


def check_march(world: World, troop: Troop, cell: Cell) -> Refusal | None:
    why = check_destination(world, troop, cell)
    if why and why.code != "at_peace":
        return why
    return why if route_to(world, troop, cell) else refusal("no_way")


def check_destination(world: World, troop: Troop, cell: Cell) -> Refusal | None:
    if cell not in world.chart:
        return refusal("off_the_chart")
    if world.chart.terrain(cell) is None:
        return refusal("unexplored")
    if cell == troop.cell and (troop.aboard is None or not world.town_at(cell)):
        return refusal("already_there")
    if troop.aboard is not None and not troop.moves:
        return refusal("no_moves")
    return check_entry(world, troop, cell)


def check_entry(world: World, troop: Troop, cell: Cell) -> Refusal | None:
    """Why the troop could not step into a cell from beside it."""
    if cell not in efforts(world):
        ships = [ship for ship in world.ships_at(cell) if ship.side == troop.side and troop.aboard is None]
        if not ships:
            return refusal("water")
        return None if berths_free(world, ships[0]) > 0 else refusal("no_berth")
    if any(other.side != troop.side for other in world.troops_at(cell)):
        return refusal("cell_held")
    town = world.town_at(cell)
    if town is None or town.side == troop.side:
        return None
    if not world.catalogue.troops[troop.kind].attack:
        return refusal("cannot_capture")
    return check_war(world, troop.side, town.side)


def check_embark(world: World, troop: Troop, number: int) -> Refusal | None:
    ship = world.ship(number)
    if ship is None or ship.side != troop.side:
        return refusal("no_such_ship")
    if troop.aboard is not None:
        return refusal("aboard")
    if steps(troop.cell, ship.cell) != (0 if world.town_at(ship.cell) else 1):
        return refusal("not_adjacent")
    if berths_free(world, ship) <= 0:
        return refusal("no_berth")
    return None if troop.moves else refusal("no_moves")


@per_catalogue
def _dry_terrains(catalogue: Catalogue) -> tuple[tuple[str, int], ...]:
    return tuple((name, terrain.effort) for name, terrain in catalogue.terrains.items() if not terrain.water)


@lru_cache(maxsize=16)
def _efforts(chart: Chart, land: Land, dry: tuple[tuple[str, int], ...]) -> dict[Cell, int]:
    costs: dict[Cell, int] = {}
    for y, (terrain, plots) in enumerate(zip(chart.rows, land.rows, strict=True)):
        costs |= _efforts_in_row(Chart(chart.legend, (terrain,)), Land(land.resources, (plots,)), y, dry)
    return costs


@lru_cache(maxsize=512)
def _efforts_in_row(chart: Chart, land: Land, y: int, dry: tuple[tuple[str, int], ...]) -> dict[Cell, int]:
    """Of a chart and a land of that one row. What a step uncovers leaves most rows as they were."""
    costs = dict(dry)
    return {
        (x, y): 1 if "road" in land.plot((x, 0)).improvements else costs[terrain]
        for x in range(chart.width)
        if (terrain := chart.terrain((x, 0)) or "") in costs
    }
