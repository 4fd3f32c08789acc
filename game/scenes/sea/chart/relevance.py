"""Which of the things that happen by themselves, or in a rival's turn, are worth a player's time."""

from game.rules.core.grid import Cell
from game.rules.sea import events as ev
from game.rules.sea.contest.events import PortJoined, PortLeft
from game.rules.sea.world import View


def concerns(view: View, event: ev.Event) -> bool:
    """A blow at the side's own, or a loss. The rest is left to the report."""
    match event:
        case ev.Bombarded():
            return _is_ours(view, event.victim, event.shooter) or _is_home(view, event.cell)
        case ev.Assaulted():
            return _is_ours(view, event.attacker, event.defender)
        case ev.Sank(ship=unit) | ev.ForcedToPort(ship=unit) | ev.Fell(troop=unit):
            return unit.side == view.side
        case PortJoined() | PortLeft():
            return event.side == view.side
        case ev.TownTaken() if town := view.world.town(event.town):
            return view.side in (event.side, town.side)
    return isinstance(event, ev.Challenged | ev.GoldenAgeBegan)


def _is_ours(view: View, *pieces: ev.UnitSnapshot | None) -> bool:
    return any(piece and piece.side == view.side for piece in pieces)


def _is_home(view: View, cell: Cell) -> bool:
    return view.world.land.plot(cell).owner == view.side
