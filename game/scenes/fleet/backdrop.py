"""The view from orbit, behind the fleet's menus."""

from game.render.fleet.sky import STOCK_SKY, covering
from game.render.fleet.sprites import load
from game.ui.canvas import Canvas


def orbit_backdrop(canvas: Canvas) -> None:
    canvas.screen.blit(covering(load(STOCK_SKY), canvas.screen.size))
