"""Reads the squares from a map's tile layers."""

from collections import defaultdict

from game.content.form import Form
from game.reading.findings import Findings
from game.rules.core.grid import Cell
from game.rules.fleet.scenario import LARGEST_BOARD, SMALLEST_BOARD, TERRAINS, Terrain
from game.tiled.model import ID_MASK, TiledMap, TileLayer
from game.tiled.places import cells_place, layer_place, tile_place


def read_board(tiled: TiledMap, findings: Findings) -> tuple[tuple[Terrain, ...], ...]:
    """A later layer's terrain lies over an earlier one's. Tiles without the property are decoration."""
    complete = not findings.errors
    if not all(SMALLEST_BOARD <= side <= LARGEST_BOARD for side in (tiled.width, tiled.height)):
        sizes = f"{SMALLEST_BOARD} to {LARGEST_BOARD} squares each way"
        findings.error(tiled.path, "", f"the board is {tiled.width}×{tiled.height}; resize it to {sizes}")
    painted: dict[Cell, Terrain] = {}
    for layer in tiled.layers:
        if isinstance(layer, TileLayer):
            painted |= _painted(tiled, layer, findings)
    rows = [[(x, y) for x in range(tiled.width)] for y in range(tiled.height)]
    # Where tiles are missing, bare squares would only be an echo of that.
    if complete and (bare := [cell for row in rows for cell in row if cell not in painted]):
        cure = 'paint every square with a tile that has the property terrain, such as "space"'
        findings.error(tiled.path, cells_place(bare, tiled.origin), f"there is no terrain; {cure}")
    for row in rows[:1] + rows[-1:]:
        if row and all(painted.get(cell) == "asteroids" for cell in row):
            cure = "leave a square of it open, for capital ships to deploy on"
            findings.error(tiled.path, cells_place(row, tiled.origin), f"a home row is all asteroids; {cure}")
    return tuple(tuple(painted.get(cell, "space") for cell in row) for row in rows)


def _painted(tiled: TiledMap, layer: TileLayer, findings: Findings) -> dict[Cell, Terrain]:
    by_tile = defaultdict(list)
    for x, y, gid in layer.painted():
        by_tile[gid & ID_MASK].append((x, y))
    painted: dict[Cell, Terrain] = {}
    for gid, cells in by_tile.items():
        tile = tiled.tiles[gid]
        tileset = next(tileset for tileset in tiled.tilesets if tileset.first_gid == gid - tile.id)
        seen_at = f"{layer_place(layer.name)}, {cells_place(cells, tiled.origin)}"
        form = Form(
            tile.properties, tileset.path, f"{tile_place(tileset.name, tile.id)} ({seen_at})", findings
        )
        form.warn_of_near_misses(("terrain",))
        if "terrain" in form:
            painted |= dict.fromkeys(cells, form.choice("terrain", TERRAINS) or "space")
    return painted
