"""Writes the surfaces and tilesets of the ice."""

from pathlib import Path

from tools.art.lands.ice.props import props
from tools.art.lands.ice.surfaces import surfaces
from tools.art.lands.writing import write_blocks, write_surfaces
from tools.art.props.bake import write_props
from tools.art.props.pictures import TILE_FOOT

TERRAINS = ("snow", "drift", "glaze", "floe", "cracked_floe")


def bake(assets: Path) -> None:
    write_surfaces(assets, surfaces())
    write_blocks(assets, "ice", TERRAINS)
    write_props(assets / "tilesets" / "ice-props.tsx", props(), 10, TILE_FOOT)
