"""A rival's head, for a tile."""

from pygame import Surface

from game.content.mods.stack import until_mods_change
from game.render.vessels import bust

_FACE = (12, 34, 150, 150)
"""The part of a bust that is shown."""


@until_mods_change
def head(portrait: str, livery: int) -> Surface:
    return bust(portrait, livery).subsurface(_FACE)
