"""A ship or monster as it is shown, which lags behind the rules while it sails."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.render.camera import Camera, zoomed
from game.render.palette import SEA
from game.render.vessels import Heading, chart_sprite
from game.rules.sea.sailing.ship import Ship

FADE_SECONDS = 0.3
_PROTECTED_ALPHA = 150
_WAKE_SECONDS, _WAKE_SPACING = 0.7, 5

_zoomed = lru_cache(maxsize=256)(zoomed)


class ShipSprite:
    def __init__(self, ship: Ship, spot: Vector2, heading: Heading, appeared: float) -> None:
        self.ship, self.spot, self.heading = ship.copy(), spot, heading
        self.sunk = 0.0
        """From 0 to 1 as it goes down."""
        self._appeared = appeared
        self._wake: list[tuple[Vector2, Vector2, float]] = []

    def face(self, way: Vector2) -> None:
        """A slanting course shows its side, which is easier to know a ship by."""
        if abs(way.y) > 1.5 * abs(way.x):
            self.heading = "down" if way.y > 0 else "up"
        elif way.x:
            self.heading = "right" if way.x > 0 else "left"

    def glide(self, spot: Vector2, now: float) -> None:
        way = spot - self.spot
        self.face(way)
        self._wake = [ripple for ripple in self._wake if now - ripple[2] < _WAKE_SECONDS]
        for travelled in range(0, int(way.length()), _WAKE_SPACING):
            self._wake.append((self.spot.move_towards(spot, travelled), way.normalize().rotate(90), now))
        self.spot = spot

    def draw_wake(self, screen: Surface, camera: Camera, now: float) -> None:
        for spot, abeam, made in self._wake:
            age = (now - made) / _WAKE_SECONDS
            for spread in (-1, 1) if age < 1 else ():
                x, y = spot + abeam * spread * (3 + 8 * age)
                radius = camera.zoom * 2.4 * (1 - age) + 0.6
                pygame.draw.circle(screen, SEA[4], camera.to_screen((x, y + 9)), radius)

    def draw(self, screen: Surface, camera: Camera, now: float) -> None:
        ship = self.ship
        image, (left, top) = chart_sprite(ship.kind, ship.side, self.heading, now + ship.id * 0.37)
        image = _zoomed(image, camera.zoom)
        presence = min(1, (now - self._appeared) / FADE_SECONDS) * (1 - self.sunk**2)
        alpha = round(presence * (_PROTECTED_ALPHA if ship.protection else 255))
        if alpha < 255:
            image = image.copy()
            image.set_alpha(alpha)
        x, y = camera.to_screen((self.spot.x - left, self.spot.y - top))
        under = round(image.height * 0.6 * self.sunk)
        screen.blit(image, (x, y + under), (0, 0, image.width, image.height - under))
