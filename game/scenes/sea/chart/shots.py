"""The arc of a shot over the chart: as it flies, and dotted while it is aimed."""

from pygame import Vector2

from game.render.effects import Effect
from game.scenes.parts.spots import between, flat_point, flat_spot
from game.scenes.sea.chart.board import Board
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.theme import GLEAM, OUTLINE

_DOT_GAP = 9
_ARC = 0.28
"""A shot rises by this share of its distance."""


def shoot(board: Board, seconds: float, missile: Effect, origin: Vector2, target: Vector2) -> None:
    ends = flat_spot(origin), flat_spot(target)
    board.effects.fly(board.timeline.now, seconds, missile, ends, _ARC * origin.distance_to(target))


def draw_trajectory(canvas: Canvas, board: Board, origin: Vector2, target: Vector2) -> None:
    distance = origin.distance_to(target)
    dots = round(distance / _DOT_GAP)
    for dot in range(1, dots - 2):
        share = (dot + board.timeline.now * 2 % 1) / dots
        spot = between(flat_spot(origin), flat_spot(target), share, _ARC * distance)
        at = board.place_of(canvas, flat_point(*spot))
        canvas.polygon(OUTLINE, at, shapes.star(3.4, 6))
        canvas.polygon(GLEAM, at, shapes.star(2.2, 6))
