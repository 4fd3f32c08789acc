"""The five colours on screen: a token with a symbol for each, and the ring that shows which beats which."""

from functools import cache
from math import cos, sin, tau

from pygame import Rect

from game import ui
from game.render import palette
from game.render.palette import EARTH, FIRE, INK, LEAF, SEA, STONE, VIOLET
from game.rules.duel.colours import RING, Colour, bane_of, prey_of
from game.scenes.duel.colour_names import colour_name
from game.ui import shapes
from game.ui.canvas import Point
from game.ui.theme import BAD, BRIGHT, FAINT, GOOD, OUTLINE, PANEL, RAISED, Tones
from game.words import tr

TONES: dict[Colour, Tones] = {
    "flame": (FIRE[0], FIRE[1], FIRE[3]),
    "gale": (LEAF[1], LEAF[2], LEAF[5]),
    "stone": (INK[3], STONE[0], STONE[2]),
    "storm": VIOLET[1:],
    "tide": (SEA[0], SEA[2], SEA[4]),
}
RING_RADIUS = 68

_Outline = tuple[Point, ...]
_GUST = ((-0.9, -0.14), (0.5, -0.14), (0.6, -0.38), (0.9, -0.1), (0.65, 0.14), (-0.9, 0.14))
_FLAME_RIGHT = ((0.1, -1), (0.35, -0.4), (0.7, 0.05), (0.72, 0.5), (0.35, 0.92), (0.25, 0.45), (0, 0.1))
_FLAME_LEFT = ((-0.28, 0.5), (-0.3, 0.92), (-0.72, 0.5), (-0.7, 0), (-0.5, -0.45), (-0.3, -0.15))
_SYMBOLS: dict[Colour, tuple[_Outline, ...]] = {
    "flame": (_FLAME_RIGHT + _FLAME_LEFT,),
    "gale": tuple(
        tuple((x + dx, y + dy) for x, y in _GUST) for dx, dy in ((-0.1, -0.5), (0.1, 0.08), (-0.1, 0.66))
    ),
    "stone": (((-0.95, 0.6), (-0.25, -0.9), (0.2, -0.05), (0.45, -0.4), (0.95, 0.6)),),
    "storm": (((0.45, -1), (0.15, -0.2), (0.7, -0.2), (-0.4, 1), (-0.12, 0.18), (-0.68, 0.18)),),
    "tide": (((0, -1), *((0.66 * sin(1 + n / 3), 0.3 - 0.66 * cos(1 + n / 3)) for n in range(14))),),
}
_STEP = tau / len(RING)


class Token(ui.Node):
    """A colour's token in a layout."""

    def __init__(self, colour: Colour, radius: int) -> None:
        self._colour, self._radius = colour, radius
        self.size(2 * radius + 6)

    def paint(self, context: ui.Context, rect: Rect) -> None:
        token(context.canvas, self._colour, rect.center, self._radius)


def token(canvas: ui.Canvas, colour: Colour, at: Point, radius: float) -> None:
    shadow, body, light = TONES[colour]
    for tone, rim in ((OUTLINE, 3), (light, 1.5), (body, 0)):
        _disc(canvas, tone, at, radius + rim)
    for tone, drop in ((shadow, 1.5), (BRIGHT, 0)):
        for outline in _SYMBOLS[colour]:
            corners = tuple((x * radius * 0.72, y * radius * 0.72 + drop) for x, y in outline)
            canvas.polygon(tone, at, corners)


def ring(chosen: Colour | None) -> ui.Node:
    """With what the chosen colour beats, and what beats it."""

    def named(colour: Colour) -> ui.Node:
        return ui.Bold(colour_name(colour), 15, TONES[colour][2])

    words: ui.Node = ui.Paragraph(tr("Each beats the next"), 13).wide(60)
    if chosen:
        beats, loses = ui.Note(tr("beats"), 13), ui.Note(tr("loses to"), 13)
        lines = beats, named(prey_of(chosen)), loses, named(bane_of(chosen))
        words = ui.Column(*lines, gap=-3, x=ui.CENTRE).wide(84)
    circle = ui.Drawing(lambda canvas, room: _draw_ring(canvas, room.center, chosen))
    return ui.Stack(circle, words.align(ui.CENTRE, ui.CENTRE)).size(2 * (RING_RADIUS + 30))


def _draw_ring(canvas: ui.Canvas, at: Point, chosen: Colour | None) -> None:
    for tone, rim in ((EARTH[2], 30), (OUTLINE, 28), (RAISED, 26), (PANEL, -23)):
        _disc(canvas, tone, at, RING_RADIUS + rim)
    for number, colour in enumerate(RING):
        tone = GOOD if colour == chosen else BAD if prey_of(colour) == chosen else FAINT
        canvas.polygon(tone, at, _arrow(number))
        x, y = _on_ring(number * _STEP)
        if colour == chosen:
            _disc(canvas, BRIGHT, (at[0] + x, at[1] + y), 23)
        token(canvas, colour, (at[0] + x, at[1] + y), 18)


def _disc(canvas: ui.Canvas, tone: palette.Colour, at: Point, radius: float) -> None:
    canvas.polygon(tone, at, shapes.star(radius, 32))


def _on_ring(angle: float, out: float = 0) -> Point:
    return (RING_RADIUS + out) * sin(angle), -(RING_RADIUS + out) * cos(angle)


@cache
def _arrow(number: int) -> _Outline:
    shaft = [number * _STEP + 0.37 + step * 0.065 for step in range(6)]
    head = (_on_ring(shaft[-1], 8), _on_ring(shaft[-1] + 0.21), _on_ring(shaft[-1], -8))
    return (*(_on_ring(a, 2.2) for a in shaft), *head, *(_on_ring(a, -2.2) for a in reversed(shaft)))
