"""Everything on the chart that stays where it is, as the pieces of each chunk."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.render.chunk import ChunkKey, chunk_area
from game.render.picture import Mask, Picture, PlacedPicture
from game.render.projection import Projection
from game.render.recent import Recent
from game.render.sea.blender import MARGIN, Blender, cells_under
from game.render.sea.borders import borders
from game.render.sea.buoys import buoys
from game.render.sea.cell_arrays import CellArrays, patch
from game.render.sea.climate import Tints
from game.render.sea.countryside import CLEARINGS, FLAT_WORKS, STANDING_WORKS, Countryside
from game.render.sea.harbours import Harbours, harbour
from game.render.sea.landscape import FRAMES, landscape
from game.render.sea.paintwork import Paintwork
from game.render.sea.scenery import Planted, scenery
from game.render.sea.veil import cells_veiling, veil
from game.render.sea.ways import Ways
from game.rules.core.grid import Cell

CHUNKS_KEPT, CELLS_KEPT = 192, 1024


class _Layer(NamedTuple):
    source: object
    """All that the pieces were made from."""
    pieces: Sequence[PlacedPicture]


class Waterscape:
    """Keeps each chunk's land and veil, and makes either again only when what it shows has changed."""

    def __init__(
        self,
        arrays: CellArrays,
        projection: Projection,
        paintwork: Paintwork | None,
        safe: Collection[Cell],
        tints: Tints,
    ) -> None:
        self.arrays, self.tints = arrays, tints
        self.explored: Mask = arrays.explored
        """What the clouds have left, which lags behind the plan while a ship is sailing."""
        self.visible: Mask = arrays.explored
        self.towns: Harbours = {}
        self.countryside = Countryside()
        self._projection, self._paintwork, self._safe = projection, paintwork, safe
        self._layers: Recent[ChunkKey, dict[str, _Layer]] = Recent(lambda _: {}, CHUNKS_KEPT)
        self._planted = Recent(self._plant, CELLS_KEPT)
        self._frames = FRAMES

    def hold_still(self) -> None:
        """For a picture that is drawn once: the water gets one frame, and no chunk is kept."""
        self._frames = self._layers.capacity = 1

    def pieces(self, key: ChunkKey) -> Sequence[PlacedPicture]:
        for _ in self.prepare(key):
            pass
        return [piece for layer in self._layers[key].values() for piece in layer.pieces]

    def prepare(self, key: ChunkKey) -> Iterator[object]:
        layers, area = self._layers[key], chunk_area(key)
        for name, source, make in self._recipes(area):
            if name not in layers or layers[name].source != source:
                layers[name] = _Layer(source, make(area))
                yield name

    def _recipes(self, area: Rect) -> Iterator[tuple[str, object, Callable[[Rect], Sequence[PlacedPicture]]]]:
        near = cells_under(self._projection, area).inflate(2 * MARGIN, 2 * MARGIN)
        known, kinds = patch(self.arrays.explored, near), self.arrays.patch(near).tobytes()
        on_chart = near.colliderect(0, 0, self.arrays.chart.width, self.arrays.chart.height)
        shown = on_chart and bool(known.any())
        towns = {cell: look for cell, look in self.towns.items() if near.collidepoint(cell)}
        yield "land", shown and kinds, self._land if shown else _nothing
        land = self.countryside.within(near)
        yield "scenery", (kinds, known.tobytes(), towns, land), self._scenery if shown else _nothing
        veiling = cells_veiling(self._projection, area)
        yield "veil", [patch(mask, veiling).tobytes() for mask in (self.explored, self.visible)], self._veil

    def _land(self, area: Rect) -> list[PlacedPicture]:
        blender = Blender(self._projection, area)
        kinds = self.arrays.patch(blender.cells)
        return [PlacedPicture(landscape(blender, kinds, self.tints, self._frames), area)]

    def _scenery(self, area: Rect) -> list[PlacedPicture]:
        near = cells_under(self._projection, area).inflate(2 * MARGIN, 2 * MARGIN)
        arrays, projection, land = self.arrays, self._projection, self.countryside.within(near)
        towns = {cell: look for cell, look in sorted(self.towns.items()) if near.collidepoint(cell)}
        ways = Ways(arrays, projection, land, towns)
        pieces = [
            *self._growth(area, near, land, ways),
            *(self._paintwork.pieces(arrays, area) if self._paintwork else ()),
            *land.works(projection, FLAT_WORKS),
            *ways.pieces(area),
            *borders(arrays, projection, land.owners),
            *land.works(projection, STANDING_WORKS),
            *buoys(arrays, projection, self._safe, area),
            *(piece for cell, look in towns.items() for piece in harbour(arrays, projection, cell, look)),
        ]
        return [piece for piece in pieces if area.colliderect(piece.rect)]

    def _growth(self, area: Rect, near: Rect, land: Countryside, ways: Ways) -> list[PlacedPicture]:
        """Hills and peaks stay whatever is built; trees make way."""
        painted = self._paintwork.own_ground if self._paintwork else ()
        cleared = land.having(*CLEARINGS)
        standing = [
            each
            for cell in self.arrays.shown_land(near)
            if cell not in self.towns and cell not in painted
            for each in self._planted[self.arrays, cell]
            if area.colliderect(each.piece.rect)
            and (each.is_relief or not (cell in cleared or ways.cross(each.piece.rect.inflate(-8, -8))))
        ]
        return [each.piece for each in sorted(standing, key=lambda each: each.foot)]

    def _plant(self, place: tuple[CellArrays, Cell]) -> list[Planted]:
        arrays, cell = place
        return list(scenery(arrays, self._projection, cell, self.tints))

    def _veil(self, area: Rect) -> list[PlacedPicture]:
        return [PlacedPicture(Picture(veil(self._projection, area, self.explored, self.visible)), area)]


def _nothing(area: Rect) -> list[PlacedPicture]:
    return []
