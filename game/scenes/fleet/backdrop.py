"""The view from orbit, behind the fleet's menus."""

from game.render.fleet.sky import STOCK_SKY
from game.render.picture_files import picture_at
from game.scenes.backdrop import cover
from game.ui.canvas import Canvas


def orbit_backdrop(canvas: Canvas) -> None:
    cover(canvas, picture_at(STOCK_SKY))
