"""What becomes of a ship or monster that has no durability left."""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.sea.chart import steps
from game.rules.sea.events import FactionOut, ForcedToPort, Sank
from game.rules.sea.fog import ship_as_seen
from game.rules.sea.goals import win
from game.rules.sea.play import Play
from game.rules.sea.ship import Ship


def force_to_port(play: Play, ship: Ship, victor: int) -> None:
    """To the nearest port of its own side; with none, as for all the wild, it is the end of it."""
    ports = play.world.towns_of(ship.side)
    if not ports:
        kill(play, ship, victor)
        return
    port = min(ports, key=lambda town: steps(ship.cell, town.cell))
    for side in play.witnesses(ship.cell):
        play.tell(side, ForcedToPort(ship_as_seen(ship, side), port.id if side == ship.side else None))
    ship.cell, ship.orders = port.cell, None


def kill(play: Play, victim: Ship, killer: int | None) -> None:
    """Every death on the chart, by whatever means, comes through here. `killer` is a side."""
    world = play.world
    play.show(victim, Sank)
    world.ships.remove(victim)
    if victim.side != WILD:
        strike_off(play, victim.side)
        return
    if victim.lair and victim.lair.every:
        world.respawns[victim.lair.spawn] = world.round + victim.lair.every
    if killer and world.scenario.objective == "slay" and victim.name == world.scenario.quarry:
        win(play, killer, "slay")


def strike_off(play: Play, side: int) -> None:
    """A faction with neither ships nor towns is out of the game."""
    world, faction = play.world, play.world.factions[side]
    if faction.out or world.fleet(side) or world.towns_of(side):
        return
    faction.out = True
    for town in world.towns:
        if town.blockade and town.blockade.side == side:
            world.put_town(replace(town, blockade=None))
    play.announce(FactionOut(side))
