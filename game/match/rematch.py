"""The same game again, and the score of the games so far."""

from typing import Any

from game.match.match import Match
from game.match.match_options import PLAYER, moved
from game.match.record import Series
from game.rules.core.contract import WILD, Outcome


def series_of(match: Match[Any, Any, Any, Any]) -> Series:
    """With this game, if it is over."""
    series, outcome = match.series, match.pending()
    if not isinstance(outcome, Outcome):
        return series
    if not outcome.winner:
        return Series(series.wins, series.draws + 1)
    return Series(series.wins | {outcome.winner: series.wins.get(outcome.winner, 0) + 1}, series.draws)


def rematch(
    match: Match[Any, Any, Any, Any], seed: int, *, swapped: bool = False
) -> Match[Any, Any, Any, Any]:
    """If `swapped`, each player takes the next seat, with their name, handicap and wins. Raises BadFile."""
    again, series = match.again(seed), series_of(match)
    if swapped:
        sides = [side for side in match.seats if side != WILD]
        seats = dict(zip(sides, [*sides[1:], sides[0]], strict=True))
        players = {PLAYER.key_of(new): match.seats[old] for old, new in seats.items()}
        again.agree(moved(match.spec.match_options, match.choices, seats) | players)
        series = Series({seats[side]: wins for side, wins in series.wins.items()}, series.draws)
    again.series = series
    again.carry_over(match)
    return again
