"""The lines that mark squares and ships on the board."""

from pygame import Rect, Vector2

from game.render import strokes
from game.render.palette import Colour
from game.ui.canvas import Canvas
from game.ui.theme import ACCENT

_DASH = 6


def outline(canvas: Canvas, colour: Colour, rect: Rect, width: int = 1) -> None:
    canvas.outline(colour, rect, width, 4)


def brackets(canvas: Canvas, rect: Rect, colour: Colour = ACCENT, arm: int = 6, width: int = 1) -> None:
    for x, left in ((rect.left, rect.left), (rect.right - width, rect.right - arm)):
        for y, top in ((rect.top, rect.top), (rect.bottom - width, rect.bottom - arm)):
            canvas.fill(colour, Rect(left, y, arm, width))
            canvas.fill(colour, Rect(x, top, width, arm))


def arrow(canvas: Canvas, colour: Colour, start: Vector2, end: Vector2, width: int = 1) -> None:
    """It stops short at both ends."""
    if start.distance_to(end) < 30:
        return
    way = (end - start).normalize() * canvas.scale
    tail, tip = start * canvas.scale + way * 12, end * canvas.scale - way * 12
    head = 4 + 3 * width
    canvas.put(
        strokes.smooth_line(colour, tail, tip - way * head, max(1, round(width * canvas.scale))),
        strokes.polygon(colour, tip, *(tip - way.rotate(turn) * head * 1.2 for turn in (-25, 25))),
    )


def dashed(canvas: Canvas, colour: Colour, start: Vector2, end: Vector2, width: int = 1) -> None:
    length, thick = start.distance_to(end), max(1, round(width * canvas.scale))
    for along in range(0, int(length), 2 * _DASH):
        first, last = (start.lerp(end, min(1, at / length)) * canvas.scale for at in (along, along + _DASH))
        canvas.put(strokes.line(colour, first, last, thick))


def dashed_outline(canvas: Canvas, colour: Colour, rect: Rect) -> None:
    corners = [Vector2(one) for one in (rect.topleft, rect.topright, rect.bottomright, rect.bottomleft)]
    for number, corner in enumerate(corners):
        dashed(canvas, colour, corners[number - 1], corner, 2)
