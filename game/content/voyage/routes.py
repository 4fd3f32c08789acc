"""Lays out a sea's stops, and the ways between them."""

from collections.abc import Iterator, Sequence

from game.rules.campaign.voyage import ROWS, Kind
from game.rules.core.dice import Dice

FIGHTS: tuple[Kind, ...] = ("landing", "duel", "orbit")
_TRIES = 200


def lay_out(kinds: Sequence[Kind], dice: Dice) -> tuple[list[Kind], list[tuple[int, ...]]]:
    """Column by column: what each stop is, and the numbers of those that it leads to. The boss is last."""
    ways = _ways(len(kinds) // ROWS, dice)
    courses = [course for first in range(ROWS) for course in _courses(ways, first)]
    tries = (dice.shuffled(kinds) for _ in range(_TRIES))
    return min(tries, key=lambda layout: _dullness(layout, ways, courses)), ways


def _ways(columns: int, dice: Dice) -> list[tuple[int, ...]]:
    """Straight on, and between each two rows one slanting way, so that none cross."""
    ways = [{number + ROWS} for number in range((columns - 1) * ROWS)]
    for upper in (number for number in range(len(ways)) if number % ROWS < ROWS - 1):
        start, end = dice.pick(((upper, upper + 1), (upper + 1, upper)))
        ways[start].add(end + ROWS)
    return [tuple(sorted(one)) for one in ways] + [(columns * ROWS,)] * ROWS


def _courses(ways: list[tuple[int, ...]], first: int) -> Iterator[tuple[int, ...]]:
    if first >= len(ways):
        yield ()
        return
    yield from ((first, *rest) for following in ways[first] for rest in _courses(ways, following))


def _dullness(layout: list[Kind], ways: list[tuple[int, ...]], courses: list[tuple[int, ...]]) -> int:
    """A good sea offers unlike things side by side, and no course is all fights, or has none."""
    columns = [layout[at : at + ROWS] for at in range(0, len(layout), ROWS)]
    alike = sum((ROWS - len(set(column))) ** 3 for column in columns)
    repeated = sum(
        layout[at] == layout[to] for at, onward in enumerate(ways) for to in onward if to < len(layout)
    )
    fights = [sum(layout[at] in FIGHTS for at in course) for course in courses]
    lopsided = (min(fights) == 0) + (max(fights) == len(columns))
    return 2 * alike + repeated + 3 * lopsided + 5 * columns[0].count("port")
