"""Writes the surfaces and tilesets of the ash."""

from pathlib import Path

from tools.art.lands.ash.props import props
from tools.art.lands.ash.surfaces import surfaces
from tools.art.lands.writing import write_blocks, write_surfaces
from tools.art.props.bake import write_props
from tools.art.props.pictures import TILE_FOOT

TERRAINS = ("cinders", "obsidian", "flagstones", "scrub", "crust", "cracked_crust", "lava", "vent")


def bake(assets: Path) -> None:
    write_surfaces(assets, surfaces())
    write_blocks(assets, "ash", TERRAINS)
    write_props(assets / "tilesets" / "ash-props.tsx", props(), 10, TILE_FOOT)
