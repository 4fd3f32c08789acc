"""The lie of the land: all of it, or as much as one faction has explored."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from game.rules.core.grid import Cell

UNEXPLORED = "?"
VOID = ""
"""The terrain of a cell that has none. Nothing sails there."""

_FIRST_SYMBOL = ord("a")

Rows = tuple[str, ...]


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


def patched(rows: Rows, source: Rows, centre: Cell, radius: int, signs: int) -> Rows:
    """Rows with so many `signs` to a cell, the cells round the centre being the source's."""
    (x, y), top = centre, max(0, centre[1] - radius)
    band = rows[top : max(0, y + radius + 1)]
    mended = _patched_band(band, source[top : top + len(band)], (x, y - top), radius, signs)
    return rows if mended == band else (*rows[:top], *mended, *rows[top + len(band) :])


@lru_cache(maxsize=4096)
def _patched_band(band: Rows, source: Rows, centre: Cell, radius: int, signs: int) -> Rows:
    """Apart from the other rows, so that a change to one of those does not undo what is cached."""
    (x, y), mended = centre, []
    for number, (row, whole) in enumerate(zip(band, source, strict=True)):
        half = radius - abs(number - y)
        left, right = max(0, x - half) * signs, (x + half + 1) * signs
        same = row[left:right] == whole[left:right]
        mended.append(row if same else row[:left] + whole[left:right] + row[right:])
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


def within_any(chart: Chart, centres: Iterable[tuple[Cell, int]]) -> frozenset[Cell]:
    """Each centre has its own radius."""
    return _diamonds(chart.width, chart.height, tuple(centres))


@lru_cache(maxsize=32)
def _diamonds(width: int, height: int, centres: tuple[tuple[Cell, int], ...]) -> frozenset[Cell]:
    return frozenset[Cell]().union(*[_diamond(width, height, cell, radius) for cell, radius in centres])


@lru_cache(maxsize=1024)
def _diamond(width: int, height: int, centre: Cell, radius: int) -> frozenset[Cell]:
    x, y = centre
    return frozenset(
        (column, row)
        for row in range(max(0, y - radius), min(height, y + radius + 1))
        for column in range(max(0, x - radius + abs(row - y)), min(width, x + radius - abs(row - y) + 1))
    )
