"""The lie of the land: all of it, or as much as one faction has explored."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from game.rules.core.grid import Cell

UNEXPLORED = "?"
VOID = ""
"""The terrain of a cell that has none. Nothing sails there."""

_FIRST_SYMBOL = ord("a")


class Chart(Struct, frozen=True):
    """A letter for each cell, so that it is small in a save and quick to compare."""

    legend: tuple[str, ...]
    """The terrains that "a", "b" and so on stand for."""
    rows: tuple[str, ...]

    @classmethod
    def drawn(cls, legend: Sequence[str], terrain: Sequence[Sequence[str]]) -> "Chart":
        symbols = {name: symbol(number) for number, name in enumerate(legend)}
        return cls(tuple(legend), tuple("".join(symbols[name] for name in row) for row in terrain))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def cells(self) -> Iterator[Cell]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def terrain(self, cell: Cell) -> str | None:
        """None where it is unexplored."""
        letter = self.rows[cell[1]][cell[0]]
        return None if letter == UNEXPLORED else self.legend[ord(letter) - _FIRST_SYMBOL]

    def blank(self) -> "Chart":
        return Chart(self.legend, (UNEXPLORED * self.width,) * self.height)

    def filled_in(self, source: "Chart", centre: Cell, radius: int) -> "Chart":
        """With the cells within so many steps of the centre copied from another chart."""
        return Chart(self.legend, patched(self.rows, source.rows, centre, radius, 1))


def patched(
    rows: Sequence[str], source: Sequence[str], centre: Cell, radius: int, signs: int
) -> tuple[str, ...]:
    """Rows with so many `signs` to a cell, the cells round the centre being the source's."""
    (x, y), mended = centre, list(rows)
    for row in range(max(0, y - radius), min(len(rows), y + radius + 1)):
        half = radius - abs(row - y)
        left, right = max(0, x - half) * signs, (x + half + 1) * signs
        mended[row] = rows[row][:left] + source[row][left:right] + rows[row][right:]
    return tuple(mended)


def symbol(number: int) -> str:
    """The letter of a legend's entry."""
    return chr(_FIRST_SYMBOL + number)


def steps(a: Cell, b: Cell) -> int:
    """Every distance on the chart is counted in moves up, down, left and right."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def within(chart: Chart, centre: Cell, radius: int) -> frozenset[Cell]:
    """The cells of the chart that are at most so many steps from the centre."""
    return _diamond(chart.width, chart.height, centre, radius)


@lru_cache(maxsize=1024)
def _diamond(width: int, height: int, centre: Cell, radius: int) -> frozenset[Cell]:
    x, y = centre
    return frozenset(
        (column, row)
        for row in range(max(0, y - radius), min(height, y + radius + 1))
        for column in range(max(0, x - radius + abs(row - y)), min(width, x + radius - abs(row - y) + 1))
    )
