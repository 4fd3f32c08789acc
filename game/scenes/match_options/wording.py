"""Match options and the score of a series, in words."""

from collections.abc import Callable, Mapping
from typing import Any

from game.content.match_options.table import NAME, Choices, OptionTable, split_key
from game.match.match_options import declared
from game.match.record import Series
from game.match.spec import PERSON
from game.rules.core.contract import WILD
from game.scenes.theatres import ai_name
from game.ui.theme import SIDE_NAMES, colour_name
from game.words import tr, tr_n


def terms(
    table: OptionTable[Any], choices: Choices, sides: int, names: Mapping[int, str]
) -> list[tuple[str, str]]:
    """A label and a value for each option but the names. What all the `sides` have alike is said once."""
    lines = []
    for key, value in choices.items():
        option, side = declared(table, key), split_key(key)[1]
        if not option or option.key == NAME.key or not option.kind.holds(value) or side not in SIDE_NAMES:
            continue
        label = tr(option.label)
        if side and list(option.by_side(choices).values()) != [value] * sides:
            label = tr("{option} ({side})", option=label, side=names.get(side) or colour_name(side))
        lines.append((label, option.kind.shown(value)))
    return list(dict.fromkeys(lines))


def in_a_line(term: tuple[str, str]) -> str:
    return tr("{option}: {value}", option=term[0], value=term[1])


def contestants(seats: Mapping[int, str], choices: Choices, name_of: Callable[[int], str]) -> dict[int, str]:
    """Who plays each side, in a word that stays with them when sides are swapped, wherever there is one."""
    players = {side: seat for side, seat in seats.items() if side != WILD}

    def unnamed(side: int) -> str:
        if list(players.values()).count(seat := players[side]) > 1:
            return name_of(side)
        return tr("You") if seat == PERSON else ai_name(seat)

    return {side: NAME.chosen(choices, side=side) or unnamed(side) for side in players}


def score(series: Series, players: Mapping[int, str]) -> str:
    parts = [f"{name} {series.wins.get(side, 0)}" for side, name in players.items()]
    drawn = [tr_n("{n} draw", "{n} draws", series.draws)] * bool(series.draws)
    return " · ".join([*parts, *drawn])
