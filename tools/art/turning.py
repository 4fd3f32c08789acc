"""Tells from their names which tile shows each one after a quarter turn of the field, clockwise."""

import re
from collections.abc import Sequence

_CYCLES = (
    ("x-end-right", "y-end-left", "x-end-left", "y-end-right"),
    ("corner-top", "corner-right", "corner-bottom", "corner-left"),
    ("se", "sw", "nw", "ne"),
    ("x", "y"),
)
_NEXT = {word: cycle[(at + 1) % len(cycle)] for cycle in _CYCLES for at, word in enumerate(cycle)}
_WAY = re.compile(f"(?<=-)({'|'.join(_NEXT)})(?=-|$)")


def turns(names: Sequence[str]) -> dict[int, int]:
    """By id, for the tiles whose names say which way they face."""
    ids = {name: tile_id for tile_id, name in enumerate(names)}
    turned = {name: _WAY.sub(lambda way: _NEXT[way[0]], name, count=1) for name in names}
    return {ids[name]: ids[other] for name, other in turned.items() if other != name and other in ids}
