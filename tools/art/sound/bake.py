"""Writes assets/sounds/."""

from io import BytesIO
from pathlib import Path
from zlib import crc32

import numpy as np
import soundfile
from numpy.random import Generator

from tools.art.sound.ambiences import AMBIENCES, record_loop
from tools.art.sound.effects import EFFECTS, Effect
from tools.art.sound.foley import Foley
from tools.art.sound.themes import THEMES, Theme, perform
from tools.art.sound.waves import RATE, Wave, band, edged, loudness

PEAK = 0.7
"""Leaves room for the encoder's overshoot, and for effects that sound together."""
MUSIC_LOUDNESS = -28
"""Of a theme's loudest three seconds."""
AMBIENCE_LOUDNESS = -38
_MARGIN = 4096
"""Samples of silence at both ends, for a filter to ring into."""


def bake(assets: Path) -> None:
    folder = assets / "sounds"
    (folder / "music").mkdir(parents=True, exist_ok=True)
    for name, effect in EFFECTS.items():
        for take in range(1, effect.takes + 1):
            stem = f"{name}-{take}" if effect.takes > 1 else name
            write_ogg(folder / f"{stem}.ogg", record(effect, stem))
    for name, theme in THEMES.items():
        write_ogg(folder / "music" / f"{name}.ogg", record_theme(theme, name))
    (folder / "ambience").mkdir(exist_ok=True)
    for name, ambience in AMBIENCES.items():
        loop = record_loop(ambience, _chance(name))
        gain = 10 ** ((AMBIENCE_LOUDNESS - loudness(loop.mean(axis=1), 3)) / 20)
        write_ogg(folder / "ambience" / f"{name}.ogg", loop * gain)


def record(effect: Effect, stem: str) -> Wave:
    """The take of this name: trimmed, and at the effect's loudness unless that would pass the peak."""
    wave = band(np.pad(effect.recipe(Foley(_chance(stem))), _MARGIN), 35, 9000)[_MARGIN - 64 :]
    wave = edged(wave[: np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 400)[-1] + 256], 0.001, 0.01)
    return np.asarray(wave * min(10 ** ((effect.loudness - loudness(wave)) / 20), PEAK / np.abs(wave).max()))


def record_theme(theme: Theme, name: str) -> Wave:
    music = perform(theme, _chance(name))
    return np.asarray(music * 10 ** ((MUSIC_LOUDNESS - loudness(music.mean(axis=1), 3)) / 20))


def _chance(name: str) -> Generator:
    return np.random.default_rng(crc32(name.encode()))


def write_ogg(path: Path, wave: Wave) -> None:
    encoded = BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, wave.ndim, format="OGG", compression_level=0.6) as file:
        for start in range(0, len(wave), RATE):  # the encoder overflows its stack on one long write
            file.write(wave[start : start + RATE])
    encoded.seek(0)
    # Every Ogg stream gets a random serial number, so a file that sounds the same is left as it is.
    if not (path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0])):
        path.write_bytes(encoded.getvalue())
