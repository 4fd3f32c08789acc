"""A sea chart, written with a layer for each kind of thing on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.content.drafts.draft import Draft, Palette, Value, read_drawing
from game.rules.core.grid import Cell, disc
from game.tiled.writing import NewMap

TERRAIN_LETTERS = {
    "~": "ocean", "p": "plains", "f": "forest", "h": "hills", "M": "mountains", "m": "marsh", "d": "desert",
}  # fmt: skip
FEATURE_LETTERS = {
    "r": "river", "+": "road", "#": "rail", "m": "mine", "i": "irrigation", "F": "fortress",
    "B": "barricade", "I": "iron", "S": "saltpetre", "H": "horses", "T": "timber", "C": "coal",
}  # fmt: skip

_CELL_SIZE = 48
_WATERS = ("coast", "sea", "ocean")
_FEATURE_LAYERS = {
    "Rivers": ("river",),
    "Works": ("mine", "irrigation", "fortress", "barricade", "pollution"),
    "Roads": ("road", "rail"),
    "Resources": ("iron", "saltpetre", "horses", "timber", "coal"),
}
_PIECE_LAYERS = {"safe": "Safe water", "town": "Towns", "unit": "Units", "spawn": "Spawns"}


@dataclass(kw_only=True)
class ChartDraft(Draft):
    THEATRE = "sea"
    SHEETS = ("chart",)

    features: list[tuple[Cell, str]] = field(default_factory=list)
    """Rivers, improvements and resources."""

    @classmethod
    def drawn(cls, terrain: str, *features: str, **properties: Value) -> "ChartDraft":
        draft = cls(terrain=read_drawing(terrain, TERRAIN_LETTERS), properties=properties)
        for drawing in features:
            draft.features += read_drawing(drawing, FEATURE_LETTERS).items()
        draft.shelve()
        return draft

    def shelve(self) -> None:
        """Makes the ocean shallower towards the land."""
        land = [cell for cell, terrain in self.terrain.items() if terrain not in _WATERS]
        for reach, water in ((1, "coast"), (2, "sea")):
            for cell in (near for shore in land for near in disc(shore, reach)):
                if self.terrain.get(cell) == "ocean":
                    self.terrain[cell] = water

    def _blank(self, properties: Mapping[str, Value]) -> NewMap:
        return NewMap("orthogonal", self.size, (_CELL_SIZE, _CELL_SIZE), "#151b35", properties)

    def _paint(self, new: NewMap, palette: Palette) -> None:
        new.add_tiles("Terrain", {cell: palette.gid(name, cell) for cell, name in self.terrain.items()})
        features = [(cell, name, palette.gid(name, cell)) for cell, name in self.features]
        for layer, names in _FEATURE_LAYERS.items():
            new.add_tiles(layer, {cell: gid for cell, name, gid in features if name in names})
        for class_name in dict.fromkeys((*_PIECE_LAYERS, *(piece.class_name for piece in self.pieces))):
            layer = _PIECE_LAYERS.get(class_name, f"{class_name.title()}s")
            pieces = [piece for piece in self.pieces if piece.class_name == class_name]
            new.add_objects(layer, [piece.rectangle(_CELL_SIZE) for piece in pieces])
