"""The decisions that are due in a side's turn. None of them stops it from ending the turn."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.rules.sea.events import Event, Halted, Hindrance, Marched, Sailed, Stopped, TurnBegan
from game.rules.sea.towns.production import check_item
from game.rules.sea.unit import Noun
from game.rules.sea.war.gunnery import check_gun, targets
from game.rules.sea.world import Unit, View


class Due(NamedTuple):
    about: Literal["town", Noun]
    id: int


def decisions_due(view: View) -> list[Due]:
    """Towns whose queue has run out or stalled, and units that await orders."""
    world = view.world
    towns = [
        Due("town", town.id)
        for town in world.towns_of(view.side)
        if (check_item(world, town, town.queue[0]) if town.queue else not town.minting)
    ]
    return towns + [Due(unit.noun, unit.id) for unit in view.units if awaits_orders(view, unit)]


def awaits_orders(view: View, unit: Unit) -> bool:
    """It has moves and nothing to do, or it is a fortified gun that can fire at an enemy's unit or town."""
    if not unit.fortified or check_gun(view.world, unit):
        return unit.idle
    worthwhile = (aim for aim in targets(view, unit).values() if aim.target != "improvements" and aim.chance)
    return any(aim.side and view.world.at_war(unit.side, aim.side) for aim in worthwhile)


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
    free = {unit.id for unit in view.units if unit.idle and not unit.attacked}
    return {number: why for number, why in halted.items() if number in free}
