"""Reads the chart from a map's tile layers."""

from game.content.form import Form
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import VOID, Chart
from game.tiled.findings import Findings
from game.tiled.model import ID_MASK, TiledMap, TileLayer
from game.tiled.places import cells_place, layer_place, tile_place


def read_chart(tiled: TiledMap, catalogue: Catalogue, findings: Findings) -> tuple[Chart, bool]:
    """A cell has the terrain of its topmost tile that has one. Also tells whether all could be read."""
    rows = [[VOID] * tiled.width for _ in range(tiled.height)]
    terrains: dict[int, str | None] = {}
    for layer in tiled.layers:
        for x, y, flagged in layer.painted() if isinstance(layer, TileLayer) else ():
            gid = flagged & ID_MASK
            if gid not in terrains:
                seen_at = f"{layer_place(layer.name)}, {cells_place([(x, y)], tiled.origin)}"
                terrains[gid] = _terrain_of(tiled, gid, seen_at, catalogue, findings)
            rows[y][x] = terrains[gid] or rows[y][x]
    return Chart.drawn([VOID, *sorted(catalogue.terrains)], rows), None not in terrains.values()


def _terrain_of(
    tiled: TiledMap, gid: int, seen_at: str, catalogue: Catalogue, findings: Findings
) -> str | None:
    """Void for a decoration, and None for a terrain that is unknown."""
    tile = tiled.tiles[gid]
    tileset = next(tileset for tileset in tiled.tilesets if tileset.first_gid == gid - tile.id)
    form = Form(tile.properties, tileset.path, f"{tile_place(tileset.name, tile.id)} ({seen_at})", findings)
    form.warn_of_near_misses(("terrain",))
    return form.choice("terrain", catalogue.terrains) if "terrain" in form else VOID
