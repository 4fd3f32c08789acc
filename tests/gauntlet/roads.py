"""A short road, from the tests' own data."""

from game.content.gauntlet.catalogue import load_catalogue
from game.rules.gauntlet.road import open_gauntlet
from tests.duel.tables import CATALOGUE, DATA

GAUNTLET = load_catalogue(DATA)


def opened(seed=0):
    return open_gauntlet(GAUNTLET, CATALOGUE, "anne", seed)
