"""The camera's push on a boss who enters, and on the blow that ends a battle.

It enlarges the finished picture, since a change of zoom would draw the whole field anew.
"""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.render.comfort import allowed
from game.render.compositor import Target, surface_of
from game.render.timeline import Timeline
from game.scenes.parts.spots import Spot

_ZOOM, _EASE_OUT = 1.7, 0.3
_PAUSE, _PAUSE_PACE = 0.09, 0.15
"""So many of the timeline's seconds pass at this pace."""


class _Shot(NamedTuple):
    spot: Spot
    start: float
    nearest: float
    end: float


class CloseUp:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._shots: list[_Shot] = []
        self._paused_at: float | None = None

    def push(self, spot: Spot, start: float, nearest: float, end: float) -> None:
        self._shots = [shot for shot in self._shots if shot.end > self._timeline.now]
        self._shots.append(_Shot(spot, start, nearest, end))
        self._timeline.at(end, lambda: None)

    def pause(self, time: float) -> None:
        self._paused_at = time

    @property
    def pace(self) -> float:
        """The share of its usual speed at which time should pass."""
        paused = self._paused_at is not None and 0 <= self._timeline.now - self._paused_at < _PAUSE
        return _PAUSE_PACE if paused else 1

    def draw(self, screen: Target, pixel_of: Callable[[Spot], tuple[int, int]]) -> None:
        now = self._timeline.now
        shot = next((shot for shot in self._shots if shot.start < now < shot.end), None)
        if not shot or not allowed.motion:
            return
        share = min(1, (now - shot.start) / (shot.nearest - shot.start), (shot.end - now) / _EASE_OUT)
        share, whole = share * share * (3 - 2 * share), screen.get_rect()
        part = Rect((0, 0), Vector2(whole.size) / (1 + (_ZOOM - 1) * share))
        middle = Vector2(whole.center).lerp(pixel_of(shot.spot), share)
        part = part.move_to(center=middle).clamp(whole)
        surface = surface_of(screen)
        pygame.transform.scale(surface.subsurface(part).copy(), whole.size, surface)
