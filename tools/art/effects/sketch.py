"""One frame of an effect, drawn in pixels from its anchor: x to the right and y down."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame

from tools.art.colours import INDEX, Indices, blank, shade
from tools.art.noise import Mask, Values, noise
from tools.art.props import collage

SIZE = (288, 400)
ANCHOR = (144, 320)
FIGURE_HALF_WIDTH = 10
CHEST = -24
"""Where a blow lands on a figure that stands on the anchor."""

Spot = tuple[float, float]

Y, X = np.indices(SIZE[::-1]) - np.array(ANCHOR[::-1])[:, None, None] + 0.5
_LUMPS = noise(X / 5, Y / 5) - 0.5
_GRAIN = np.tile([[0.25, 0.75], [1, 0.5]], (SIZE[1] // 2, SIZE[0] // 2))


def ease_out(share: float, power: float = 3) -> float:
    """Fast at first and then slowing, from 0 to 1."""
    return float(1 - (1 - min(max(share, 0), 1)) ** power)


def swell(share: float, peak: float = 0.25) -> float:
    """Rises from 0 to 1 at `peak`, and sinks to 0 at the end."""
    if not 0 < share < 1:
        return 0
    return ease_out(share / peak, 2) if share < peak else 1 - ((share - peak) / (1 - peak)) ** 2


def on_ground(angle: float, reach: float, height: float = 0) -> Spot:
    """A point above a circle on the ground, which the camera sees at half its depth."""
    return reach * np.cos(angle), reach * np.sin(angle) / 2 - height


def around(centre: Spot, angle: float, reach: float) -> Spot:
    return centre[0] + reach * np.cos(angle), centre[1] + reach * np.sin(angle)


class Sketch:
    def __init__(self) -> None:
        self.image = blank(*SIZE)

    def fill(self, area: Mask, colour: str) -> None:
        self.image[area] = INDEX[colour]

    def tint(self, area: Mask, colours: str, steps: Values) -> None:
        self.image[area] = shade(colours, steps[area])

    def disc(self, at: Spot, radius: float, colour: str) -> None:
        self.line([at, at], radius, colour)

    def line(
        self, spots: Sequence[Spot], radius: float, colour: str, end_radius: float | None = None
    ) -> None:
        radii = np.linspace(radius, radius if end_radius is None else end_radius, len(spots))
        for (start, end), (first, last) in zip(pairwise(spots), pairwise(radii), strict=True):
            window = _window([start, end], max(first, last))
            x, y = X[window] - start[0], Y[window] - start[1]
            across, down = end[0] - start[0], end[1] - start[1]
            along = np.clip((x * across + y * down) / (across**2 + down**2 + 1e-9), 0, 1)
            inside = np.hypot(x - along * across, y - along * down) < first + (last - first) * along
            self.image[window][inside] = INDEX[colour]

    def polygon(self, corners: Sequence[Spot], colour: str) -> None:
        stencil = pygame.Surface(SIZE, depth=8)
        pygame.draw.polygon(stencil, 1, [(round(x) + ANCHOR[0], round(y) + ANCHOR[1]) for x, y in corners])
        self.fill(pygame.surfarray.array2d(stencil).T > 0, colour)

    def star(self, at: Spot, outer: float, inner: float, points: int, colour: str, twist: float = 0) -> None:
        if outer >= 1:
            reaches = enumerate([outer, inner] * points)
            self.polygon([around(at, twist + np.pi * tip / points, reach) for tip, reach in reaches], colour)

    def twinkle(self, at: Spot, size: float, colour: str) -> None:
        self.star(at, size, size * 0.3, 4, colour)
        self.star(at, size * 0.45, size * 0.15, 4, "stone3")

    def ground_ring(self, radius: float, width: float, colours: str, wear: float = 0) -> None:
        """Brightest at its outer edge. As `wear` goes from 0 to 1 it breaks up and vanishes."""
        inside = radius - np.hypot(X, Y * 2)
        behind_figure = (np.abs(X) < FIGURE_HALF_WIDTH) & (Y < 0)
        whole = (noise(np.arctan2(Y * 2, X) * 4, 0) >= wear) & ~behind_figure
        steps = (1 - inside / max(width, 1)) * len(colours.split()) - 0.5
        self.tint((inside >= 0) & (inside < width) & whole, colours, steps)

    def puff(self, at: Spot, radius: float, colours: str, tone: float, hollow: float = 0) -> None:
        """A lumpy ball lit from the upper left. As `hollow` nears 1 it thins away from below."""
        if radius < 1:
            return
        window = _window([at], radius * 1.2)
        x, y = (X[window] - at[0]) / radius, (Y[window] - at[1]) / radius
        lumps = _LUMPS[window] * 0.25
        inside = (np.hypot(x, y) + lumps < 1) & (np.hypot(x - 0.3, y - 0.7) + lumps > hollow * 1.7 - 0.2)
        inside &= _GRAIN[window] > hollow * 1.3 - 0.1
        steps = tone + 1.25 - 1.7 * np.hypot(x + 0.3, y + 0.4) + lumps * 2
        self.image[window][inside] = shade(colours, steps[inside])

    def stand(self, image: Indices, at: Spot) -> None:
        collage.stand(self.image, image, at[0] + ANCHOR[0], at[1] + ANCHOR[1])

    def outline(self, colour: str) -> None:
        self.image = collage.outlined(self.image, colour)


def _window(spots: Sequence[Spot], margin: float) -> tuple[slice, slice]:
    pixels = np.array(spots) + ANCHOR
    left, top = np.maximum(pixels.min(0) - abs(margin) - 1, 0).astype(int)
    right, bottom = np.maximum(pixels.max(0) + abs(margin) + 2, 0).astype(int)
    return slice(top, bottom), slice(left, right)
