"""The map properties that choose only how a board or a chart looks.

Map makers may have properties of their own by these names, so a wrong value is only a warning.
"""

from pathlib import Path

from game.content.folders import SPRITES
from game.content.form import Form
from game.content.lands.catalogue import load_catalogue as load_lands
from game.content.lands.kinds import Climate
from game.content.mods.pictures import names_in
from game.reading.values import fold
from game.tiled.model import TiledMap

SKIES = SPRITES / "fleet" / "skies"


def check_backdrop(form: Form) -> None:
    form.choice_or_warning("backdrop", names_in(SKIES))


def check_climate(form: Form) -> None:
    form.choice_or_warning("climate", load_lands().climates)


def backdrop_of(tiled: TiledMap | None) -> Path | None:
    name = _named(tiled, "backdrop")
    return SKIES / f"{name}.png" if name in names_in(SKIES) else None


def climate_of(tiled: TiledMap | None) -> Climate:
    return load_lands().climates.get(_named(tiled, "climate"), Climate())


def _named(tiled: TiledMap | None, key: str) -> str:
    return fold(str(tiled.properties.get(key, ""))) if tiled else ""
