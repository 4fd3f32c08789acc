"""What moves between the ground and the figures: rain, snow, ash, wisps of fog, and the light of spells."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.render.camera import Camera, Point
from game.render.comfort import allowed
from game.render.compositor import Target, surface_of
from game.render.ground.lights import glow, pool_size
from game.render.ground.sky import Shine, Sky, scaled
from game.render.memory import cleared_with_screen
from game.render.palette import FIRE, Colour
from game.render.picture import from_pixels, packed
from game.render.projection import Projection
from game.render.surfaces import clear_surface
from game.rules.ground.sky import Look

MOST_FLARES = 4
_WHITE = (255, 255, 255)
_USUAL_HEIGHT = 720
"""Of the window, for which sizes and speeds are given."""


class Flare(NamedTuple):
    """The light of something that comes and goes."""

    shine: Shine
    strength: float
    at: Point
    """In the world."""


class _Swarm(NamedTuple):
    shape: str
    colour: Colour
    alpha: int
    size: int
    number: int
    """On the screen at once."""
    speed: Point
    """In pixels a second."""
    sway: float = 0
    glows: bool = False
    """It keeps its colour at any hour."""


_DROP = (208, 226, 250)
_SWARMS: dict[Look, tuple[_Swarm, ...]] = {
    "clear": (),
    "rain": (
        _Swarm("ring", _DROP, 150, 12, 36, (0, 0)),
        _Swarm("streak", _DROP, 105, 14, 150, (-130, 560)),
        _Swarm("streak", _DROP, 160, 26, 70, (-200, 860)),
    ),
    "fog": (_Swarm("wisp", (226, 232, 238), 84, 440, 9, (11, 1), 5),),
    "snow": (
        _Swarm("dot", _WHITE, 190, 2, 150, (-14, 30), 7),
        _Swarm("dot", _WHITE, 230, 3, 80, (-22, 48), 12),
        _Swarm("dot", _WHITE, 240, 5, 22, (-34, 72), 18),
    ),
    "ash": (
        _Swarm("dot", (196, 188, 184), 190, 2, 130, (20, 22), 9),
        _Swarm("dot", (58, 50, 54), 220, 4, 50, (32, 36), 14),
        _Swarm("dot", (214, 206, 200), 200, 4, 26, (38, 42), 16),
        _Swarm("ember", FIRE[3], 255, 9, 24, (26, -30), 20, glows=True),
    ),
}
_RING_FRAMES, _RING_SECONDS = 3, 0.4


class Air:
    def __init__(self, sky: Sky) -> None:
        self._sky, self._strength = sky, sky.grade.lights
        scatter = np.random.default_rng(0)
        self._swarms = _SWARMS[sky.look]
        self._numbers = [swarm.number for swarm in self._swarms]
        self._chances = np.hstack([np.empty((3, 0)), *(scatter.random((3, n)) for n in self._numbers)])

    def draw_weather(self, screen: Target, camera: Camera, seconds: float) -> None:
        """Each speck's place follows from the time alone. It is tied to the ground, so it pans with it."""
        if not (allowed.motion and self._swarms):
            return
        scale, (left, top) = max(1, screen.height / _USUAL_HEIGHT), camera.to_screen((0, 0))
        images, facts = list[Surface](), []
        for swarm in self._swarms:
            colour = swarm.colour if swarm.glows else self._sky.lit(swarm.colour)
            looks = _images(swarm.shape, (*colour, swarm.alpha), round(swarm.size * scale))
            ring = swarm.shape == "ring"
            facts.append((len(images), len(looks), *looks[0].size, *swarm.speed, swarm.sway, ring))
            images += looks
        # From here on, each name has a value for each speck of all the swarms.
        first, count, width, height, right, fall, sway, rings = np.array(facts).T.repeat(self._numbers, 1)
        across, down, own = self._chances
        ages = seconds / _RING_SECONDS + own
        drops = np.floor(ages) * rings  # each ring falls somewhere else
        across, down = across + drops * own * 7.31, down + drops * across * 3.77
        travel, wide, high = seconds * scale * (0.8 + 0.4 * own), screen.width + width, screen.height + height
        aside = sway * scale * np.sin(seconds * (0.6 + own) + own * 40)
        x = (across * wide + left + travel * right + aside) % wide - width
        y = (down * high + top + travel * fall) % high - height
        chosen = first + np.where(rings, ages % 1, own) * count
        places = zip(x.astype(int).tolist(), y.astype(int).tolist(), strict=True)
        screen.fblits(zip(map(images.__getitem__, chosen.astype(int).tolist()), places, strict=True))

    def draw_flares(self, screen: Target, camera: Camera, grid: Projection, flares: Sequence[Flare]) -> None:
        if not (self._strength and allowed.flashes):
            return
        lit: list[Rect] = []
        for shine, strength, at in sorted(flares, key=lambda flare: -flare.strength * flare.shine.radius):
            middle = camera.to_screen(at)
            if len(lit) == MOST_FLARES or any(core.collidepoint(middle) for core in lit):
                continue
            width, height = pool_size(grid, shine.radius)
            size = round(width * camera.zoom), round(height * camera.zoom)
            rect = Rect((0, 0), size).move_to(center=middle)
            lit.append(rect.scale_by(0.4))
            if shown := rect.clip(screen.get_rect()):
                # Most of it is the ground's own colour made brighter, so that the ground's detail shows.
                ground = surface_of(screen).subsurface(shown).copy()
                ground.fill((40, 34, 20), special_flags=pygame.BLEND_RGB_ADD)
                ground.fill(
                    scaled(shine.colour, strength * self._strength), special_flags=pygame.BLEND_RGB_MULT
                )
                ground.blit(
                    glow(size, _WHITE), rect.move(-shown.x, -shown.y), special_flags=pygame.BLEND_RGB_MULT
                )
                surface_of(screen).fblits([(ground, shown)] * 2, pygame.BLEND_RGB_ADD)


@cleared_with_screen
@lru_cache(16)
def _images(shape: str, colour: tuple[int, int, int, int], size: int) -> tuple[Surface, ...]:
    images = _drawn(shape, colour, size)
    return tuple(map(packed, images)) if shape == "wisp" else images  # small ones blend faster as they are


def _drawn(shape: str, colour: tuple[int, int, int, int], size: int) -> tuple[Surface, ...]:
    if shape == "ring":
        return tuple(_ring(colour, size, (frame + 1) / _RING_FRAMES) for frame in range(_RING_FRAMES))
    if shape == "wisp":
        return tuple(_tinted(colour, _wisp(size, seed)) for seed in range(3))
    y, x = np.mgrid[-1 : 1 : (size + 2) * 1j, -1 : 1 : (size + 2) * 1j][:, 1:-1, 1:-1]
    if shape == "streak":
        thin = np.clip(1.1 - abs(x + 0.23 * y) * size / 2 / max(1, size / 26), 0, 1) * (0.6 + 0.4 * y)
        return (_tinted(colour, thin[:, size // 3 : size - size // 3]),)
    away = np.hypot(x, y)
    if shape == "ember":
        return (_tinted(colour, np.where(away < 0.28, 1, np.clip(0.9 - away, 0, 1) * 0.6)),)
    return (_tinted(colour, np.clip((0.95 - away) * size, 0, 1)),)


def _ring(colour: tuple[int, int, int, int], size: int, share: float) -> Surface:
    image = clear_surface((size, size // 2))
    faded = (*colour[:3], round(colour[3] * (1.25 - share)))
    pygame.draw.ellipse(image, faded, image.get_rect().scale_by(share), 1)
    return image


def _wisp(width: int, seed: int) -> NDArray[np.float32]:
    """Long puffs that overlap, and fade to nothing at the picture's edge."""
    x = np.linspace(-1, 1, width, dtype=np.float32)
    y = np.linspace(-1, 1, width // 5, dtype=np.float32)[:, None]
    thickness = np.zeros((len(y), width), np.float32)
    for right, down, long in np.random.default_rng(seed).uniform(-0.55, 0.55, (7, 3)).tolist():
        thickness += np.exp(-(((x - right) / (0.36 + 0.3 * long)) ** 2)) * np.exp(-(((y - down) / 0.26) ** 2))
    thickness *= (1 - x**4) * (1 - y**2) / thickness.max()
    return np.clip(thickness * 1.3 - 0.04, 0, 1)


def _tinted(colour: tuple[int, int, int, int], thickness: NDArray[np.floating]) -> Surface:
    pixels = np.full((*thickness.shape, 4), colour, np.uint8)
    pixels[..., 3] = thickness * colour[3]
    return from_pixels(pixels)
