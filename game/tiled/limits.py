"""How much a file may ask of the reader. Each limit is checked before the work that it guards."""

from game.reading.findings import Malformed

MEGAPIXEL = 1024 * 1024

IMAGE_PIXELS = 64 * MEGAPIXEL
LAYERS = 64
DEPTH = 16
"""Of groups within groups, and of properties within properties."""
OBJECTS = 10_000
PARTS = 400_000
"""XML elements, or JSON objects and lists, in one file. Cells do not count."""
TILESETS = 256
ZONE_CELLS = 512 * 1024
"""In the boxes round all of a map's zones together. Every four corners of a polygon count as one zone."""
TILES = 262_144
"""In all the tilesets of a map together."""
CELLS = 8 * 1024 * 1024
"""In all the tile layers of a map together."""
LENGTH = 2**31
"""Of any position or size, in pixels or cells."""
UNKNOWN_IDS = 20
"""Reported for one layer. Any more than this have the same cause."""


def check_counts(*, layers: int = 0, objects: int = 0, tilesets: int = 0) -> None:
    counts = (("layers", layers, LAYERS), ("objects", objects, OBJECTS), ("tilesets", tilesets, TILESETS))
    for what, count, most in counts:
        if count > most:
            raise Malformed(f"the map has {count:,} {what}, over the limit of {most:,}; remove some")


def check_size(width: int, height: int, largest: int | None, tile_layers: int = 1) -> None:
    size = f"the map is {width}×{height} cells"
    if largest and max(width, height) > largest:
        raise Malformed(f"{size}, over the limit of {largest}×{largest} for play; make it smaller")
    if width * height * max(tile_layers, 1) > CELLS:
        raise Malformed(f"{size}, over the limit of {CELLS:,} in all its layers; make it smaller")
