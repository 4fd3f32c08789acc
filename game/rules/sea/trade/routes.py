"""What a trade route would earn, at the prices that a side knows."""

from itertools import combinations
from sys import maxsize
from typing import NamedTuple

from game.rules.sea.sailing.navigation import route_courses
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.trade.goods import best_cargo, known_markets
from game.rules.sea.world import View


class Circuit(NamedTuple):
    """Once round a route, beginning with an empty hold and with gold enough to fill it."""

    ports: tuple[int, ...]
    cargoes: tuple[dict[str, int], ...]
    """What is loaded at each port."""
    profit: int
    steps: int
    speed: int

    @property
    def profit_a_turn(self) -> int:
        return self.profit * self.speed // self.steps


def circuit(view: View, ship: Ship, ports: tuple[int, ...]) -> Circuit | None:
    """None if a port is closed, or there is no way from one to the next."""
    world, markets = view.world, {town.id: town for town in known_markets(view)}
    legs = route_courses(view, ports) if len(ports) > 1 and set(ports) <= set(markets) else []
    if not legs or len(legs) < len(ports):
        return None
    stats, tuning = stats_of(world.catalogue, ship), world.catalogue.tuning.market
    profit, cargoes = 0, []
    for here, there in zip(ports, (*ports[1:], ports[0]), strict=True):
        shipment = best_cargo(tuning, markets[here], markets[there], stats.hold, maxsize, {})
        profit += shipment.profit
        cargoes.append(shipment.cargo)
    steps = sum(len(leg) - 1 for leg in legs)
    return Circuit(ports, tuple(cargoes), profit, steps, stats.speed)


def best_circuits(view: View, ship: Ship) -> list[Circuit]:
    """Between two ports, by their profit a turn. Each begins at the port that is nearer to the ship."""
    waters = view.world.waters
    passable = waters.water | waters.unexplored
    ways = {
        town.id: () if town.cell == ship.cell else waters.path(ship.cell, town.cell, passable)
        for town in known_markets(view)
    }
    distances = {port: len(way) for port, way in ways.items() if way is not None}
    pairs = combinations(sorted(distances, key=distances.__getitem__), 2)
    paying = [found for pair in pairs if (found := circuit(view, ship, pair)) and found.profit > 0]
    return sorted(paying, key=lambda found: -found.profit_a_turn)
