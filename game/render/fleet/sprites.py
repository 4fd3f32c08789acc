"""Pictures of ships, goals, storms and commanders, and the fleet's icons."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.content.folders import SPRITES
from game.content.mods.pictures import names_in
from game.content.mods.stack import until_mods_change, when_mods_change
from game.render.fleet.lattice import SQUARE
from game.render.picture_cache import pictures
from game.render.picture_files import picture_at
from game.render.surfaces import clear_surface
from game.rules.fleet.classes import ShipClass
from game.rules.fleet.scenario import GoalKind

FLEET_SPRITES = SPRITES / "fleet"
_SIZES = ("small", "medium", "large")
_STAND_INS: dict[ShipClass, str] = {
    "fighter": "tern",
    "shuttle": "puffin",
    "freighter": "pelican",
    "corvette": "petrel",
    "frigate": "marlin",
    "cruiser": "fair_wind",
    "battleship": "long_patience",
    "tactical": "lighthouse",
}
"""For a model that has no pictures of its own."""
_STAGGER = 0.62
"""How far the leader of a group flies ahead, and its wingmen aside, as shares of a craft's size."""


class Look(NamedTuple):
    model: str
    ship_class: ShipClass
    side: int
    abreast: int = 1
    """How many craft are pictured, up to three."""


def natural_size(look: Look) -> tuple[int, int]:
    """In a square with room to spare."""
    return _formation(look, "medium").size


@pictures.cached
def ship(look: Look, width: int) -> Surface:
    """This many pixels wide, from the picture that needs the least scaling."""
    sources = [_formation(look, size) for size in _SIZES]
    source = next((picture for picture in sources if picture.width >= width * 0.92), sources[-1])
    if abs(source.width - width) <= width * 0.08:
        return source
    size = (max(1, width), max(1, round(source.height * width / source.width)))
    return pygame.transform.smoothscale(
        pygame.transform.scale_by(source, -(-width // source.width) or 1), size
    )


@until_mods_change
def emblem(name: str) -> Surface:
    return picture_at(FLEET_SPRITES / "icons" / f"{name}.png")


@until_mods_change
def goal_picture(kind: GoalKind, holder: int | None) -> Surface:
    return picture_at(FLEET_SPRITES / "goals" / f"{kind}-{holder or 0}.png")


def gate_picture(side: int) -> Surface:
    """Where a unit of the reserve is due."""
    return picture_at(FLEET_SPRITES / "goals" / f"gate-{side}.png")


def commander_picture(commander: str, side: int) -> Surface:
    """A flag stands in for a mod's commander who has no picture."""
    folder, name = FLEET_SPRITES / "commanders", f"{commander}-{side}"
    return picture_at(folder / f"{name}.png") if name in _faces() else emblem("order")


@until_mods_change
def _faces() -> frozenset[str]:
    return names_in(FLEET_SPRITES / "commanders")


@until_mods_change
def storm_frames() -> tuple[Surface, ...]:
    strip = picture_at(FLEET_SPRITES / "storm.png")
    return tuple(strip.subsurface((left, 0), SQUARE) for left in range(0, strip.width, SQUARE[0]))


@lru_cache(maxsize=512)
def _formation(look: Look, size: str) -> Surface:
    folder = FLEET_SPRITES / "ships" / size
    model = look.model if f"{look.model}-{look.side}" in names_in(folder) else _STAND_INS[look.ship_class]
    craft = picture_at(folder / f"{model}-{look.side}.png")
    if look.abreast == 1:
        return craft
    ahead, aside = round(craft.width * _STAGGER), round(craft.height * _STAGGER)
    group = clear_surface((craft.width + ahead, craft.height + aside * (look.abreast - 1)))
    for place in range(look.abreast):
        leads = place == 1
        group.blit(craft, (ahead if leads == (look.side == 1) else 0, place * aside))
    return group


when_mods_change(_formation.cache_clear)
