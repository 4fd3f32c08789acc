"""Where a card or a banner may lie without hiding the cells that it is about."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from game.rules.core.grid import Cell
from game.scenes.ground.board import Board
from game.ui.canvas import Canvas

_CELL, _FIGURE = Rect(-34, -18, 68, 54), Rect(-64, -96, 150, 132)
"""About a cell's middle, in the world's pixels: with its label, and with a figure and its tags."""
_BODY = Rect(-26, -72, 52, 86)
_STEP = 48


def boxes(canvas: Canvas, board: Board, cells: Iterable[Cell], figures: Iterable[Cell]) -> list[Rect]:
    return _placed(canvas, board, (cells, _CELL), (figures, _FIGURE))


def bodies(canvas: Canvas, board: Board, cells: Iterable[Cell], figures: Iterable[Cell]) -> list[Rect]:
    """As `boxes`, without room for tags."""
    return _placed(canvas, board, (cells, _CELL), (figures, _BODY))


def _placed(canvas: Canvas, board: Board, *groups: tuple[Iterable[Cell], Rect]) -> list[Rect]:
    scale = board.camera.zoom / canvas.scale
    return [
        Rect([side * scale for side in box]).move(board.place_of(canvas, board.point_of(cell)))
        for group, box in groups
        for cell in group
        if cell in board.field
    ]


def clear_place(size: tuple[int, int], room: Rect, about: Sequence[Rect], panels: Sequence[Rect]) -> Rect:
    """The first place that hides nothing: along the bottom from its ends inwards, then along the top.

    Failing that it covers `panels` rather than cells, and then as little of those as it can.
    """
    card = Rect((0, 0), size)
    spare = range(0, max(1, (room.width - card.width) // 2 + _STEP), _STEP)
    lefts = [left for inset in spare for left in (room.right - card.width - inset, room.left + inset)]
    places = (
        card.move_to(left=x, top=y)
        for y in (max(room.top, room.bottom - card.height), room.top)
        for x in lefts
    )
    best = None
    for place in places:
        hidden = covered(place, about), covered(place, panels)
        if hidden == (0, 0):
            return place
        if best is None or hidden < best[0]:
            best = hidden, place
    assert best
    return best[1]


def covered(place: Rect, rects: Sequence[Rect]) -> int:
    return sum(
        part.width * part.height for part in (place.clip(rects[at]) for at in place.collidelistall(rects))
    )
