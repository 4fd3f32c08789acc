"""How long the AI takes: beside Wesnoth's, at its slowest, and as battles grow."""

from pathlib import Path
from time import process_time

from game.content.folders import MAPS
from game.match.match import Match, state_from
from game.match.spec import PERSON
from game.rules.core.contract import WILD
from game.rules.ground.commands import EndTurn, Ready
from game.rules.sea.world import State
from tools.benchmarks.speed import wesnoth
from tools.benchmarks.speed.charts import repeated_game
from tools.benchmarks.speed.fields import BUSIEST, HEATH, repeated, thinned
from tools.benchmarks.speed.games import AnyMatch, between_ais, turns
from tools.benchmarks.speed.timing import Figures

_PARTY, _GARRISON = 1, 2
_SEEDS = (1, 2, 3)
_LAST_ROUND = 30
_GROWTH_ROUNDS = 2
_OPEN_SEA = MAPS / "sea" / "four-winds.tmx"
"""It has water on every edge, so the seas of its copies join."""
_MIDDLE_ROUND = 15


def ai_vs_wesnoth() -> Figures:
    ours, theirs = [], []
    for seed in _SEEDS:
        ours += _garrison_turns(HEATH, seed, _LAST_ROUND)
        theirs += wesnoth.turns(seed)
    own, peer = _a_unit(ours), _a_unit(theirs) if theirs else None
    return {"ratio": peer and own / peer, "ours_ms_a_unit": own, "wesnoth_ms_a_unit": peer}


def hard_slowest_turn() -> Figures:
    """`hard` plays every side."""
    return {
        f"{theatre}_s": max(
            turn.seconds for turn in turns(between_ais(path, "hard", recorded=False), _LAST_ROUND)
        )
        for theatre, path in BUSIEST.items()
    }


def ai_growth() -> Figures:
    """The garrison's first turns: on ten times the area, and with 20 units, the most there may be, over 2."""
    usual, wide, few = map(_first_turns, (HEATH, repeated(130, 44), thinned(10)))
    return {"ten_times_the_area": wide / usual, "ten_times_the_units": usual / few, "usual_turn_s": usual}


def sea_ai_growth() -> Figures:
    """Every faction's turn in the middle round of a game, and in that position repeated three by three."""
    match = between_ais(_OPEN_SEA, "normal")
    for _ in turns(match, _MIDDLE_ROUND - 1):
        pass
    state = state_from(match.spec, match.record().state)
    (plain, few), (wide, many) = (_round_at_sea(match, repeated_game(state, times)) for times in (1, 3))
    return {
        "ratio": wide / plain,
        "plain_turn_s": plain,
        "wide_turn_s": wide,
        "times_the_commands": many / few,
    }


def _round_at_sea(like: AnyMatch, state: State) -> tuple[float, int]:
    """The mean seconds of a faction's turn, and the commands of them all."""
    match = Match(like.spec, state, like.seats, like.seed, recorded=False)
    seconds = sum(turn.seconds for turn in turns(match, _MIDDLE_ROUND) if turn.side != WILD)
    return seconds / state.world.scenario.factions, sum(step.side != WILD for step in match.steps)


def _first_turns(path: Path) -> float:
    """The mean seconds of a turn against a party that stands still, and so kills nobody."""
    match = between_ais(path, "normal", recorded=False)
    match.seats[_PARTY] = PERSON
    match.give(Ready())
    start = process_time()
    for _ in range(_GROWTH_ROUNDS):
        match.give(EndTurn())
        match.play_on()
    return (process_time() - start) / _GROWTH_ROUNDS


def _garrison_turns(path: Path, seed: int, last_round: int) -> list[tuple[float, int]]:
    """The seconds of each of `normal`'s turns, and the units that it began with."""
    return [
        (turn.seconds, len(turn.view.battle.fighters(_GARRISON)))
        for turn in turns(between_ais(path, "normal", seed, recorded=False), last_round)
        if turn.side == _GARRISON
    ]


def _a_unit(timed: list[tuple[float, int]]) -> float:
    return 1000 * sum(seconds for seconds, _ in timed) / sum(units for _, units in timed)
