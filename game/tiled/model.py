"""A Tiled map as plain data: what it holds, with nothing about what it means or how it is drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from game.faults import Fault
from game.tiled.images import Image

# The top bits of a global id say how the tile is turned. The diagonal flip is applied first.
FLIP_HORIZONTAL = 0x8000_0000
FLIP_VERTICAL = 0x4000_0000
FLIP_DIAGONAL = 0x2000_0000
ID_MASK = 0x0FFF_FFFF

Value: TypeAlias = bool | int | float | str | list["Value"] | dict[str, "Value"]
Properties: TypeAlias = Mapping[str, Value]
"""Custom properties, by their names in lower case and without surrounding spaces."""

Colour: TypeAlias = tuple[int, int, int, int]
"""Red, green, blue and alpha, each 0–255."""
Point: TypeAlias = tuple[float, float]
Orientation = Literal["orthogonal", "isometric"]
RenderOrder = Literal["right-down", "right-up", "left-down", "left-up"]
Shape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]

WHITE: Colour = (255, 255, 255, 255)


class Frame(NamedTuple):
    gid: int
    milliseconds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Tile:
    gid: int
    id: int
    """Its id within its tileset."""
    image: Image | None
    """None if the tileset gives it no picture."""
    source: tuple[int, int, int, int]
    """Left, top, width and height within the image."""
    colour_key: Colour | None = None
    offset: tuple[int, int] = (0, 0)
    animation: tuple[Frame, ...] = ()
    class_name: str = ""
    """In lower case, like every class name here."""
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Tileset:
    name: str
    path: Path
    """The file that defines it: the map, if it is embedded."""
    first_gid: int
    tile_width: int
    tile_height: int
    tiles: Mapping[int, Tile]
    """By their ids within the tileset."""
    fits_grid: bool = False
    """Whether tiles are drawn at the map's tile size instead of their own."""
    keeps_aspect: bool = False
    """Whether a tile drawn at another size is fitted inside it instead of stretched."""
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class MapObject:
    """Lengths are Tiled's: pixels, which on an isometric map run along the grid, a tile's height a cell."""

    id: int
    name: str = ""
    class_name: str = ""
    shape: Shape = "rectangle"
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    rotation: float = 0
    """Degrees clockwise on the screen, about (x, y)."""
    points: tuple[Point, ...] = ()
    """The corners of a polygon or polyline, relative to (x, y)."""
    gid: int = 0
    """A tile object's tile, with flip flags."""
    anchor: Point = (0, 0)
    """Where (x, y) lies in a tile object's picture: (0, 0) is its top left and (1, 1) its bottom right."""
    visible: bool = True
    properties: Properties = field(default_factory=dict)
    """Its own, over those of its template, its tile and its class."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Layer:
    """Offset, opacity, visibility, tint and properties include what the enclosing groups pass down."""

    name: str
    offset: Point = (0, 0)
    opacity: float = 1
    visible: bool = True
    tint: Colour = WHITE
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class TileLayer(Layer):
    rows: tuple[tuple[int, ...], ...]
    """Global ids with flip flags, as `rows[y][x]`, the size of the map; 0 where nothing is painted."""

    def painted(self) -> Iterator[tuple[int, int, int]]:
        """The x, y and flagged global id of each painted cell, row by row."""
        for y, row in enumerate(self.rows):
            if any(row):
                yield from ((x, y, gid) for x, gid in enumerate(row) if gid)


@dataclass(frozen=True, slots=True, kw_only=True)
class ImageLayer(Layer):
    image: Image | None
    colour_key: Colour | None = None
    repeat_x: bool = False
    repeat_y: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class TiledMap:
    path: Path
    orientation: Orientation
    width: int
    height: int
    tile_width: int
    tile_height: int
    class_name: str = ""
    render_order: RenderOrder = "right-down"
    background: Colour | None = None
    infinite: bool = False
    origin: tuple[int, int] = (0, 0)
    """Tiled's number for cell (0, 0). An infinite map is cropped, and its objects and images move along."""
    properties: Properties = field(default_factory=dict)
    layers: tuple[TileLayer | ImageLayer | ObjectLayer, ...] = ()
    """Without groups, in drawing order."""
    tilesets: tuple[Tileset, ...] = ()
    tiles: Mapping[int, Tile] = field(default_factory=dict)
    """Every tile of every tileset, by its global id without flip flags. Every painted id is here."""
    warnings: tuple[Fault, ...] = ()

    def tile(self, gid: int) -> Tile:
        """The tile for a global id, with or without flip flags."""
        return self.tiles[gid & ID_MASK]
