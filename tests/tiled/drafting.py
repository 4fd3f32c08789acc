"""Writes small Tiled files for tests."""

from xml.sax.saxutils import quoteattr

import pygame
import pytest

from game.faults import BadFile

TILE = 16
_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def element(tag, *children, **attributes):
    """A trailing underscore is dropped from a name, for the sake of `class_`."""
    written = "".join(f" {name.rstrip('_')}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{tag}{written}>{''.join(children)}</{tag}>"


def properties(**values):
    return element(
        "properties",
        *(
            element("property", name=name, type=_TYPES[type(value)], value=value)
            for name, value in values.items()
        ),
    )


def picture(path, width, height):
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.Surface((width, height)), path)
    return path


def sheet(folder, *children, count=4, name="sheet", **attributes):
    """A tileset of one row of tiles, with its picture written into the folder."""
    picture(folder / f"{name}.png", count * TILE, TILE)
    image = element("image", source=f"{name}.png", width=count * TILE, height=TILE)
    return element("tileset", image, *children, name=name, tilewidth=TILE, tileheight=TILE, **attributes)


def layer(rows, *children, name="floor", **attributes):
    data = element("data", ",\n".join(",".join(map(str, row)) for row in rows), encoding="csv")
    return element("layer", *children, data, name=name, width=len(rows[0]), height=len(rows), **attributes)


def write_map(folder, *children, name="map.tmx", **attributes):
    usual = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": TILE, "tileheight": TILE}
    return write(folder / name, element("map", *children, **usual | attributes))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def refusal(read, *arguments):
    """The faults with which a reader refuses, one a line."""
    with pytest.raises(BadFile) as caught:
        read(*arguments)
    return str(caught.value)
