import tomllib
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

import pygame
import pytest

from game.content.folders import DATA, SPRITES, TILESETS
from tests.art.pictures import is_whole, strays

OBSTACLES = tomllib.loads((DATA / "ground" / "obstacles.toml").read_text(encoding="utf-8"))
BOTH_TILESETS = pytest.mark.parametrize(
    "tileset",
    ["props", "props-large", "harbour-props", "harbour-houses", "starship-props", "starship-engines"],
)


class Tile(NamedTuple):
    properties: dict
    picture: pygame.Surface
    drawn: pygame.Rect
    """Measured from the middle of the cell, with the tile placed as Tiled places it."""


@cache
def tiles(tileset="props"):
    root = ElementTree.parse(TILESETS / f"{tileset}.tsx").getroot()
    sheet = pygame.image.load(TILESETS / root.find("image").get("source"))
    width, height, columns = (int(root.get(key)) for key in ("tilewidth", "tileheight", "columns"))
    right, down = (int(root.find("tileoffset").get(axis)) for axis in "xy")
    found = {}
    for tile in root.iter("tile"):
        row, column = divmod(int(tile.get("id")), columns)
        picture = sheet.subsurface(column * width, row * height, width, height)
        properties = {entry.get("name"): entry.get("value") for entry in tile.iter("property")}
        drawn = picture.get_bounding_rect().move(right - 32, down + 16 - height)
        found[int(tile.get("id"))] = Tile(properties, picture, drawn)
    assert len(found) == int(root.get("tilecount"))
    return found


def shape(tile):
    return OBSTACLES[tile.properties["obstacle"]]["shape"] if "obstacle" in tile.properties else "decoration"


@BOTH_TILESETS
def test_every_tile_has_its_own_name_and_a_whole_picture_in_the_palette(tileset):
    named = {tile.properties["name"]: tile.picture for tile in tiles(tileset).values()}
    assert len(named) == len(tiles(tileset))
    assert [name for name, picture in named.items() if strays(picture) or not is_whole(picture)] == []


def test_the_tiles_offer_exactly_the_obstacles_of_the_rules():
    sheets = [path.stem for path in TILESETS.glob("*props.tsx")]
    painted = {tile.properties.get("obstacle") for sheet in sheets for tile in tiles(sheet).values()}
    devices = ElementTree.parse(TILESETS / "devices.tsx").iterfind(".//property[@name='kind']")
    assert painted | {device.get("value") for device in devices} == {*OBSTACLES, None}


def test_what_breaks_becomes_a_tile_that_is_less_in_the_way():
    changes = {
        (shape(tile), shape(tiles()[int(tile.properties["becomes"])]))
        for tile in tiles().values()
        if "becomes" in tile.properties
    }
    assert changes == {("tall", "low"), ("tall", "decoration"), ("low", "decoration")}


def test_tall_obstacles_look_taller_than_a_figure_and_low_ones_shorter():
    assert min(-tile.drawn.top for tile in tiles().values() if shape(tile) == "tall") >= 44
    assert max(-tile.drawn.top for tile in tiles().values() if shape(tile) == "low") <= 34


def test_a_pillar_stands_on_the_middle_of_its_cell():
    pillar = next(tile for tile in tiles().values() if tile.properties["name"] == "pillar-1")
    assert pillar.drawn.centerx == 0
    assert pillar.drawn.bottom == pytest.approx(pillar.drawn.width / 4, abs=1.5)


def test_the_title_picture_fills_the_screen_and_leaves_its_left_dark_for_the_menu():
    title = pygame.image.load(SPRITES / "title.png")
    assert title.size == (1280, 720)
    assert strays(title) == set()
    assert max(pygame.transform.average_color(title, (0, 0, 512, 720))[:3]) < 80
