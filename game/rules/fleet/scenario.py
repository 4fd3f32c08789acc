"""The board and the terms of a battle, as its map gives them."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from game.rules.core.grid import Cell

SIDES = (1, 2)
SMALLEST_BOARD, LARGEST_BOARD = 4, 12

Terrain = Literal["space", "nebula", "asteroids"]
TERRAINS: tuple[Terrain, ...] = ("space", "nebula", "asteroids")


class Scenario(Struct, frozen=True, kw_only=True):
    title: str
    briefing: str = ""
    terrain: tuple[tuple[Terrain, ...], ...]
    """Rows of squares, as they were at the start. `Battle.terrain` knows what has been shot away."""
    round_limit: int
    credits: int
    command_points: int
    own_credits: dict[int, int] = {}
    own_command_points: dict[int, int] = {}
    """Each of the sides that do not have the map's."""
    roster: tuple[str, ...] = ()
    """The only models on sale. If it is empty, all are."""

    @property
    def width(self) -> int:
        return len(self.terrain[0])

    @property
    def height(self) -> int:
        return len(self.terrain)

    def credits_of(self, side: int) -> int:
        return self.own_credits.get(side, self.credits)

    def command_points_of(self, side: int) -> int:
        return self.own_command_points.get(side, self.command_points)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def cells(self) -> Iterator[Cell]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def within(self, centre: Cell, moves: int) -> list[Cell]:
        columns = range(max(0, centre[0] - moves), min(self.width, centre[0] + moves + 1))
        rows = range(max(0, centre[1] - moves), min(self.height, centre[1] + moves + 1))
        return [(x, y) for y in rows for x in columns]

    def home_row(self, side: int) -> list[Cell]:
        """From the middle outwards."""
        y = 0 if side == SIDES[0] else self.height - 1
        outwards = 1 if side == SIDES[0] else -1
        columns = sorted(range(self.width), key=lambda x: (abs(2 * x + 1 - self.width), outwards * x))
        return [(x, y) for x in columns]

    def centre(self) -> list[Cell]:
        """The four middle squares; two or one of them where the board's sides are odd."""
        return [(x, y) for y in _middle(self.height) for x in _middle(self.width)]


def _middle(length: int) -> range:
    return range((length - 1) // 2, length // 2 + 1)


def opponent(side: int) -> int:
    return sum(SIDES) - side


def square_name(cell: Cell) -> str:
    """(1, 2) is B3."""
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"
