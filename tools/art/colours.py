"""Index images: arrays of (rows, columns) that hold palette indices, so that all art stays on the palette."""

from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.render.palette import RAMPS

Indices = NDArray[np.integer[Any]]

CLEAR = -1
_COLOURS = {f"{name}{step}": colour for name, tones in RAMPS.items() for step, colour in enumerate(tones)}
INDEX = {name: index for index, name in enumerate(_COLOURS)}
"""A colour's index by its name, such as `leaf3`."""
RGB = np.array(list(_COLOURS.values()), np.uint8)

# Dark to light. Where chains share a colour, the later one decides its neighbours.
_CHAINS = (
    "leaf1 moss0 leaf3",
    "earth2 skin0 skin1 earth5",
    "ink1 violet0 violet1 violet2 violet3 stone3",
    "earth0 fire0 fire1 fire2 fire3 fire4 stone3",
    "ink2 blue0 blue1 blue2 sea4",
    "ink2 sea0 sea1 sea2 sea3 sea4 stone3",
    "ink1 leaf0 leaf1 leaf2 leaf3 leaf4 leaf5 earth5",
    "ink0 earth0 earth1 earth2 earth3 earth4 earth5 stone3",
    "ink0 ink1 ink2 ink3 stone0 stone1 stone2 stone3",
)


def ramp(names: str) -> Indices:
    """The indices of colours named like `"leaf1 leaf2 leaf3"`."""
    return np.array([INDEX[name] for name in names.split()])


def shade(names: str, steps: ArrayLike) -> Indices:
    """For each value, the colour that lies that many steps along the named ramp."""
    tones = ramp(names)
    shaded: Indices = tones[np.clip(np.rint(steps), 0, len(tones) - 1).astype(int)]
    return shaded


def _neighbours(direction: int) -> Indices:
    table = np.append(np.arange(len(INDEX)), CLEAR)  # the last entry is what CLEAR looks up
    for chain in _CHAINS:
        tones = ramp(chain)[::direction]
        table[tones[:-1]] = tones[1:]
    return table


LIGHTER = _neighbours(1)
DARKER = _neighbours(-1)
"""`DARKER[image]` is the image one step into shadow; clear pixels stay clear."""


def blank(width: int, height: int) -> Indices:
    return np.full((height, width), CLEAR)


def to_surface(image: Indices, palette: NDArray[np.uint8] = RGB) -> pygame.Surface:
    """Colours are opaque, unless the palette has a fourth column for their alpha."""
    pixels = np.dstack([palette[image], np.full(image.shape, 255, np.uint8)])[..., :4]
    pixels[image == CLEAR] = 0
    return pygame.image.frombytes(pixels.tobytes(), (image.shape[1], image.shape[0]), "RGBA")


def save_png(image: Indices, path: Path, palette: NDArray[np.uint8] = RGB) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(to_surface(image, palette), path)
