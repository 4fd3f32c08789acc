"""Writes a ground map from a few lines of text."""

from game.content.theatres import load_map
from tests.tiled.drafting import TILE, element, layer, properties, refusal, sheet, write_map

TILES = {
    ".": {"terrain": "grass"},
    ",": {"terrain": "sand"},
    "~": {"terrain": "deep"},
    "^": {"terrain": "stone", "height": 3},
    "#": {"obstacle": "wall"},
    "M": {"obstacle": "monolith"},
    "=": {"obstacle": "bridge"},
    "*": {"colour": "red"},
}
GIDS = {" ": 0} | {sign: gid for gid, sign in enumerate(TILES, 1)}
MEADOW = ["......"] * 6


def painted(rows, name="floor", visible=1, **stated):
    gids = [[GIDS[sign] for sign in row] for row in rows]
    return layer(gids, properties(**stated), name=name, visible=visible)


def piece(class_name, x, y, width=1, height=1, name="", **stated):
    box = {"x": x * TILE, "y": y * TILE, "width": width * TILE, "height": height * TILE}
    return element("object", properties(**stated), type=class_name, name=name, **box)


def raider(x, y, **stated):
    return piece("unit", x, y, **{"kind": "raider"} | stated)


PARTY = piece("deploy", 0, 0)


def sketch(folder, floor=MEADOW, *, layers=(), pieces=None, tiles=None, **stated):
    """Unless `pieces` says otherwise, a party deploys in the first cell against a raider in the last."""
    width, height = len(floor[0]), len(floor)
    described = [
        element("tile", properties(**meaning), id=GIDS[sign] - 1)
        for sign, meaning in (TILES | (tiles or {})).items()
    ]
    return write_map(
        folder,
        properties(**stated),
        sheet(folder, *described, count=len(TILES), firstgid=1),
        painted(floor),
        *layers,
        element(
            "objectgroup",
            *([PARTY, raider(width - 1, height - 1)] if pieces is None else pieces),
            name="pieces",
        ),
        name="old_mill-pond.tmx",
        width=width,
        height=height,
    )


def loaded(*arguments, **keywords):
    return load_map(sketch(*arguments, **keywords))


def errors(*arguments, **keywords):
    return refusal(load_map, sketch(*arguments, **keywords))


def warnings(*arguments, **keywords):
    return "\n".join(fault.message for fault in loaded(*arguments, **keywords).warnings)
