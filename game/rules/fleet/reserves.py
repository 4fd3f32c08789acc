"""Units are called from the reserve a round ahead, and the enemy sees where."""

from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import Call, View
from game.rules.fleet.events import Called, CallLapsed, Entered, contact
from game.rules.fleet.play import Play
from game.rules.fleet.room import fleet_room, why_no_space
from game.rules.fleet.unit import Unit


def call(play: Play, unit: Unit, cell: Cell) -> None:
    play.battle.calls += (Call(unit.side, cell, unit.id),)
    play.tell(Called(unit.side, cell))


def arrival_square(view: View, call: Call) -> Cell | None:
    """For one of the side's calls: its square, or if that has filled up, the nearest on the home row."""
    if not (unit := view.battle.find(call.unit)):
        return None
    rules = view.listing(unit).rules
    if rules.bay and fleet_room(view, rules.bay).free < 0:
        return None
    free = (at for at in view.battle.scenario.home_row(call.side) if not why_no_space(view, rules.slots, at))
    return min(free, key=lambda at: king_moves(at, call.cell), default=None)


def bring_in(play: Play) -> None:
    """As a round begins. Ships come first, for their hangars."""
    battle = play.battle

    def is_craft(call: Call) -> bool:
        unit = battle.find(call.unit)
        return bool(unit and play.truth.listing(unit).rules.bay)

    for call in sorted(battle.calls, key=is_craft):
        # Each is judged without those that are still to come, so that one too many does not stop them all.
        battle.calls = (call,)
        if cell := arrival_square(play.truth_for(call.side), call):
            unit = battle.unit(call.unit or 0)
            unit.station, unit.cell, unit.arrived = "board", cell, battle.round
            play.tell(Entered(contact(unit)))
        else:
            play.tell(CallLapsed(call.side, call.cell))
    battle.calls = ()
