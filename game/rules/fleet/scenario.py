"""The board and the terms of a battle, as its map gives them."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from game.rules.core.grid import Cell

SIDES = (1, 2)
SMALLEST_BOARD, LARGEST_BOARD = 4, 12

Terrain = Literal["space", "nebula", "asteroids", "debris", "gravity_well"]
TERRAINS: tuple[Terrain, ...] = ("space", "nebula", "asteroids", "debris", "gravity_well")
GoalKind = Literal["relay", "station", "convoy"]
GOAL_KINDS: tuple[GoalKind, ...] = ("relay", "station", "convoy")


class Goal(Struct, frozen=True, kw_only=True):
    """It goes to the side that alone has ships in its square as a round ends.

    A relay stays with that side until the other takes it, and a station only for that round. A convoy moves
    a square if the side is its own.
    """

    kind: GoalKind
    cell: Cell
    percent: int
    """Of the credits, scored for each round or step."""
    side: int | None = None
    route: tuple[Cell, ...] = ()
    """The squares that a convoy has yet to pass."""
    name: str = ""

    @property
    def delivered(self) -> bool:
        return self.kind == "convoy" and not self.route


class Storm(Struct, frozen=True):
    cells: tuple[Cell, ...]
    """In the first round."""
    drift: Cell
    """The squares that it moves after each round, across and down. It turns back at the edge."""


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
    goals: tuple[Goal, ...] = ()
    """As they were at the start. A board without any is fought for its centre."""
    storms: tuple[Storm, ...] = ()
    winning_percent: int = 0
    """Of the credits: the score that wins as a round ends. With 0 none does."""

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
        """The four middle squares, or fewer where the board's sides are odd. A board with goals has none."""
        if self.goals:
            return []
        return [(x, y) for y in _middle(self.height) for x in _middle(self.width)]

    def storm_cells(self, round_number: int) -> set[Cell]:
        """Where storms strike as that round ends."""
        cells: set[Cell] = set()
        for storm in self.storms:
            dx, dy = (
                _drifted([cell[axis] for cell in storm.cells], storm.drift[axis] * (round_number - 1), length)
                for axis, length in enumerate((self.width, self.height))
            )
            cells.update((x + dx, y + dy) for x, y in storm.cells)
        return cells


def _drifted(places: list[int], way: int, length: int) -> int:
    """How far something is from where it began, after going so far to and fro between the edges."""
    if not (slack := length - 1 - max(places) + min(places)):
        return 0
    along = (min(places) + way) % (2 * slack)
    return min(along, 2 * slack - along) - min(places)


def _middle(length: int) -> range:
    return range((length - 1) // 2, length // 2 + 1)


def opponent(side: int) -> int:
    return sum(SIDES) - side


def square_name(cell: Cell) -> str:
    """(1, 2) is B3."""
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"
