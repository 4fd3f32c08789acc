"""Which sound goes with what, where more than one scene needs to know."""

from collections.abc import Collection

from game.content.mods.sounds import modded_takes
from game.render import sound
from game.rules.core.contract import Outcome

THEMES = {"ground": "ground", "fleet": "fleet", "sea": "sea", "duel": "sea", "gauntlet": "sea"}
"""By theatre."""

_BURST_SOUNDS = {
    "slash": "hit",
    "spark": "pierce",
    "explosion": "blast",
    "fire_burst": "fire",
    "flame": "fire",
    "small_flame": "fire",
    "frost_burst": "frost",
    "lightning": "lightning",
    "gust": "gust",
    "smoke": "gust",
    "hex": "hex",
    "roots": "roots",
    "heal": "heal",
    "ward": "ward",
    "dust": "earth",
    "splash": "splash",
}
_MISSILE_SOUNDS = {"arrow": "bow", "bomb": "throw", "flask": "throw", "shell": "shell"}


def burst_sound(picture: str) -> str:
    """A picture that a mod brought has the sound of the same name, or that of a plain blow."""
    return _BURST_SOUNDS.get(picture) or (picture if picture in modded_takes() else "hit")


def release_sound(source: str, missile: str, *, with_weapon: bool) -> str:
    """Of a weapon or a power as it is let go. A mod may give either its own, by its id."""
    if own := next((name for name in (source, missile) if name in modded_takes()), None):
        return own
    return _MISSILE_SOUNDS.get(missile, "swing" if with_weapon and not missile else "cast")


def fanfare(outcome: Outcome, people: Collection[int]) -> None:
    if outcome.winner is None or not people:
        sound.play("bell")
    else:
        sound.play("victory" if outcome.winner in people else "defeat")
