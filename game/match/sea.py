"""Games on the chart as matches."""

from collections import Counter
from collections.abc import Sequence

from game.ai.sea.levels import POLICIES
from game.content.duel.catalogue import load_catalogue as load_armoury
from game.content.sea.catalogue import load_catalogue
from game.content.sea.match_options import TABLE
from game.match.match import Match
from game.match.spec import Rate, TheatreSpec
from game.rules.core.contract import WILD
from game.rules.duel.catalogue import Catalogue as Armoury
from game.rules.sea import theatre
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.commands import Command
from game.rules.sea.contest.events import ContractFulfilled, PortJoined, PortLeft, PrivateerCaught, RaidBegan
from game.rules.sea.events import (
    Appeared,
    Challenged,
    Event,
    Fell,
    Landed,
    Mustered,
    Reported,
    Sank,
    TownTaken,
    WarDeclared,
)
from game.rules.sea.opening import open_game
from game.rules.sea.scenario import Scenario
from game.rules.sea.world import State, View

SeaMatch = Match[State, View, Command, Event]


def _open(scenario: Scenario, seed: int) -> State:
    return open_game(load_catalogue(), load_armoury(), scenario, seed)


def _count(state: State, events: Sequence[Event]) -> Counter[str]:
    duels = [event.report.duel for event in events if isinstance(event, Reported)]
    return Counter(duels=len(duels), wild_duels=sum(WILD in duel.sides for duel in duels))


def _subject(state: State, giver: int, event: Event) -> int | None:
    match event:
        case TownTaken() | WarDeclared():
            return event.side
        case PortJoined() | PortLeft() | ContractFulfilled():
            return event.side
        case PrivateerCaught():
            return event.captor
        case Challenged() | Landed() | RaidBegan():
            return giver
        case Sank() | Appeared():
            return event.ship.side
        case Fell() | Mustered():
            return event.troop.side
    return None


SPEC: TheatreSpec[State, View, Command, Event] = TheatreSpec(
    name="sea",
    rules=theatre,
    state=State,
    command=Command,
    event=Event,
    policies=POLICIES,
    open=_open,
    match_options=TABLE,
    count=_count,
    subject=_subject,
    constants=(Catalogue, Armoury, Scenario),
    rates=(Rate("wild_duel_rate", "duels with the wild", "wild_duels", "duels"),),
)
