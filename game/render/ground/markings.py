"""Lays marks on the ground, behind whatever stands in front of it."""

from pygame import Rect, Surface

from game.render.camera import Camera, zoomed
from game.render.ground.arrow import arrow
from game.render.ground.claims import ranks
from game.render.ground.scenery import Scenery
from game.render.mark_art import BRACKETED, Sides, mark_picture
from game.render.marks import Marks, Style
from game.render.picture import Picture
from game.render.recent import Recent
from game.rules.core.grid import FOUR_WAYS, Cell, around
from game.rules.ground.field import VOID

HIDDEN_BRACKET_ALPHA = 120
AREAS_KEPT, CELLS_KEPT, PICTURES_KEPT = 32, 4096, 256

_Area = tuple[Style, frozenset[Cell]]
_Mark = tuple[Style, Sides, Cell]


class Markings:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._zoom: float = 1
        self._areas = Recent(self._spread, AREAS_KEPT)
        self._cells = Recent(self._image, CELLS_KEPT)
        self._whole = Recent(self._zoomed, PICTURES_KEPT)
        self._arrows = Recent(self._arrow, capacity=1)

    def scenery_changed(self) -> None:
        for cached in (self._areas, self._cells, self._arrows):
            cached.clear()

    def draw(self, screen: Surface, camera: Camera, marks: Marks) -> None:
        if camera.zoom != self._zoom:
            self._zoom = camera.zoom
            self._whole.clear()
            self.scenery_changed()
        view, (left, top) = camera.view(), camera.to_screen((0, 0))
        for area in marks.areas:
            boxes, cells = self._areas[area]
            screen.fblits(
                (
                    self._cells[cells[at]],
                    (boxes[at].x * self._zoom // 1 + left, boxes[at].y * self._zoom // 1 + top),
                )
                for at in view.collidelistall(boxes)
            )
        if len(marks.path) > 1:
            image, rect = self._arrows[marks.path]
            screen.blit(image, camera.to_screen(rect.topleft))

    def _spread(self, area: _Area) -> tuple[list[Rect], list[_Mark]]:
        style, cells = area
        boxes, marks = [], []
        for cell in sorted(cells):
            plot = self._scenery.plot(cell)
            if plot.terrain != VOID and (plot.floor <= self._scenery.cutaway or style in BRACKETED):
                boxes.append(self._scenery.layout.box(cell, self._level(cell)))
                marks.append((style, tuple(other not in cells for other in around(cell, FOUR_WAYS)), cell))
        return boxes, marks

    def _level(self, cell: Cell) -> int:
        return min(self._scenery.plot(cell).floor, self._scenery.cutaway)

    def _image(self, mark: _Mark) -> Surface:
        style, sides, cell = mark
        layout, level = self._scenery.layout, self._level(cell)
        picture = mark_picture(style, sides, layout.projection)
        hidden = ranks(self._scenery.claims(layout.box(cell, level))) > level
        if not hidden.any():
            return self._whole[picture]
        image = picture.without(hidden).strip
        if style in BRACKETED:
            # The keyboard can move the cursor behind a cliff, where it must not get lost.
            ghost = picture.without(~hidden).strip
            ghost.set_alpha(HIDDEN_BRACKET_ALPHA)
            image.blit(ghost)
        return zoomed(image, self._zoom)

    def _zoomed(self, picture: Picture) -> Surface:
        return zoomed(picture.strip, self._zoom)

    def _arrow(self, path: tuple[Cell, ...]) -> tuple[Surface, Rect]:
        picture, rect = arrow(self._scenery, path)
        return zoomed(picture.strip, self._zoom), rect
