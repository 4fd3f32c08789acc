"""What plays over the board for a moment: effects, shots in flight, and words that float up."""

from typing import NamedTuple

import pygame
from pygame import Vector2

from game.render.camera import Camera, zoomed
from game.render.effects import Effect
from game.render.palette import Colour
from game.render.picture import Frame
from game.ui import kit
from game.ui.canvas import CENTRE, Canvas
from game.ui.theme import GLEAM, OUTLINE

_CRY_SECONDS, _CRY_ROW = 1.6, 22
_DOT_GAP = 9
_ARC = 0.28
"""A shot rises by this share of its distance."""


class _Burst(NamedTuple):
    start: float
    spot: Vector2
    effect: Effect


class _Cry(NamedTuple):
    start: float
    spot: Vector2
    words: str
    colour: Colour


class _Shot(NamedTuple):
    start: float
    seconds: float
    origin: Vector2
    target: Vector2
    missile: Effect

    def at(self, share: float) -> Vector2:
        return _in_flight(self.origin, self.target, share)


class EffectLayer:
    def __init__(self) -> None:
        self._bursts: list[_Burst] = []
        self._cries: list[_Cry] = []
        self._shots: list[_Shot] = []

    def burst(self, now: float, spot: Vector2, effect: Effect) -> None:
        self._bursts.append(_Burst(now, spot, effect))

    def cry(self, now: float, spot: Vector2, words: str, colour: Colour) -> None:
        self._cries.append(_Cry(now, spot, words, colour))

    def shoot(self, now: float, seconds: float, origin: Vector2, target: Vector2, missile: Effect) -> None:
        self._shots.append(_Shot(now, seconds, origin, target, missile))

    def expire(self, now: float) -> None:
        self._bursts = [one for one in self._bursts if now - one.start < one.effect.duration]
        self._cries = [one for one in self._cries if now - one.start < _CRY_SECONDS]
        self._shots = [one for one in self._shots if now - one.start < one.seconds]

    def draw(self, canvas: Canvas, camera: Camera, now: float) -> None:
        self.expire(now)
        for burst in self._bursts:
            draw_frame(canvas, camera, burst.effect.frame(now - burst.start), burst.spot)
        for shot in self._shots:
            share = (now - shot.start) / shot.seconds
            course = (shot.at(share + 0.01) - shot.at(share)).as_polar()[1]
            image = pygame.transform.rotate(shot.missile.frame(now - shot.start).image, -course)
            draw_frame(canvas, camera, Frame(image, image.get_rect().center), shot.at(share))
        self._draw_cries(canvas, camera, now)

    def _draw_cries(self, canvas: Canvas, camera: Camera, now: float) -> None:
        """Later words push earlier ones from the same spot upwards."""
        lowest: dict[tuple[float, float], float] = {}
        for start, spot, words, colour in reversed(self._cries):
            age, (x, y) = now - start, canvas.to_layout(camera.to_screen((spot.x, spot.y - 16)))
            y = lowest[spot.x, spot.y] = min(
                y - 22 * age, lowest.get((spot.x, spot.y), y + _CRY_ROW) - _CRY_ROW
            )
            alpha = min(255, round((_CRY_SECONDS - age) * 600))
            canvas.text(words, (x, y), 19, colour, "bold", CENTRE, halo=True, alpha=alpha)


def draw_frame(canvas: Canvas, camera: Camera, frame: Frame, spot: Vector2) -> None:
    image, (left, top) = frame
    canvas.screen.blit(zoomed(image, camera.zoom), camera.to_screen((spot.x - left, spot.y - top)))


def draw_trajectory(canvas: Canvas, camera: Camera, now: float, origin: Vector2, target: Vector2) -> None:
    """The dotted way that a shot would take."""
    dots = round(origin.distance_to(target) / _DOT_GAP)
    for dot in range(1, dots - 2):
        spot = _in_flight(origin, target, (dot + now * 2 % 1) / dots)
        at = canvas.to_layout(camera.to_screen((spot.x, spot.y)))
        canvas.polygon(OUTLINE, at, kit.star(3.4, 6))
        canvas.polygon(GLEAM, at, kit.star(2.2, 6))


def _in_flight(origin: Vector2, target: Vector2, share: float) -> Vector2:
    height = 4 * share * (1 - share) * _ARC * origin.distance_to(target)
    return origin + (target - origin) * share - (0, height)
