"""Lays marks on the ground, behind whatever stands in front of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import floor
from typing import Generic, TypeVar

from pygame import Rect, Surface

from game.render.camera import Camera, zoomed
from game.render.chunk import Placed
from game.render.ground.arrow import arrow
from game.render.ground.claims import ranks
from game.render.ground.scenery import Scenery
from game.render.mark_art import BRACKETED, Sides, has_border, mark_picture
from game.render.marks import Marks, Style
from game.render.picture import Picture
from game.render.recent import Recent
from game.render.steps import Steps
from game.render.viewport_cache import Overlay
from game.rules.core.grid import FOUR_WAYS, Cell, around
from game.rules.ground.terrain.field import VOID

HIDDEN_BRACKET_ALPHA = 120
AREAS_KEPT, CELLS_KEPT, PICTURES_KEPT = 32, 4096, 256

_Area = tuple[Style, frozenset[Cell]]
_Mark = tuple[Style, Sides, Cell, int]
"""The last is the level at which it lies."""
_Key = TypeVar("_Key")


@dataclass(frozen=True, eq=False)
class _Spread(Generic[_Key]):
    """An overlay whose images are made as they come into sight."""

    boxes: list[Rect]
    keys: list[_Key]
    placed: Callable[[_Key], Placed]

    def within(self, area: Rect) -> Iterator[Placed]:
        return (self.placed(self.keys[at]) for at in area.collidelistall(self.boxes))


class Markings:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._zoom: float = 1
        self._areas = Recent(self._spread, AREAS_KEPT)
        self._cells = Recent(self._image, CELLS_KEPT)
        self._whole = Recent(self._zoomed, PICTURES_KEPT)
        self._arrows = Recent(self._arrow, capacity=1)

    def scenery_changed(self, area: Rect | None = None) -> None:
        self._areas.clear()
        self._arrows.clear()
        near = None if area is None else self._enlarged(area)
        self._cells.forget_if(lambda placed: near is None or near.colliderect(placed[1:], placed[0].size))

    def overlays(self, camera: Camera, marks: Marks) -> list[Overlay]:
        if camera.zoom != self._zoom:
            self._zoom = camera.zoom
            self._whole.clear()
            self.scenery_changed()
        overlays: list[Overlay] = [self._areas[area] for area in marks.areas]
        return [*overlays, self._arrows[marks.path]] if len(marks.path) > 1 else overlays

    def preparing(self, camera: Camera, marks: Marks) -> Steps:
        """Towards the images of those marks that are in sight."""
        shown = self._enlarged(camera.view())
        for area in marks.areas:
            yield from self._areas[area].within(shown)

    def _spread(self, area: _Area) -> Overlay:
        style, cells = area
        boxes, marks, bordered = [], list[_Mark](), has_border(style)
        for cell in sorted(cells):
            plot = self._scenery.plot(cell)
            if plot.terrain != VOID and (plot.floor <= self._scenery.cutaway or style in BRACKETED):
                level = min(plot.floor, self._scenery.cutaway)
                sides = tuple([other not in cells for other in around(cell, FOUR_WAYS)]) if bordered else ()
                boxes.append(self._enlarged(self._scenery.layout.box(cell, level)))
                marks.append((style, sides, cell, level))
        return _Spread(boxes, marks, self._cells.__getitem__)

    def _image(self, mark: _Mark) -> Placed:
        style, sides, cell, level = mark
        box = self._scenery.layout.box(cell, level)
        picture = mark_picture(style, sides, self._scenery.layout.projection)
        hidden = ranks(self._scenery.claims(box)) > level
        if not hidden.any():
            return self._placed(self._whole[picture], box)
        image = picture.without(hidden).strip
        if style in BRACKETED:
            # The keyboard can move the cursor behind a cliff, where it must not get lost.
            ghost = picture.without(~hidden).strip
            ghost.set_alpha(HIDDEN_BRACKET_ALPHA)
            image.blit(ghost)
        return self._placed(self._cropped(image, picture), box)

    def _zoomed(self, picture: Picture) -> Placed:
        return self._cropped(picture.strip, picture)

    def _cropped(self, image: Surface, picture: Picture) -> Placed:
        """Zoomed, and cut down to the painted part of the picture: many marks are only a dot."""
        image = zoomed(image, self._zoom)
        part = self._enlarged(picture.painted).clip(image.get_rect())
        return image.subsurface(part), part.x, part.y

    def _arrow(self, path: tuple[Cell, ...]) -> Overlay:
        picture, rect = arrow(self._scenery, path)
        placed = self._placed((zoomed(picture.strip, self._zoom), 0, 0), rect)
        return _Spread([self._enlarged(rect)], [placed], lambda placed: placed)

    def _placed(self, part: Placed, box: Rect) -> Placed:
        image, right, down = part
        return image, floor(box.x * self._zoom) + right, floor(box.y * self._zoom) + down

    def _enlarged(self, rect: Rect) -> Rect:
        """In the zoomed world, with room for any rounding."""
        zoom = self._zoom
        return Rect(rect.x * zoom - 2, rect.y * zoom - 2, rect.width * zoom + 5, rect.height * zoom + 5)
