"""What the stock ground of a cell is made of, given what the rules say lies there."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.ground.sheets import GRASSES, WATERS
from game.rules.core.grid import Cell
from game.rules.ground.field import TOP_LEVEL, VOID, Field, Plot

CUT = "cut"
"""In place of a terrain, where the ground has been sliced off."""
OPEN_WATER = ("deep", VOID)
STOCK_TERRAINS = ("grass", "brush", "earth", "sand", "stone", "bedrock", "swamp", "shallows", "deep", CUT)

COAST_WIDTH, SHELF_WIDTH = 2.0, 4.2
"""How many cells from land the sea turns a shade darker."""
SOUNDING_REACH = 5

_LAYERING = (
    *WATERS,
    "ice",
    "scree",
    "ash",
    "sand",
    "swamp",
    "earth",
    "bedrock",
    "stone",
    *GRASSES,
    "brush",
    CUT,
)
_FACES = {"sand": "dune", "stone": "masonry", "bedrock": "basalt", "ice": "floe", CUT: "basalt"}
_OVERGROWN = (*GRASSES, "brush", "swamp")

layering = {name: place for place, name in enumerate(_LAYERING)}.__getitem__
"""Where two surfaces meet, the one with the higher number laps over the other."""


class Ground(NamedTuple):
    surface: str
    height: int = 0
    blasted: bool = False

    @property
    def wet(self) -> bool:
        return self.surface in WATERS

    @property
    def face(self) -> str:
        return "fall" if self.wet else _FACES.get(self.surface, "rock")

    def side_at(self, level: int) -> tuple[str, str]:
        """The face that it shows at a level, and the surface that hangs over that face, if any."""
        if level < self.height:
            return "rock" if self.face == "dune" else self.face, ""
        return self.face, self.surface if self.surface in _OVERGROWN and not self.blasted else ""


OCEAN = Ground("ocean")


def surface_of(plot: Plot) -> str:
    """The surface of a plot, leaving aside how far from land it is."""
    if plot.frost:
        return "ice"
    if plot.terrain in OPEN_WATER:
        return "coast"
    if plot.terrain == "grass":
        return GRASSES[min(plot.height, TOP_LEVEL)]
    if plot.scar == "crater" and plot.terrain != "shallows":
        return "ash"
    return plot.terrain if plot.terrain in STOCK_TERRAINS else "earth"


class Soundings:
    """How dark the open water is, on a field and all round it."""

    def __init__(self, field: Field) -> None:
        land = np.array([plot.terrain not in OPEN_WATER for plot in field.plots])
        self._land = np.pad(land.reshape(field.height, field.width), 2 * SOUNDING_REACH)
        self._distances = self._measure()

    def note(self, cell: Cell, plot: Plot) -> bool:
        """Take in a changed cell; true if that has moved the coast."""
        at = cell[1] + 2 * SOUNDING_REACH, cell[0] + 2 * SOUNDING_REACH
        if self._land[at] == (plot.terrain not in OPEN_WATER):
            return False
        self._land[at] ^= True
        self._distances = self._measure()
        return True

    def water(self, cell: Cell) -> str:
        column, row = cell[0] + SOUNDING_REACH, cell[1] + SOUNDING_REACH
        rows, columns = self._distances.shape
        distance = self._distances.item(row, column) if 0 <= row < rows and 0 <= column < columns else np.inf
        return "coast" if distance < COAST_WIDTH else "deep" if distance < SHELF_WIDTH else "ocean"

    def _measure(self) -> NDArray[np.float32]:
        span = 2 * SOUNDING_REACH + 1
        steps = ((np.arange(span) - SOUNDING_REACH) ** 2).astype(np.float32)
        squares = np.where(self._land, 0, np.inf).astype(np.float32)
        for _ in ("rows", "columns"):
            length = len(squares) - span + 1
            squares = np.min([squares[at : at + length] + step for at, step in enumerate(steps)], axis=0).T
        y, x = np.indices(squares.shape)
        # Without a swell the depths would follow the coast like contour lines.
        swell = 1 + 0.16 * np.sin(x * 0.9 + np.sin(y * 0.7) * 2) + 0.1 * np.sin(y * 1.3 + x * 0.4)
        distances: NDArray[np.float32] = (np.sqrt(squares) * np.maximum(swell, 0.85)).astype(np.float32)
        return distances
