"""What lies on the land and who holds it, in the terms that the chart's picture needs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product

from pygame import Rect

from game.render.picture import PlacedPicture
from game.render.projection import Projection
from game.render.sea.sheets import RESOURCES, prop, stand_of
from game.rules.core.grid import Cell
from game.rules.sea.land import Land, Plot

FLAT_WORKS = ("irrigation", "pollution", "crater")
STANDING_WORKS = ("fortress", "barricade", "mine", *RESOURCES)
"""In the order of drawing."""
CLEARINGS = frozenset({*FLAT_WORKS, "fortress", "barricade", "mine"})
"""No tree stands on a cell that has one of these."""


@dataclass(frozen=True)
class Countryside:
    features: Mapping[Cell, frozenset[str]] = field(default_factory=dict)
    """The names of a cell's improvements and resource, and any of "river", "pollution" and "crater"."""
    owners: Mapping[Cell, int] = field(default_factory=dict)

    @classmethod
    def of(cls, land: Land | None) -> "Countryside":
        plots = list(land.plots()) if land else []
        return cls(
            {cell: names for cell, plot in plots if (names := _features(plot))},
            {cell: plot.owner for cell, plot in plots if plot.owner},
        )

    def within(self, cells: Rect) -> "Countryside":
        inside = list(product(range(cells.left, cells.right), range(cells.top, cells.bottom)))
        return Countryside(
            {cell: self.features[cell] for cell in inside if cell in self.features},
            {cell: self.owners[cell] for cell in inside if cell in self.owners},
        )

    def having(self, *names: str) -> set[Cell]:
        """The cells with any of these features."""
        return {cell for cell, features in self.features.items() if not features.isdisjoint(names)}

    def works(self, projection: Projection, names: tuple[str, ...]) -> Iterator[PlacedPicture]:
        for name in names:
            across, down = stand_of(name)
            for x, y in sorted(self.having(name), key=lambda cell: (projection.depth(*cell), cell)):
                foot = projection.point(x + 0.5 + across, y + 0.5 + down)
                yield prop(name, x + y).moved(round(foot[0]), round(foot[1]))


def _features(plot: Plot) -> frozenset[str]:
    marks = {"river": plot.river, "pollution": plot.pollution, "crater": plot.crater}
    resources = [plot.resource] if plot.resource else []
    return frozenset([*plot.improvements, *resources, *(name for name, there in marks.items() if there)])
