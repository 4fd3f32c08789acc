"""A troop as it is shown, which lags behind the rules while it marches and fights."""

from copy import copy
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.render.camera import Camera, zoomed
from game.render.comfort import allowed
from game.render.troops import Animation, duration, troop_sprite
from game.rules.sea.war.troop import Troop

_FLASH_SECONDS, _FLASH = 0.16, (150, 130, 110)

_zoomed = lru_cache(maxsize=512)(zoomed)


class TroopSprite:
    def __init__(self, troop: Troop, spot: Vector2, *, facing_left: bool) -> None:
        self.troop, self.spot, self.facing_left = copy(troop), spot, facing_left
        self.moved_up = float("-inf")
        """When it last did something. The latest of a stack stands in front."""
        self._act: Animation | None = None
        self._struck = float("-inf")

    @property
    def is_running(self) -> bool:
        return self._act == "run"

    def face(self, spot: Vector2) -> None:
        if spot.x != self.spot.x:
            self.facing_left = spot.x < self.spot.x

    def act(self, animation: Animation | None, now: float) -> None:
        self._act, self.moved_up = animation, now

    def stand(self, troop: Troop, spot: Vector2) -> None:
        self.troop, self.spot, self._act = copy(troop), spot, None

    def wound(self, points: int, now: float) -> None:
        self.troop.health, self._struck = max(0, self.troop.health - points), now

    def pose(self, now: float) -> tuple[Animation, float]:
        """What it is doing, and for how long it has."""
        age = now - self.moved_up
        if self._act and (self._act != "attack" or age < duration("attack")):
            return self._act, age
        if self.troop.fortified:
            return "fortify", duration("fortify")
        return "attack" if self.troop.job else "idle", (now + self.troop.id * 0.37) % duration("idle")

    def draw(self, screen: Surface, camera: Camera, now: float, aside: tuple[int, int] = (0, 0)) -> None:
        troop = self.troop
        image, anchor = troop_sprite(troop.kind, troop.side, *self.pose(now), facing_left=self.facing_left)
        image = _zoomed(image, camera.zoom)
        if allowed.flashes and now - self._struck < _FLASH_SECONDS:
            image = image.copy()
            image.fill(_FLASH, special_flags=pygame.BLEND_RGB_ADD)
        x, y = self.spot + aside - anchor
        screen.blit(image, camera.to_screen((x, y)))
