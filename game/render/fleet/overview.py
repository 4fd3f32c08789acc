"""A board as one picture."""

from pygame import Rect, Surface

from game.render.fleet.lattice import SQUARE
from game.render.fleet.sky import Sky
from game.rules.fleet.scenario import Scenario
from game.tiled.model import TiledMap

_MARGIN = 36


def draw_overview(tiled: TiledMap, scenario: Scenario) -> Surface:
    board = Rect(_MARGIN, _MARGIN, scenario.width * SQUARE[0], scenario.height * SQUARE[1])
    sky = Sky(tiled, scenario, landmarks=True)
    return sky.picture(board.inflate(2 * _MARGIN, 2 * _MARGIN).size, board, scenario.terrain)
