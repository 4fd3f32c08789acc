"""The picture of a chart as one side knows it: all that a scene needs to draw it and point at it.

Whenever its view changes, or a shot lands, a scene calls

    renderer.show(chart, visible, town_looks(world.catalogue, world.towns), clouded)
    renderer.show_countryside(Countryside.of(world.land))

with `view.world`, and then `draw` in each frame. Ships and troops are the scene's to draw on top.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import count
from math import floor

import numpy as np
from pygame import Rect, Surface

from game.content.looks import climate_of
from game.render.camera import Camera, Point
from game.render.chunk import CHUNK_SIZE, ChunkKey, chunk_area, chunks_over
from game.render.chunks import Chunks
from game.render.compositor import Target
from game.render.picture import Mask
from game.render.projection import Projection
from game.render.sea.cell_arrays import CellArrays
from game.render.sea.climate import Tints
from game.render.sea.countryside import Countryside
from game.render.sea.harbours import Harbours, town_looks
from game.render.sea.minimap import minimap
from game.render.sea.paintwork import Paintwork
from game.render.sea.rhumbs import roses
from game.render.sea.sheets import CELL_SIZE
from game.render.sea.veil import TABLE
from game.render.sea.waterscape import Waterscape
from game.render.viewport_cache import Overlay
from game.rules.core.grid import Cell
from game.rules.sea.catalogue import Catalogue
from game.rules.sea.chart import Chart
from game.rules.sea.scenario import Scenario
from game.tiled.model import TiledMap

STOCK_GRID = Projection(isometric=False, width=CELL_SIZE, height=CELL_SIZE)
HEADROOM = 24
"""Kept round the chart, for its border."""
REDRAWS_A_FRAME = 1
"""How many changed layers of chunks are made again in one frame. The rest wait, as they were."""


class ChartRenderer:
    def __init__(
        self, chart: Chart, waters: Collection[str], safe: Iterable[Cell], tiled: TiledMap | None = None
    ) -> None:
        """Without the map, or with one that is no longer this size, the chart is drawn in stock art."""
        fits = tiled and (tiled.width, tiled.height) == (chart.width, chart.height)
        paintwork = Paintwork(tiled) if tiled and fits else None
        self.projection = paintwork.projection if paintwork else STOCK_GRID
        self.extent = self.projection.extent(chart.width, chart.height)
        self.bounds: Rect = self.extent.inflate(2 * HEADROOM, 2 * HEADROOM)
        self._waters = waters
        self._scape = Waterscape(
            CellArrays(chart, waters), self.projection, paintwork, frozenset(safe), Tints(climate_of(tiled))
        )
        self._chunks = Chunks(self._scape, TABLE)
        self._drawn: set[ChunkKey] = set()
        self._stale: set[ChunkKey] = set()
        self._altered: set[ChunkKey] = set()
        """Stale chunks that have a new layer, but still show their old picture."""
        self._minimap: tuple[tuple[int, int], Surface] | None = None

    @property
    def arrays(self) -> CellArrays:
        return self._scape.arrays

    def show(
        self, chart: Chart, visible: Iterable[Cell], towns: Harbours, clouded: Iterable[Cell] = ()
    ) -> None:
        """`clouded` cells are on the chart already, but stay under cloud until a ship has come near."""
        scape = self._scape
        if chart != scape.arrays.chart:
            scape.arrays = CellArrays(chart, self._waters)
        scape.explored = scape.arrays.explored & ~self._mask(clouded)
        scape.visible, scape.towns = self._mask(visible), towns
        self._stale, self._minimap = set(self._drawn), None

    def show_countryside(self, countryside: Countryside) -> None:
        """Roads, works, resources and borders. Only the chunks near a change are drawn again."""
        if countryside != self._scape.countryside:
            self._scape.countryside, self._stale = countryside, set(self._drawn)

    def show_scenario(self, scenario: Scenario, catalogue: Catalogue) -> None:
        """The whole chart as its map sets it out."""
        self.show(scenario.chart, scenario.chart.cells(), town_looks(catalogue, scenario.towns))
        self.show_countryside(Countryside.of(scenario.land))

    def spot(self, x: float, y: float) -> Point:
        """The middle of a cell, in the world."""
        return self.projection.point(x + 0.5, y + 0.5)

    def pick(self, camera: Camera, pixel: Point) -> Cell | None:
        x, y = self.projection.place(camera.to_world((pixel[0] + 0.5, pixel[1] + 0.5)))
        cell = floor(x), floor(y)
        return cell if cell in self.arrays.chart else None

    def draw(self, screen: Target, camera: Camera, seconds: float, overlays: Sequence[Overlay] = ()) -> None:
        self._renew(camera)
        self._chunks.draw(screen, camera, int(seconds * 1000), overlays)
        self._drawn.update(chunks_over(camera.view().inflate(CHUNK_SIZE, CHUNK_SIZE)))

    def draw_once(self, picture: Surface, camera: Camera) -> None:
        """On a picture of any size, at zoom 1. Its water stands still from then on."""
        self._scape.hold_still()
        self._chunks.draw_once(picture, camera)

    def blanks(self) -> list[Cell]:
        """The cells below those compass roses that lie deep in cloud, where there is room for a word."""
        explored, chart = self._scape.explored, self.arrays.chart
        below = ((x, y + 2) for x, y in roses(chart.width, chart.height))
        return [(x, y) for x, y in below if not explored[y - 3 : y + 4, max(0, x - 4) : x + 5].any()]

    def rest(self) -> None:
        """It will not be drawn for a while: give back the memory of its ready-drawn chunks."""
        self._chunks.redraw_all()

    def minimap(self, size: tuple[int, int]) -> Surface:
        """A plan of `extent`, as large as fits in `size` without changing its shape."""
        if self._minimap is None or self._minimap[0] != size:
            scape = self._scape
            self._minimap = (
                size,
                minimap(scape.arrays, scape.explored, scape.visible, self.projection, size, scape.tints),
            )
        return self._minimap[1]

    def _renew(self, camera: Camera) -> None:
        """Spreads the work that a change brings over several frames, from the middle of the screen out."""
        shown, redraws = camera.view(), count(1)
        for key in sorted(self._stale, key=lambda key: (_remoteness(key, shown), key)):
            if shown.colliderect(chunk_area(key)):
                for _ in self._scape.prepare(key):
                    self._altered.add(key)
                    if next(redraws) == REDRAWS_A_FRAME:
                        return
            else:
                self._altered.add(key)
                self._drawn.discard(key)
            if key in self._altered:
                self._altered.remove(key)
                self._chunks.redraw(chunk_area(key))
            self._stale.remove(key)

    def _mask(self, cells: Iterable[Cell]) -> Mask:
        chart = self.arrays.chart
        mask = np.zeros((chart.height, chart.width), bool)
        for x, y in (cell for cell in cells if cell in chart):
            mask[y, x] = True
        return mask


def _remoteness(key: ChunkKey, shown: Rect) -> int:
    x, y = chunk_area(key).center
    return abs(x - shown.centerx) + abs(y - shown.centery)
