"""Ground battles as matches."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from game.ai.ground.levels import POLICIES
from game.content.ground.catalogue import load_catalogue
from game.content.ground.match_options import TABLE
from game.match.match import Match
from game.match.spec import Rate, TheatreSpec
from game.rules.core.dice import Dice
from game.rules.ground import theatre
from game.rules.ground.battle import State, View
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.commands import Command
from game.rules.ground.events import Event, ObstacleHit, Placed, Stepped, ZoneHeld
from game.rules.ground.muster import open_battle, parties_of
from game.rules.ground.scenario import SIDES, Scenario
from game.rules.ground.tally import tally

GroundMatch = Match[State, View, Command, Event]


def players_side(scenario: Scenario) -> int:
    """Alone, a person takes the first side that brings a party."""
    return min(scenario.deploy, default=SIDES[0])


def _open(scenario: Scenario, seed: int) -> State:
    """The seed also draws the party, so that a series tries every class."""
    catalogue = load_catalogue()
    return open_battle(catalogue, scenario, parties_of(catalogue, scenario, Dice.seeded(seed, 0, 0)), seed)


def _count(state: State, events: Sequence[Event]) -> Counter[str]:
    return sum((Counter(asdict(rolls)) for rolls in tally(state.battle, events).values()), Counter())


def _subject(state: State, giver: int, event: Event) -> int | None:
    match event:
        case Placed() | Stepped():
            return None
        case ObstacleHit():
            return giver
        case ZoneHeld():
            return event.side
    unit = getattr(event, "unit", None)
    return state.battle.units[unit].side if isinstance(unit, int) else None


SPEC: TheatreSpec[State, View, Command, Event] = TheatreSpec(
    name="ground",
    rules=theatre,
    state=State,
    command=Command,
    event=Event,
    policies=POLICIES,
    open=_open,
    match_options=TABLE,
    count=_count,
    subject=_subject,
    constants=(Catalogue, Scenario),
    rates=(
        Rate("hit_rate", "attacks that hit", "hits", "attacks"),
        Rate("feeble_hit_rate", "hits for 0 or 1", "feeble_hits", "hits"),
    ),
)
