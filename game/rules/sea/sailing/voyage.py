"""Sailing: step by step through the fog, to a far cell or round a trade route."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.sea.chart import steps
from game.rules.sea.enemies import enemies_along, unseen_enemies
from game.rules.sea.events import Arrived, Event, Halted, Hindrance, Sailed
from game.rules.sea.fog import view_for
from game.rules.sea.play import Play
from game.rules.sea.sailing.navigation import arrives_in_time, blocks, course, way_to
from game.rules.sea.sailing.ship import Orders, Ship
from game.rules.sea.trade.goods import call_at_port
from game.rules.sea.world import View, World


class Stop(NamedTuple):
    why: Hindrance
    other: int | None = None


def sail(play: Play, ship: Ship, path: tuple[Cell, ...], most: int, *, wary: bool) -> Stop | None:
    """Follow `most` steps of a path, as far as it is clear. A `wary` ship stops when it sights an enemy."""
    world = play.world
    sight, unseen = ship.sight(world.catalogue), unseen_enemies(world, ship) if wary else []
    wake, stop = [ship.cell], None
    news: list[Event] = []
    for leg in _legs(world, ship, path[:most]):
        if stop := next(filter(None, (_obstacle(world, ship, cell) for cell in leg)), None):
            break
        wake += leg
        world.move_ship(ship, leg[-1])
        ship.moves = max(0, ship.moves - len(leg))
        news += play.look(ship.side, [(cell, sight) for cell in leg])
        if sighted := [other for other in unseen if steps(ship.cell, other.cell) <= sight]:
            stop = Stop("enemy", sighted[0].id)
            break
        if wary and _runs_aground(world, ship, path):
            break
    if len(wake) > 1:
        play.show_move(ship, wake, Sailed)
    play.events[ship.side] += news
    return stop


def follow_orders(play: Play, ship: Ship, given_in: View | None = None) -> None:
    """Sail, and on a route trade, until the moves are spent or something hinders the ship.

    An order just `given_in` a view accepts the enemies along the course that was shown for it, and no others.
    """
    accepted: list[int] | None = None if given_in else []
    known = given_in and given_in.world
    while (orders := ship.orders) and not play.world.outcome:
        if ship.cell == orders.cell:
            _arrive(play, ship, orders)
            known = None
            continue
        if not ship.moves:
            return
        known, origin = known or view_for(play.world, ship.side).world, ship.cell
        path = way_to(known, ship, orders.cell) or ()
        ahead = [enemy.id for enemy in enemies_along(known, ship, (origin, *path[: ship.moves]))]
        accepted = ahead if accepted is None else accepted
        stop: Stop | None
        if unexpected := [enemy for enemy in ahead if enemy not in accepted]:
            stop = Stop("enemy", unexpected[0])
        else:
            stop = sail(play, ship, path, ship.moves, wary=ship.side != WILD) if path else _bar(known, ship)
        if stop and ship.cell == orders.cell:
            _arrive(play, ship, orders)
        if stop:
            _halt(play, ship, stop)
        if stop or ship.cell == origin:
            return
        known = None


def carry_on(play: Play, ship: Ship) -> None:
    """At the start of a turn. A ship that was halted goes on if its way has cleared."""
    if ship.orders and not ship.protection and ship.durability:
        ship.orders = replace(ship.orders, halted=False)
        follow_orders(play, ship)


def route_orders(world: World, ports: tuple[int, ...]) -> Orders:
    first = world.town(ports[0])
    assert first
    return Orders(first.cell, ports)


def _legs(world: World, ship: Ship, path: tuple[Cell, ...]) -> list[list[Cell]]:
    """Single steps, but longer through the ships that let it pass, on whose cells it may not stop."""
    passed = (other.cell for other in world.ships if other.id != ship.id and not blocks(other, ship))
    ghosts = {cell for cell in passed if not world.town_at(cell)}
    legs: list[list[Cell]] = [[]]
    for cell in path:
        legs[-1].append(cell)
        if cell not in ghosts:
            legs.append([])
    # Whatever is left over ends on one of them.
    return legs[:-1]


def _obstacle(world: World, ship: Ship, cell: Cell) -> Stop | None:
    if town := world.town_at(cell):
        return None if town.open_to(ship.side) else Stop("port_closed")
    if not world.waters.bit(cell) & world.waters.water:
        return Stop("no_way")
    others = [other for other in world.ships_at(cell) if blocks(other, ship)]
    return Stop("ship_in_the_way", others[0].id) if others else None


def _runs_aground(world: World, ship: Ship, path: tuple[Cell, ...]) -> bool:
    """Whether land has come into sight on the path, so that it has to be plotted afresh."""
    chart, waters = world.factions[ship.side].chart, world.waters
    assert chart
    ahead = path[path.index(ship.cell) + 1 :]
    return any(
        chart.terrain(cell) is not None and not waters.bit(cell) & waters.water
        for cell in ahead
        if not (ship.orders and cell == ship.orders.cell and world.town_at(cell))
    )


def _bar(known: World, ship: Ship) -> Stop:
    """Why there is no way to where the ship is bound."""
    assert ship.orders
    town = known.town_at(ship.orders.cell)
    if town and not town.open_to(ship.side):
        return Stop("port_closed")
    empty_sea = way_to(replace(known, ships=[]), ship, ship.orders.cell) or ()
    blocking = [other.id for cell in empty_sea for other in known.ships_at(cell)]
    return Stop("ship_in_the_way", blocking[0]) if blocking else Stop("no_way")


def _arrive(play: Play, ship: Ship, orders: Orders) -> None:
    town = play.world.town_at(ship.cell)
    if not orders.route:
        ship.orders = None
        play.tell(ship.side, Arrived(ship.id, ship.cell))
    elif town and town.open_to(ship.side):
        ship.orders = route_orders(play.world, (*orders.route[1:], orders.route[0]))
        onward = course(view_for(play.world, ship.side), ship, ship.orders.cell)
        too_far = onward is not None and not arrives_in_time(play.world, onward)
        call_at_port(play, ship, orders.route, last_call=too_far)
        play.look_round(ship.side)
    else:
        _halt(play, ship, Stop("port_closed"))


def _halt(play: Play, ship: Ship, stop: Stop) -> None:
    resumable = stop.why in ("enemy", "ship_in_the_way")
    ship.orders = replace(ship.orders, halted=True) if ship.orders and resumable else None
    play.tell(ship.side, Halted(ship.id, *stop))
