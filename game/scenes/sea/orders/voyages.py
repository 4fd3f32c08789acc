"""How the voyages of a side's ships have ended in this turn."""

from collections.abc import Sequence

from game.rules.sea.events import Arrived, Event, Halted, Traded, TurnBegan
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.trade.port import port_of
from game.rules.sea.world import Unit, View


def halted_for(view: View, events: Sequence[Event], unit: Unit) -> Unit | None:
    """What a halted ship has stopped for, if that is still in sight."""
    if not (isinstance(unit, Ship) and unit.orders and unit.orders.halted):
        return None
    halts = (event for event in reversed(events) if isinstance(event, Halted))
    other = next((halt.other for halt in halts if halt.ship == unit.id), None)
    return None if other is None else view.world.unit(other)


def laden_arrivals(view: View, events: Sequence[Event]) -> list[Ship]:
    """Ships that have put in with cargo and not traded. Having sailed, they do not count as unused."""
    arrived = set[int]()
    for event in events:
        match event:
            case TurnBegan():
                arrived.clear()
            case Arrived():
                arrived.add(event.ship)
            case Traded():
                arrived.discard(event.ship)
    laden = (ship for ship in view.fleet if ship.id in arrived and ship.cargo and not ship.orders)
    return [ship for ship in laden if (town := port_of(view.world, ship)) and town.trading]
