"""The sound of each place, as a loop with no seam."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tools.art.sound.foley import Foley
from tools.art.sound.waves import RATE, Wave, fluttering, noise

SECONDS = 20


class Bed(NamedTuple):
    """Noise between two frequencies, which swells so many times in the loop."""

    low: float
    high: float
    level: float
    swells: int


class Now(NamedTuple):
    """What is heard now and then, each time somewhere else."""

    recipe: Callable[[Foley], Wave]
    level: float
    times: int


Ambience = tuple[Bed | Now, ...]

AMBIENCES: dict[str, Ambience] = {
    "surf": (Bed(120, 900, 0.6, 3), Bed(900, 4500, 0.3, 3)),
    "wind": (Bed(180, 700, 0.6, 2), Bed(1500, 5000, 0.08, 5)),
    "rain": (
        Bed(1800, 7000, 0.5, 1),
        Bed(300, 1400, 0.22, 2),
        Now(lambda f: f.bubbles(0.25, 2, 1500), 0.05, 40),
    ),
    "fen": (
        Bed(150, 500, 0.15, 2),
        Now(lambda f: fluttering(f.hum(0.3, 210, 170), f.near(26), 1), 0.3, 16),
        Now(lambda f: fluttering(f.hum(0.7, 3900, 4000), 17, 1), 0.03, 12),
        Now(lambda f: f.room(f.bubbles(0.3, 2, 600)), 0.25, 9),
    ),
    "harbour": (
        Bed(150, 1100, 0.3, 5),
        Now(lambda f: f.room(fluttering(f.hum(0.9, 1500, 1900, 1250, peak=0.2), f.near(4.5), 1)), 0.1, 7),
        Now(lambda f: f.room(f.creak(0.8, 150)), 0.2, 4),
        Now(lambda f: f.splash(0.7), 0.12, 8),
        Now(lambda f: f.room(f.bell(587, 2.5), 1.5, 0.7), 0.1, 2),
    ),
    "starship": (
        Bed(45, 130, 1, 10),
        Bed(900, 2400, 0.04, 1),
        Now(lambda f: f.hum(6, 147, 147), 0.12, 6),
        Now(lambda f: f.room(f.metal(310, 0.9), 1.8, 0.8), 0.12, 4),
        Now(lambda f: f.room(fluttering(f.hum(0.35, 1760, 1760), 9, 1), 0.8), 0.04, 5),
        Now(lambda f: f.whoosh(1.4, 4200, 3000, peak=0.1), 0.07, 2),
    ),
    "ash": (
        Bed(35, 140, 1, 3),
        Bed(300, 900, 0.08, 2),
        Now(lambda f: f.bubbles(0.9, 4, 130), 0.6, 14),
        Now(lambda f: f.whoosh(2.2, 3200, 2300, peak=0.2), 0.07, 4),
        Now(lambda f: f.rubble(0.8, 8, 1500), 0.12, 5),
    ),
    "ice": (
        Bed(200, 800, 0.4, 3),
        Now(lambda f: f.whoosh(4.5, 700, 1300, 800), 0.2, 5),
        Now(lambda f: f.room(f.zap(0.5, 1500, 300, 140), 1.6, 0.8), 0.12, 3),
        Now(lambda f: f.room(f.creak(0.9, 190), 1.2), 0.2, 3),
    ),
}


def record_loop(ambience: Ambience, rng: Generator) -> Wave:
    """In stereo. Whatever sounds past the end is heard at the start."""
    length, foley = SECONDS * RATE, Foley(rng)
    sides, turn = np.zeros((2, length)), np.linspace(0, 2 * np.pi, length, endpoint=False)
    for part in ambience:
        if isinstance(part, Bed):
            for number, side in enumerate(sides):
                swell = (0.62 + 0.28 * np.sin(part.swells * turn + number / 2) + 0.1 * np.sin(7 * turn)) ** 2
                side += part.level * swell * noise(rng, SECONDS, part.low, part.high)
            continue
        for number in range(part.times):
            wave, angle = part.recipe(foley), rng.uniform(0.15, 0.85) * np.pi / 2
            start = round((number + rng.random()) / part.times * length)
            level = part.level * rng.uniform(0.5, 1)
            sides[:, (start + np.arange(len(wave))) % length] += level * np.outer(
                (np.cos(angle), np.sin(angle)), wave
            )
    return sides.T
