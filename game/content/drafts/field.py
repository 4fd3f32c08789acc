"""A ground field, written with a layer of ground, of props and of pieces for each level."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.content.drafts.draft import Draft, DraftObject, Palette, Value, read_drawing, scattered
from game.content.lands.catalogue import load_catalogue as load_lands
from game.content.lands.files import asset, tileset_place
from game.content.mods.stack import in_use
from game.rules.core.grid import FOUR_WAYS, Cell, around
from game.tiled.writing import NewMap, NewObject

LEVELS = range(5)
TERRAIN_LETTERS = {
    "g": "grass", "b": "brush", "e": "earth", "s": "sand", "p": "stone", "r": "bedrock", "m": "swamp",
    "-": "shallows", "~": "deep",
}  # fmt: skip
PROP_LETTERS = {
    "W": "wall", "w": "parapet", "T": "wall-tower", "I": "pillar", "i": "pillar-stump", "f": "fence",
    "=": "bridge", "O": "oak", "A": "pine", "P": "palm", "Y": "snag", "M": "monolith", "B": "beacon",
    "o": "boulder", "c": "crate", "k": "keg", "*": "bush", ",": "flowers", "|": "reeds", ":": "rubble",
    "^": "sea-rocks", "1": "banner-blue", "2": "banner-orange", "x": "campfire",
}  # fmt: skip

_CELL_SIZE, _LEVEL_HEIGHT = (64, 32), 16
_FIGURE_SIZE, _DEVICE_SIZE = (96, 96), (96, 124)
_MASONRY = ("wall", "parapet", "wall-tower")
_SHAPES = {
    "": "x", "EW": "x", "NS": "y", "ES": "corner-top", "SW": "corner-right", "NW": "corner-bottom",
    "NE": "corner-left", "W": "x-end-right", "E": "x-end-left", "N": "y-end-left", "S": "y-end-right",
}  # fmt: skip
"""By the neighbours that a piece joins; east is along x."""


@dataclass(kw_only=True)
class FieldDraft(Draft):
    THEATRE = "ground"
    SHEETS = ("terrain", "props", "props-large", "units", "devices")

    heights: dict[Cell, int] = field(default_factory=dict)
    props: dict[Cell, str] = field(default_factory=dict)
    """A tile's name, or that without its number. Walls, parapets, fences and bridges find their own shape."""

    @classmethod
    def drawn(cls, terrain: str, heights: str = "", props: str = "", **properties: Value) -> "FieldDraft":
        return cls(
            terrain=read_drawing(terrain, TERRAIN_LETTERS),
            heights=read_drawing(heights, {str(level): level for level in LEVELS}),
            props=read_drawing(props, PROP_LETTERS),
            properties=properties,
        )

    def sheets(self) -> list[Path]:
        own = load_lands().land(str(self.properties.get("land", ""))).tilesets
        files = (asset(tileset_place(name), in_use()) for name in own if name not in self.SHEETS)
        return [*filter(None, files), *super().sheets()]

    def floor(self, cell: Cell) -> int:
        """The level that one stands at: on a bridge, that of its lower bank."""
        level = self.heights.get(cell, 0)
        if not self._bridged(cell):
            return level
        return max(level, min(self.heights.get(bank, 0) for bank in self._banks(cell, self._span(cell))))

    def _blank(self, properties: Mapping[str, Value]) -> NewMap:
        return NewMap("isometric", self.size, _CELL_SIZE, "#17406b", properties)

    def _paint(self, new: NewMap, palette: Palette) -> None:
        for level in LEVELS:
            cells = [cell for cell in self.terrain if self.heights.get(cell, 0) >= level]
            gids = {cell: self._block(palette, cell, level) for cell in cells}
            new.add_tiles(f"Level {level}", gids, level * _LEVEL_HEIGHT, {"elevation": level})
        # Highest first: what stands lower is mostly nearer, and Tiled draws a whole layer at a time.
        for level in reversed(LEVELS):
            cells = [cell for cell in self.props if self.floor(cell) == level]
            gids = {cell: palette.gid(self._shaped(palette, cell), cell) for cell in cells}
            new.add_tiles(f"Props {level}", gids, level * _LEVEL_HEIGHT, {"elevation": level})
        for level in LEVELS:
            objects = [_object(piece, palette) for piece in self.pieces if self.floor(piece.cell) == level]
            new.add_objects(f"Pieces {level}", objects, level * _LEVEL_HEIGHT, {"elevation": level})

    def _block(self, palette: Palette, cell: Cell, level: int) -> int:
        terrain = self.terrain[cell]
        if level < self.heights.get(cell, 0) and terrain in ("grass", "brush", "swamp"):
            terrain = "earth"
        variants = palette.variants(terrain)
        if terrain == "grass" and not len(variants) % len(
            LEVELS
        ):  # it has a paler row of tiles for each level
            each = len(variants) // len(LEVELS)
            variants = variants[level * each : (level + 1) * each] or variants
        return scattered(variants, cell)

    def _shaped(self, palette: Palette, cell: Cell) -> str:
        """Whatever has a tile NAME-x joins its like, with such corners and ends as its tileset has."""
        prop = self.props[cell]
        if prop in palette or f"{prop}-x" not in palette:
            return prop
        if self._bridged(cell):
            return f"{prop}-{self._span(cell)}"
        ways = zip("NESW", around(cell, FOUR_WAYS), strict=True)
        shape = _SHAPES.get("".join(way for way, near in ways if self._joins(palette, prop, near)), "cross")
        ends = (shape, shape[0], "cross", "x")
        return next(name for end in ends if (name := f"{prop}-{end}") in palette)

    def _joins(self, palette: Palette, prop: str, near: Cell) -> bool:
        """A land's own walls join each other, and the doors in them."""
        other = self.props.get(near, "")
        if prop in (*_MASONRY, "fence"):
            return other == prop or {prop, other} <= set(_MASONRY)
        door = not other and any(one.class_name == "device" and one.cell == near for one in self.pieces)
        return other == prop or door or f"{other}-cross" in palette

    def _bridged(self, cell: Cell) -> bool:
        return self.props.get(cell, "").startswith("bridge")

    def _span(self, cell: Cell) -> str:
        """The axis along which a bridge runs: as named, or else the one with the better banks."""
        if named := self.props[cell].split("-")[1:]:
            return named[0]

        def footing(axis: str) -> tuple[int, int]:
            banks = self._banks(cell, axis)
            dry = sum(self.terrain.get(bank, "deep") not in ("deep", "shallows") for bank in banks)
            return min(self.heights.get(bank, 0) for bank in banks), dry

        return max("xy", key=footing)

    def _banks(self, cell: Cell, axis: str) -> list[Cell]:
        banks = []
        for step in (-1, 1):
            x, y = cell
            while self._bridged((x, y)):
                x, y = (x + step, y) if axis == "x" else (x, y + step)
            banks.append((x, y))
        return banks


def _object(piece: DraftObject, palette: Palette) -> NewObject:
    """A unit or a device is shown as its tile, which gives its class, kind and side."""
    side, device = _CELL_SIZE[1], piece.class_name == "device"
    figure = f"{piece.properties.get('kind')} {None if device else piece.properties.get('side', 2)}"
    if piece.class_name not in ("unit", "device") or figure not in palette:
        return piece.rectangle(side)
    x, y = (along * side + side // 2 for along in piece.cell)
    own = {key: value for key, value in piece.properties.items() if key not in ("kind", "side")}
    size = _DEVICE_SIZE if device else _FIGURE_SIZE
    return NewObject((x, y, *size), piece.name, gid=palette.gid(figure, piece.cell), properties=own)
