"""What a ground map says of its time of day, its weather and its lights, and of how its tiles turn.

Map makers may have properties of their own by these names, so a wrong value is only a warning.
"""

from typing import get_args

from game.content.form import Form
from game.reading.values import quoted, whole_number
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.sky import CLEAR, Light, TimeOfDay
from game.tiled.model import Tileset

MAP_PROPERTIES = ("time_of_day", "weather")
TILE_PROPERTIES = ("light", "light_radius", "turned")
WIDEST_LIGHT = 8


def time_of_day(form: Form) -> TimeOfDay:
    times: tuple[TimeOfDay, ...] = get_args(TimeOfDay)
    return form.choice_or_warning("time_of_day", times) or "day"


def weather(form: Form, catalogue: Catalogue) -> str:
    return form.choice_or_warning("weather", (CLEAR, *catalogue.weathers)) or CLEAR


def check_looks(form: Form, tileset: Tileset) -> None:
    """Of a tile."""
    form.choice_or_warning("light", get_args(Light))
    radius, turned = form.properties.get("light_radius"), form.properties.get("turned")
    if "light_radius" in form and not 1 <= (whole_number(radius) or 0) <= WIDEST_LIGHT:
        form.warn(
            f"light_radius {quoted(radius)} is ignored; make it a whole number from 1 up to {WIDEST_LIGHT}"
        )
    if "turned" in form and whole_number(turned) not in tileset.tiles:
        form.warn(
            f"turned {quoted(turned)} is ignored; use the id that Tiled shows for a tile of this tileset"
        )
