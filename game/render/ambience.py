"""The sound of a place, such as gulls or engines, looped under the effects."""

from contextlib import suppress

import pygame
from pygame import mixer

from game.content.lands.files import ambience_place, asset
from game.content.mods.stack import in_use

FADE_MILLISECONDS = 900


class Ambience:
    def __init__(self) -> None:
        self._name = ""
        self._sound: mixer.Sound | None = None

    def forget(self) -> None:
        """The device has gone, and its sounds with it."""
        self._name, self._sound = "", None

    def keep_up(self, name: str, gain: float) -> None:
        """Call in each frame, with an open device. It starts again if it was stopped with the effects."""
        name = name if gain else ""
        if name != self._name:
            if self._sound:
                self._sound.fadeout(FADE_MILLISECONDS)
            self._name, self._sound = name, None
            if name and (file := asset(ambience_place(name), in_use())):
                with suppress(OSError, pygame.error):
                    self._sound = mixer.Sound(file)
        if self._sound:
            self._sound.set_volume(gain)
            if not self._sound.get_num_channels():
                self._sound.play(loops=-1, fade_ms=FADE_MILLISECONDS)
