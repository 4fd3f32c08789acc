"""A grid on which whatever is done for one side is done for all, which is what makes a map fair."""

from collections.abc import Callable, Collection, Iterable, Sequence
from math import sqrt
from typing import Literal, TypeVar

from game.rules.core.dice import Dice
from game.rules.core.grid import FOUR_WAYS, Cell, around

T = TypeVar("T")
Symmetry = Literal["mirror", "half turn", "four ways"]
"""The mirror swaps x and y, which on an isometric map is left and right. Four ways is two mirrors."""


class SymmetricGrid:
    def __init__(self, dice: Dice, width: int, height: int, symmetry: Symmetry) -> None:
        self.dice, self.width, self.height, self.symmetry = dice, width, height, symmetry
        self.cells = [(x, y) for y in range(height) for x in range(width)]

    def images(self, cell: Cell) -> list[Cell]:
        """The cell as each side has it, from the first."""
        x, y = cell
        far_x, far_y = self.width - 1 - x, self.height - 1 - y
        if self.symmetry == "mirror":
            return [cell, (y, x)]
        if self.symmetry == "half turn":
            return [cell, (far_x, far_y)]
        return [cell, (far_x, far_y), (far_x, y), (x, far_y)]

    def aloof(self, cell: Cell, gap: float) -> bool:
        """It is at least so far from each of its other images."""
        return all(apart(cell, image) >= gap for image in self.images(cell)[1:])

    def put(self, layer: dict[Cell, T], cell: Cell, value: T) -> None:
        layer.update(dict.fromkeys(self.images(cell), value))

    def from_centre(self, cell: Cell) -> tuple[float, float]:
        return cell[0] - (self.width - 1) / 2, cell[1] - (self.height - 1) / 2

    def margin(self, cell: Cell) -> int:
        """The cells between it and the nearest edge."""
        return min(*cell, self.width - 1 - cell[0], self.height - 1 - cell[1])

    def chance(self, percent: int) -> bool:
        return self.dice.roll(1, 100) <= percent

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.dice.roll(0, 1 << 30))

    def noise(self, grain: int) -> dict[Cell, float]:
        """Smooth, the same for every side, and mostly within ±1. Its bumps are about `grain` cells wide."""
        knots = [
            [self.dice.roll(-100, 100) for _ in range(self.width // grain + 2)]
            for _ in range(self.height // grain + 2)
        ]

        def blend(cell: Cell) -> int:
            (column, right), (row, down) = divmod(cell[0], grain), divmod(cell[1], grain)
            upper, lower = (k[column] * (grain - right) + k[column + 1] * right for k in knots[row : row + 2])
            return upper * (grain - down) + lower * down

        raw = {cell: blend(cell) for cell in self.cells}
        scale = 75 * grain * grain * sqrt(len(self.images((0, 0))))
        return {cell: sum(raw[image] for image in self.images(cell)) / scale for cell in self.cells}


def length(across: float, down: float) -> float:
    return sqrt(across * across + down * down)


def apart(a: Cell, b: Cell) -> float:
    return length(a[0] - b[0], a[1] - b[1])


def flood(starts: Iterable[Cell], passable: Callable[[Cell, Cell], bool]) -> dict[Cell, int]:
    """The steps to each cell that can be reached without going diagonally, nearest first."""
    steps = dict.fromkeys(starts, 0)
    frontier = list(steps)
    for cell in frontier:
        for near in around(cell, FOUR_WAYS):
            if near not in steps and passable(cell, near):
                steps[near] = steps[cell] + 1
                frontier.append(near)
    return steps


def spread(starts: Iterable[Cell], within: Collection[Cell]) -> dict[Cell, int]:
    return flood(starts, lambda _, cell: cell in within)


def way_back(dice: Dice, steps: dict[Cell, int], cell: Cell) -> list[Cell]:
    """One of the shortest ways from the cell to where a flood began."""
    way = [cell]
    while steps[cell]:
        cell = dice.pick([near for near in around(cell, FOUR_WAYS) if steps.get(near) == steps[cell] - 1])
        way.append(cell)
    return way


def block(corner: Cell, width: int, height: int) -> list[Cell]:
    return [(corner[0] + x, corner[1] + y) for y in range(height) for x in range(width)]


def title(dice: Dice, nouns: Sequence[str]) -> str:
    return f"{dice.pick(_EPITHETS)} {dice.pick(nouns)}"


_EPITHETS = (
    "Gannet", "Widow's", "Saltwind", "Kestrel", "Pilgrim's", "Smuggler's", "Ashen", "Heron", "Starfall",
    "Bitter", "Lantern", "Mutineer's", "Copper", "Whistling", "Forgotten", "Curlew", "Tinker's", "Amber",
    "Stormglass", "Regent's", "Hollow", "Otter", "Last Light", "Thornback",
)  # fmt: skip
