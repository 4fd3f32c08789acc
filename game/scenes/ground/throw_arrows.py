"""The arrow of a push or a pull: where it goes, how far it drops, and what stops it."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from pygame import Vector2

from game.render.palette import Colour
from game.rules.core.grid import Cell
from game.rules.ground.play import Throw
from game.rules.ground.results import Result
from game.rules.ground.terrain.field import Field
from game.scenes.ground.fate_wording import throw_label
from game.scenes.parts.spots import Spot
from game.ui import shapes
from game.ui.canvas import Canvas, Point
from game.ui.panel_cache import draw_as_sprite
from game.ui.theme import BAD, BRIGHT, GLEAM, OUTLINE, QUIET

Locate = Callable[[Spot], Point]
"""Where a spot of the field is in the layout."""

_TAIL_GAP, _STUB = 0.22, 0.62
"""In cells."""
_HEAD = 13


def landings(results: Iterable[Result]) -> frozenset[Cell]:
    return frozenset(throw.end for one in results for throw in one.throws if throw.end != throw.origin)


def draw_throws(canvas: Canvas, field: Field, locate: Locate, results: Iterable[Result]) -> None:
    throws = {throw: one for one in results for throw in one.throws if throw.halt != "centre"}
    for throw in throws:
        _draw_throw(canvas, field, locate, throw)
    # Where the dice decide how it ends, the card tells of the other ways.
    for throw in {throw.end: throw for throw in reversed(throws)}.values():
        if label := throw_label(throw, engulfed="engulfed" in throws[throw].causes):
            x, y = locate((*throw.end, field[throw.end].floor))
            from_x, from_y = locate((*throw.origin, field[throw.origin].floor))
            # Below the landing would be on top of whoever is thrown up the screen.
            at = (x + (64 if x > from_x + 1 else -64), y) if y < from_y else (x, y + 25)
            colour = BAD if throw.damage or throw.halt == "drowning" else BRIGHT
            draw_as_sprite(canvas, at, _label, label, colour)


def draw_arrow(canvas: Canvas, points: list[Point], colour: Colour, *, head: bool = True) -> None:
    corners = [Vector2(point) for point in points]
    tip, back = corners[-1], corners[-2] - corners[-1]
    back = back.normalize() if back else Vector2(0, -1)
    corners[-1] = tip + back * (_HEAD - 4) * head
    for ink, rim in ((OUTLINE, 2), (colour, 0)):
        for start, end in pairwise(corners):
            canvas.line(ink, (start.x, start.y), (end.x, end.y), 4 + 2 * rim)
        if head:
            wings = (back * (_HEAD + rim) + back.rotate(turn) * (8 + 1.8 * rim) for turn in (90, -90))
            shape = tuple((round(x), round(y)) for x, y in (back * -1.8 * rim, *wings))
            canvas.polygon(ink, (tip.x, tip.y), shape)


def _draw_throw(canvas: Canvas, field: Field, locate: Locate, throw: Throw) -> None:
    way, level = Vector2(throw.way).normalize(), field[throw.origin].floor
    start, end = Vector2(throw.origin) + way * _TAIL_GAP, Vector2(throw.end)
    if throw.halt in ("spent", "fall", "drowning"):
        floor = field[throw.end].floor
        drop = [locate((end.x, end.y, floor))] * (floor != level)
        draw_arrow(canvas, [locate((start.x, start.y, level)), locate((end.x, end.y, level)), *drop], GLEAM)
        return
    end += Vector2(throw.way) * _STUB
    stop = locate((end.x, end.y, level))
    draw_arrow(
        canvas, [locate((start.x, start.y, level)), stop], GLEAM if throw.damage else QUIET, head=False
    )
    # A burst where it hurts, and a cross where it only fails.
    points, waist, turn = (7, 0.5, 0) if throw.damage else (4, 0.32, 0.785)
    canvas.polygon(OUTLINE, stop, shapes.star(14, points, waist + 0.1, turn))
    canvas.polygon(BAD if throw.damage else BRIGHT, stop, shapes.star(11, points, waist, turn))


def _label(canvas: Canvas, x: int, y: int, words: str, colour: Colour) -> None:
    shapes.chip(canvas, words, (x, y), colour, 11)
