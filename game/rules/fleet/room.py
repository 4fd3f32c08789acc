"""The three limits on what is in play: command points, hangar room and a square's capital slots."""

from collections.abc import Sequence

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.fleet.battle import View
from game.rules.fleet.classes import CAPITAL_SLOTS, Bay
from game.rules.fleet.commanders import ordered_points
from game.rules.fleet.goals import relay_points
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import Unit


class Use(Struct, frozen=True):
    used: int
    limit: int

    @property
    def free(self) -> int:
        """Negative when over the limit."""
        return self.limit - self.used


def command_points(view: View) -> Use:
    """What has been called counts already. A side that loses a relay may be over its limit."""
    used = sum(view.listing(unit).command_points for unit in _in_play(view))
    gained = relay_points(view, view.side) + ordered_points(view, view.side)
    return Use(used, view.battle.scenario.command_points_of(view.side) + gained)


def fleet_room(view: View, bay: Bay) -> Use:
    """The side's craft in play, flying, docked or called, against the hangars that it has on the board."""
    units = _in_play(view)
    return Use(_craft(view, units, bay), sum(view.listing(unit).room(bay) for unit in units if unit.on_board))


def hangar_room(view: View, carrier: Unit, bay: Bay) -> Use:
    return Use(_craft(view, view.battle.docked_in(carrier.id), bay), view.listing(carrier).room(bay))


def capital_slots(view: View, cell: Cell) -> Use:
    return Use(sum(view.listing(unit).rules.slots for unit in view.battle.at(cell)), CAPITAL_SLOTS)


def why_no_space(view: View, slots: int, cell: Cell) -> Refusal | None:
    """Why ships that take so many more capital slots cannot come into the square."""
    if slots and view.battle.terrain(cell) == "asteroids":
        return refusal("asteroids", square=square_name(cell))
    if slots and slots > (free := capital_slots(view, cell).free):
        return refusal("square_full", square=square_name(cell), needed=slots, free=free)
    return None


def why_not_in_play(view: View, unit: Unit) -> Refusal | None:
    """Why a unit of the reserve must stay there, wherever it might go."""
    listing = view.listing(unit)
    if view.battle.is_called(unit):
        return refusal("already_called")
    if listing.command_points > (free := max(0, command_points(view).free)):
        return refusal("too_few_command_points", needed=listing.command_points, free=free)
    if bay := listing.rules.bay:
        return why_no_room(unit.craft, fleet_room(view, bay), bay)
    return None


def why_no_room(craft: int, room: Use, bay: Bay) -> Refusal | None:
    if craft > room.free:
        return refusal("no_hangar_room", bay=bay, needed=craft, free=max(0, room.free))
    return None


def entry_squares(view: View, unit: Unit) -> list[Cell]:
    """Where a unit of the reserve could be called to."""
    if why_not_in_play(view, unit):
        return []
    slots = view.listing(unit).rules.slots
    return [cell for cell in view.battle.scenario.home_row(view.side) if not why_no_space(view, slots, cell)]


def can_call(view: View) -> bool:
    return any(entry_squares(view, unit) for unit in view.battle.reserve(view.side))


def must_call(view: View) -> bool:
    """The side has nothing on the board or on its way."""
    return not view.battle.on_board(view.side) and not view.battle.calls_of(view.side) and can_call(view)


def _in_play(view: View) -> list[Unit]:
    called = [call.unit for call in view.battle.calls]
    return [
        unit for unit in view.battle.units if unit.side == view.side and (unit.in_play or unit.id in called)
    ]


def _craft(view: View, units: Sequence[Unit], bay: Bay) -> int:
    return sum(unit.craft for unit in units if view.listing(unit).rules.bay == bay)
