"""The port's paintings and icons. An icon that a mod has not drawn falls back on one for its kind."""

from pygame import Surface

from game.content.folders import SPRITES
from game.content.mods.pictures import names_in
from game.content.mods.stack import until_mods_change
from game.render.picture_files import picture_at
from game.render.vessels import bust
from game.rules.sea.catalogue import Catalogue

PORT = SPRITES / "port"
_FALLBACKS = {
    "goods": "hold",
    "equipment": "hold",
    "skills": "renown",
    "buildings": "town",
    "resources": "hold",
    "technologies": "technology",
}


@until_mods_change
def mark(name: str) -> Surface:
    """For a number or a tab, such as "gold" or "hold"."""
    return picture_at(PORT / "marks" / f"{name}.png")


def ware(table: str, name: str) -> Surface:
    """For an entry of one of the catalogue's tables."""
    if name in names_in(PORT / table):
        return picture_at(PORT / table / f"{name}.png")
    return mark(_FALLBACKS[table])


def figurehead(catalogue: Catalogue, side: int) -> Surface:
    """A captain to stand for a whole faction."""
    busts = sorted(catalogue.captains)
    return bust(busts[(side - 1) % len(busts)], side)


def painting(*, in_port: bool) -> Surface:
    return picture_at(PORT / ("harbour.png" if in_port else "open_sea.png"))
