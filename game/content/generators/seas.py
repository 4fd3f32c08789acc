"""The kinds of sea: where the land lies, and where the first faction would like its capital."""

from collections.abc import Callable
from dataclasses import dataclass

from game.content.generators.plan import Plan, Symmetry, apart, length
from game.rules.core.grid import Cell

Relief = dict[Cell, float]
"""Roughly, the cells from the shore: above 0 on land, and below it at sea."""


@dataclass(frozen=True)
class Sea:
    relief: Callable[[Plan], Relief]
    size: tuple[int, int]
    symmetry: Symmetry
    home: Cell
    nouns: tuple[str, ...]
    briefing: str


def _with_isles(plan: Plan, relief: Relief, count: int, largest: int = 24) -> Relief:
    """Raises so many isles for each side, in open water. `largest` is a radius, in tenths of a cell."""
    for _ in range(count):
        radius = plan.dice.roll(14, largest) / 10
        room = [
            cell
            for cell in plan.cells
            if relief[cell] < -radius - 2 and plan.margin(cell) > 1 and plan.aloof(cell, 2 * radius + 2)
        ]
        if room:
            relief = _with_isle(plan, relief, plan.dice.pick(room), radius)
    return relief


def _with_isle(plan: Plan, relief: Relief, centre: Cell, radius: float) -> Relief:
    centres = plan.images(centre)
    return {cell: max(relief[cell], *(radius - apart(cell, at) for at in centres)) for cell in plan.cells}


def _open_water(plan: Plan) -> Relief:
    return dict.fromkeys(plan.cells, -99.0)


def _archipelago(plan: Plan) -> Relief:
    return _with_isles(plan, _with_isle(plan, _open_water(plan), (5, plan.dice.roll(5, 14)), 4), 6, 28)


def _strait(plan: Plan) -> Relief:
    slant, bays = plan.dice.roll(-45, 45) / 100, plan.noise(6)
    offsets = {cell: plan.from_centre(cell) for cell in plan.cells}
    shores = {cell: abs(x + slant * y) - 11 + 2.5 * bays[cell] for cell, (x, y) in offsets.items()}
    return _with_isles(plan, shores, 3)


def _inland_sea(plan: Plan) -> Relief:
    bays = plan.noise(5)
    offsets = {cell: plan.from_centre(cell) for cell in plan.cells}
    shores = {cell: length(x * 0.6, y) - 8.4 + 1.8 * bays[cell] for cell, (x, y) in offsets.items()}
    ring = {cell: max(shores[cell], 2 - 1.5 * plan.margin(cell)) for cell in plan.cells}
    return _with_isles(plan, ring, 2)


def _great_isle(plan: Plan) -> Relief:
    slant, bays = plan.dice.roll(-25, 25) / 100, plan.noise(5)
    offsets = {cell: plan.from_centre(cell) for cell in plan.cells}
    shores = {
        cell: min(4.6 - length(x * 0.42, y + slant * x) + 1.6 * bays[cell], plan.margin(cell) - 2.5)
        for cell, (x, y) in offsets.items()
    }
    return _with_isles(plan, shores, 3)


def _four_corners(plan: Plan) -> Relief:
    corner = (plan.dice.roll(1, 6), plan.dice.roll(1, 3))
    relief = _with_isle(plan, _open_water(plan), corner, 5)
    shared = plan.dice.pick(
        ((plan.width // 2, plan.height // 2), (plan.width // 2, 1), (1, plan.height // 2))
    )
    return _with_isles(plan, _with_isle(plan, relief, shared, 2.6), 2)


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
