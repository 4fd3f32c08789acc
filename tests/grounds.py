"""Boards of one row, with ground that is slick, gives way or erupts."""

from msgspec import convert
from msgspec.structs import replace

from game.rules.ground.catalogue import Terrain
from tests.boards import CATALOGUE, board

GROUNDS = {
    "ice": {"slick": True},
    "floe": {"breaks_into": "cracked", "bears": ["heavy"]},
    "cracked": {"breaks_into": "deep", "freezes_into": "floe"},
    "lava": {"deep": True},
    "vent": {
        "erupts": {"name": "Jet", "every": 3, "radius": 1, "effects": [{"do": "drain", "amount": [2, 2]}]}
    },
}
DATA = replace(
    CATALOGUE,
    terrains=CATALOGUE.terrains
    | {key: convert({"name": key} | one, Terrain) for key, one in GROUNDS.items()},
)
SIGNS = {"i": "ice", "f": "floe", "k": "cracked", "l": "lava", "v": "vent"}


def row(picture, **kinds):
    state = board(picture, catalogue=DATA, **({"A": "mage"} | kinds))
    for x, text in enumerate(picture.split()):
        for sign in set(text) & set(SIGNS):
            field = state.battle.field
            state.battle.field = field.with_plot((x, 0), replace(field[x, 0], terrain=SIGNS[sign]))
    return state
