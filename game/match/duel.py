"""Quick duels as matches."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.ai.duel.levels import POLICIES
from game.content.duel.catalogue import load_catalogue
from game.content.duel.match_options import TABLE
from game.match.game_info import info_called
from game.match.match import Match
from game.match.spec import PERSON, TheatreSpec
from game.rules.duel import theatre
from game.rules.duel.catalogue import Catalogue
from game.rules.duel.commands import Command
from game.rules.duel.events import Event, RoundDecided
from game.rules.duel.quick import SIDES, State, View, open_game, remember

DuelMatch = Match[State, View, Command, Event]


def _open(rivals: tuple[str, str], seed: int) -> State:
    """A duel has no map: it is between two of the stock rivals, the attacker first."""
    return open_game(load_catalogue(), *rivals, seed)


def _seat(state: State, seats: Mapping[int, str]) -> None:
    """A habit binds only the computer."""
    for side in SIDES:
        combatant = state.scenario.entrant(side).combatant
        wilful = combatant.habit is not None and seats.get(side, PERSON) == PERSON
        state.scenario = state.scenario.with_combatant(replace(combatant, wilful=wilful))


def _carry_over(state: State, before: State, seats: Mapping[int, str]) -> None:
    _seat(state, seats)
    if before.duel:
        remember(state, before.duel)


def _subject(state: State, giver: int, event: Event) -> int | None:
    return event.round.winner if isinstance(event, RoundDecided) else None


SPEC: TheatreSpec[State, View, Command, Event] = TheatreSpec(
    name="duel",
    rules=theatre,
    state=State,
    command=Command,
    event=Event,
    policies=POLICIES,
    open=_open,
    match_options=TABLE,
    subject=_subject,
    carry_over=_carry_over,
    constants=(Catalogue,),
)


def quick_duel(attacker: str, defender: str, levels: Mapping[int, str], seed: int) -> DuelMatch:
    """`levels` names the AI of each side that no person plays."""
    rivals = load_catalogue().rivals
    info = info_called(f"{rivals[attacker].name} against {rivals[defender].name}")
    state = _open((attacker, defender), seed)
    _seat(state, levels)
    return Match(SPEC, state, levels, seed, info)
