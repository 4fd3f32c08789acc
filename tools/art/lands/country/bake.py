"""Writes the surfaces and tilesets of the country."""

from pathlib import Path

from tools.art.lands.country.props import props
from tools.art.lands.country.surfaces import surfaces
from tools.art.lands.writing import write_surfaces
from tools.art.props.bake import write_props
from tools.art.props.pictures import TILE_FOOT


def bake(assets: Path) -> None:
    write_surfaces(assets, surfaces())
    write_props(assets / "tilesets" / "country-props.tsx", props(), 10, TILE_FOOT)
