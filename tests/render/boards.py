"""Small stages to draw, built from rows of text."""

from pathlib import Path

import numpy as np
import pygame

from game.content.folders import TILESETS
from game.render.camera import Camera
from game.render.ground.renderer import FieldRenderer
from game.render.marks import Marks
from game.rules.ground.terrain.field import Field, Plot
from game.tiled.model import TiledMap
from game.tiled.reader import read_map

SCREEN = (400, 300)
NO_MARKS = Marks()


def field_of(*rows, terrain="sand", **changes):
    """A digit is the height of a cell and `~` is deep water. `at_2_3=Plot(...)` replaces a cell."""
    plots = tuple(Plot("deep") if mark == "~" else Plot(terrain, int(mark)) for row in rows for mark in row)
    field = Field(len(rows[0]), len(rows), plots)
    for name, plot in changes.items():
        field = field.with_plot(tuple(map(int, name.split("_")[1:])), plot)
    return field


def stock_renderer(field):
    """A stage on a map with no tiles, so that the stock pictures stand in for everything."""
    tiled = TiledMap(
        path=Path("bare.tmx"),
        orientation="isometric",
        width=field.width,
        height=field.height,
        tile_width=64,
        tile_height=32,
    )
    return FieldRenderer(tiled, field)


def write_map(folder, body, size, tile_size, orientation="orthogonal", extra=""):
    path = folder / "map.tmx"
    path.write_text(
        f'<map version="1.8" orientation="{orientation}" width="{size[0]}" height="{size[1]}" '
        f'tilewidth="{tile_size[0]}" tileheight="{tile_size[1]}" {extra}>{body}</map>'
    )
    return read_map(path, TILESETS)


def tileset(folder, images, properties=(), inner=""):
    """The text of a tileset of these images, whose first global id is 1."""
    width, height = images[0].size
    sheet = pygame.Surface((width * len(images), height), pygame.SRCALPHA)
    sheet.fblits((image, (at * width, 0)) for at, image in enumerate(images))
    pygame.image.save(sheet, folder / "tiles.png")
    tiles = "".join(
        f'<tile id="{at}"><properties><property name="{name}" value="{value}"/></properties></tile>'
        for at, (name, value) in enumerate(properties)
    )
    return (
        f'<tileset firstgid="1" name="own" tilewidth="{width}" tileheight="{height}" '
        f'tilecount="{len(images)}" columns="{len(images)}">'
        f'<image source="tiles.png" width="{sheet.width}" height="{height}"/>{inner}{tiles}</tileset>'
    )


def layer(rows, level=0, attributes=""):
    return (
        f'<layer name="tiles" width="{len(rows[0])}" height="{len(rows)}" {attributes}>'
        f'<properties><property name="elevation" value="{level}"/></properties>'
        f'<data encoding="csv">{",".join(str(gid) for row in rows for gid in row)}</data></layer>'
    )


def block(colour, size=(16, 16)):
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(colour)
    return image


def camera_on(renderer, x, y, level=0, zoom=1):
    camera = Camera(SCREEN, renderer.bounds)
    camera.zoom = zoom
    camera.jump_to(renderer.spot(x, y, level))
    return camera


def shot(renderer, camera, seconds=0, marks=NO_MARKS, actors=()):
    """The screen's pixels, indexed by x and y."""
    screen = pygame.Surface(camera.size, depth=32)
    renderer.draw(screen, camera, seconds, marks, actors)
    return pygame.surfarray.array3d(screen).astype(int)


def where(pixels, colour):
    return np.all(pixels == colour, axis=2)


def differing(one, other):
    return np.any(one != other, axis=2)
