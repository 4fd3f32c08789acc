"""Things in flight, pointing right, with the anchor at their middle or head. `time` runs from 0 to 1."""

import numpy as np

from tools.art.effects.flames import flame
from tools.art.effects.sketch import Sketch, X, Y


def arrow(sketch: Sketch, time: float) -> None:
    sketch.line([(-14, 0), (8, 0)], 1, "earth4")
    sketch.line([(-14, 0.5), (8, 0.5)], 0.5, "earth3")
    sketch.fill((X > 7) & (np.abs(Y) < (16 - X) * 0.45), "stone2")
    sketch.fill((X > 7) & (Y < 0) & (-Y < (16 - X) * 0.45), "stone3")
    sketch.fill((np.abs(Y) > 1) & (np.abs(Y) < 4) & (np.abs(X + 9 + np.abs(Y)) < 3.5), "stone3")
    sketch.outline("ink0")


def firebolt(sketch: Sketch, time: float) -> None:
    sketch.stand(np.rot90(flame(20, 46, time)), (-15, 10))
    sketch.outline("fire0")


def _trail(sketch: Sketch, time: float, colour: str) -> None:
    for number in range(4):
        age = (time + number) / 4
        sketch.twinkle((-12 - age * 26, 5 * np.sin(age * 11)), 4.5 * (1 - age) + 1, colour)


def frostbolt(sketch: Sketch, time: float) -> None:
    for y, size in ((-5, 0.55), (5, 0.55), (0, 1.0)):
        back = (size - 1) * 18
        nose, tail = (back + 12 * size, y), (back - 17 * size, y)
        sketch.polygon([nose, (back, y + 4 * size), tail], "blue2")
        sketch.polygon([nose, (back, y - 4 * size), tail], "sea4")
        sketch.line([nose, tail], 0.8, "stone3")
    sketch.outline("blue0")
    _trail(sketch, time, "sea4")


def hexbolt(sketch: Sketch, time: float) -> None:
    for back, size in ((-25, 3), (-17, 4.5), (-8, 6.5)):
        sketch.star((back, 0), size * 1.3, size * 0.8, 3, "violet2", time * 2 * np.pi / 3)
    sketch.star((1, 0), 11, 5.5, 5, "violet3", time * 2 * np.pi / 5)
    sketch.outline("violet0")
    sketch.disc((1, 0), 3.4, "stone3")
    _trail(sketch, time, "violet3")


def bomb(sketch: Sketch, time: float) -> None:
    sketch.line([(-5, -4), (-8, -8), (-11, -8)], 1, "earth4")
    sketch.line([(0, 0), (-5, -5)], 2.2, "earth3")
    sketch.puff((0, 0), 7, "ink1 ink2 ink3 stone0 stone2", 2.6)
    sketch.outline("ink0")
    sketch.star((-12, -8), 5, 2, 4, "fire2", time * np.pi / 2)
    sketch.disc((-12, -8), 1.8, "fire4")


def flask(sketch: Sketch, time: float) -> None:
    sketch.line([(-11, 0), (-8, 0)], 2, "earth3")
    sketch.line([(-7, 0), (0, 0)], 2.4, "sea4")
    sketch.disc((1, 0), 6.4, "sea4")
    slosh = Y + X * 0.4 * np.sin(time * 2 * np.pi)
    sketch.tint((np.hypot(X - 1, Y) < 5.2) & (slosh > -2), "violet3 violet2", slosh / 4)
    sketch.disc((-1, -3), 1.4, "stone3")
    sketch.outline("ink0")


def shell(sketch: Sketch, time: float) -> None:
    for number in range(5):
        age = (time + 4 - number) / 5
        sketch.puff((-18 - age * 30, np.sin(age * 12)), 5 - age * 3.4, "stone0 stone1 stone2 stone3", 2)
    sketch.stand(np.rot90(flame(18, 34, time)), (-10, 9))
    sketch.disc((1, 0), 6, "ink0")
    sketch.puff((1, 0), 5, "ink1 ink2 ink3 stone0 stone2", 2.6)
