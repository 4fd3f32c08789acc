"""Scenery under any sky but a clear noon's. Light and mist are drawn into its chunks, not in each frame."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.render.chunk import CHUNK_SIZE, ChunkKey, chunk_area, chunks_over
from game.render.ground.claims import X_UNIT, Claims, ranks
from game.render.ground.layout import Layout
from game.render.ground.lights import Lights, Pool
from game.render.ground.scenery import Scenery, Survey
from game.render.ground.sky import Sky
from game.render.picture import Picture, PlacedPicture, window
from game.render.steps import Steps
from game.render.surfaces import clear_surface, opaque_surface
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import TOP_LEVEL, Field, Plot

MIST = (168, 184, 198)
_MIST_BY_LEVEL = (122, 92, 66, 42, 22)
"""How opaque it is. It lies in the hollows, and the heights stand out of it."""
_MIST_ON_PROPS = 56
_GAIN = 130
"""Of 255: a light is so much brighter than the day."""
_GLARE = 44
"""Of 255: so much of a light is seen in the air, whatever the colour of the ground."""


class LitScenery(Scenery):
    def __init__(self, layout: Layout, field: Field, sky: Sky) -> None:
        super().__init__(layout, field)
        self._sky, self._grade, self._lights = sky, sky.grade, Lights(layout, sky)
        self._pools: dict[Cell, list[Pool]] = {}
        self._near: dict[ChunkKey, set[Cell]] = {}
        """The cells whose light has reached each chunk."""
        for cell in self._lights.cells(field):
            self._relight(cell)

    def unlit(self) -> PlacedPicture:
        """What finishes a chunk of nothing but backdrop."""
        return self._finish((0, 0), [], np.zeros((CHUNK_SIZE, CHUNK_SIZE), np.int32))

    def change(self, cell: Cell, plot: Plot) -> Rect:
        area, before = super().change(cell, plot), self._pools.get(cell, [])
        after = self._relight(cell)
        return area if before == after else area.unionall([pool.rect for pool in (*before, *after)])

    def cut_at(self, level: int) -> None:
        moved = level != self.cutaway
        super().cut_at(level)
        for cell in list(self._pools) if moved else ():
            self._relight(cell)

    def surveying(self, key: ChunkKey, deliver: Callable[[Survey], object]) -> Steps:
        def finished(survey: Survey) -> None:
            pools = [pool for cell in sorted(self._near.get(key, ())) for pool in self._pools[cell]]
            if survey.pieces or pools:
                survey.pieces.append(self._finish(key, pools, survey.front))
            deliver(survey)

        return super().surveying(key, finished)

    def _relight(self, cell: Cell) -> list[Pool]:
        plot = self.plot(cell)
        shining = self._lights.pools(cell, plot, lambda: self._things[cell])
        pools = self._pools[cell] = list(shining) if plot.floor <= self.cutaway else []
        for pool in pools:
            for key in chunks_over(pool.rect):
                self._near.setdefault(key, set()).add(cell)
        return pools

    def _finish(self, key: ChunkKey, pools: list[Pool], claims: Claims) -> PlacedPicture:
        area = chunk_area(key)
        return PlacedPicture(Picture(_NOTHING, retouch=partial(self._retouch, area, pools, claims)), area)

    def _retouch(self, chunk: Rect, pools: list[Pool], claims: Claims, canvas: Surface, area: Rect) -> None:
        """The canvas shows an area within the chunk."""
        grade, foggy = self._grade, self._sky.look == "fog"
        grey = pygame.transform.grayscale(canvas)
        grey.set_alpha(round(255 * grade.fade))
        canvas.blit(grey)
        if light := _light_map(area, pools) if pools else None:
            shone = _multiplied(canvas, light)
            shone.blit(_dimmed(shone.copy(), _GAIN), special_flags=pygame.BLEND_RGB_ADD)
            # A light drowns the sky's, or its colour would be lost in that.
            drowned = _dimmed(pygame.transform.grayscale(light), (255 - grade.tint[1]) * 2 // 3)
            canvas.blit(_multiplied(canvas, drowned), special_flags=pygame.BLEND_RGB_SUB)
        canvas.fill(grade.tint, special_flags=pygame.BLEND_RGB_MULT)
        canvas.fill(grade.haze, special_flags=pygame.BLEND_RGB_ADD)
        if foggy:
            canvas.blit(self._mist(claims[window(area, chunk)]))
        if light:
            shone.blit(_dimmed(light, _GLARE * (1 + foggy)), special_flags=pygame.BLEND_RGB_ADD)
            # It adds less to what is already bright, so snow and marble keep their detail.
            shone.blit(_multiplied(shone, canvas), special_flags=pygame.BLEND_RGB_SUB)
            canvas.blit(shone, special_flags=pygame.BLEND_RGB_ADD)

    def _mist(self, claims: Claims) -> Surface:
        mist = clear_surface(claims.T.shape)
        mist.fill(self._sky.lit(MIST))
        pygame.surfarray.pixels_alpha(mist).T[:] = _depths(self._sky.time == "night").take(ranks(claims))
        return mist


_NOTHING = opaque_surface((0, 0))


def _light_map(area: Rect, pools: Sequence[Pool]) -> Surface:
    """The strongest light counts, so that a street of lamps is no brighter than one."""
    light = opaque_surface(area.size)
    light.fblits([(pool.image(), pool.rect.move(-area.x, -area.y)) for pool in pools], pygame.BLEND_RGB_MAX)
    return light


def _multiplied(image: Surface, by: Surface) -> Surface:
    product = image.copy()
    product.blit(by, special_flags=pygame.BLEND_RGB_MULT)
    return product


def _dimmed(image: Surface, brightness: int) -> Surface:
    """In place."""
    image.fill((brightness,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return image


@cache
def _depths(dark: bool) -> NDArray[np.uint8]:
    """Of the mist, by a claim's rank. In the dark it is thinner, or it would leave nothing to see."""
    depths = np.array([*_MIST_BY_LEVEL, *[_MIST_ON_PROPS] * (X_UNIT - TOP_LEVEL - 1)])
    return np.asarray(depths * (0.55 if dark else 1), np.uint8)
