"""Dresses stock terrain in cliffs, shores, blends and shadows.

The tiles lie between the cells: each is centred where four cells meet and shows a quarter of each.
So a tile depends on those four alone, and any edge between them runs through its middle.
"""

from pygame import Rect

from game.content.lands.kinds import FRAMES, SURFACE_SIZE
from game.render.ground import sheets
from game.render.ground.claims import Footprint, Lying, claim
from game.render.ground.materials import Ground
from game.render.ground.recipes import Place
from game.render.ground.sheets import CELL_HEIGHT, CELL_WIDTH, CORNERS, LEVEL_HEIGHT
from game.render.ground.slices import Corners, plan
from game.render.memory import cleared_with_land
from game.render.picture import Picture, PlacedPicture
from game.render.tones import Tones, to_image
from game.rules.core.grid import Cell

WAVES = (sheets.FRAME_MILLISECONDS,) * FRAMES

_COLUMNS_A_SURFACE, _ROWS_A_SURFACE = 2 * SURFACE_SIZE // CELL_WIDTH, 2 * SURFACE_SIZE // CELL_HEIGHT


def scatter(cell: Cell, choices: int) -> int:
    """A choice that is always the same for a cell, and has nothing to do with its neighbours'."""
    mixed = (cell[0] * 374_761_393 + cell[1] * 668_265_263) % 2**32
    return (mixed ^ mixed >> 13) * 1_274_126_177 % 2**32 * choices >> 32


def moving_picture(frames: Tones) -> Picture:
    return Picture(to_image(frames.reshape(-1, frames.shape[-1])), WAVES if len(frames) > 1 else ())


def dress(point: Cell, corners: Corners, frames: int = FRAMES) -> tuple[Lying, ...]:
    """The pieces for the point at the top corner of a cell, with no more than so many frames."""
    if corners.count(corners[0]) == len(corners) and not corners[0].scar:
        return (_unbroken(point, corners[0], frames),)
    return _painted(point, corners, frames)


def _painted(point: Cell, corners: Corners, frames: int) -> tuple[Lying, ...]:
    x, y = sheets.STOCK_GRID.point(*point)
    place = Place(int(x) - CELL_WIDTH // 2, int(y) - CELL_HEIGHT // 2, frames)
    pieces = []
    for level, layer, recipe, outline in plan(corners, scatter(point, sheets.ROUGH_VARIANTS)):
        rect = Rect(place.left, place.top - level * LEVEL_HEIGHT, CELL_WIDTH, sheets.TILE_HEIGHT)
        footprints: tuple[Footprint, ...] = ()
        if outline:
            claimed = claim(sheets.STOCK_GRID, point, level)
            footprints = (Footprint(rect, outline.mask, claimed, outline.spread),)
        piece = PlacedPicture(moving_picture(recipe.paint(place)), rect)
        pieces.append(Lying((level, layer, sum(point), point[0]), piece, footprints))
    return tuple(pieces)


def _unbroken(point: Cell, ground: Ground, frames: int) -> Lying:
    """A tile with no edge in it looks like all others that lie on the same part of their surface."""
    x, y = point
    column, row = (x - y) % _COLUMNS_A_SURFACE, (x + y) % _ROWS_A_SURFACE
    first = (row + column) // 2, (row - column) // 2
    order, piece, footprints = _first_unbroken(first, ground, frames)
    piece = piece.moved(*sheets.STOCK_GRID.point(x - first[0], y - first[1]))
    claimed = claim(sheets.STOCK_GRID, point, ground.height)
    own = tuple([Footprint(piece.rect, one.mask, claimed, one.spread) for one in footprints])
    return Lying((*order[:2], x + y, x), piece, own)


@cleared_with_land
def _first_unbroken(point: Cell, ground: Ground, frames: int) -> Lying:
    (piece,) = _painted(point, (ground,) * len(CORNERS), frames)
    return piece
