"""The decisions that are due in a side's turn. None of them stops it from ending the turn."""

from typing import Literal, NamedTuple

from game.rules.sea.production import check_item
from game.rules.sea.world import View


class Due(NamedTuple):
    about: Literal["town", "ship", "troop"]
    id: int


def decisions_due(view: View) -> list[Due]:
    """Towns whose queue has run out or stalled, and units that have moves and nothing to do."""
    world = view.world
    towns = [
        Due("town", town.id)
        for town in world.towns_of(view.side)
        if (check_item(world, town, town.queue[0]) if town.queue else not town.minting)
    ]
    ships = [
        Due("ship", ship.id)
        for ship in view.fleet
        if ship.moves and ship.durability and (not ship.orders or ship.orders.halted)
    ]
    troops = [
        Due("troop", troop.id)
        for troop in view.army
        if troop.moves and troop.aboard is None and not troop.fortified and not troop.busy
    ]
    return towns + ships + troops
