"""Taking a capital from the sea: hold its roadstead, unopposed, at the start of several turns.

While another faction's ship lies there too the count waits, and when the besieger has gone it is lost.

For the screens: a town's `roadstead` and `blockade`, and the tuning's `blockade_rounds`.
"""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.sea.events import BlockadeChanged, TownTaken
from game.rules.sea.play import Play
from game.rules.sea.sinking import force_to_port, strike_off
from game.rules.sea.town import Blockade, Town
from game.rules.sea.world import World

_DEPTH = 2


def roadstead(world: World, port: Cell) -> tuple[Cell, ...]:
    """The nearest water off a port in which ships can be attacked, so that a blockade can be broken."""
    waters = world.waters
    safe = waters.area(world.scenario.safe)
    exposed = [ring & ~safe for ring in waters.rings(waters.bit(port), waters.water)[1:] if ring & ~safe]
    return tuple(cell for ring in exposed[:_DEPTH] for cell in waters.cells(ring))


def sides_off(world: World, town: Town) -> set[int]:
    """The factions that have a ship in the roadstead, not counting beaten ones."""
    return {ship.side for ship in world.ships if ship.cell in town.roadstead and not ship.protection} - {WILD}


def tighten_blockades(play: Play, side: int) -> None:
    """At the start of the side's turn, when the defenders have had theirs in which to answer."""
    world = play.world
    for town in world.towns:
        present = sides_off(world, town)
        held = town.blockade.rounds if town.blockade and town.blockade.side == side else 0
        if town.side == side or side not in present:
            if held:
                _set_blockade(play, town, side, None)
        elif present != {side}:
            continue
        elif held + 1 < world.catalogue.tuning.goal.blockade_rounds:
            _set_blockade(play, town, side, Blockade(side, held + 1))
        else:
            _take(play, town, side)


def _set_blockade(play: Play, town: Town, besieger: int, blockade: Blockade | None) -> None:
    play.world.put_town(replace(town, blockade=blockade))
    for side in sorted({besieger, *play.witnesses(town.cell)}):
        play.events[side] += play.look(side, [(town.cell, 0)])
        play.tell(side, BlockadeChanged(town.id, blockade))


def _take(play: Play, town: Town, side: int) -> None:
    world = play.world
    told = {side, *play.witnesses(town.cell)}
    taken = replace(town, side=side, blockade=None)
    world.put_town(taken)
    for witness in sorted(told):
        # The loser's lookouts go with the town, but it knows what it has lost.
        play.events[witness] += play.look(witness, [(town.cell, 0)])
        play.tell(witness, TownTaken(town.id, side))
    for ship in world.ships_at(town.cell):
        if ship.side != side and not ship.durability:
            force_to_port(play, ship, side)
    if town.side:
        strike_off(play, town.side)
