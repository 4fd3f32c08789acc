"""The lines between the squares. A crowded square pushes them apart, so that its ships stay large."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from pygame import Rect

from game.rules.core.grid import Cell

SQUARE = (152, 102)
"""The size of a tile, and of a square on an even board."""
_EMPTY, _OCCUPIED, _LARGEST, _STEP = 0.7, 1.0, 2.8, 0.2
_ELBOW_ROOM = 1.75
_SETTLED = 0.001


class Lattice(NamedTuple):
    """Each line's place, as a share of the board's width or height."""

    across: tuple[float, ...]
    down: tuple[float, ...]

    @classmethod
    def fitting(cls, columns: int, rows: int, crowds: Mapping[Cell, int]) -> "Lattice":
        """`crowds` gives the area of the ships in each square that has any."""
        wanted = {cell: _weight(area) for cell, area in crowds.items()}
        across, down = (
            [
                max((size for cell, size in wanted.items() if cell[axis] == at), default=_EMPTY)
                for at in range(count)
            ]
            for axis, count in enumerate((columns, rows))
        )
        return cls(_lines(across), _lines(down))

    def square(self, board: Rect, cell: Cell) -> Rect:
        (x, y), (width, height) = cell, board.size
        left, right = round(width * self.across[x]), round(width * self.across[x + 1])
        top, bottom = round(height * self.down[y]), round(height * self.down[y + 1])
        return Rect(board.left + left, board.top + top, right - left, bottom - top)

    def towards(self, goal: "Lattice", share: float) -> "Lattice":
        def eased(now: Sequence[float], then: Sequence[float]) -> tuple[float, ...]:
            return tuple(
                b if abs(b - a) < _SETTLED else a + (b - a) * share for a, b in zip(now, then, strict=True)
            )

        return Lattice(eased(self.across, goal.across), eased(self.down, goal.down))


def _weight(area: int) -> float:
    """In steps, so that the loss of one craft does not move the lines."""
    needed = sqrt(area * _ELBOW_ROOM / (SQUARE[0] * SQUARE[1]))
    return max(_OCCUPIED, min(_LARGEST, round(needed / _STEP) * _STEP))


def _lines(weights: Sequence[float]) -> tuple[float, ...]:
    return tuple(edge / sum(weights) for edge in accumulate(weights, initial=0))
