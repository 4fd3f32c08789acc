"""The decisions that are due in a side's turn. None of them stops it from ending the turn."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.rules.sea.events import Event, Halted, Hindrance, Marched, Sailed, Stopped, TurnBegan
from game.rules.sea.towns.production import check_item
from game.rules.sea.world import Unit, View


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


def halted_units(view: View, events: Sequence[Event]) -> dict[int, Hindrance]:
    """Why each unit stopped short in this turn, of those that have not moved since and still could."""
    halted: dict[int, Hindrance] = {}
    for event in events:
        match event:
            case TurnBegan():
                halted.clear()
            case Halted(ship=number, why=why) | Stopped(troop=number, why=why):
                halted[number] = why
            case Sailed(ship=unit) | Marched(troop=unit):
                halted.pop(unit.id, None)
    due = {one.id for one in decisions_due(view) if one.about != "town"}
    units: list[Unit] = [*view.fleet, *view.army]
    free = {unit.id for unit in units if unit.id in due and not unit.attacked}
    return {number: why for number, why in halted.items() if number in free}
