"""Spells and blows. Each function draws the moment `time`, from 0 to 1."""

import numpy as np
from numpy.random import RandomState

from tools.art.effects.sketch import CHEST, Sketch, Spot, X, Y, around, ease_out, on_ground, swell
from tools.art.noise import grow

HEART = (0, CHEST)
SKY = -300


def spark(sketch: Sketch, time: float) -> None:
    if time < 0.5:
        size = 21 * swell(time * 1.7 + 0.16, 0.3)
        for colour, share in (("fire2", 1.0), ("fire4", 0.8), ("stone3", 0.55)):
            sketch.star(HEART, size * share, size * share * 0.36, 6, colour, 0.3)
    for number in range(9):
        far = (19 + number * 7 % 13) * ease_out(time + 0.15, 2)
        ray = [around(HEART, number * 2.4, reach) for reach in (far * (0.45 + time * 0.55), far)]
        sketch.line(ray, 0.5, "fire4" if time < 0.6 else "fire3", 1.7 - time)
    sketch.outline("fire1")


def slash(sketch: Sketch, time: float) -> None:
    """A crescent that sweeps from the upper left, down through the chest."""
    x, y = X + 22, Y - CHEST - 20
    along = (np.arctan2(y, x) + 1.85) / 2.2
    tail, head = max(time * 1.5 - 0.4, 0), min(0.5 + time * 2.6, 1)
    width = 12 * (1 - time * 0.75) * np.sin(np.pi * np.clip((along - tail) / (head - tail), 0, 1) ** 1.4)
    inside = 37 + time * 4 - np.hypot(x, y)
    blade = (inside > 0) & (inside < width - 0.01)
    sketch.tint(blade, "stone3 stone3 sea4 blue2", inside / np.maximum(width, 1) * 3.4)
    sketch.outline("blue0")
    sketch.twinkle((3, CHEST - 3), 15 * swell(time * 1.3), "fire4")


def _jagged(dice: RandomState, start: Spot, end: Spot, bends: int, sway: float) -> list[Spot]:
    spots = np.linspace(start, end, bends + 2)
    spots[1:-1, 0] += dice.uniform(0.2, 1, bends) * sway * (-1) ** np.arange(bends)
    spots[1:-1, 1] += dice.uniform(-0.5, 0.5, bends) * sway
    return [(x, y) for x, y in spots]


def lightning(sketch: Sketch, time: float) -> None:
    sketch.ground_ring(14 + 30 * ease_out(time), 8 - time * 5, "blue1 blue2 stone3", time * 1.2 - 0.15)
    dice = RandomState(int(time * 4))
    if time < 0.7:
        bolt = _jagged(dice, (18, SKY), (0, -4), 11, 15)
        forks = [
            _jagged(dice, bolt[bend], (bolt[bend][0] + side * 38, bolt[bend][1] + 56), 3, 8)
            for bend, side in ((3, -1), (6, 1), (8, -1))
        ]
        power = (1.0, 1.35, 0.8, 1.1, 0.6, 0.4, 0.25)[int(time * 10)]
        for colour, girth in (("blue1", 5.4), ("blue2", 4.0), ("stone3", 2.4)):
            sketch.line(bolt, girth * power * 0.3, colour, girth * power)
            for fork in forks:
                sketch.line(fork, girth * power * 0.45, colour, 0.3)
        sketch.star((0, -6), 26 * power, 9 * power, 7, "fire4", time * 5)
        sketch.star((0, -6), 18 * power, 7 * power, 7, "stone3", time * 5)
    for number in range(9):
        at = on_ground(number * 2.4, 40 * ease_out(time, 2), (10 + number * 3) * swell(time, 0.5))
        sketch.twinkle(at, 5 * swell(time), "fire4")


def frost_burst(sketch: Sketch, time: float) -> None:
    sketch.ground_ring(14 + 34 * ease_out(time * 1.5), 9 - time * 5, "blue2 sea4 stone3", time * 1.6 - 0.6)
    spikes = [(number * 2.4, 3.0 + number * 2.3) for number in range(12)]
    for angle, reach in sorted(spikes, key=lambda spike: np.sin(spike[0]) * spike[1]):
        grown = ease_out(time * 5 + 0.3 - reach / 50) * (1 - ease_out((time - 0.62) / 0.3, 1))
        if grown > 0.1:
            x, y = on_ground(angle, reach)
            half, tip = (7.5 - reach / 8) * grown, (x * (1 + 0.55 * grown), y - (54 - reach * 1.2) * grown)
            left, right = ((tip[0] * 0.6 + x * 0.4 + side * half, tip[1] * 0.6 + y * 0.4) for side in (-1, 1))
            sketch.polygon([(x - half * 0.6, y), left, tip, right, (x + half * 0.6, y), (x, y + 2)], "blue2")
            sketch.polygon([(x - half * 0.6, y), left, tip, (x, y + 2)], "sea4")
            sketch.line([right, (x + half * 0.6, y)], 0.9, "blue1")
            sketch.line([tip, (x, y)], 1, "stone3", 0.4)
    sketch.outline("blue1")
    for number in range(12):
        at = on_ground(number * 2.4, 16 + 30 * time, 12 + number * 3 + time * 8)
        sketch.twinkle(at, 5.5 * swell(time * 1.4 - number % 4 * 0.12, 0.5), "sea4")


def gust(sketch: Sketch, time: float) -> None:
    for number in range(7):
        age = (time + 0.1 - number * 0.025) / 0.95
        strength, start = swell(age), number * 2.4 + age * 8
        reach = (12 + number * 4) * (0.6 + ease_out(age, 2))
        arc = [on_ground(start + bend, reach, number * 6 + bend * 2) for bend in np.linspace(0, 2.6, 14)]
        sketch.line(arc, 0, "sea3", 3 * strength)
        sketch.line([(x, y - 1) for x, y in arc], 0, "stone3", 2 * strength)
        leaf = [on_ground(start * 0.6 + bend, reach * 1.15, 8 + age * number * 8) for bend in (0, 0.09)]
        sketch.line(leaf, 2 * strength, "leaf5", 0.6 * strength)


def heal(sketch: Sketch, time: float) -> None:
    sketch.ground_ring(12 + 14 * ease_out(time * 2), 5, "leaf4 leaf5 stone3", time * 2 - 1)
    for start in (0, np.pi):
        climbs = np.linspace(max(time * 1.5 - 0.5, 0), min(time * 1.5 + 0.05, 1), 14)
        ribbon = [on_ground(start + climb * 8, 19 - climb * 5, climb * 52) for climb in climbs]
        sketch.line(ribbon, 0.2, "fire4", 1.8 * swell(time + 0.05))
    for number in range(6):
        age = (time - number * 0.07) / 0.62
        x, y, arm = 17 * np.sin(number * 2.4), -6 - number * 11 % 26 - age * 30, round(6 * swell(age, 0.35))
        across, down = np.abs(X - round(x)), np.abs(Y - round(y))
        long, short = np.maximum(across, down), np.minimum(across, down)
        for colour, trim in (("leaf1", -1), ("leaf5", 0), ("stone3", 1)) if arm > 1 else ():
            sketch.fill((long < arm - trim) & (short < arm * 0.4 - trim), colour)


def hex_(sketch: Sketch, time: float) -> None:
    strength = swell(time + 0.06, 0.3)
    sketch.ground_ring(30 * ease_out(time * 3 + 0.3), 5, "violet1 violet2 violet3", time * 2.2 - 1.2)
    for number in range(5):
        start = number * 2 * np.pi / 5 + time * 5
        reach = 8 + 26 * abs(time * 2 - 0.8)
        wisp = [around(HEART, start + bend, reach * (1.2 - bend * 0.25)) for bend in np.linspace(0, 1.2, 8)]
        for colour, girth in (("violet0", 5.0), ("violet2", 4.0), ("violet3", 2.4)):
            sketch.line(wisp, 0, colour, girth * strength)
        sketch.disc(wisp[-1], 1.4 * strength, "stone3")
    flash = 24 * swell((time - 0.3) * 2.4, 0.3)
    sketch.star(HEART, flash, flash * 0.3, 4, "violet2", np.pi / 4)
    sketch.twinkle(HEART, flash * 1.1, "violet3")


def roots(sketch: Sketch, time: float) -> None:
    """They coil round a figure's legs."""
    for number, (x, y, height) in enumerate(
        ((-15, -1, 23), (15, -1, 25), (-9, 6, 17), (10, 6, 15), (0, 8, 9))
    ):
        sway = np.sin(2 * np.pi * (time + number * 0.3)) * 1.4
        side = np.sign(x) or 1
        root = [
            (x + side * (3 * np.sin(up * 6) - up**2 * 7) + sway * up, y - height * up)
            for up in np.linspace(0, 1, 9)
        ]
        sketch.line(root, 3.9, "earth0", 1.4)
        sketch.line(root, 2.9, "earth2", 0.6)
        sketch.line([(across - 1, down) for across, down in root], 1.2, "earth4", 0.3)
        leaf = [root[5], (root[5][0] + side * 6, root[5][1] - 3 + sway)]
        sketch.line(leaf, 2.8, "leaf0", 1.4)
        sketch.line(leaf, 1.8, "leaf5", 0.6)


def ward(sketch: Sketch, time: float) -> None:
    """Only the rim of the bubble is drawn, so that the figure shows through."""
    x, y = X / 25, (Y - CHEST) / 32
    reach, gleam = np.hypot(x, y), np.sin(2 * np.arctan2(y, x) - time * 2 * np.pi)
    sketch.tint((reach < 1) & (reach > 0.945 - gleam * 0.025), "blue1 blue2 sea4 stone3", 1.4 + gleam * 1.3)
    sketch.fill(grow(reach < 1) & (reach >= 1), "blue1")
    sketch.fill((np.abs(reach - 0.8) < 0.035) & (x < -0.35) & (y < -0.4), "stone3")
    for number in range(3):
        angle = (number + time) * 2 * np.pi / 3
        at = on_ground(angle, 26, 17)
        if np.sin(angle) > -0.6:
            sketch.star(at, 5, 3.2, 2, "blue0", np.pi / 2)
            sketch.star(at, 3.6, 2, 2, "sea4", np.pi / 2)
