"""What comes and goes over the field: bursts, missiles, debris and floating words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from math import atan2, cos, degrees, dist, sin, tau
from random import Random

import pygame
from pygame import Surface

from game.render.actor import Actor
from game.render.camera import Camera
from game.render.comfort import allowed
from game.render.effects import effect
from game.render.ground.renderer import FieldRenderer
from game.render.palette import INK, Colour
from game.scenes.ground.unit_sprite import Spot
from game.ui.canvas import CENTRE, Canvas

CHEST = 1.6
"""Levels above the ground at which missiles fly."""

_MISSILE_CELLS_A_SECOND = 17
_WORD_SECONDS, _WORD_GAP, _WORD_RISE, _WORD_LIFT = 1.2, 0.4, 58, 58
_DEBRIS_SECONDS, _SHAKE_SECONDS = 0.65, 0.3


def between(a: Spot, b: Spot, share: float, hop: float = 0) -> Spot:
    """So far along the way, on an arc that is `hop` levels high in the middle."""
    (x, y, level), (to_x, to_y, to_level) = a, b
    lift = (to_level - level) * share + 4 * hop * share * (1 - share)
    return x + (to_x - x) * share, y + (to_y - y) * share, level + lift


def raised(spot: Spot, levels: float) -> Spot:
    return spot[0], spot[1], spot[2] + levels


@dataclass(frozen=True)
class _Sprite:
    start: float
    seconds: float
    actor: Callable[[float], Actor]
    """Given the share of its time that has passed."""


@dataclass(frozen=True)
class _Word:
    start: float
    spot: Spot
    text: str
    colour: Colour
    size: int


class EffectLayer:
    """Each is given its time beforehand, so skipping ahead simply leaves it behind."""

    def __init__(self, renderer: FieldRenderer) -> None:
        self._renderer = renderer
        self._sprites: list[_Sprite] = []
        self._words: list[_Word] = []
        self._shakes: list[float] = []
        self._scatter = Random(0)

    def burst(self, start: float, name: str, spot: Spot) -> None:
        shown = effect(name)

        def actor(share: float) -> Actor:
            return Actor(*shown.frame(share * shown.duration), *spot, on_top=True)

        self._sprites.append(_Sprite(start, shown.duration, actor))

    def missile(self, start: float, name: str, origin: Spot, target: Spot, *, lobbed: bool = False) -> float:
        """Returns when it arrives."""
        cells = dist(origin[:2], target[:2])
        seconds, hop = (
            (0.5, 2.5 + cells / 2) if lobbed else (0.08 + cells / _MISSILE_CELLS_A_SECOND, cells / 8)
        )

        def actor(share: float) -> Actor:
            spot = between(origin, target, share, hop)
            (x, y), (to_x, to_y) = (
                self._renderer.spot(*spot),
                self._renderer.spot(*between(origin, target, share + 0.01, hop)),
            )
            angle = -540 * share if lobbed else -degrees(atan2(to_y - y, to_x - x))
            image = _turned(effect(name).frame(share * seconds).image, round(angle / 6) * 6 % 360)
            return Actor(image, image.get_rect().center, *spot, on_top=True)

        self._sprites.append(_Sprite(start, seconds, actor))
        return start + seconds

    def debris(self, start: float, spot: Spot, colours: tuple[Colour, ...], pieces: int = 9) -> None:
        for _ in range(pieces):
            way, far = self._scatter.uniform(0, tau), self._scatter.uniform(0.4, 1.7)
            landing = (spot[0] + far * cos(way), spot[1] + far * sin(way), spot[2])
            chip = _chip(self._scatter.choice(colours), self._scatter.randint(2, 4))
            self._throw(start, chip, spot, landing, self._scatter.uniform(1.5, 5))

    def word(self, start: float, spot: Spot, text: str, colour: Colour, size: int = 15) -> None:
        """Words over the same spot take turns."""
        queue = [word.start + _WORD_GAP for word in self._words if dist(word.spot, spot) < 0.5]
        self._words.append(_Word(max([start, *queue]), spot, text, colour, size))

    def shake(self, start: float) -> None:
        if allowed.shake:
            self._shakes.append(start)

    def forget(self, now: float) -> None:
        self._sprites = [sprite for sprite in self._sprites if now < sprite.start + sprite.seconds]
        self._words = [word for word in self._words if now < word.start + _WORD_SECONDS]
        self._shakes = [start for start in self._shakes if now < start + _SHAKE_SECONDS]

    def actors(self, now: float) -> Iterator[Actor]:
        shares = ((sprite, (now - sprite.start) / sprite.seconds) for sprite in self._sprites)
        return (sprite.actor(share) for sprite, share in shares if 0 <= share < 1)

    def tremor(self, now: float) -> tuple[float, float]:
        """How far the picture is thrown off, in the world's pixels."""
        force = max((1 - (now - start) / _SHAKE_SECONDS for start in self._shakes if start <= now), default=0)
        return 5 * force * sin(now * 93), 4 * force * cos(now * 71)

    def draw_words(self, canvas: Canvas, camera: Camera, now: float) -> None:
        for word in self._words:
            share = (now - word.start) / _WORD_SECONDS
            if 0 <= share < 1:
                x, y = self._renderer.spot(*word.spot)
                x, y = canvas.to_layout(camera.to_screen((x, y - _WORD_LIFT)))
                at, alpha = (x, y - _WORD_RISE * share**0.85), round(255 * min(1, 4 * (1 - share)))
                canvas.text(word.text, at, word.size, word.colour, "bold", CENTRE, halo=True, alpha=alpha)

    def _throw(self, start: float, chip: Surface, origin: Spot, landing: Spot, hop: float) -> None:
        def actor(share: float) -> Actor:
            return Actor(chip, (2, 2), *between(origin, landing, share, hop), on_top=True)

        self._sprites.append(_Sprite(start, _DEBRIS_SECONDS * (0.6 + hop / 8), actor))


@lru_cache(maxsize=256)
def _turned(image: Surface, angle: int) -> Surface:
    return pygame.transform.rotate(image, angle)


@cache
def _chip(colour: Colour, size: int) -> Surface:
    chip = Surface((size + 1, size + 1), pygame.SRCALPHA)
    chip.fill(INK[0], (1, 1, size, size))
    chip.fill(colour, (0, 0, size, size))
    return chip
