"""A player who goes through a game's screens, and notes how long each picture took to reach the window."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from time import perf_counter, sleep
from typing import Any, NamedTuple
from unittest.mock import patch

import pygame

from game.scenes.game_scene import GameScene
from game.ui.input.actions import pressed
from tools.benchmarks.speed.window import FRAME_SECONDS, opened

_AFTER_A_CHANGE = 24
"""Frames that belong to it. Its fade is shorter."""
_PLAIN_FRAMES, _MOST_FRAMES = 120, 6000
_LEVEL = "normal"


class Shown(NamedTuple):
    milliseconds: float
    change: str
    """Empty for a frame of plain play."""


class Viewer:
    """It goes by the clock, as a frame may wait for another thread. Only sleep until one is due is free."""

    def __init__(self) -> None:
        self.app = opened()
        self.app.worker.start()
        self.shown: list[Shown] = []
        self.waits: dict[str, float] = {}
        """For each change, the milliseconds until the first picture of its new screen."""
        self._times: list[float] = []
        self._since, self._change, self._frames_left = 0.0, "", 0
        self._flip = self.app.window.flip
        patch.object(self.app.window, "flip", self._timed_flip).start()
        patch("game.scenes.window.loader.wait", self._wait_for_free).start()
        self.app.frame(FRAME_SECONDS)

    @property
    def game(self) -> GameScene[Any, Any, Any]:
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, GameScene))

    @property
    def screen(self) -> str:
        return type(self.app.scene).__name__

    def frame(self, act: Callable[[], object] = tuple, change: str = "") -> None:
        """`act` is part of it. It need name only a change that leaves the scenes as they are."""
        self._times, before, saved = [], self.app.scene, self._autosaved()
        began = self._since = perf_counter()
        act()
        self.app.frame(FRAME_SECONDS)
        took = perf_counter() - began
        self._times[-1] += 1000 * (perf_counter() - self._since)
        if self.app.scene is not before:
            change = f"{type(before).__name__} to {self.screen}"
        elif self._autosaved() is not saved and not self._frames_left:
            change = "autosave"
        if change:
            self._change, self._frames_left = change, _AFTER_A_CHANGE
            self.waits[change] = max(1000 * took, self.waits.get(change, 0))
        self.shown += (Shown(time, self._change if self._frames_left else "") for time in self._times)
        self._frames_left = max(0, self._frames_left - 1)
        sleep(max(0, FRAME_SECONDS - took))

    def linger(
        self,
        frames: int = _AFTER_A_CHANGE + 6,
    ) -> None:
        for _ in range(frames):
            self.frame()

    def look_about(self) -> None:
        """Plain play, with a mouse that wanders over the field."""
        for number in range(_PLAIN_FRAMES):
            self._point((700 + 3 * number, 400 + 2 * number))
            self.frame()

    def until(self, happened: Callable[[], object], change: str = "") -> None:
        for _ in range(_MOST_FRAMES):
            if happened():
                return
            self.frame(change=change)
        raise RuntimeError(f"nothing happens in {self.screen}")

    def until_asked(self, change: str = "") -> None:
        self.until(lambda: self.app.scene is not self.game or self.game.awaits_orders, change)
        self.linger()

    def key(self, action: str) -> None:
        self.app.debouncer.advance(1)
        self.frame(lambda: pygame.event.post(pressed(action)))
        self.linger()

    def click(self, *controls: str) -> None:
        for name in controls:
            if name not in self.app.scene.controls.listed:
                raise RuntimeError(f"{self.screen} has no {name!r} among {[*self.app.scene.controls.listed]}")
            pixel = self.app.canvas.to_pixels(self.app.scene.controls.listed[name].rect).center
            self.app.debouncer.advance(1)
            self._point(pixel)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.frame()
                pygame.event.post(pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT))
            self.linger()

    def visit(self, *ways: str | Callable[[], object]) -> None:
        """Open each screen, by a control, an action or a call, and close it again."""
        home = self.app.scene
        for way in ways:
            if callable(way):
                self.frame(way)
                self.linger()
            elif way in home.controls.listed:
                self.click(way)
            else:
                self.key(way)
            if self.app.scene is home:
                raise RuntimeError(f"{way} opens nothing in {self.screen}")
            self.key("cancel")
            if self.app.scene is not home:
                raise RuntimeError(f"{self.screen} does not close")

    def advice(self) -> Any:
        """The AI's order in the player's place. Finding it is no part of any frame."""
        thinking = self.game.match.advice(self.game.match.view(self.game.side), _LEVEL)
        try:
            while True:
                next(thinking)
        except StopIteration as decided:
            return decided.value

    def give(self, command: object) -> None:
        self.until(lambda: not self._frames_left)
        self.frame(lambda: self.game.give(command))

    def _point(self, pixel: tuple[int, int]) -> None:
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(3, 2), buttons=(0, 0, 0)))

    def _autosaved(self) -> object:
        return getattr(self.app.session, "_autosaved", None)

    def _timed_flip(self, *args: Any) -> None:
        self._flip(*args)
        self._times.append(1000 * (perf_counter() - self._since))
        self._since = perf_counter()

    def _wait_for_free(self, jobs: list[Future[Any]], seconds: float) -> object:
        began = perf_counter()
        ended = wait(jobs, seconds)
        self._since += min(seconds, perf_counter() - began)
        return ended
