"""A unit as the screen shows it, which during an animation is behind the rules."""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache

import pygame
from pygame import Surface

from game.render.actor import Actor
from game.render.comfort import allowed
from game.render.effects import effect
from game.render.figures import Animation, Facing, base_ring, figure
from game.render.memory import cleared_with_screen
from game.render.palette import SIDE_TONES
from game.render.picture import Frame
from game.rules.ground.battle import Battle
from game.rules.ground.unit import Unit

Spot = tuple[float, float, float]
"""A cell's x and y, and a level, with fractions."""

_FLASH_SECONDS = 0.1
_CONDITION_ALPHA = 190  # the figure has to be recognised through it


class UnitSprite:
    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.figure = figure(unit.character.kind, unit.side)
        self.facing: Facing = "se"
        self.flashed_at = -1.0
        self._animation: Animation = "idle"
        self._since = 0.0
        self._conditions = battle.catalogue.conditions
        self.catch_up(battle, unit)

    def catch_up(self, battle: Battle, unit: Unit) -> None:
        self.unit = copy(unit)
        if self._animation in ("walk", "die"):
            self._animation = "idle"
        self.spot: Spot = (*unit.cell, battle.field[unit.cell].floor)
        self.alpha = 255 if unit.fighting else 0
        self.spent = unit.side == battle.turn and not battle.deploying and not battle.actions_left(unit)

    def play(self, animation: Animation, since: float) -> None:
        self._animation, self._since = animation, since

    def face(self, right: float, down: float) -> None:
        """Turn towards a direction on the screen."""
        east = self.facing[1] == "e" if abs(right) < 1 else right > 0
        self.facing = ("se" if east else "sw") if down > -1 else ("ne" if east else "nw")

    def frame(self, now: float) -> Frame:
        animation, seconds = self._animation, now - self._since
        if animation == "idle" or (
            animation not in ("walk", "die") and seconds > self.figure.duration(animation)
        ):
            animation, seconds = "idle", now + self.unit.id * 0.37  # so that an army does not breathe in step
        return self.figure.frame(animation, self.facing, seconds)

    def actors(self, now: float, *, selected: bool) -> Iterator[Actor]:
        if not self.alpha:
            return
        image, anchor = self.frame(now)
        if allowed.flashes and 0 <= now - self.flashed_at < _FLASH_SECONDS:
            image = _whitened(image)
        elif self.spent and self._animation != "walk":
            image = _dimmed(image)
        fighting = self.unit.fighting
        if fighting:
            yield Actor(*base_ring(self.unit.side, selected), *self.spot, flat=True, alpha=self.alpha)
        silhouette = SIDE_TONES[self.unit.side][1] if fighting else None
        yield Actor(image, anchor, *self.spot, silhouette=silhouette, alpha=self.alpha)
        for condition in self.unit.conditions:
            if picture := self._conditions[condition.name].picture:
                yield Actor(*effect(picture).frame(now), *self.spot, alpha=_CONDITION_ALPHA)


@cleared_with_screen
@lru_cache(maxsize=64)
def _whitened(image: Surface) -> Surface:
    white = image.copy()
    white.fill((220, 220, 220), special_flags=pygame.BLEND_RGB_ADD)
    return white


@cleared_with_screen
@lru_cache(maxsize=256)
def _dimmed(image: Surface) -> Surface:
    dim = image.copy()
    dim.fill((182, 182, 198), special_flags=pygame.BLEND_RGB_MULT)
    return dim
