"""The plain tiles that a chart is painted with in Tiled."""

import numpy as np

from game.render.sea.sheets import CELL_SIZE, RESOURCES, TERRAINS, stand_of
from tools.art.chart.props import sprite
from tools.art.colours import CLEAR, Indices, blank, shade
from tools.art.noise import noise
from tools.art.props.collage import place
from tools.art.tileset import Tile

_GRASS = "leaf2 leaf3 leaf3 leaf4"
_GROUNDS = {
    "ocean": "sea0 sea0 sea0 sea1",
    "sea": "sea0 sea1 sea1 sea2",
    "coast": "sea2 sea2 sea2 sea3",
    "forest": "leaf1 leaf2 leaf2 leaf2",
    "marsh": "sea1 leaf1 moss0 moss0",
    "desert": "earth4 earth4 earth5 earth5",
}
_STANDING = {
    "forest": (("pine", 12, 27), ("oak", 34, 26), ("oak", 14, 44), ("pine", 35, 45)),
    "hills": (("hill", 24, 28),),
    "mountains": (("crag", 16, 28), ("crag", 30, 38)),
    "marsh": (("reeds", 14, 20), ("reeds", 32, 38)),
    "desert": (("dune", 22, 18), ("cactus", 33, 41)),
}


def tiles() -> list[Tile]:
    """New tiles go at the end, since maps name them by their place."""
    return [
        *(_tile(terrain) for terrain in TERRAINS),
        Tile(_crossing("earth4 earth4 earth3 earth2"), {"improvement": "road"}),
        Tile(_crossing("earth2 earth2 stone2 earth0"), {"improvement": "rail"}),
        *(
            Tile(_alone(name), {"improvement": name})
            for name in ("mine", "irrigation", "fortress", "barricade")
        ),
        *(Tile(_alone(name), {"resource": name}) for name in RESOURCES),
        Tile(_river(), {"river": True}),
        Tile(_alone("pollution"), {"pollution": True}),
    ]


def _alone(name: str) -> Indices:
    """A prop on a clear ground, where the game puts it."""
    image, (across, down) = blank(CELL_SIZE, CELL_SIZE), stand_of(name)
    place(image, sprite(name, 0), (0.5 + across) * CELL_SIZE, (0.5 + down) * CELL_SIZE)
    return image


def _crossing(colours: str) -> Indices:
    """The colours run from the middle of each arm to its edge."""
    away = np.abs(np.indices((CELL_SIZE, CELL_SIZE)) - (CELL_SIZE - 1) / 2).min(axis=0) - 0.5
    return np.where(away < len(colours.split()), shade(colours, away), CLEAR)


def _river() -> Indices:
    y, x = np.indices((CELL_SIZE, CELL_SIZE))
    away = np.abs(y - CELL_SIZE / 2 - 7 * np.sin(x * 2 * np.pi / CELL_SIZE))
    return np.where(away < 5, shade("sea3 sea2 sea1", away / 2.5), CLEAR)


def _tile(terrain: str) -> Tile:
    y, x = np.indices((CELL_SIZE, CELL_SIZE))
    streaks = noise(x / 8, y / 2, 5, (CELL_SIZE // 8, CELL_SIZE // 2))
    image = shade(_GROUNDS.get(terrain, _GRASS), streaks * 3)
    for variant, (name, across, down) in enumerate(_STANDING.get(terrain, ())):
        place(image, sprite(name, variant), across, down)
    return Tile(image, {"terrain": terrain})
