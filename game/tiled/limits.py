"""How much a file may ask of the reader. Each limit is checked before the work that it guards."""

MEGABYTE = 1024 * 1024
MEGAPIXEL = 1024 * 1024

FILE_BYTES = 32 * MEGABYTE
IMAGE_PIXELS = 64 * MEGAPIXEL
LAYERS = 64
DEPTH = 16
"""Of groups within groups, and of properties within properties."""
OBJECTS = 10_000
TILES = 262_144
"""In all the tilesets of a map together."""
CELLS = 8 * 1024 * 1024
"""In all the tile layers of a map together."""
LENGTH = 2**31
"""Of any position or size, in pixels or cells."""
UNKNOWN_IDS = 20
"""Reported for one layer. Any more than this have the same cause."""
