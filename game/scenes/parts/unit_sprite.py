"""A unit as the screen shows it, which during an animation is behind the rules."""

from copy import copy
from functools import lru_cache
from math import inf
from typing import Generic, Protocol, TypeVar

import pygame
from pygame import Surface

from game.render.comfort import allowed
from game.render.frame import Frame
from game.render.memory import cleared_with_screen
from game.render.palette import Colour

_OUT_OF_STEP = 0.37
"""Seconds from one unit to the next, so that an army does not breathe in step."""
_DIMMED = (182, 182, 198)


class Numbered(Protocol):
    @property
    def id(self) -> int: ...


_Unit = TypeVar("_Unit", bound=Numbered)
_Animation = TypeVar("_Animation", bound=str)


class UnitSprite(Generic[_Unit, _Animation]):
    """A kind of unit fills in `picture`, and `length_of` if it has animations that end by themselves."""

    flash: tuple[float, Colour] = 0, (0, 0, 0)
    """For how many seconds a blow lights it up, and with what."""

    def __init__(self, unit: _Unit) -> None:
        self.unit = copy(unit)
        self.animation: _Animation | None = None
        self.since = self._struck = -inf

    def picture(self, animation: _Animation | None, seconds: float) -> Frame:
        """So long into an animation, or with none, at rest."""
        raise NotImplementedError

    def length_of(self, animation: _Animation) -> float:
        return inf

    def catch_up(self, unit: _Unit) -> None:
        self.unit = copy(unit)
        if self.animation and self.length_of(self.animation) == inf:
            self.animation = None

    def play(self, animation: _Animation | None, since: float) -> None:
        self.animation, self.since = animation, since

    def strike(self, time: float) -> None:
        self._struck = time

    def frame(self, now: float, *, dim: bool = False) -> Frame:
        if self.animation and now - self.since < self.length_of(self.animation):
            image, anchor = self.picture(self.animation, now - self.since)
        else:
            image, anchor = self.picture(None, now + self.unit.id * _OUT_OF_STEP)
        seconds, light = self.flash
        if allowed.flashes and 0 <= now - self._struck < seconds:
            image = _tinted(image, light, pygame.BLEND_RGB_ADD)
        elif dim:
            image = _tinted(image, _DIMMED, pygame.BLEND_RGB_MULT)
        return Frame(image, anchor)


@cleared_with_screen
@lru_cache(maxsize=320)
def _tinted(image: Surface, colour: Colour, blend: int) -> Surface:
    tinted = image.copy()
    tinted.fill(colour, special_flags=blend)
    return tinted
