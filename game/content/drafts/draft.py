"""What the drafts of all theatres share."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, TypeVar
from zlib import crc32

from game.content.folders import TILESETS
from game.content.writing import write_whole
from game.faults import BadFile, Fault
from game.reading.values import suggestion
from game.rules.core.grid import Cell
from game.tiled.reader import read_tileset
from game.tiled.tile_names import names_of
from game.tiled.writing import NewMap, NewObject, path_from

T = TypeVar("T")
Value = str | int | bool

SUPPLIES = "tilesets"
"""The folder, beside a player's map, of its copies of stock pictures."""


@dataclass(frozen=True)
class DraftObject:
    """An object: a unit, a town, a zone."""

    class_name: str
    cell: Cell
    """Of a zone, the corner nearest to cell 0, 0."""
    size: tuple[int, int]
    name: str
    properties: Mapping[str, Value]

    def rectangle(self, side: int) -> NewObject:
        (x, y), (width, height) = self.cell, self.size
        box = (x * side, y * side, width * side, height * side)
        return NewObject(box, self.name, self.class_name, properties=self.properties)


class Palette:
    """The tiles of some tilesets, by what they show. Of two tilesets that show a thing, the first has it."""

    def __init__(self, files: Iterable[Path]) -> None:
        self.first_gids: dict[Path, int] = {}
        self._gids: dict[str, list[int]] = defaultdict(list)
        first = 1
        for file in files:
            self.first_gids[file] = first
            tiles = read_tileset(file).tiles
            taken = set(self._gids)
            for tile_id, tile in sorted(tiles.items()):
                for name in set(names_of(tile)) - taken:
                    self._gids[name].append(first + tile_id)
            first += max(tiles, default=0) + 1

    def __contains__(self, name: str) -> bool:
        return name in self._gids

    def variants(self, name: str) -> list[int]:
        if name not in self:
            folder = next(iter(self.first_gids)).parent
            raise BadFile(Fault(str(folder), f'no tile shows "{name}"; {suggestion(name, self._gids)}'))
        return self._gids[name]

    def gid(self, name: str, cell: Cell) -> int:
        return scattered(self.variants(name), cell)


def scattered(variants: list[T], cell: Cell) -> T:
    """Always the same one for a cell, so that redrawing part of a map leaves the rest alone."""
    return variants[(crc32(b"%d,%d" % cell) >> 8) % len(variants)]


@dataclass(kw_only=True)
class Draft:
    THEATRE: ClassVar[str]
    SHEETS: ClassVar[tuple[str, ...]]
    """The names of the stock tilesets that it is painted with."""

    terrain: dict[Cell, str] = field(default_factory=dict)
    pieces: list[DraftObject] = field(default_factory=list)
    properties: dict[str, Value] = field(default_factory=dict)

    @property
    def size(self) -> tuple[int, int]:
        return max(x for x, _ in self.terrain) + 1, max(y for _, y in self.terrain) + 1

    def place(
        self, class_name: str, cell: Cell, name: str = "", size: tuple[int, int] = (1, 1), **properties: Value
    ) -> None:
        self.pieces.append(DraftObject(class_name, cell, size, name, properties))

    def sheets(self) -> list[Path]:
        return [TILESETS / f"{name}.tsx" for name in self.SHEETS]

    def stock_files(self) -> list[Path]:
        """Its tilesets and their pictures, which a map that is moved needs beside it."""
        tiles = (tile for sheet in self.sheets() for tile in read_tileset(sheet).tiles.values())
        return [*sorted({tile.image for tile in tiles if isinstance(tile.image, Path)}), *self.sheets()]

    def write(self, path: Path, tilesets: Path | None = TILESETS) -> None:
        """Raises BadFile."""
        write_whole(path, self.tmx(path.parent, tilesets))

    def tmx(self, folder: Path, tilesets: Path | None) -> bytes:
        """For a map in `folder`. It names the copies in `tilesets`, or with None the tilesets themselves."""
        palette = Palette(tilesets / sheet.name if tilesets else sheet for sheet in self.sheets())
        new = self._blank({**self.properties, "theatre": self.THEATRE})
        for file, first_gid in palette.first_gids.items():
            new.add_tileset(first_gid, path_from(folder, file))
        self._paint(new, palette)
        return new.tmx()

    def _blank(self, properties: Mapping[str, Value]) -> NewMap:
        raise NotImplementedError

    def _paint(self, new: NewMap, palette: Palette) -> None:
        raise NotImplementedError


def read_drawing(drawing: str, legend: Mapping[str, T]) -> dict[Cell, T]:
    """A letter a cell, and a line a row. A dot is nothing, unless the legend has it."""
    rows = drawing.split()
    cells = {}
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {y} has {len(row)} cells, and the first has {len(rows[0])}")
        for x, letter in enumerate(row):
            if letter in legend:
                cells[x, y] = legend[letter]
            elif letter != ".":
                raise ValueError(f"'{letter}' at {x}, {y} is not one of {''.join(legend)}")
    return cells
