"""Sounds as arrays of samples: sources, filters, mixing and a measure of loudness."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def edged(wave: Wave, attack: float = 0.002, release: float = 0.02) -> Wave:
    """Faded in and out, since a wave that is cut off clicks."""
    times = np.arange(len(wave)) / RATE
    ramps = np.minimum(1, times / attack) * np.minimum(1, times[::-1] / release)
    return np.asarray(wave * np.sin(ramps * np.pi / 2) ** 2)


def dying(wave: Wave, attack: float = 0.002) -> Wave:
    """It falls by 43 dB over its length."""
    return edged(wave * np.exp(-np.linspace(0, 5, len(wave))), attack, len(wave) / RATE / 5)


def swelling(wave: Wave, peak: float = 0.4) -> Wave:
    """Loudest at this share of its length."""
    seconds = len(wave) / RATE
    return edged(wave, seconds * peak, seconds * (1 - peak))


def tone(hertz: Wave, harmonics: tuple[float, ...] = (1,)) -> Wave:
    """Follows a pitch that is given for every sample."""
    phase = np.cumsum(hertz) * 2 * np.pi / RATE
    return np.asarray(sum(level * np.sin(number * phase) for number, level in enumerate(harmonics, 1)))


def glide(seconds: float, *hertz: float) -> Wave:
    """Passes through these pitches at even intervals."""
    return np.asarray(np.exp(np.interp(clock(seconds), np.linspace(0, seconds, len(hertz)), np.log(hertz))))


def fluttering(wave: Wave, hertz: float, depth: float = 0.6) -> Wave:
    return np.asarray(wave * (1 - depth * np.sin(np.arange(len(wave)) * np.pi * hertz / RATE) ** 2))


def ring(seconds: float, hertz: float, modes: tuple[tuple[float, float], ...]) -> Wave:
    """Something struck. A mode is a multiple of the pitch and a level; the higher ones die sooner."""
    times = clock(seconds)
    partials = (
        level * np.sin(2 * np.pi * hertz * ratio * times) * np.exp(-5 * ratio**0.6 * times / seconds)
        for ratio, level in modes
        if hertz * ratio < 12000
    )
    return edged(np.asarray(sum(partials)), 0.0015, seconds / 5)


def shaped(wave: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    """Filtered by a gain for each frequency. Its end runs into its start, so a loop stays seamless."""
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3).astype(np.float64)
    return np.fft.irfft(np.fft.rfft(wave) * gain(hertz), len(wave))


def band(wave: Wave, low: float, high: float) -> Wave:
    return shaped(wave, lambda hertz: 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6)))


def noise(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    wave = band(rng.standard_normal(round(seconds * RATE)), low, high)
    return np.asarray(wave / wave.std() / 2)


def rush(rng: Generator, seconds: float, *hertz: float) -> Wave:
    """Noise whose colour glides through these pitches: octave bands, faded into each other."""
    middle = np.log2(glide(seconds, *hertz))
    bands = (
        noise(rng, seconds, 2 ** (octave - 0.4), 2 ** (octave + 0.4))
        * np.exp(-2 * (middle - octave) ** 2).astype(np.float64)
        for octave in np.arange(middle.min() - 0.7, middle.max() + 1, 0.7).tolist()
    )
    return np.asarray(sum(bands))


def mix(*layers: Wave | tuple[float, Wave]) -> Wave:
    """A layer starts at once, or after the seconds that it is paired with."""
    timed = [(round(one[0] * RATE), one[1]) if isinstance(one, tuple) else (0, one) for one in layers]
    total = np.zeros(max(start + len(wave) for start, wave in timed))
    for start, wave in timed:
        total[start : start + len(wave)] += wave
    return total


def scatter(rng: Generator, seconds: float, count: int, grain: Callable[[], Wave]) -> Wave:
    """Grains that thin out and grow fainter, as rubble, drops and sparks do."""
    shares = np.sort(rng.random(count) ** 1.5).tolist()
    return mix(*((at * seconds, grain() * (1 - 0.8 * at) * rng.uniform(0.4, 1)) for at in shares))


def echoes(rng: Generator, wave: Wave, seconds: float) -> Wave:
    """What a room gives back, at about the wave's own level. The tail wraps round to the start."""
    room = mix(dying(noise(rng, seconds, 120, 1500), 0.03), 0.5 * dying(noise(rng, seconds / 2, 1500, 5000)))
    response = np.fft.rfft(room / np.sqrt(np.sum(room**2)) / 3, len(wave))
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def in_room(rng: Generator, wave: Wave, seconds: float, wet: float = 0.3) -> Wave:
    padded = mix(wave, (len(wave) / RATE, np.zeros(round(seconds * RATE))))
    return padded + wet * echoes(rng, padded, seconds)


def loudness(wave: Wave, window: float = 0.2) -> float:
    """Of the loudest stretch, in dB below full scale. Like the ear, it discounts bass and favours treble."""
    size = round(window * RATE)
    heard = shaped(
        np.pad(wave, (1, size)),
        lambda hertz: (1 + 0.58 / (1 + (1500 / hertz) ** 2)) / np.sqrt(1 + (140 / hertz) ** 2),
    )
    energy = np.cumsum(heard**2)
    return float(10 * np.log10(np.max(energy[size:] - energy[:-size]) / size))
