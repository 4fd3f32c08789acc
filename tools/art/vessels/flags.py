"""Flags in the wind, each with its device."""

from collections.abc import Callable

import numpy as np

from game.render.vessels import FLAG_FRAMES, FLAG_SIZE
from tools.art.colours import CLEAR, INDEX, Indices, shade
from tools.art.props.collage import outlined
from tools.art.sdf import Floats, Mask
from tools.art.vessels import rigging
from tools.art.vessels.liveries import TONES

POLE, HALF_HOIST, DEVICE_RADIUS = 8, 31, 23


def _pennant(x: Floats, y: Floats) -> Mask:
    return (
        (np.abs(y) < 0.7)
        & (np.abs((x + np.abs(y) * 0.8 + 0.75) % 0.7) < 0.33)
        & (np.abs(x + np.abs(y) * 0.8 - 0.2) < 0.95)
    )


def _trident(x: Floats, y: Floats) -> Mask:
    shaft = (np.abs(x) < 0.09) & (np.abs(y) < 1)
    fork = (np.abs(np.hypot(x, np.minimum(y - 0.2, 0)) - 0.55) < 0.09) & (y < 0.6)
    barbs = (np.abs((x + 0.275) % 0.55 - 0.275) < (0.98 - y) * 0.5) & (y > 0.55) & (np.abs(x) < 0.8)
    return shaft | fork | barbs


def _sunburst(x: Floats, y: Floats) -> Mask:
    return rigging.sun(x * 0.62, y * 0.62)


def _skull(x: Floats, y: Floats) -> Mask:
    return rigging.skull(x * 0.72, y * 0.72)


def _compass(x: Floats, y: Floats) -> Mask:
    return (np.abs(x) ** 0.55 + np.abs(y) ** 0.55 < 1.05) | (np.abs(np.hypot(x, y) - 0.72) < 0.06)


def _wave(x: Floats, y: Floats) -> Mask:
    swell = y + np.abs(np.sin(x * 3.6)) * 0.3 - 0.15
    return (np.abs((swell + 0.3) % 0.6 - 0.3) < 0.13) & (np.abs(swell) < 0.8) & (np.abs(x) < 1.2)


DEVICES: dict[str, Callable[[Floats, Floats], Mask]] = {
    "pennant": _pennant,
    "trident": _trident,
    "sunburst": _sunburst,
    "skull": _skull,
    "compass": _compass,
    "wave": _wave,
}


def flag_sheet(name: str) -> Indices:
    """A row of frames for each livery."""
    return np.block([[_flag(name, livery, frame) for frame in range(FLAG_FRAMES)] for livery in TONES])


def _flag(name: str, livery: int, frame: int) -> Indices:
    width, height = FLAG_SIZE
    rows, columns = np.indices((height, width)).astype(float)
    fly, length = columns - POLE, width - POLE - 3
    phase = fly / 14 - rows / 45 - frame / FLAG_FRAMES * 2 * np.pi
    up = 44 - rows + np.sin(phase) * fly / 26
    light = 2 + np.cos(phase) * 0.62 * np.clip(fly / 30, 0, 1) + (rows + columns) % 2 * 0.14
    hoist = HALF_HOIST * (1 - (fly / length) ** 2 * 0.9 if name == "pennant" else 1)
    device = DEVICES[name]((fly - 50) / DEVICE_RADIUS, up / DEVICE_RADIUS)
    image = shade(TONES[livery], light)
    image = np.where(np.abs(np.abs(up) - hoist + 3.5) < 1.1, shade("earth3 fire3 fire4", light - 1), image)
    image = np.where(device, shade("stone2 stone3", light - 1.1), image)
    notch = 0 if name == "pennant" else (HALF_HOIST - np.abs(up)) * 0.5
    image[(np.abs(up) > hoist) | (fly < 0) | (fly > length - notch)] = CLEAR
    image[8:-1, POLE - 4 : POLE] = [INDEX[tone] for tone in ("earth5", "earth4", "earth3", "earth2")]
    image[np.abs(fly + 2.5) + np.abs(rows - 6) < 5] = INDEX["fire3"]
    return outlined(image)
