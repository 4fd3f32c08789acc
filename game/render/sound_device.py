"""Keeps the mixer open on the system's sound output, which may come and go while the game runs."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pygame
from pygame import mixer

CHANNELS = 24
RETRY_SECONDS = 3.0


class SoundDevice:
    def __init__(self) -> None:
        self._tried = False
        self._wait = 0.0

    def open(self, seconds: float) -> bool:
        """Call in each frame while the mixer is closed. True if it has now opened."""
        self._wait -= seconds
        if self._wait > 0:
            return False
        with _no_complaints(), suppress(pygame.error):
            # Asked to open an output when there is none, Windows takes eight seconds to refuse.
            if not self._tried or _has_output():
                mixer.init(44100, -16, 2, 1024)
                mixer.set_num_channels(CHANNELS)
        opened = bool(mixer.get_init())
        self._tried, self._wait = True, 0 if opened else RETRY_SECONDS
        return opened

    def notice(self, event: pygame.Event) -> None:
        """SDL moves to a new default output by itself, but plays on in silence when it has lost its own."""
        in_use = event.type == pygame.AUDIODEVICEREMOVED and event.which and not event.iscapture
        if in_use and mixer.get_init():
            mixer.quit()
            self._wait = RETRY_SECONDS / 6  # for the system to choose the next


def _has_output() -> bool:
    from pygame._sdl2 import audio, sdl2  # which most games never need

    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return bool(audio.get_audio_device_names())
    except sdl2.error:
        return False
    finally:
        mixer.quit()  # `mixer.init` does nothing while SDL's audio is running


@contextmanager
def _no_complaints() -> Iterator[None]:
    """ALSA writes straight to the terminal when it finds no card."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed program may have no standard error
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
        yield
