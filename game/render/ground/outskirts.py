"""What lies beyond the edge of a map whose land runs on: more of its edge, with things standing on it."""

from collections.abc import Iterator
from math import sin

import pygame
from pygame import Rect

from game.render.ground import stock
from game.render.ground.claims import UPRIGHT, Footprint, Standing, claim
from game.render.ground.landscape import scatter
from game.render.ground.layout import Layout
from game.render.memory import cleared_with_land
from game.render.picture import Picture, PlacedPicture
from game.render.surfaces import with_alpha
from game.rules.core.grid import Cell
from game.rules.ground.terrain.field import Field

SHADE = (168, 172, 200)
CLEARING = 2
"""Nothing stands within so many cells of the map, where it would hide those who fight."""
_WIDEST_BEND = 3.0


class Outskirts:
    def __init__(self, layout: Layout, field: Field) -> None:
        self._layout, self._field = layout, field
        self._back = layout.turn.back
        """What is left to chance goes by the unturned cell, so that it is the same from every side."""
        self.exist = layout.landscaped and layout.land.edge != "ends"

    def distance(self, cell: Cell) -> int:
        """From the map, in cells."""
        x, y = cell
        return max(0, -x, -y, x - self._field.width + 1, y - self._field.height + 1)

    def bent(self, cell: Cell) -> Cell:
        """Moved aside, the more the further out, so that coasts and ledges do not run on like rulers."""
        if self._layout.land.edge != "winding":
            return cell
        x, y = self._back.place(*cell)
        bend = min(_WIDEST_BEND, self.distance(cell) * 0.45)
        across, along = sin(y * 0.37 + sin(x * 0.23) * 2), sin(x * 0.41 + sin(y * 0.29) * 2)
        return self._layout.turn.place(x + round(bend * across), y + round(bend * along))

    def source(self, cell: Cell) -> Cell:
        """The cell on the map's edge that one beyond it takes after."""
        return self.nearest(self.bent(cell))

    def nearest(self, cell: Cell) -> Cell:
        """Of the map's cells."""
        x, y = cell
        return max(0, min(x, self._field.width - 1)), max(0, min(y, self._field.height - 1))

    def things(self, cell: Cell, cutaway: int) -> Iterator[Standing]:
        layout, plot = self._layout, self._field[self.source(cell)]
        if self.distance(cell) <= CLEARING or plot.height > cutaway:
            return
        x, y = self._back.place(*cell)
        for at, growth in enumerate(layout.land.outskirts):
            spaced = not (x % growth.spacing or y % growth.spacing)
            if spaced and plot.terrain in growth.on and scatter((x + 31 * at, y - 57), 100) < growth.percent:
                name = growth.props[scatter((y, x + 13), len(growth.props))]
                variants = _shaded(layout.land.tilesets, name)
                if variants:
                    yield self._standing(variants[scatter((x, y), len(variants))], cell, plot.height)
                return

    def _standing(self, piece: PlacedPicture, cell: Cell, level: int) -> Standing:
        projection, middle = self._layout.projection, self._layout.box(cell, level).center
        rect, mask = stock.shadow(piece.picture, *piece.rect.topleft)
        order = (int(projection.depth(*cell)), cell[0], 0)
        shadow = Footprint(rect.move(middle), mask, level)
        return Standing(order, piece.moved(*middle), level, claim(projection, cell, UPRIGHT), shadow)

    def reach(self) -> Rect:
        """How far from the middle of its cell any of their pictures lies."""
        land = self._layout.land
        names = {name for growth in land.outskirts for name in growth.props} if self.exist else ()
        return stock.REACH.unionall([one.rect for name in names for one in _shaded(land.tilesets, name)])


@cleared_with_land
def _shaded(tilesets: tuple[str, ...], name: str) -> list[PlacedPicture]:
    """Their first frames: what moved out there would only draw the eye, and be drawn again and again."""
    shaded = []
    for picture, rect in stock.props_named(tilesets, name):
        image = with_alpha(picture.strip.subsurface((0, 0), picture.size)).copy()
        image.fill(SHADE, special_flags=pygame.BLEND_RGB_MULT)
        shaded.append(PlacedPicture(Picture(image), rect))
    return shaded
