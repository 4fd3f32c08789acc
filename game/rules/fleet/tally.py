"""Counts from a battle's events, for the debrief and for balancing."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.fleet import events as event
from game.rules.fleet.scenario import SIDES, opponent


@dataclass
class Tally:
    """What one side did. Only its own events show its merges."""

    rolls: int = 0
    hits: int = 0
    expected_hundredths: int = 0
    """Of hits, by the middle of the ratings."""
    kills: int = 0
    salvos: int = 0
    locks: int = 0
    locked_salvos: int = 0
    interceptions: int = 0
    """Salvos that its squadrons shot down."""
    held_fire_stops: int = 0
    intercept_orders: int = 0
    escort_orders: int = 0
    dockings: int = 0
    merges: int = 0
    reinforcements: int = 0
    scattered: int = 0
    """Its own squadrons."""
    orders: int = 0

    def add(self, rolls: event.Rolls) -> None:
        self.rolls += rolls.out_of
        self.hits += rolls.hits
        self.expected_hundredths += rolls.out_of * rolls.chance.middle


_SIMPLY_COUNTED: dict[type[event.Event], str] = {
    event.LockBegan: "locks",
    event.Intercepting: "intercept_orders",
    event.Escorting: "escort_orders",
    event.Docked: "dockings",
    event.Merged: "merges",
    event.Entered: "reinforcements",
    event.Scattered: "scattered",
}


def tally(events: Iterable[event.Event]) -> dict[int, Tally]:
    tallies = {side: Tally() for side in SIDES}
    for one in events:
        match one:
            case event.Fired():
                tallies[one.unit.side].add(one.rolls)
            case event.SalvoLanded() if not one.salvo.locked:
                tallies[one.salvo.side].add(one.rolls)
            case event.SalvoFired():
                tallies[one.salvo.side].salvos += 1
                tallies[one.salvo.side].locked_salvos += one.salvo.locked
            case event.SalvoChallenged(downed=True, by="interceptor"):
                tallies[one.unit.side].interceptions += 1
            case event.SalvoChallenged(downed=True):
                tallies[one.unit.side].held_fire_stops += 1
            case event.OrderGiven():
                tallies[one.side].orders += 1
            case event.Destroyed():
                tallies[opponent(one.unit.side)].kills += 1
            case (
                event.LockBegan()
                | event.Intercepting()
                | event.Escorting()
                | event.Docked()
                | event.Merged()
                | event.Entered()
                | event.Scattered()
            ):
                counts, name = tallies[one.unit.side], _SIMPLY_COUNTED[type(one)]
                setattr(counts, name, getattr(counts, name) + 1)
    return tallies
