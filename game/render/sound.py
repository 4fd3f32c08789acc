"""Plays the effects and the music in assets/sounds/. Without a device, or a readable file, it stays silent.

An effect `hit` is the file hit.ogg, or any of its takes hit-1.ogg, hit-2.ogg...; a theme is music/NAME.ogg.
"""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import pygame
from pygame import mixer

from game.content.folders import ASSETS
from game.content.lands.files import asset, theme_place
from game.content.mods.sounds import effect_of, modded_takes
from game.content.mods.stack import in_use, when_mods_change
from game.render.ambience import Ambience
from game.render.sound_device import SoundDevice

SOUNDS = ASSETS / "sounds"
COPIES = 3
"""How many of one effect may ring at once."""
GAP = 0.06
"""The seconds in which an effect does not start twice."""
FADE_IN, FADE_OUT = 2.0, 0.7


class Speaker:
    def __init__(self, folder: Path = SOUNDS, clock: Callable[[], float] = time.monotonic) -> None:
        self.theme = ""
        """The music that was last asked for."""
        self.place = ""
        """The ambience that was last asked for."""
        self._ambience = Ambience()
        self._folder = folder
        self._clock = clock
        self._chance = random.Random()  # its own, so that no sound moves anyone's dice
        self._device, self._works = SoundDevice(), False
        self._effects_gain = self._music_gain = 1.0
        self._takes: dict[str, list[mixer.Sound]] = {}
        self._unread: dict[str, list[Path]] = {}
        """The takes of expected effects that are still to be read, one in each frame."""
        self._started: dict[str, float] = {}
        self._playing, self._mods = "", in_use()
        self._fade = 0.0
        self._muted = False
        self._listeners: list[list[str]] = []

    def play(self, name: str) -> None:
        if self._muted or not name:
            return
        for heard in self._listeners:
            heard.append(name)
        now = self._clock()
        if not self._effects_gain or now - self._started.get(name, -GAP) < GAP or not self._ready:
            return
        self.expect(name)
        while name in self._unread and not self._takes[name]:
            self._read_a_take(name)
        takes = self._takes[name]
        if not takes or sum(take.get_num_channels() for take in takes) >= COPIES:
            return
        self._started[name] = now
        # The take just played waits at the back, where it is not chosen next.
        takes.append(takes.pop(self._chance.randrange(max(1, len(takes) - 1))))
        takes[-1].set_volume(self._effects_gain * self._chance.uniform(0.85, 1))
        takes[-1].play()

    def expect(self, name: str) -> None:
        """It will soon be played, in a frame that may have enough to do without reading it."""
        if self._ready and name not in self._takes:
            self._takes[name] = []
            if files := files_of(name, self._folder):
                self._unread[name] = files

    def music(self, name: str, ambience: str = "") -> None:
        """Loop this theme and this ambience, or none for "". The change is made by `advance`."""
        self.theme, self.place = name, ambience

    def read_ahead(self, ambience: str) -> None:
        """While a screen is loaded: an ambience takes several frames to read."""
        if self._ready:
            self._ambience.keep_up(ambience, self._effects_gain)

    def advance(self, seconds: float) -> None:
        """Call after each frame is shown. It opens the device, and fades one theme out and the next in."""
        wanted = self.theme if self._music_gain else ""
        if not (wanted or self._playing or self._effects_gain) or not self._open(seconds):
            return
        self._ambience.keep_up(self.place, self._effects_gain)
        if self._unread:
            self._read_a_take(next(iter(self._unread)))
        if wanted == self._playing:
            self._fade = min(1.0, self._fade + seconds / FADE_IN)
        else:
            self._fade = max(0.0, self._fade - seconds / FADE_OUT)
        mixer.music.set_volume(self._music_gain * self._fade)
        if wanted != self._playing and not self._fade:
            self._start(wanted)

    def notice(self, event: pygame.Event) -> None:
        """Give it every event, so that it learns of an output that is pulled out."""
        self._device.notice(event)

    def forget(self) -> None:
        """Effects are read again as they are needed. The theme starts again if the mods have changed."""
        self._forget_takes()
        if self._playing and self._mods != in_use():
            self._playing = " "  # which is no theme's name

    def hush(self) -> None:
        """Stop every effect at once. The music, which tells no secrets, goes on."""
        if mixer.get_init():
            mixer.stop()

    def set_volumes(self, master: int, effects: int, music: int) -> None:
        """Each from 0 to 100."""
        self._effects_gain = _gain(master) * _gain(effects)
        self._music_gain = _gain(master) * _gain(music)

    @contextmanager
    def muted(self) -> Iterator[None]:
        """No effect starts inside."""
        before, self._muted = self._muted, True
        try:
            yield
        finally:
            self._muted = before

    @contextmanager
    def listening(self) -> Iterator[list[str]]:
        """Collects the name of each effect asked for inside, unless muted, with or without a device."""
        self._listeners.append([])
        try:
            yield self._listeners[-1]
        finally:
            self._listeners.pop()

    @property
    def _ready(self) -> bool:
        return bool(self._works and mixer.get_init())

    def _open(self, seconds: float) -> bool:
        if not self._ready:
            self._forget_takes()
            self._ambience.forget()
            self._playing, self._fade = "", 0.0
            self._works = self._device.open(seconds)
        return self._works

    def _read_a_take(self, name: str) -> None:
        files = self._unread[name]
        with suppress(OSError, pygame.error):
            self._takes[name].insert(0, mixer.Sound(files.pop()))
        if not files:
            del self._unread[name]

    def _forget_takes(self) -> None:
        self._takes.clear()
        self._unread.clear()

    def _start(self, theme: str) -> None:
        self._playing, self._mods = theme, in_use()
        mixer.music.stop()
        if theme:
            with suppress(OSError, pygame.error):
                own = asset(theme_place(theme), in_use()) if in_use() else None
                mixer.music.load(own or self._folder / "music" / f"{theme}.ogg")
                mixer.music.play(loops=-1)


def files_of(name: str, folder: Path = SOUNDS) -> list[Path]:
    """The takes of an effect: none if there is no such effect."""
    return list(modded_takes().get(name) or _takes_in(folder).get(name, []))


@cache
def _takes_in(folder: Path) -> dict[str, list[Path]]:
    takes: dict[str, list[Path]] = {}
    for path in sorted(folder.glob("*.ogg")):
        takes.setdefault(effect_of(path), []).append(path)
    return takes


def _gain(volume: int) -> float:
    # Steeper than a straight line, on which half way sounds nearly as loud as full.
    return float((min(max(volume, 0), 100) / 100) ** 1.5)


speaker = Speaker()
when_mods_change(speaker.forget)
play = speaker.play
expect = speaker.expect
music = speaker.music
read_ahead = speaker.read_ahead
advance = speaker.advance
notice = speaker.notice
hush = speaker.hush
set_volumes = speaker.set_volumes
muted = speaker.muted
listening = speaker.listening
