"""A material is five colours: deep, shadow, body, light and glint. A starred one gives its own light."""

from collections.abc import Mapping

import numpy as np

from tools.art.colours import Indices, ramp

MATERIALS = {
    "steel": "ink3 stone0 stone1 stone2 stone3",
    "silver": "ink3 stone1 stone2 stone3 stone3",
    "iron": "ink1 ink2 ink3 stone0 stone1",
    "brass": "earth1 earth2 earth3 fire3 fire4",
    "gold": "earth2 earth3 fire3 fire4 stone3",
    "rock": "ink2 ink3 stone0 stone1 stone2",
    "lime": "ink3 stone0 earth4 earth5 stone3",
    "white": "stone0 stone1 stone2 stone3 stone3",
    "sail": "earth3 earth4 earth5 stone3 stone3",
    "straw": "earth1 earth2 earth3 earth4 earth5",
    "wood": "earth0 earth1 earth2 earth3 earth4",
    "tar": "ink0 earth0 earth1 earth2 earth3",
    "soot": "ink0 ink1 earth0 earth1 earth2",
    "black": "ink0 ink0 ink1 ink2 ink3",
    "blue": "ink2 blue0 blue1 blue2 sea4",
    "navy": "ink1 ink2 blue0 blue1 blue2",
    "teal": "sea0 sea1 sea2 sea3 sea4",
    "orange": "fire0 fire1 fire2 fire3 fire4",
    "red": "earth0 fire0 fire1 fire2 fire3",
    "clay": "earth0 earth1 fire0 fire1 skin0",
    "rust": "earth0 fire0 fire1 fire2 fire2",
    "violet": "violet0 violet1 violet2 violet3 stone3",
    "plum": "ink1 violet0 violet1 violet2 violet3",
    "leaf": "leaf0 leaf1 leaf2 leaf4 leaf5",
    "pine": "ink1 leaf0 leaf1 leaf2 leaf4",
    "turf": "leaf1 leaf2 leaf3 leaf4 leaf5",
    "skin": "earth2 skin0 skin1 skin1 earth5",
    "tan": "earth1 earth2 skin0 skin0 skin1",
    "olive": "earth1 earth3 earth4 earth4 earth5",
    "brown": "earth0 earth1 earth2 earth3 earth3",
    "pale": "earth2 skin0 skin1 earth5 earth5",
    "umber": "earth0 earth1 earth2 earth2 earth3",
    "ashen": "ink3 stone0 stone1 stone2 stone2",
    "foam": "sea1 sea2 sea3 sea4 stone3",
    "blond": "earth2 earth3 fire3 fire4 fire4",
    "auburn": "earth0 earth1 fire0 fire1 fire2",
    "snow": "stone1 stone2 stone2 stone3 stone3",
    "basalt": "ink1 ink2 ink3 stone0 stone1",
    "russet": "earth1 earth2 fire1 fire2 fire3",
    "amber": "earth1 earth2 earth3 fire3 fire4",
    "sedge": "leaf0 leaf1 moss0 leaf3 leaf4",
    # Livery: blue as they stand, and swapped for another side's colours when a sprite is coloured.
    "side": "ink2 blue0 blue1 blue2 sea4",
    "side_dark": "ink1 ink2 blue0 blue1 blue2",
    "*side": "blue1 blue2 sea4 sea4 stone3",
    "*ink": "ink0 ink0 ink0 ink0 ink0",
    "*white": "stone3 stone3 stone3 stone3 stone3",
    "*lip": "fire0 fire0 fire0 fire0 fire0",
    "*cyan": "sea3 sea3 sea4 sea4 stone3",
    "*fire": "fire2 fire3 fire3 fire4 stone3",
    "*magic": "violet2 violet3 violet3 stone3 stone3",
    "*acid": "leaf3 leaf4 leaf5 leaf5 stone3",
}
METALS = ("steel", "silver", "iron", "brass", "gold")

NUMBERS = {name: number for number, name in enumerate(MATERIALS)}
SHINY = np.array([name in METALS for name in MATERIALS])
UNLIT = np.array([name.startswith("*") for name in MATERIALS])


def ramps(swaps: Mapping[str, str]) -> Indices:
    """Palette indices by material number and shade, with some materials standing in for others."""
    return np.array([ramp(MATERIALS[swaps.get(name, name)]) for name in MATERIALS])
