"""Square cells, counted from 0 at the top left."""

from collections.abc import Iterator
from functools import cache
from math import isqrt

Cell = tuple[int, int]

FOUR_WAYS: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
EIGHT_WAYS: tuple[Cell, ...] = (*FOUR_WAYS, (1, -1), (1, 1), (-1, 1), (-1, -1))


def around(cell: Cell, ways: tuple[Cell, ...] = EIGHT_WAYS) -> Iterator[Cell]:
    x, y = cell
    return ((x + dx, y + dy) for dx, dy in ways)


def king_moves(a: Cell, b: Cell) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down  # in half the time of `max`


def distance(a: Cell, b: Cell) -> int:
    """As the crow flies, to the nearest cell: all eight neighbours are 1 away."""
    dx, dy = a[0] - b[0], a[1] - b[1]
    return (isqrt(4 * (dx * dx + dy * dy)) + 1) // 2


def disc(centre: Cell, radius: int) -> Iterator[Cell]:
    """Every cell within `radius` of the centre, nearest first."""
    return around(centre, _disc_offsets(radius))


@cache
def _disc_offsets(radius: int) -> tuple[Cell, ...]:
    span = range(-radius, radius + 1)
    inside = [(dx, dy) for dy in span for dx in span if distance((0, 0), (dx, dy)) <= radius]
    return tuple(sorted(inside, key=lambda way: way[0] ** 2 + way[1] ** 2))


def heading(origin: Cell, target: Cell) -> Cell:
    """The one of the eight ways that points most nearly at the target; (0, 0) on the spot."""
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    return (
        _sign(dx) if 2 * abs(dx) >= abs(dy) else 0,
        _sign(dy) if 2 * abs(dy) >= abs(dx) else 0,
    )


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
