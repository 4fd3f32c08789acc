"""The five colours in words."""

from game.rules.duel.colours import Colour
from game.words import tr, tr_later

_COLOURS: dict[Colour, str] = {
    "flame": tr_later("Flame"),
    "gale": tr_later("Gale"),
    "stone": tr_later("Stone"),
    "storm": tr_later("Storm"),
    "tide": tr_later("Tide"),
}


def colour_name(colour: Colour) -> str:
    return tr(_COLOURS[colour])
