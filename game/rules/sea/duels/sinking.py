"""What becomes of a ship or monster that a duel has left without durability."""

from game.rules.sea.chart import steps
from game.rules.sea.events import ForcedToPort
from game.rules.sea.play import Play
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.kills import kill
from game.rules.sea.world import Unit


def force_to_port(play: Play, ship: Ship, victor: Unit) -> None:
    """To the nearest port of its own side; with none, as for all the wild, it is the end of it."""
    ports = [town for town in play.world.towns_of(ship.side) if town.port]
    if not ports:
        kill(play, ship, victor)
        return
    # A port on a lake would be no way back to these waters.
    waters = play.world.waters
    shores = waters.beside(sum(waters.rings(waters.bit(ship.cell), waters.water)) & waters.water)
    port = min(ports, key=lambda town: (not waters.bit(town.cell) & shores, steps(ship.cell, town.cell)))
    for side in play.witnesses(ship.cell):
        play.tell(side, ForcedToPort(ship.as_seen_by(side), port.id if side == ship.side else None))
    play.world.move_ship(ship, port.cell)
    ship.orders = None
