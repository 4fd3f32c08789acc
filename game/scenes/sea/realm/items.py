"""Whatever a town can make, in pictures, numbers and words."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Surface

from game.render.troops import troop_picture
from game.render.vessels import vessel_picture
from game.rules.sea.catalogue import Building, Catalogue, ShipKind, TroopKind
from game.scenes.sea.port.pictures import ware
from game.ui.controls import Tip

Item = TroopKind | ShipKind | Building


class Figure(NamedTuple):
    mark: str
    label: str
    value: str


def item_of(catalogue: Catalogue, name: str) -> Item:
    item = catalogue.item(name)
    assert item
    return item


def picture_of(catalogue: Catalogue, name: str, side: int) -> Surface:
    """A square one. A faction's special unit wears that faction's colours."""
    if name in catalogue.troops:
        return _squared(troop_picture(name, catalogue.troops[name].needs.faction or side))
    if name in catalogue.ships:
        return _squared(vessel_picture(name, side).image)
    return ware("buildings", name)


def figures_of(item: TroopKind | ShipKind) -> list[Figure]:
    """The most telling first."""
    guns = item.guns
    salvo = f"{guns.strength}×{guns.rate}" if guns.rate > 1 else str(guns.strength)
    gunnery = [Figure("bombard", "Bombardment", salvo), Figure("range", "Range", str(guns.range))]
    defence, speed = Figure("armour", "Defence", str(item.defence)), Figure("speed", "Speed", str(item.speed))
    if isinstance(item, TroopKind):
        speed = speed._replace(mark="road")
        attack = Figure("armoury", "Attack", str(item.attack))
        return [*gunnery, speed, defence] if guns.bombards else [attack, defence, speed]
    return [
        *(gunnery if guns.bombards else []),
        Figure("durability", "Durability", str(item.durability)),
        Figure("embark", "Berths", str(item.berths)),
        Figure("cards", "Combat power", str(item.power)),
        speed,
        defence,
        Figure("hold", "Hold", str(item.hold)),
    ]


def tip_of(catalogue: Catalogue, name: str, *more: str) -> Tip:
    item = item_of(catalogue, name)
    lines = [item.about]
    if not isinstance(item, Building):
        lines += [", ".join(f"{label} {value}" for _, label, value in figures_of(item)) + ".", *_traits(item)]
    if item.needs.resources:
        names = " and ".join(catalogue.resources[each].name.lower() for each in item.needs.resources)
        lines.append(f"Made with {names}.")
    return Tip(item.name, (*lines, *more))


def _traits(item: TroopKind | ShipKind) -> list[str]:
    traits = {
        f"A salvo is {item.guns.rate} shots of strength {item.guns.strength}.": item.guns.rate > 1,
        "Its fire can kill troops.": item.guns.lethal_land,
        "Its fire can sink ships.": item.guns.lethal_sea,
        "It has Blitz.": item.blitz,
        f"Fires in defence of others, with strength {item.guns.strength}.": item.guns.supports,
    }
    return [words for words, has in traits.items() if has]


@cache
def _squared(picture: Surface) -> Surface:
    """Without its empty margins, so that it fills a small tile."""
    drawn = picture.subsurface(picture.get_bounding_rect())
    square = Surface((max(drawn.size),) * 2, SRCALPHA)
    square.blit(drawn, drawn.get_rect(center=square.get_rect().center), special_flags=pygame.BLEND_RGBA_MAX)
    return square
