"""A game of each kind, opened through the public API."""

from game.api import Game
from game.content.folders import MAPS
from tests.campaign import saga

KINDS = ("ground", "fleet", "sea", "duel", "campaign", "conquest")


def opened(kind, folder, **given):
    if kind == "duel":
        return Game.duel("isolde", "isolde", **given)
    if kind == "campaign":
        return Game.new(saga.write(folder), **given)
    if kind == "conquest":
        return Game.new(saga.write(folder).with_name("chart.tmx"), conquest=True, **given)
    return Game.new(MAPS / kind / "mirror.tmx", **given)
