"""Picturing a game whose map may have changed or gone."""

from collections.abc import Callable
from typing import TypeVar

from game.faults import BadFile
from game.scenes.app import App
from game.scenes.saves.background_saver import Notice
from game.tiled.model import TiledMap
from game.words import tr

_Picture = TypeVar("_Picture")


def map_or_stock_art(
    app: App, tiled: TiledMap | None, picture: Callable[[TiledMap | None], _Picture]
) -> _Picture:
    """From the map's own tiles if they can be had. Otherwise from none, and the player is told why."""
    why = tr("The map has changed or gone since this game began")
    try:
        if tiled:
            return picture(tiled)
    except BadFile as error:
        why = str(error)
    app.notify(Notice(tr("{why}. Stock art stands in.", why=why)))
    return picture(None)
