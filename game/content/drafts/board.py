"""A fleet board."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.content.drafts.draft import SUPPLIES, Draft, DraftObject, Palette, Value, read_drawing
from game.content.folders import SPRITES
from game.tiled.writing import NewMap, NewObject

TERRAIN_LETTERS = {".": "space", "n": "nebula", "a": "asteroids", "d": "debris", "g": "gravity_well"}

SKIES = tuple(f"{SUPPLIES}/{name}.png" for name in ("day", "dawn", "far-side"))
"""The stock ones, once they have been copied beside the map."""

_SQUARE_SIZE = (152, 102)
_SKY_BOX = (-36, -94, 1280, 720)


@dataclass(kw_only=True)
class BoardDraft(Draft):
    THEATRE = "fleet"
    SHEETS = ("orbit",)

    sky: str = ""
    """The picture behind the squares, as a path from the map's folder."""

    @classmethod
    def drawn(cls, terrain: str, sky: str = "", **properties: Value) -> "BoardDraft":
        return cls(terrain=read_drawing(terrain, TERRAIN_LETTERS), sky=sky, properties=properties)

    def stock_files(self) -> list[Path]:
        skies = [SPRITES / "fleet" / "skies" / Path(self.sky).name] if self.sky in SKIES else []
        return super().stock_files() + skies

    def _blank(self, properties: Mapping[str, Value]) -> NewMap:
        return NewMap("orthogonal", self.size, _SQUARE_SIZE, "#0b0e1f", properties)

    def _paint(self, new: NewMap, palette: Palette) -> None:
        if self.sky:
            new.add_picture("Sky", self.sky, _SKY_BOX)
        new.add_tiles("Squares", {cell: palette.gid(name, cell) for cell, name in self.terrain.items()})
        if self.pieces:
            new.add_objects("Goals", [_rectangle(piece) for piece in self.pieces])


def _rectangle(piece: DraftObject) -> NewObject:
    (x, y), (across, down), (width, height) = piece.cell, piece.size, _SQUARE_SIZE
    box = (x * width, y * height, across * width, down * height)
    return NewObject(box, piece.name, piece.class_name, properties=piece.properties)
