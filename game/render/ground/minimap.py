"""A small plan of the field, with a flat colour for each cell."""

import numpy as np
import pygame
from pygame import Color, Rect

from game.content.mods.stack import until_mods_change
from game.render.ground import sheets
from game.render.ground.materials import is_open, surface_of
from game.render.ground.scenery import Scenery
from game.render.palette import EARTH, INK, Colour
from game.render.surfaces import opaque_surface
from game.render.tiles import drawing_order
from game.render.tones import COLOURS
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import VOID

OBSTACLE_SHADE = 0.45


@until_mods_change
def _average(surface: str) -> Color:
    return Color(
        *np.array(COLOURS)[sheets.surface_frames(surface)[0, ::4, ::4]].mean(axis=(0, 1)).astype(int)
    )


class Minimap:
    def __init__(self, scenery: Scenery, bounds: Rect, size: tuple[int, int], background: Colour) -> None:
        self._scenery, self._bounds, self._background = scenery, bounds, background
        self._scale = min(size[0] / bounds.width, size[1] / bounds.height)
        self.size = size
        self.image = opaque_surface(
            (max(1, round(bounds.w * self._scale)), max(1, round(bounds.h * self._scale)))
        )
        self.redraw(bounds)

    def redraw(self, area: Rect) -> None:
        """Draw an area of the world again."""
        layout, self.image = self._scenery.layout, self.image.copy()  # one that is on show must not change
        self.image.set_clip(
            Rect(self._shrunk(*area.topleft), (area.w * self._scale + 2, area.h * self._scale + 2))
        )
        self.image.fill(self._background)
        blur = round(8 / self._scale)
        cells = layout.projection.cells_reaching(area.inflate(blur, blur), self._scenery.reach)
        for cell in sorted(cells, key=lambda cell: drawing_order(layout.tiled, cell)):
            self._draw_cell(cell)
        self.image.set_clip(None)

    def _draw_cell(self, cell: Cell) -> None:
        plot, land = self._scenery.plot(cell), self._scenery.layout.land
        sea = self._scenery.layout.landscaped and is_open(land, plot) and not (plot.floor or plot.frost)
        if plot.terrain == VOID or (sea and not plot.obstacle):
            return
        colour = _average(surface_of(land, plot))
        if plot.obstacle:
            colour = Color(EARTH[3]) if plot.obstacle.lift else colour.lerp(INK[1], OBSTACLE_SHADE)
        for level in range(min(plot.height, 1), plot.height + 1):
            pygame.draw.polygon(self.image, EARTH[1], self._outline(cell, max(0, level - 1)))
        pygame.draw.polygon(self.image, colour, self._outline(cell, plot.floor))

    def _outline(self, cell: Cell, level: int) -> list[tuple[int, int]]:
        box = self._scenery.layout.box(cell, level)
        if self._scenery.layout.projection.isometric:
            return [self._shrunk(*point) for point in (box.midtop, box.midright, box.midbottom, box.midleft)]
        return [
            self._shrunk(*point) for point in (box.topleft, box.topright, box.bottomright, box.bottomleft)
        ]

    def _shrunk(self, x: float, y: float) -> tuple[int, int]:
        return int((x - self._bounds.x) * self._scale), int((y - self._bounds.y) * self._scale)
