"""What the game's own ground of a cell is made of, given what the rules say lies there."""

from typing import NamedTuple

from game.content.lands.catalogue import load_catalogue
from game.content.lands.kinds import Land, SurfaceKind
from game.rules.ground.terrain.field import VOID, Plot, Scar

CUT = "cut"
"""In place of a terrain, where the ground has been sliced off."""


def kind_of(surface: str) -> SurfaceKind:
    """A mod may be switched off while a picture of its land is still about."""
    surfaces = load_catalogue().surfaces
    return surfaces.get(surface) or surfaces["earth"]


def layering(surface: str) -> tuple[int, str]:
    """Where two surfaces meet, the greater laps over the other."""
    return kind_of(surface).layer, surface


class Ground(NamedTuple):
    surface: str
    height: int = 0
    scar: Scar = ""
    outside: bool = False
    """It lies beyond the map, and so in shade."""

    @property
    def wet(self) -> bool:
        return kind_of(self.surface).liquid

    def side_at(self, level: int) -> tuple[str, str]:
        """The face that it shows at a level, and the surface that hangs over that face, if any."""
        kind = kind_of(self.surface)
        if level < self.height:
            return kind.foot or kind.face, ""
        return kind.face, self.surface if kind.overhangs and not self.scar else ""


def is_open(land: Land, plot: Plot) -> bool:
    """Whether it is one with what lies beyond the map."""
    return plot.terrain in (land.sea, VOID)


def surface_of(land: Land, plot: Plot) -> str:
    """The surface of a plot, leaving aside how far from the shore it is."""
    if plot.frost:
        return land.frost
    if is_open(land, plot):
        return land.beyond[0]
    surface = load_catalogue().look(land, plot.terrain, plot.height) or "earth"
    churned = plot.scar == "crater" and plot.terrain != "grass" and not kind_of(surface).liquid
    return land.crater if churned else surface
