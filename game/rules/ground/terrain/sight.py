"""Lines of sight over terrain and obstacles, and the cover along them."""

from collections.abc import Iterable, Iterator
from functools import cache

from game.rules.core.grid import Cell
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.terrain.field import VOID, Field, Plot

# In half levels above the floor. Eyes clear one level and a parapet, but not two levels.
_EYE = 3
_TOPS = {"deck": 0, "low": 2, "tall": 6}
_LONGEST_KEPT = 32
"""Longer lines are walked as far as they get: all those of a large map would take gigabytes."""

Gate = tuple[int, tuple[Cell, ...]]
"""A point of a line, in half steps from its start, and the cells that must all be in the way to shut it."""


def in_sight(catalogue: Catalogue, field: Field, a: Cell, b: Cell) -> bool:
    """The same in both directions. Units hide nothing."""
    x, y = a
    length, gates = _gates(b[0] - x, b[1] - y)
    start, end = 2 * field[a].floor + _EYE, 2 * field[b].floor + _EYE
    for along, cells in gates:
        line = start * (length - along) + end * along
        for dx, dy in cells:
            if _top(catalogue, field[x + dx, y + dy]) * length <= line:
                break
        else:
            return False
    return True


def has_cover(catalogue: Catalogue, field: Field, shooter: Cell, target: Cell) -> bool:
    """A low obstacle stands next to the target, on the line, and not below its feet."""
    x, y = target
    for dx, dy in _next_to_start(shooter[0] - x, shooter[1] - y):
        plot = field[x + dx, y + dy]
        if (
            plot.obstacle
            and catalogue.obstacles[plot.obstacle.kind].shape == "low"
            and plot.floor >= field[target].floor
        ):
            return True
    return False


@cache
def _next_to_start(dx: int, dy: int) -> tuple[Cell, ...]:
    return tuple(cell for along, cells in _gates(dx, dy)[1] if along == 2 for cell in cells)


def _top(catalogue: Catalogue, plot: Plot) -> int:
    if plot.obstacle:
        return 2 * plot.height + _TOPS[catalogue.obstacles[plot.obstacle.kind].shape]
    return 0 if plot.terrain == VOID else 2 * plot.height


def _gates(dx: int, dy: int) -> tuple[int, Iterable[Gate]]:
    """The line's length in half steps, and its gates. Reversed or mirrored, it has the same ones."""
    steps = max(abs(dx), abs(dy))
    return 2 * steps, _kept_gates(dx, dy) if steps <= _LONGEST_KEPT else _walk(dx, dy)


@cache
def _kept_gates(dx: int, dy: int) -> tuple[Gate, ...]:
    return tuple(_walk(dx, dy))


def _walk(dx: int, dy: int) -> Iterator[Gate]:
    steps = max(abs(dx), abs(dy))
    before: tuple[Cell, ...] = ((0, 0),)
    for step in range(1, steps + 1):
        cells = tuple((x, y) for x in _nearest(dx * step, steps) for y in _nearest(dy * step, steps))
        if len(before) == len(cells) == 1:
            (x0, y0), (x1, y1) = before[0], cells[0]
            if x0 != x1 and y0 != y1:  # no looking between two walls that meet at a corner
                yield 2 * step - 1, ((x0, y1), (x1, y0))
        if step < steps:
            yield 2 * step, cells
        before = cells


def _nearest(numerator: int, denominator: int) -> tuple[int, ...]:
    """The nearest whole number, or both if the fraction lies exactly between them."""
    rounded, rest = divmod(2 * numerator + denominator, 2 * denominator)
    return (rounded,) if rest else (rounded - 1, rounded)
