"""The plain tiles that a chart is painted with in Tiled."""

import numpy as np

from game.render.sea.sheets import CELL_SIZE, TERRAINS
from tools.art.chart.props import sprite
from tools.art.colours import shade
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
    return [_tile(terrain) for terrain in TERRAINS]


def _tile(terrain: str) -> Tile:
    y, x = np.indices((CELL_SIZE, CELL_SIZE))
    streaks = noise(x / 8, y / 2, 5, (CELL_SIZE // 8, CELL_SIZE // 2))
    image = shade(_GROUNDS.get(terrain, _GRASS), streaks * 3)
    for variant, (name, across, down) in enumerate(_STANDING.get(terrain, ())):
        place(image, sprite(name, variant), across, down)
    return Tile(image, {"terrain": terrain})
