"""Pictures that come and go over a board: bursts, and missiles in flight."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import atan2, degrees
from typing import NamedTuple

import pygame
from pygame import Surface

from game.render.effects import Effect
from game.render.frame import Frame
from game.scenes.parts.spots import Spot, between, flat_point
from game.ui.canvas import Point

Pose = Callable[[Frame, float, float], Frame]
"""How a missile lies, given its frame, its course in degrees left of east, and the share flown."""

_ANGLE_STEP = 6


def pointing(frame: Frame, course: float, share: float) -> Frame:
    return _turned(frame.image, round(course / _ANGLE_STEP) * _ANGLE_STEP % 360)


class _Showing(NamedTuple):
    start: float
    seconds: float
    picture: Callable[[float], tuple[Frame, Spot]]
    """Given the share of its time that has passed."""


class EffectLayer:
    """Each is given its time beforehand, so skipping ahead simply leaves it behind."""

    def __init__(self, project: Callable[[float, float, float], Point] = flat_point) -> None:
        """`project` tells where the board draws a spot."""
        self._project = project
        self._showings: list[_Showing] = []

    def show(self, start: float, seconds: float, picture: Callable[[float], tuple[Frame, Spot]]) -> None:
        self._showings.append(_Showing(start, seconds, picture))

    def burst(self, start: float, effect: Effect, spot: Spot) -> None:
        self.show(start, effect.duration, lambda share: (effect.frame(share * effect.duration), spot))

    def fly(
        self,
        start: float,
        seconds: float,
        missile: Effect,
        ends: tuple[Spot, Spot],
        hop: float,
        pose: Pose = pointing,
    ) -> None:
        def picture(share: float) -> tuple[Frame, Spot]:
            spot, ahead = between(*ends, share, hop), between(*ends, share + 0.01, hop)
            (x, y), (to_x, to_y) = self._project(*spot), self._project(*ahead)
            return pose(missile.frame(share * seconds), -degrees(atan2(to_y - y, to_x - x)), share), spot

        self.show(start, seconds, picture)

    def frames(self, now: float) -> Iterator[tuple[Frame, Spot]]:
        """Those that show now, for the board to draw."""
        self._showings = [one for one in self._showings if now < one.start + one.seconds]
        return (one.picture((now - one.start) / one.seconds) for one in self._showings if one.start <= now)


@lru_cache(maxsize=256)
def _turned(image: Surface, angle: int) -> Frame:
    turned = pygame.transform.rotate(image, angle)
    return Frame(turned, turned.get_rect().center)
