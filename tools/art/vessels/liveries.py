"""Each side's colours. Models are built in the first side's, and swapped."""

SWAPS: dict[int, dict[str, str]] = {
    0: {"side": "iron", "side_dark": "black"},
    1: {},
    2: {"side": "orange", "side_dark": "rust"},
    3: {"side": "violet", "side_dark": "plum"},
    4: {"side": "leaf", "side_dark": "pine"},
}
TONES = {
    0: "ink0 ink1 ink2 ink3",
    1: "ink2 blue0 blue1 blue2",
    2: "fire0 fire1 fire2 fire3",
    3: "violet0 violet1 violet2 violet3",
    4: "leaf0 leaf1 leaf2 leaf4",
}
"""From dark to light."""
SPECTRAL = {
    "wood": "pine",
    "tar": "black",
    "sail": "foam",
    "side": "teal",
    "side_dark": "teal",
    "gold": "foam",
    "brass": "iron",
    "*fire": "*acid",
}
