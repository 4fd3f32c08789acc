"""Fire, smoke and flying earth. Each function draws the moment `time`, from 0 to 1."""

import numpy as np
from numpy.random import RandomState

from tools.art.effects.flames import flame
from tools.art.effects.sketch import Sketch, ease_out, on_ground, swell

COOLING = "ink1 ink2 ink3 fire0 fire1 fire2 fire3 fire4 stone3"
SMOKE = "ink2 ink3 stone0 stone1"
DUST = "stone1 stone2 earth5 stone3"


def _debris(sketch: Sketch, time: float, count: int, reach: float, colours: str, size: float) -> None:
    """Bits thrown up and out, each with a short trail."""
    dice, (trail, head) = RandomState(count), colours.split()
    for number in range(count):
        far, high, life = dice.uniform((0.4, 0.35, 0.55), (1, 0.9, 0.95))
        age = time / life
        if 0 < age < 1:
            ages = (max(age - 0.09, 0), age)
            path = [
                on_ground(number * 2.4, reach * far * at, reach * high * 4 * at * (1 - at)) for at in ages
            ]
            sketch.line(path, 0.4, trail, size * (1.1 - age * 0.6))
            sketch.disc(path[1], size * (1 - age * 0.5), head)


def _skirt(sketch: Sketch, time: float, reach: float, size: float, *, near: bool) -> None:
    """The near or far half of a ring of dust that rolls outwards."""
    dice = RandomState(4)
    for angle in sorted(np.linspace(0, 2 * np.pi, 34, endpoint=False), key=np.sin):
        far, big = dice.uniform((0.55, 0.35), (1, 1.2))
        if (np.sin(angle) > 0) == near:
            at = on_ground(angle, reach * far * ease_out(time + 0.05), 3 + time * 18 * big)
            sketch.puff(at, size * big * swell(time * 0.9 + 0.04), DUST, 1.6, (time - 0.3) * 1.5)


def ground_fire(sketch: Sketch, time: float) -> None:
    places = (
        (-9, -3, 20, 32),
        (13, -1, 18, 27),
        (1, 6, 28, 46),
        (-18, 7, 17, 25),
        (19, 8, 15, 21),
        (-4, 14, 14, 17),
    )
    for number, (x, y, width, height) in enumerate(places):
        sketch.stand(flame(width, height, time, number), (x, y))
    sketch.outline("fire0")
    _embers(sketch, time, 6, 20, 56)


def burning(sketch: Sketch, time: float) -> None:
    """Round a figure's legs and shoulder, leaving its face clear."""
    for number, (x, y, width, height) in enumerate(((-11, -17, 11, 19), (10, -5, 14, 26), (-5, 3, 15, 22))):
        sketch.stand(flame(width, height, time, number), (x, y))
    sketch.outline("fire0")
    _embers(sketch, time, 3, 13, 52)


def _embers(sketch: Sketch, time: float, count: int, spread: float, rise: float) -> None:
    for number in range(count):
        age = (time + number / count) % 1
        at = (spread * np.sin(number * 2.4) + 3 * np.sin(age * 7), -rise * (0.45 + age * 0.55))
        sketch.disc(at, 1.2 - age * 0.5, "fire4" if age < 0.5 else "fire2")


def smoke(sketch: Sketch, time: float) -> None:
    dice = RandomState(2)
    for number in range(12):
        age = (time + 0.05 - number * 0.03) / 0.74
        x, size = dice.uniform((-13, 6), (13, 11))
        at = (x * (0.5 + age * 0.6) + age**2 * 9, -5 - age * (54 - number * 2.5))
        sketch.puff(at, size * swell(age, 0.4), SMOKE, 2, (age - 0.55) * 1.8)


def explosion(sketch: Sketch, time: float) -> None:
    if time < 0.4:
        sketch.ground_ring(30 + 68 * ease_out(time / 0.36, 2), 14 - time * 26, "fire2 fire4 stone3", time * 2)
    _skirt(sketch, time, 80, 13, near=False)
    dice = RandomState(8)
    for number in range(34):
        outer = 1 - number / 36
        angle, (size, cooling) = number * 2.4, dice.uniform((13, 0.85), (21, 1.2))
        reach = 50 * outer**0.6 * ease_out(time * 2.4 + 0.12)
        lift = max(-np.sin(angle), -0.22) * reach * 1.1 + time * (62 - 30 * abs(np.cos(angle)) * outer)
        heat = 9.2 - outer * 2.4 - time * cooling * 11.5
        colours, tone = (COOLING, heat) if heat > 2.9 else (SMOKE, 1.6 + time)
        radius = size * swell(time * 0.86 * cooling + 0.05, 0.22)
        sketch.puff((reach * np.cos(angle), -13 - lift), radius, colours, tone, (time * cooling - 0.6) * 2)
    _skirt(sketch, time, 80, 13, near=True)
    _debris(sketch, time, 11, 96, "earth2 earth1", 3)
    _debris(sketch, time * 1.2, 18, 104, "fire2 fire4", 2)
    if time < 0.1:
        sketch.star((0, -16), 44 + time * 380, 18 + time * 120, 9, "fire4", time * 9)
        sketch.star((0, -16), 32 + time * 240, 14 + time * 100, 9, "stone3", time * 9)


def fire_burst(sketch: Sketch, time: float) -> None:
    sketch.ground_ring(14 + 32 * ease_out(time), 8 - time * 5, "fire1 fire2 fire4", time * 1.5 - 0.2)
    ring = [on_ground(angle, 8 + 22 * ease_out(time)) for angle in np.arange(7) * 0.9]
    for number, (x, y) in enumerate(sorted([*ring, (0, 4)], key=lambda spot: spot[1])):
        size = (1.9 if x == 0 else 1) * swell(time + 0.08 + number % 3 * 0.03, 0.3)
        if size > 0.2:
            sketch.stand(flame(round(20 * size), round(38 * size), time * 1.5, number), (x, y + 3))
    _debris(sketch, time, 12, 52, "fire2 fire4", 1.7)


def dust(sketch: Sketch, time: float) -> None:
    _skirt(sketch, time, 40, 10, near=False)
    for x, rise, size in ((-10, 24, 11), (11, 20, 10), (0, 34, 13), (2, 10, 11)):
        at = (x * (1 + time), -4 - rise * ease_out(time))
        sketch.puff(at, size * swell(time * 0.92 + 0.06), DUST, 1.8, (time - 0.3) * 1.5)
    _skirt(sketch, time, 40, 10, near=True)
    _debris(sketch, time, 9, 54, "earth4 earth3", 2.4)


def splash(sketch: Sketch, time: float) -> None:
    for delay in (0, 0.3):
        age = (time - delay) / (1 - delay)
        if age >= 0:
            sketch.ground_ring(12 + 28 * ease_out(age, 2), 6 - age * 3, "sea3 sea4 stone3", age - 0.15)
    rise = swell(time * 1.3 + 0.08, 0.35)
    crown = [(angle, 1.0, 17 + angle * 37 % 11) for angle in np.arange(9) * 0.7]
    for angle, spread, height in sorted([*crown, (0, 0, 50)], key=lambda jet: np.sin(jet[0])):
        foot = on_ground(angle, spread * (9 + time * 10))
        tip = on_ground(angle, spread * (15 + time * 24), height * rise)
        girth = (7.5 - spread * 3) * rise
        for colour, share, left in (("sea2", 1, 0), ("sea3", 0.8, 0.6), ("sea4", 0.45, 1.4)):
            sketch.line([(x - left, y) for x, y in (foot, tip)], girth * share, colour, girth * share * 0.3)
        sketch.disc(tip, girth * 0.5, "stone3")
    _debris(sketch, time, 16, 52, "sea3 stone3", 2)
