"""Instruments. Each takes a pitch in hertz and the seconds that the note is held."""

from collections.abc import Callable
from functools import cache

import numpy as np

from tools.art.sound.waves import Wave, clock, dying, edged, glide, mix, noise, ring, tone

Instrument = Callable[[float, float], Wave]

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def key_of(name: str) -> int:
    """Of a note such as "F#4" or "Bb2", in semitones: middle C is 60."""
    return 12 * (int(name[-1]) + 1) + _STEPS[name[0]] + name.count("#") - name.count("b")


def pitch(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def _wavering(hertz: float, seconds: float, depth: float, rate: float = 5.2) -> Wave:
    """Vibrato, which comes in as a note is held."""
    times = clock(seconds)
    return np.asarray(hertz * (1 + depth * np.minimum(1, times / 0.6) * np.sin(2 * np.pi * rate * times)))


def _plucked(hertz: float, seconds: float, where: float, dullness: float) -> Wave:
    """A string lacks the harmonics that have a node where it is plucked."""
    modes = tuple((n * (1 + 4e-5 * n * n), np.sin(np.pi * n * where) / n**dullness) for n in range(1, 13))
    return ring(seconds, hertz, modes)


@cache
def harp(hertz: float, seconds: float) -> Wave:
    return _plucked(hertz, seconds + 1.8, 0.3, 1.7)


@cache
def lute(hertz: float, seconds: float) -> Wave:
    """Its strings are in pairs, never quite in tune."""
    course = (_plucked(hertz * tuning, seconds + 1.1, 0.17, 1.35) for tuning in (0.9992, 1.0008))
    return 0.7 * mix(*course)


@cache
def bass(hertz: float, seconds: float) -> Wave:
    return edged(_plucked(hertz, seconds + 1.2, 0.24, 1.6), 0.012)


@cache
def glass(hertz: float, seconds: float) -> Wave:
    return ring(seconds + 1.2, hertz, ((1, 1), (1.003, 0.3), (2, 0.25), (4.01, 0.12), (6.27, 0.03)))


@cache
def flute(hertz: float, seconds: float) -> Wave:
    held = seconds + 0.1
    breath = noise(np.random.default_rng(round(hertz)), held, hertz * 1.5, hertz * 4)
    wave = tone(_wavering(hertz, held, 0.005), (1, 0.28, 0.13, 0.04, 0.015)) + 0.035 * breath
    return edged(0.7 * wave * np.linspace(1, 0.7, len(wave)), 0.06, 0.16)


@cache
def horn(hertz: float, seconds: float) -> Wave:
    """Brass brightens as it swells."""
    line = _wavering(hertz, seconds + 0.12, 0.002)
    bright = tone(line, (0, 0.35, 0.42, 0.27, 0.15, 0.08, 0.04, 0.02))
    wave = tone(line, (1, 0.3)) + edged(bright, min(0.2, seconds / 2), seconds * 0.7)
    return edged(0.55 * wave, 0.045, 0.18)


@cache
def concertina(hertz: float, seconds: float) -> Wave:
    reed = (1, 0.35, 0.5, 0.16, 0.2, 0.07, 0.07, 0.03)
    first, second = (tone(glide(seconds + 0.04, hertz * tuning), reed) for tuning in (1, 1.004))
    return edged(0.45 * (first + 0.4 * second), 0.035, 0.1)


@cache
def strings(hertz: float, seconds: float) -> Wave:
    bowed = tuple(1 / n / (1 + (n * hertz / 1500) ** 2) for n in range(1, 10))
    players = ((0.997, 4.6, 0.6), (1, 5.3, 1), (1.0035, 5.9, 0.6))
    section = (
        level * tone(_wavering(hertz * tuning, seconds + 0.8, 0.003, rate), bowed)
        for tuning, rate, level in players
    )
    return edged(0.4 * mix(*section), 0.7, 0.9)


@cache
def pulse(hertz: float, seconds: float) -> Wave:
    """A soft sequencer's note, with a delay on it."""
    note = ring(0.7, hertz, ((1, 1), (2, 0.2), (3, 0.3), (5, 0.1), (7, 0.03)))
    return mix(*((repeat * seconds * 1.5, edged(note, 0.008) * 0.33**repeat) for repeat in range(4)))


@cache
def drum(hertz: float, seconds: float) -> Wave:
    skin = ring(0.7, hertz, ((1, 1), (1.5, 0.5), (1.99, 0.3), (2.44, 0.15)))
    return mix(skin, 0.25 * dying(noise(np.random.default_rng(1), min(seconds, 0.09), 150, 1400)))


def phrase(instrument: Instrument, notes: str, beat: float) -> Wave:
    """`notes` is such as "D4 F#4:0.5 -:2": a name or a rest, and its beats if not one."""
    layers, time = [], 0.0
    for note in notes.split():
        name, _, beats = note.partition(":")
        seconds = float(beats or 1) * beat
        if name != "-":
            layers.append((time, instrument(pitch(key_of(name)), seconds)))
        time += seconds
    return mix(*layers)
