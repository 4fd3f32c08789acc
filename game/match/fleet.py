"""Fleet battles as matches."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from game.ai.fleet.levels import POLICIES
from game.content.fleet.catalogue import load_catalogue
from game.content.fleet.match_options import TABLE, factions_on
from game.match.match import Match
from game.match.spec import Rate, TheatreSpec
from game.rules.fleet import theatre
from game.rules.fleet.battle import State, View
from game.rules.fleet.catalogue import Catalogue
from game.rules.fleet.commands import Command
from game.rules.fleet.events import CentreHeld, Contact, Event, SalvoFired
from game.rules.fleet.muster import open_battle
from game.rules.fleet.scenario import SIDES, Scenario
from game.rules.fleet.tally import tally

FleetMatch = Match[State, View, Command, Event]


def factions_for(factions: Sequence[str], seed: int) -> dict[int, str]:
    """From one seed to the next the factions move round the seats, so a series seats each equally often."""
    return {side: factions[(seed + side) % len(factions)] for side in SIDES}


def _open(scenario: Scenario, seed: int) -> State:
    catalogue = load_catalogue()
    factions = factions_on(catalogue, scenario) or list(catalogue.factions)
    return open_battle(catalogue, scenario, factions_for(factions, seed), seed)


def _count(state: State, events: Sequence[Event]) -> Counter[str]:
    return sum((Counter(asdict(counts)) for counts in tally(events).values()), Counter())


def _subject(state: State, giver: int, event: Event) -> int | None:
    if isinstance(event, CentreHeld):
        return event.side
    unit = getattr(event, "unit", None)
    return unit.side if isinstance(unit, Contact) else giver if isinstance(event, SalvoFired) else None


SPEC: TheatreSpec[State, View, Command, Event] = TheatreSpec(
    name="fleet",
    rules=theatre,
    state=State,
    command=Command,
    event=Event,
    policies=POLICIES,
    open=_open,
    match_options=TABLE,
    count=_count,
    subject=_subject,
    constants=(Catalogue,),
    rates=(
        Rate("hit_rate", "rolls that hit", "hits", "rolls"),
        Rate("lock_rate", "salvos locked", "locked_salvos", "salvos"),
        Rate("interception_rate", "salvos intercepted", "interceptions", "salvos"),
    ),
)
