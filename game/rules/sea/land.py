"""What lies on the terrain, and whose it is: all of it, or as a faction last saw it.

For the screens: `world.land.plot(cell)`. An unexplored cell has a bare plot.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.sea.chart import patched

Improvement = Literal["road", "rail", "mine", "irrigation", "fortress", "barricade"]
IMPROVEMENTS: tuple[Improvement, ...] = get_args(Improvement)

Task = Literal[Improvement, "clearing"]
"""What an engineer can do. Clearing removes pollution and a crater."""
TASKS: tuple[Task, ...] = get_args(Task)

BUILT_ON: dict[Task, Improvement] = {"rail": "road", "barricade": "fortress"}

_SIGNS = 4
_ZERO = ord("0")
_BARE = "0" * _SIGNS


class Plot(NamedTuple):
    improvements: frozenset[Improvement] = frozenset()
    resource: str | None = None
    river: bool = False
    pollution: bool = False
    crater: bool = False
    owner: int | None = None
    """The faction whose territory it is. Water can be territory too."""


class Land(Struct, frozen=True):
    """Four signs for each cell, so that it is small in a save: improvements, resource, marks and owner."""

    resources: tuple[str, ...]
    """Those that "1", "2" and so on stand for."""
    rows: tuple[str, ...]

    @classmethod
    def bare(cls, resources: Sequence[str], width: int, height: int) -> "Land":
        return cls(tuple(resources), (_BARE * width,) * height)

    def blank(self) -> "Land":
        return Land(self.resources, tuple("0" * len(row) for row in self.rows))

    def plot(self, cell: Cell) -> Plot:
        start = cell[0] * _SIGNS
        return _read(self.resources, self.rows[cell[1]][start : start + _SIGNS])

    def plots(self) -> Iterator[tuple[Cell, Plot]]:
        """Those that are not bare, row by row."""
        for y, row in enumerate(self.rows):
            for start in range(0, len(row), _SIGNS):
                if (signs := row[start : start + _SIGNS]) != _BARE:
                    yield (start // _SIGNS, y), _read(self.resources, signs)

    def altered(self, plots: Mapping[Cell, Plot]) -> "Land":
        rows = list(self.rows)
        for (x, y), plot in plots.items():
            rows[y] = rows[y][: x * _SIGNS] + self._signs(plot) + rows[y][(x + 1) * _SIGNS :]
        return Land(self.resources, tuple(rows))

    def filled_in(self, source: "Land", centre: Cell, radius: int) -> "Land":
        """With the cells within so many steps of the centre copied from another."""
        return Land(self.resources, patched(self.rows, source.rows, centre, radius, _SIGNS))

    def fits(self, width: int, height: int, factions: int) -> bool:
        """Whether it has that size, and every sign stands for something."""
        limits = (2 ** len(IMPROVEMENTS), len(self.resources) + 1, 8, factions + 1)
        return [len(row) for row in self.rows] == [width * _SIGNS] * height and all(
            0 <= ord(sign) - _ZERO < limit
            for place, limit in enumerate(limits)
            for sign in set("".join(self.rows)[place::_SIGNS])
        )

    def _signs(self, plot: Plot) -> str:
        numbers = (
            sum(1 << IMPROVEMENTS.index(name) for name in plot.improvements),
            self.resources.index(plot.resource) + 1 if plot.resource else 0,
            plot.river | plot.pollution << 1 | plot.crater << 2,
            plot.owner or 0,
        )
        return "".join(chr(_ZERO + number) for number in numbers)


@cache
def _read(resources: tuple[str, ...], signs: str) -> Plot:
    built, resource, marks, owner = (ord(sign) - _ZERO for sign in signs)
    return Plot(
        frozenset(name for place, name in enumerate(IMPROVEMENTS) if built >> place & 1),
        resources[resource - 1] if resource else None,
        river=bool(marks & 1),
        pollution=bool(marks & 2),
        crater=bool(marks & 4),
        owner=owner or None,
    )
