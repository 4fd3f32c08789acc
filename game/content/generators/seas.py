"""The kinds of sea: where the land lies, and where the first faction would like its capital."""

from collections.abc import Callable
from dataclasses import dataclass

from game.content.generators.symmetric_grid import SymmetricGrid, Symmetry, apart, length
from game.rules.core.grid import Cell

Relief = dict[Cell, float]
"""Roughly, the cells from the shore: above 0 on land, and below it at sea."""


@dataclass(frozen=True)
class Sea:
    relief: Callable[[SymmetricGrid], Relief]
    size: tuple[int, int]
    symmetry: Symmetry
    home: Cell
    nouns: tuple[str, ...]
    briefing: str


def _with_isles(grid: SymmetricGrid, relief: Relief, count: int, largest: int = 24) -> Relief:
    """Raises so many isles for each side, in open water. `largest` is a radius, in tenths of a cell."""
    for _ in range(count):
        radius = grid.dice.roll(14, largest) / 10
        room = [
            cell
            for cell in grid.cells
            if relief[cell] < -radius - 2 and grid.margin(cell) > 1 and grid.aloof(cell, 2 * radius + 2)
        ]
        if room:
            relief = _with_isle(grid, relief, grid.dice.pick(room), radius)
    return relief


def _with_isle(grid: SymmetricGrid, relief: Relief, centre: Cell, radius: float) -> Relief:
    centres = grid.images(centre)
    return {cell: max(relief[cell], *(radius - apart(cell, at) for at in centres)) for cell in grid.cells}


def _open_water(grid: SymmetricGrid) -> Relief:
    return dict.fromkeys(grid.cells, -99.0)


def _archipelago(grid: SymmetricGrid) -> Relief:
    return _with_isles(grid, _with_isle(grid, _open_water(grid), (5, grid.dice.roll(5, 14)), 4), 6, 28)


def _strait(grid: SymmetricGrid) -> Relief:
    slant, bays = grid.dice.roll(-45, 45) / 100, grid.noise(6)
    offsets = {cell: grid.from_centre(cell) for cell in grid.cells}
    shores = {cell: abs(x + slant * y) - 11 + 2.5 * bays[cell] for cell, (x, y) in offsets.items()}
    return _with_isles(grid, shores, 3)


def _inland_sea(grid: SymmetricGrid) -> Relief:
    bays = grid.noise(5)
    offsets = {cell: grid.from_centre(cell) for cell in grid.cells}
    shores = {cell: length(x * 0.6, y) - 8.4 + 1.8 * bays[cell] for cell, (x, y) in offsets.items()}
    ring = {cell: max(shores[cell], 2 - 1.5 * grid.margin(cell)) for cell in grid.cells}
    return _with_isles(grid, ring, 2)


def _great_isle(grid: SymmetricGrid) -> Relief:
    slant, bays = grid.dice.roll(-25, 25) / 100, grid.noise(5)
    offsets = {cell: grid.from_centre(cell) for cell in grid.cells}
    shores = {
        cell: min(4.6 - length(x * 0.42, y + slant * x) + 1.6 * bays[cell], grid.margin(cell) - 2.5)
        for cell, (x, y) in offsets.items()
    }
    return _with_isles(grid, shores, 3)


def _four_corners(grid: SymmetricGrid) -> Relief:
    corner = (grid.dice.roll(1, 6), grid.dice.roll(1, 3))
    relief = _with_isle(grid, _open_water(grid), corner, 5)
    shared = grid.dice.pick(
        ((grid.width // 2, grid.height // 2), (grid.width // 2, 1), (1, grid.height // 2))
    )
    return _with_isles(grid, _with_isle(grid, relief, shared, 2.6), 2)


SEAS = (
    Sea(
        _archipelago, (34, 20), "half turn", (8, 10), ("Isles", "Keys", "Shoals"),
        "A scatter of islands, with a free port on many and a hiding place behind each.",
    ),
    Sea(
        _strait, (34, 20), "half turn", (5, 10), ("Strait", "Sound", "Narrows"),
        "Two coasts face each other, and every army must cross the water between them.",
    ),
    Sea(
        _inland_sea, (34, 20), "half turn", (3, 10), ("Gulf", "Mere", "Basin"),
        "One shore runs all the way round. What a fleet cannot take, an army can march to.",
    ),
    Sea(
        _great_isle, (34, 20), "half turn", (5, 10), ("Land", "Ridge", "Reach"),
        "Both capitals stand on one great island. The short way is over the hills, and the quick way by sea.",
    ),
    Sea(
        _four_corners, (34, 26), "four ways", (6, 5), ("Quarters", "Compass", "Main"),
        "Four powers, one in each corner, and not enough free ports to go round.",
    ),
)  # fmt: skip
