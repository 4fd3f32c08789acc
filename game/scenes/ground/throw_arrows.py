"""The arrow of a push or a pull: where it goes, how far it drops, and what stops it."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from pygame import Rect, Vector2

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
_HEAD, _BESIDE, _BELOW = 13, 64, 25
_BODY = Rect(-44, -56, 88, 72)
"""About a figure's feet: where a label would be taken for its own."""


def landings(results: Iterable[Result]) -> frozenset[Cell]:
    return frozenset(throw.end for one in results for throw in one.throws if throw.end != throw.origin)


def draw_throws(
    canvas: Canvas, field: Field, locate: Locate, results: Iterable[Result], standing: Iterable[Cell]
) -> None:
    bodies = [_BODY.move(locate((*cell, field[cell].floor))) for cell in standing]
    throws = {throw: one for one in results for throw in one.throws if throw.halt != "centre"}
    for throw in throws:
        _draw_throw(canvas, field, locate, throw)
    # Where the dice decide how it ends, the card tells of the other ways.
    for throw in {throw.end: throw for throw in reversed(throws)}.values():
        if label := throw_label(throw, engulfed="engulfed" in throws[throw].causes):
            origin, end = (locate((*cell, field[cell].floor)) for cell in (throw.origin, throw.end))
            at = label_place(origin, end, bodies)
            colour = BAD if throw.damage or throw.halt == "drowning" else BRIGHT
            draw_as_sprite(canvas, at, _label, label, colour)


def label_place(origin: Point, end: Point, bodies: list[Rect]) -> Point:
    """Near the landing, and on nobody if that can be."""
    x, y = end
    away = _BESIDE if x > origin[0] + 1 else -_BESIDE
    below, beyond = (x, y + _BELOW), (x + away, y)
    # Below the landing would be on the arrow of whoever is thrown up the screen.
    places = [beyond, below] if y < origin[1] else [below, beyond]
    places += [(x - away, y), (x + away, y + _BELOW), (x - away, y + _BELOW)]
    return next((at for at in places if not any(body.collidepoint(at) for body in bodies)), places[0])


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
