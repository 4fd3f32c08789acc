"""Small noises of wood, metal, air, fire and water, from which the effects are put together."""

import numpy as np
from numpy.random import Generator

from tools.art.sound.waves import (
    Wave,
    dying,
    edged,
    fluttering,
    glide,
    in_room,
    mix,
    noise,
    ring,
    rush,
    scatter,
    swelling,
    tone,
)


class Foley:
    """Every noise comes out a little different, which is what makes the takes of an effect."""

    def __init__(self, rng: Generator) -> None:
        self._rng = rng

    def near(self, value: float, spread: float = 0.07) -> float:
        return float(value * np.exp(self._rng.uniform(-spread, spread)))

    def puff(self, seconds: float, low: float, high: float) -> Wave:
        return dying(noise(self._rng, seconds, self.near(low), self.near(high)))

    def whoosh(self, seconds: float, *hertz: float, peak: float = 0.4) -> Wave:
        return swelling(rush(self._rng, seconds, *map(self.near, hertz)), peak)

    def zap(self, seconds: float, *hertz: float) -> Wave:
        return dying(tone(glide(seconds, *hertz) * self.near(1), (1, 0.3, 0.25, 0.08)), 0.004)

    def hum(self, seconds: float, *hertz: float, peak: float = 0.4) -> Wave:
        line = glide(seconds, *hertz) * self.near(1, 0.03)
        return swelling(tone(line, (0.6, 0.35, 0.2, 0.1, 0.05)) + tone(line * 1.012, (0.3, 0.2)), peak)

    def thud(self, seconds: float, hertz: float) -> Wave:
        body = tone(glide(seconds, hertz * 2, hertz, hertz * 0.8, hertz * 0.7) * self.near(1), (1, 0.3))
        return mix(dying(body), 0.6 * self.puff(seconds / 2, 150, 900))

    def wood(self, hertz: float, seconds: float = 0.1) -> Wave:
        block = ring(seconds, self.near(hertz, 0.04), ((1, 1), (1.58, 0.4), (2.76, 0.3), (4.1, 0.1)))
        return mix(block, 0.3 * self.puff(0.02, 700, 3500))

    def metal(self, hertz: float, seconds: float) -> Wave:
        modes = ((1, 1), (1.47, 0.6), (2.09, 0.55), (2.56, 0.35), (3.39, 0.25), (4.7, 0.12))
        plate = ring(seconds, self.near(hertz), tuple((self.near(r, 0.02), level) for r, level in modes))
        return mix(0.5 * plate, 0.3 * self.puff(0.025, 1500, 6000))

    def bell(self, hertz: float, seconds: float) -> Wave:
        modes = ((0.5, 0.3), (1, 1), (1.004, 0.4), (1.19, 0.35), (1.5, 0.2), (2, 0.55), (3, 0.2), (4.1, 0.1))
        return mix(0.5 * ring(seconds, hertz, modes), 0.1 * self.puff(0.02, 1500, 5000))

    def rubble(self, seconds: float, count: int, hertz: float = 700) -> Wave:
        def stone() -> Wave:
            middle = self.near(hertz, 0.8)
            return self.puff(self.near(0.06, 0.5), middle * 0.7, middle * 1.5)

        return scatter(self._rng, seconds, count, stone)

    def splinters(self, seconds: float, count: int) -> Wave:
        return scatter(self._rng, seconds, count, lambda: self.wood(self.near(520, 0.7), 0.07))

    def tinkle(self, seconds: float, count: int, hertz: float) -> Wave:
        return scatter(self._rng, seconds, count, lambda: self.metal(self.near(hertz, 0.3), 0.22))

    def bubbles(self, seconds: float, count: int, hertz: float) -> Wave:
        def bubble() -> Wave:
            size = self.near(hertz, 0.6)
            return dying(tone(glide(0.08, size, size * 1.9)), 0.004)

        return scatter(self._rng, seconds, count, bubble)

    def splash(self, seconds: float) -> Wave:
        spray = self.whoosh(seconds, 900, 2600, 1900, 1300, peak=0.08)
        return mix(0.6 * self.thud(0.16, 130), 0.7 * spray, (0.08, 0.4 * self.bubbles(seconds, 14, 700)))

    def creak(self, seconds: float, hertz: float) -> Wave:
        """Timber sticks and slips, faster and then slower."""
        gaps = 1 / glide(1, 28, self.near(60, 0.2), 36)[::700]
        times = [time for time in np.cumsum(gaps).tolist() if time < seconds]
        return swelling(mix(*((time, self.wood(hertz, 0.04)) for time in times)))

    def boom(self, seconds: float, hertz: float, crack: float = 0.6) -> Wave:
        roar = dying(rush(self._rng, seconds, hertz * 14, hertz * 4, hertz * 2.5, hertz * 2), 0.004)
        blast = mix(self.thud(seconds / 2, hertz), 1.3 * roar, crack * self.puff(0.09, 600, 4500))
        return self.room(edged(np.tanh(1.3 * blast)), seconds * 0.7)

    def sizzle(self, seconds: float, hertz: float) -> Wave:
        return fluttering(self.puff(seconds, hertz, hertz * 3), self.near(47), 0.9)

    def room(self, wave: Wave, seconds: float = 0.6, wet: float = 0.3) -> Wave:
        return in_room(self._rng, wave, seconds, wet)
