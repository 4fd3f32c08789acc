"""Deployment on the home row, in hangars and in reserve."""

from functools import partial

from msgspec import structs

from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.fleet.battle import Battle, View
from game.rules.fleet.classes import BAYS
from game.rules.fleet.combat.situation import crowding_of
from game.rules.fleet.commands import Deploy, Place
from game.rules.fleet.hangar import why_not_aboard
from game.rules.fleet.room import entry_squares, fleet_room, why_no_space, why_not_in_play
from game.rules.fleet.unit import NOWHERE, Unit


def automatic_deployment(view: View) -> Deploy:
    """What makes most of its command points, spread along the home row, with small craft beside ships."""
    trial = _trial(view)
    _recall(trial.battle, view.side)
    chosen = []
    while able := [unit for unit in trial.battle.reserve(view.side) if entry_squares(trial, unit)]:
        chosen.append(unit := max(able, key=partial(_worth_per_point, trial)))
        _put(trial.battle, Place(unit.id, entry_squares(trial, unit)[0]))
    # The slowest take the middle.
    _recall(trial.battle, view.side)
    places = []
    for unit in sorted(chosen, key=lambda one: -view.listing(one).rules.rank):
        if squares := entry_squares(trial, unit):
            places.append(Place(unit.id, min(squares, key=partial(_unfitness, trial, unit))))
            _put(trial.battle, places[-1])
    return Deploy(tuple(places))


def _worth_per_point(view: View, unit: Unit) -> float:
    """A carrier counts together with the waiting squadrons that it makes room for."""
    listing, room = view.listing(unit), view.listing(unit).fighter_room
    price, points = listing.price * unit.craft, listing.command_points
    for other in view.battle.reserve(view.side):
        if (theirs := view.listing(other)).rules.bay == "fighters" and other.craft <= room:
            price, points = price + theirs.price * other.craft, points + theirs.command_points
            room -= other.craft
    return price / points


def _unfitness(view: View, unit: Unit, cell: Cell) -> tuple[int, ...]:
    """Small craft that are beside a ship share its turn, which makes for fewer turns."""
    there, bay = view.battle.at(cell), view.listing(unit).rules.bay
    ships = [view.listing(one) for one in there if not view.listing(one).rules.bay]
    ill_placed = not any(ship.room(bay) for ship in ships) if bay else bool(ships)
    return crowding_of(view, len(there) + 1) > 0, ill_placed, bool(bay and not ships), len(there)


def why_not_deploy(view: View, command: Place | Deploy) -> Refusal | None:
    trial = _trial(view)
    if isinstance(command, Deploy):
        _recall(trial.battle, view.side)
    for place in _in_order(view, command):
        if why := _why_not_place(trial, place):
            return why
        _put(trial.battle, place)
    for bay in BAYS:
        if (room := fleet_room(trial, bay)).free < 0:
            return refusal("no_hangar_room", bay=bay, needed=room.used, free=room.limit)
    return None


def deploy(view: View, command: Place | Deploy) -> None:
    """Changes the view's battle."""
    if isinstance(command, Deploy):
        _recall(view.battle, view.side)
    for place in _in_order(view, command):
        _put(view.battle, place)


def _trial(view: View) -> View:
    return structs.replace(view, battle=view.battle.copy())


def _in_order(view: View, command: Place | Deploy) -> list[Place]:
    """Ships come before the craft that need their hangars."""

    def is_craft(place: Place) -> bool:
        unit = view.battle.find(place.unit)
        return bool(unit and view.listing(unit).rules.bay)

    return sorted(command.places, key=is_craft) if isinstance(command, Deploy) else [command]


def _why_not_place(trial: View, place: Place) -> Refusal | None:
    unit = trial.battle.find(place.unit)
    if not unit or unit.side != trial.side:
        return refusal("no_such_unit")
    _shelve(unit)
    if place.carrier is not None:
        if place.cell is not None:
            return refusal("two_places")
        return why_not_aboard(trial, unit, place.carrier) or why_not_in_play(trial, unit)
    if place.cell is None:
        return None
    if place.cell not in trial.battle.scenario.home_row(trial.side):
        return refusal("not_home_row")
    return why_not_in_play(trial, unit) or why_no_space(trial, trial.listing(unit).rules.slots, place.cell)


def _put(battle: Battle, place: Place) -> None:
    """What is docked goes with its carrier, into the reserve too."""
    unit = battle.unit(place.unit)
    if place.carrier is not None:
        unit.station, unit.cell, unit.carrier = "hangar", battle.unit(place.carrier).cell, place.carrier
    elif place.cell is not None:
        unit.station, unit.cell, unit.carrier = "board", place.cell, None
        for docked in battle.docked_in(unit.id):
            docked.cell = place.cell
    else:
        for one in (unit, *battle.docked_in(unit.id)):
            _shelve(one)


def _recall(battle: Battle, side: int) -> None:
    for unit in battle.units:
        if unit.side == side:
            _shelve(unit)


def _shelve(unit: Unit) -> None:
    unit.station, unit.cell, unit.carrier = "reserve", NOWHERE, None
