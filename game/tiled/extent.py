"""The part of the grid that a map takes up: all of a finite map, or what is painted of an infinite one."""

from dataclasses import dataclass

import numpy as np

from game.tiled.cells import GID, Grid, Patch


@dataclass(frozen=True)
class Extent:
    x: int
    y: int
    width: int
    height: int

    def holds(self, other: "Extent") -> bool:
        across = self.x <= other.x <= self.x + self.width - other.width
        return across and self.y <= other.y <= self.y + self.height - other.height

    def grid(self, patches: list[Patch]) -> Grid:
        """The patches laid out together, without what falls outside."""
        grid = np.zeros((self.height, self.width), GID)
        for patch in patches:
            rows, columns = np.nonzero(patch.gids)
            xs, ys = columns + (patch.x - self.x), rows + (patch.y - self.y)
            inside = (xs >= 0) & (xs < self.width) & (ys >= 0) & (ys < self.height)
            grid[ys[inside], xs[inside]] = patch.gids[rows[inside], columns[inside]]
        return grid


def painted_extent(patches: list[Patch]) -> Extent:
    """One empty cell if nothing is painted."""
    xs: list[int] = []
    ys: list[int] = []
    for patch in patches:
        rows, columns = np.nonzero(patch.gids)
        if len(rows):
            xs += patch.x + int(columns.min()), patch.x + int(columns.max())
            ys += patch.y + int(rows.min()), patch.y + int(rows.max())
    if not xs:
        return Extent(0, 0, 1, 1)
    return Extent(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
