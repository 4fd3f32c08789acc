"""The music. Every theme is in D, as are the fanfares, so that any of them may sound over another."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.art.sound import instruments as play
from tools.art.sound.instruments import Instrument, key_of, phrase, pitch
from tools.art.sound.waves import RATE, Wave, echoes, noise


@dataclass(frozen=True)
class Tune:
    instrument: Instrument
    first_bar: int
    bars: str
    """As `phrase` reads them, with | between bars."""
    level: float
    pan: float = 0.1


@dataclass(frozen=True)
class Accompaniment:
    """An accompaniment that follows the chords."""

    instrument: Instrument
    lowest: str
    """Each chord is spread upwards from the first of its roots at or above this note."""
    steps: str
    """They share a bar evenly. A digit is a note of the chord, counted upwards; a dot holds the last."""
    level: float
    pan: float = 0


@dataclass(frozen=True)
class Theme:
    beats_a_minute: float
    beats_a_bar: int
    chords: str
    parts: tuple[Tune | Accompaniment, ...]
    hall: float
    """The seconds that the room rings for."""
    air: tuple[float, float, float]
    """Wind, surf or engines: the lowest and highest frequency, and the level."""


def _pad(lowest: str, level: float) -> tuple[Accompaniment, ...]:
    voices = (("0", -0.5), ("2", 0.5), ("4", -0.1))
    return tuple(Accompaniment(play.strings, lowest, step, level, pan) for step, pan in voices)


_TITLE_CALL = """A3 D4:1.5 E4:.5 F#4 | F#4:1.5 E4:.5 D4:2 | B3 D4 G4:1.5 F#4:.5 | E4:3 -
    | A3 D4:1.5 E4:.5 F#4 | A4:2 F#4 C#4 | D4 G4 B4:1.5 A4:.5 | A4:3 -"""
_TITLE_ANSWER = """F#5:1.5 E5:.5 D5 B4 | D5:1.5 E5:.5 B4:2 | A4 D5 F#5 A5 | E5:3 -
    | G5:1.5 F#5:.5 E5 D5 | F#5:2 D5 A4 | B4 E5 G5 F#5 | E5:2 C#5 -"""
_TITLE_BELOW = "D4:4 | B3:2 D4:2 | F#4:4 | E4:2 C#4:2 | B3:4 | A3:2 D4:2 | G4:4 | E4:3 -"
_GROUND_AIR = """D5:1.5 E5:.5 F5 D5 | E5 C5:.5 D5:.5 G4:2 | A4 D5 F5:.5 E5:.5 D5 | E5:3 -
    | F5:1.5 G5:.5 A5 F5 | G5 E5:.5 D5:.5 C5:2 | B4 D5 G5:.5 E5:.5 B4 | D5:3 -"""
_GROUND_CALL = "A3 C4 F4:2 | E4:1.5 D4:.5 C4:2 | D4 F4 A4:1.5 G4:.5 | E4:3 - | F4:2 D4 F4 | C4:3 -"
_FLEET_STARS = """A5:2 D5 E5 | F5:3 - | F5:2 D5 C5 | D5:3 - | C5 F5 A5:2 | G5:2 E5:2
    | D5 G5 Bb5:2 | A5:2 G5:2 | F5:2 A5 D6 | D6:2 F5:2 | E5 G5 C6:2 | A5:2 E5:2"""
_FLEET_BELOW = "A3:4 | G3:2 C4:2 | Bb3:4 | D4:3 - | F4:4 | D4:4 | E4:4 | C4:3 -"
_SEA_SHANTY = """D4:2 F#4 A4:2 F#4 | A4:2 B4 A4:3 | G4:2 B4 D5:2 B4 | A4:5 -
    | B4:2 A4 F#4:2 D4 | G4:2 A4 B4:2 G4 | E4:2 F#4 E4:2 C#4 | D4:5 -"""
_SEA_CHORUS = """B4:2 D5 G5:3 | F#5:2 E5 D5:2 A4 | B4:2 E5 G5 F#5 E5 | E5:5 -
    | F#5:2 E5 D5:2 B4 | D5:2 E5 D5:2 B4 | A4 C#5 E5 G5:2 E5 | D5:5 -"""
_SEA_LULL = "F#5:3 D5:3 | B4:6 | A4:3 F#5:3 | E5:6 | D5:3 F#5:3 | G5:3 D5:3 | E5:3 B4:3 | C#5:6"
_ASH_CALL = """D3:2 Eb3 D3 | F3:1.5 Eb3:.5 D3:2 | G3:2 Bb3 G3 | A3:3 -
    | D4:2 C4 Bb3 | Bb3:1.5 A3:.5 G3:2 | G3 Bb3 Eb4 Bb3 | A3:3 -"""
_ASH_WAIL = "A4:1.5 Bb4:.5 A4 F4 | G4:2 Bb4 Eb5 | Eb5:1.5 D5:.5 C5 G4 | A4:3 -"
_ICE_BELLS = """A5:2 F5 | E5 D5:2 | F5:2 D6 | C6:3 | A5:2 C6 | G5 E5:2 | D5 G5 B5 | A5:3"""
_ICE_AIR = """F5:2 E5 | D5:2 A4 | Bb4 D5 F5 | E5:3 | A5:2 G5 | F5:2 D5 | G5 F5 D5 | E5:2 -"""
_HARBOUR_REEL = """D4 F4:.5 G4:.5 A4 A4 | G4:.5 A4:.5 G4 E4 C4 | D4 F4:.5 G4:.5 A4 D5 | C#5:1.5 B4:.5 A4:2
    | Bb4 D5:.5 C5:.5 Bb4 F4 | A4 C5:.5 Bb4:.5 A4 F4 | G4 Bb4 A4 C#4 | D4:3 -"""
_HARBOUR_WHISTLE = """F5:1.5 G5:.5 A5 F5 | G5 E5:.5 F5:.5 G5 C5 | D5 F5 A5:.5 G5:.5 F5 | E5:3 -
    | D5:1.5 F5:.5 Bb5 A5 | G5 D5:.5 E5:.5 G5:2 | E5 A5 G5:.5 F5:.5 E5 | D5:3 -"""
_STARSHIP_ALARM = "D4:3 A3 | F4:2 E4:2 | F4:3 D4 | E4:2 G4:2 | G4:3 Bb4 | F4:2 D4:2 | E4:2 C#4:2 | A3:3 -"
_STARSHIP_SIGNAL = "A5:.5 A5:.5 -:2 D6 | F5:.5 F5:.5 -:2 Bb5 | G5:.5 G5:.5 -:2 D6 | E5:.5 E5:.5 - C#6:2"

THEMES = {
    "title": Theme(
        72,
        4,
        "D Bm G A D F#m G A Bm G D A G D Em A",
        (
            Tune(play.horn, 0, _TITLE_CALL, 0.8, -0.15),
            Tune(play.flute, 8, _TITLE_ANSWER, 0.5),
            Tune(play.horn, 8, _TITLE_BELOW, 0.3, -0.4),
            Accompaniment(play.harp, "A2", "02345432", 0.4, 0.4),
            Accompaniment(play.bass, "B1", "0..2", 0.45),
            *_pad("A2", 0.17),
        ),
        3.0,
        (200, 1100, 0.025),
    ),
    "ground": Theme(
        76,
        4,
        "Dm C Dm Am Dm C Dm Am F C G Dm F C Dm Am Bb F",
        (
            Tune(play.flute, 4, _GROUND_AIR, 0.42),
            Tune(play.horn, 12, _GROUND_CALL, 0.55, -0.2),
            Accompaniment(play.lute, "A2", "0.2.3.234.2.3.2.", 0.6, 0.35),
            Accompaniment(play.drum, "C2", "0..00.0.", 0.3, -0.25),
            *_pad("G2", 0.13),
        ),
        2.2,
        (300, 900, 0.03),
    ),
    "ash": Theme(
        84,
        4,
        "Dm Eb Dm Dm Dm Bb Gm A Dm Gm Eb A Dm Eb Cm Dm",
        (
            Tune(play.horn, 4, _ASH_CALL, 0.75, -0.15),
            Tune(play.concertina, 12, _ASH_WAIL, 0.36, 0.2),
            Accompaniment(play.drum, "G1", "0..0..0.0..0.00.", 0.55, -0.2),
            Accompaniment(play.lute, "D2", "0.02.0.2", 0.45, 0.35),
            *_pad("D2", 0.17),
        ),
        2.6,
        (40, 2400, 0.035),
    ),
    "ice": Theme(
        66,
        3,
        "Dm Dm Bb F F C G Dm Dm Dm Bb Am F Bb Gm Am",
        (
            Tune(play.glass, 0, _ICE_BELLS, 0.4, 0.25),
            Tune(play.flute, 8, _ICE_AIR, 0.36, -0.2),
            Accompaniment(play.harp, "A3", "024542", 0.3, -0.4),
            Accompaniment(play.bass, "A1", "0", 0.3),
            *_pad("F3", 0.12),
        ),
        4.0,
        (700, 2600, 0.02),
    ),
    "harbour": Theme(
        104,
        4,
        "Dm C Dm A Dm C Dm A Bb F Gm Dm F C Dm A Bb Gm A Dm",
        (
            Tune(play.concertina, 4, _HARBOUR_REEL, 0.5, -0.15),
            Tune(play.flute, 12, _HARBOUR_WHISTLE, 0.38, 0.2),
            Accompaniment(play.lute, "A2", "0.230.23", 0.5, 0.35),
            Accompaniment(play.bass, "A1", "0.2.", 0.4),
            Accompaniment(play.drum, "C2", "0..0.00.", 0.3, -0.25),
            *_pad("G2", 0.08),
        ),
        1.8,
        (250, 1600, 0.02),
    ),
    "starship": Theme(
        100,
        4,
        "Dm Dm Bb A Dm Dm Bb C Gm Bb A A Dm Bb Gm A",
        (
            Tune(play.horn, 4, _STARSHIP_ALARM, 0.6, -0.2),
            Tune(play.glass, 12, _STARSHIP_SIGNAL, 0.36, 0.3),
            Accompaniment(play.pulse, "D3", "0020030200200342", 0.3, 0.35),
            Accompaniment(play.bass, "A1", "00.00.0.", 0.42),
            Accompaniment(play.drum, "G1", "0...0..0", 0.32, -0.2),
            *_pad("F2", 0.15),
        ),
        3.2,
        (50, 200, 0.04),
    ),
    "fleet": Theme(
        60,
        4,
        "Dm Dm Bb Bb F C Gm Gm Dm Bb C Am",
        (
            Tune(play.glass, 0, _FLEET_STARS, 0.4, 0.25),
            Tune(play.horn, 4, _FLEET_BELOW, 0.3, -0.3),
            Accompaniment(play.pulse, "F3", "02324232", 0.25, -0.4),
            Accompaniment(play.bass, "A1", "0..0..0.", 0.35),
            *_pad("F2", 0.26),
        ),
        4.5,
        (50, 240, 0.06),
    ),
    "sea": Theme(
        168,
        6,
        "D D G D Bm G A D G D Em A Bm G A D Bm G D A Bm G Em A",
        (
            Tune(play.concertina, 0, _SEA_SHANTY, 0.55, -0.15),
            Tune(play.flute, 8, _SEA_CHORUS, 0.4),
            Tune(play.harp, 16, _SEA_LULL, 0.6, -0.2),
            Accompaniment(play.lute, "A2", "023432", 0.42, 0.4),
            Accompaniment(play.bass, "B1", "02", 0.42),
            *_pad("A2", 0.08),
        ),
        2.0,
        (250, 2200, 0.07),
    ),
}


def perform(theme: Theme, rng: Generator) -> Wave:
    """In stereo. Whatever rings past the end is heard at the start, so the loop has no seam."""
    beat = 60 / theme.beats_a_minute
    # A round number of samples keeps the Fourier transforms quick.
    length = round(len(theme.chords.split()) * theme.beats_a_bar * beat * RATE / 400) * 400
    sides = np.zeros((2, length))
    for part in theme.parts:
        angle = (part.pan + 1) * np.pi / 4
        for time, wave in _tune(theme, part) if isinstance(part, Tune) else _figure(theme, part):
            start = round((time + rng.uniform(0, 0.012)) * RATE)  # no player is a metronome
            level = part.level * rng.uniform(0.88, 1)
            sides[:, (start + np.arange(len(wave))) % length] += level * np.outer(
                (np.cos(angle), np.sin(angle)), wave
            )
    low, high, level = theme.air
    turn, middle = np.linspace(0, 2 * np.pi, length, endpoint=False), sides.mean(axis=0)
    for number, side in enumerate(sides):
        swell = (0.55 + 0.3 * np.sin(7 * turn + number) + 0.15 * np.sin(3 * turn)) ** 2
        side += 0.45 * echoes(rng, middle, theme.hall) + level * swell * noise(rng, length / RATE, low, high)
    return sides.T


def _tune(theme: Theme, tune: Tune) -> Iterator[tuple[float, Wave]]:
    beat = 60 / theme.beats_a_minute
    for number, bar in enumerate(tune.bars.split("|"), tune.first_bar):
        if sum(float(note.partition(":")[2] or 1) for note in bar.split()) != theme.beats_a_bar:
            raise ValueError(f"the bar {bar.strip()!r} does not have {theme.beats_a_bar} beats")
        yield number * theme.beats_a_bar * beat, phrase(tune.instrument, bar, beat)


def _figure(theme: Theme, figure: Accompaniment) -> Iterator[tuple[float, Wave]]:
    count, lowest = len(figure.steps), key_of(figure.lowest)
    seconds = 60 / theme.beats_a_minute * theme.beats_a_bar / count
    for bar, chord in enumerate(theme.chords.split()):
        root = lowest + (key_of(chord.removesuffix("m") + "0") - lowest) % 12
        triad = (0, 3 if chord.endswith("m") else 4, 7)
        for place, step in enumerate(figure.steps):
            if step != ".":
                octave, degree = divmod(int(step), 3)
                held = count - place - len(figure.steps[place + 1 :].lstrip("."))
                wave = figure.instrument(pitch(root + 12 * octave + triad[degree]), held * seconds)
                yield (bar * count + place) * seconds, wave * (1 if place * 2 % count == 0 else 0.75)
