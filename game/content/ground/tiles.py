"""What each tile means on the ground."""

from dataclasses import dataclass

from game.content.form import Form
from game.content.ground import sky
from game.content.ground.reading import Reading
from game.rules.ground.terrain.field import TOP_LEVEL, Obstacle, Remains
from game.tiled.elevation import ELEVATION_NAMES
from game.tiled.model import Tileset
from game.tiled.places import tile_place

MOST_HP = 9999

_TILE_PROPERTIES = ("terrain", "obstacle", "hp", "becomes", *sky.TILE_PROPERTIES, *ELEVATION_NAMES)


@dataclass(frozen=True)
class Meaning:
    terrain: str
    obstacle: Obstacle | None
    becomes: int | None
    """A global id."""


class Legend:
    """Reads a tile when it is first asked for, so a fault in one that the map never uses does no harm."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._meanings: dict[int, Meaning] = {}

    def meaning(self, gid: int, seen_at: str) -> Meaning:
        """`seen_at` says where the map uses the tile, for the messages."""
        if gid not in self._meanings:
            self._meanings[gid] = self._read(gid, seen_at)
        return self._meanings[gid]

    def remains(self) -> dict[int, Remains]:
        """What is left of each tile that has been asked for, and of those remains in their turn."""
        remains: dict[int, Remains] = {}
        for gid, meaning in list(self._meanings.items()):
            while meaning.becomes is not None and gid not in remains:
                left = self.meaning(
                    meaning.becomes, f"the remains of tile {self._reading.tiled.tiles[gid].id}"
                )
                remains[gid] = Remains(meaning.becomes, left.terrain, left.obstacle)
                gid, meaning = meaning.becomes, left
        return remains

    def _read(self, gid: int, seen_at: str) -> Meaning:
        tiled, catalogue = self._reading.tiled, self._reading.catalogue
        tile = tiled.tiles[gid]
        tileset = next(tileset for tileset in tiled.tilesets if tileset.first_gid == gid - tile.id)
        place = f"{tile_place(tileset.name, tile.id)} ({seen_at})"
        form = Form(tile.properties, tileset.path, place, self._reading.findings)
        form.warn_of_near_misses(_TILE_PROPERTIES)
        check_elevation(form)
        sky.check_looks(form, tileset)
        if tile.class_name == "unit":
            form.warn(
                "a unit that is painted is only a picture; insert it as a tile object on an object layer"
            )
        terrain = form.choice("terrain", catalogue.terrains)
        if terrain is None and "terrain" in form:
            # Any ground will do, so that what stands here is not also said to stand on nothing.
            terrain = catalogue.tuning.field.blasted_terrain
        kind, hp = form.choice("obstacle", catalogue.obstacles), form.whole("hp", 1, MOST_HP)
        obstacle = Obstacle(kind, hp or catalogue.obstacles[kind].hp, gid) if kind else None
        return Meaning(terrain or "", obstacle, _becomes(form, tileset))


def check_elevation(form: Form) -> None:
    """Of a tile or a layer."""
    form.whole(next((name for name in ELEVATION_NAMES if name in form), ELEVATION_NAMES[0]), 0, TOP_LEVEL)


def _becomes(form: Form, tileset: Tileset) -> int | None:
    tile_id = form.whole("becomes", 0)
    if tile_id is None:
        return None
    if tile_id not in tileset.tiles:
        form.error(
            f"becomes is {tile_id}, but the tileset has no such tile; use the id that Tiled shows for one"
        )
        return None
    return tileset.tiles[tile_id].gid
