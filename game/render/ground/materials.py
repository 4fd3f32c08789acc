"""What the stock ground of a cell is made of, given what the rules say lies there."""

from typing import NamedTuple

from game.render.ground.sheets import GRASSES, WATERS
from game.rules.ground.terrain.field import TOP_LEVEL, VOID, Plot, Scar

CUT = "cut"
"""In place of a terrain, where the ground has been sliced off."""
OPEN_WATER = ("deep", VOID)
STOCK_TERRAINS = ("grass", "brush", "earth", "sand", "stone", "bedrock", "swamp", "shallows", "deep", CUT)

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
_FACES = {"sand": "dune", "stone": "masonry", "bedrock": "basalt", "ice": "floe"}
_OVERHANGING = (*GRASSES, *WATERS, "brush", "swamp")

layering = {name: place for place, name in enumerate(_LAYERING)}.__getitem__
"""Where two surfaces meet, the one with the higher number laps over the other."""


class Ground(NamedTuple):
    surface: str
    height: int = 0
    scar: Scar = ""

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
        return self.face, self.surface if self.surface in _OVERHANGING and not self.scar else ""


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
