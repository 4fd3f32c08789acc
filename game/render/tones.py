"""The colours of land and water: the palette's ramps with half steps, so that five levels get five greens."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.render.palette import EARTH, FIRE, INK, LEAF, MOSS, SEA, SKIN, STONE, VIOLET, Colour, ramp_of

Tones = NDArray[np.uint8]
"""A picture as rows and columns of indices into `COLOURS`."""

CLEAR = 0


def _mix(one: Colour, other: Colour) -> Colour:
    return (one[0] + other[0]) // 2, (one[1] + other[1]) // 2, (one[2] + other[2]) // 2


RAMPS = {
    "leaf": (INK[1], *LEAF, EARTH[5]),
    "earth": (INK[0], *EARTH, STONE[3]),
    "stone": (*INK, *STONE),
    "sea": (INK[2], *SEA, STONE[3]),
    "straw": (LEAF[0], LEAF[1], MOSS[0], _mix(EARTH[3], LEAF[4]), _mix(EARTH[4], LEAF[5]), FIRE[4]),
    "moss": (INK[1], LEAF[0], MOSS[0], LEAF[3], LEAF[4]),
    "fire": (EARTH[0], *FIRE),
    "violet": VIOLET,
    "clay": (
        EARTH[0],
        EARTH[1],
        _mix(FIRE[0], EARTH[2]),
        _mix(FIRE[1], EARTH[2]),
        _mix(FIRE[1], SKIN[0]),
        SKIN[0],
        SKIN[1],
    ),
    "cobble": (INK[1], *map(_mix, EARTH, (INK[2], INK[3], STONE[0], STONE[1], STONE[1], STONE[2]))),
    "steel": (
        *INK[:2],
        *map(
            _mix,
            (*INK[2:], *STONE),
            (LEAF[0], SEA[0], _mix(STONE[0], SEA[1]), _mix(STONE[0], SEA[3]), SEA[3], SEA[4]),
        ),
    ),
    "cinder": ramp_of("1c1626 2e2636 463a48 61535c 7f7074 a0918e c4b6aa e6dccb"),
    "obsidian": ramp_of("0b0e1f 1a1630 2b2548 413a66 5e5688 8a84b0"),
    "snow": ramp_of("222d50 3d5488 5f7fb4 88a8d4 abc5e4 cddff0 e8f0f7 fdfdf8"),
    "rime": ramp_of("16406c 256a98 3f96bc 6cbcd6 9cdae4 c9f0ee f2fdfa"),
    "polar": ramp_of("0e1a33 132a48 1b405e 2b6078 4f8e9e a8d0d8 f2fdfa"),
    "heather": ramp_of("33202f 522c5a 7a4478 a0609a c488b8 e6b8d4"),
    "peat": ramp_of("0f1c22 16302f 1f453c 35604a 6a8c62 9db583"),
}


def _with_half_steps(ramp: tuple[Colour, ...]) -> list[Colour]:
    tones = [ramp[0]]
    for dark, light in pairwise(ramp):
        tones += [_mix(dark, light), light]
    return tones


COLOURS: list[Colour] = [(255, 0, 255)]
_SPANS: dict[str, range] = {}
for _name, _ramp in RAMPS.items():
    _SPANS[_name] = range(len(COLOURS), len(COLOURS) + 2 * len(_ramp) - 1)
    COLOURS += _with_half_steps(_ramp)
_PALETTE = [pygame.Color(colour) for colour in COLOURS]


def tone(ramp: str, steps: ArrayLike) -> Tones:
    """The tones that lie so many steps along a ramp, to the nearest half step."""
    span = _SPANS[ramp]
    tones: Tones = np.clip(np.rint(np.multiply(steps, 2)) + span[0], span[0], span[-1]).astype(np.uint8)
    return tones


@cache
def relit(steps: float) -> Tones:
    """A table that takes every tone so many steps towards the light, or if negative into shadow."""
    table = np.zeros(256, np.uint8)
    for ramp, span in _SPANS.items():
        table[span.start : span.stop] = tone(ramp, np.arange(len(span)) / 2 + steps)
    return table


def looked_up(tones: Tones, table: Tones) -> Tones:
    """The same as `table[tones]`, without first widening every byte to an index. It cannot be changed."""
    return np.frombuffer(tones.tobytes().translate(table.data), np.uint8).reshape(tones.shape)


def tones_of(image: pygame.Surface) -> Tones:
    """Any picture in the nearest tones. One that was saved in tones keeps them, for ramps share colours."""
    if image.get_bytesize() == 1 and image.get_palette_at(CLEAR) == _PALETTE[CLEAR]:
        palette = image.get_palette()
        table = _nearest(np.array([colour[:3] for colour in palette]))
        kept = [at for at, (own, ours) in enumerate(zip(palette, _PALETTE, strict=False)) if own == ours]
        table[kept] = kept
        indices = np.frombuffer(pygame.image.tobytes(image, "P"), np.uint8)
        return table[indices].reshape(image.height, image.width)
    pixels = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(-1, 4)
    # Five bits a channel bound the work on a photograph.
    coarse, places = np.unique(pixels.view(np.uint32) & 0xF8F8F8F8, return_inverse=True)
    tones = _nearest(coarse.view(np.uint8).reshape(-1, 4)[:, :3] + 4)[places.ravel()]
    tones[pixels[:, 3] < 128] = CLEAR
    return tones.reshape(image.height, image.width)


def _nearest(colours: NDArray[np.uint8]) -> Tones:
    theirs, ours = colours.astype(np.float32), np.array(COLOURS[1:], np.float32)
    nearest: Tones = (((ours * ours).sum(axis=1) - 2 * theirs @ ours.T).argmin(axis=1) + 1).astype(np.uint8)
    return nearest


def palette_with(ramps: Mapping[str, tuple[Colour, ...]]) -> list[pygame.Color]:
    """With these in place of the ramps of their names, and as long."""
    palette = list(_PALETTE)
    for name, ramp in ramps.items():
        palette[_SPANS[name].start : _SPANS[name].stop] = map(pygame.Color, _with_half_steps(ramp))
    return palette


def to_image(picture: Tones, palette: Sequence[pygame.Color] = _PALETTE) -> pygame.Surface:
    image = pygame.image.frombytes(picture.tobytes(), (picture.shape[1], picture.shape[0]), "P")
    image.set_palette(palette)
    image.set_colorkey(CLEAR)
    return image
