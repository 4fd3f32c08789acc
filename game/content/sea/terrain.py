"""Reads the chart, and what lies on it, from a map's tile layers."""

from typing import NamedTuple

from game.content.form import Form
from game.content.sea.pieces import listed, switch
from game.reading.findings import Findings
from game.rules.core.grid import Cell
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import VOID, Chart
from game.rules.sea.land import BUILT_ON, IMPROVEMENTS, Land, Plot
from game.tiled.model import ID_MASK, TiledMap, TileLayer
from game.tiled.places import cells_place, layer_place, tile_place

_PROPERTIES = ("terrain", "improvement", "resource", "river", "pollution")


class _Tile(NamedTuple):
    terrain: str | None
    """Void for a decoration, and None for a terrain that is unknown."""
    plot: Plot


def read_chart(tiled: TiledMap, catalogue: Catalogue, findings: Findings) -> tuple[Chart, Land, bool]:
    """A cell has the terrain and the resource of its topmost tile that has one, and all the improvements.

    Also tells whether all the terrain could be read.
    """
    rows = [[VOID] * tiled.width for _ in range(tiled.height)]
    tiles: dict[int, _Tile] = {}
    plots: dict[Cell, Plot] = {}
    for layer in tiled.layers:
        for x, y, flagged in layer.painted() if isinstance(layer, TileLayer) else ():
            gid = flagged & ID_MASK
            if gid not in tiles:
                seen_at = f"{layer_place(layer.name)}, {cells_place([(x, y)], tiled.origin)}"
                tiles[gid] = _read_tile(tiled, gid, seen_at, catalogue, findings)
            rows[y][x] = tiles[gid].terrain or rows[y][x]
            if tiles[gid].plot != Plot():
                plots[x, y] = _laid_over(tiles[gid].plot, plots.get((x, y), Plot()))
    dry = {name for name, terrain in catalogue.terrains.items() if not terrain.water}
    if afloat := [(x, y) for (x, y), plot in plots.items() if plot.improvements and rows[y][x] not in dry]:
        where = cells_place(afloat, tiled.origin)
        findings.warn(tiled.path, where, "an improvement that is not on land is ignored; erase it")
        plots |= {cell: plots[cell]._replace(improvements=frozenset()) for cell in afloat}
    land = Land.bare(sorted(catalogue.resources), tiled.width, tiled.height).altered(plots)
    legible = all(tile.terrain is not None for tile in tiles.values())
    return Chart.drawn([VOID, *sorted(catalogue.terrains)], rows), land, legible


def _read_tile(tiled: TiledMap, gid: int, seen_at: str, catalogue: Catalogue, findings: Findings) -> _Tile:
    tile = tiled.tiles[gid]
    tileset = next(tileset for tileset in tiled.tilesets if tileset.first_gid == gid - tile.id)
    form = Form(tile.properties, tileset.path, f"{tile_place(tileset.name, tile.id)} ({seen_at})", findings)
    form.warn_of_near_misses(_PROPERTIES)
    built = listed(form, "improvement", IMPROVEMENTS)
    plot = Plot(
        frozenset((*built, *(BUILT_ON[name] for name in built if name in BUILT_ON))),
        form.choice("resource", catalogue.resources),
        switch(form, "river"),
        switch(form, "pollution"),
    )
    return _Tile(form.choice("terrain", catalogue.terrains) if "terrain" in form else VOID, plot)


def _laid_over(upper: Plot, lower: Plot) -> Plot:
    return Plot(
        upper.improvements | lower.improvements,
        upper.resource or lower.resource,
        upper.river or lower.river,
        upper.pollution or lower.pollution,
    )
