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
from game.words import tr

Item = TroopKind | ShipKind | Building


class ItemStat(NamedTuple):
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


def figures_of(item: TroopKind | ShipKind) -> list[ItemStat]:
    """The most telling first."""
    guns = item.guns
    salvo = f"{guns.strength}×{guns.rate}" if guns.rate > 1 else str(guns.strength)
    gunnery = [ItemStat("bombard", tr("Bombardment"), salvo), ItemStat("range", tr("Range"), str(guns.range))]
    defence, speed = (
        ItemStat("armour", tr("Defence"), str(item.defence)),
        ItemStat("speed", tr("Speed"), str(item.speed)),
    )
    if isinstance(item, TroopKind):
        speed = speed._replace(mark="road")
        attack = ItemStat("armoury", tr("Attack"), str(item.attack))
        return [*gunnery, speed, defence] if guns.bombards else [attack, defence, speed]
    return [
        *(gunnery if guns.bombards else []),
        ItemStat("durability", tr("Durability"), str(item.durability)),
        ItemStat("embark", tr("Berths"), str(item.berths)),
        ItemStat("cards", tr("Combat power"), str(item.power)),
        speed,
        defence,
        ItemStat("hold", tr("Hold"), str(item.hold)),
    ]


def tip_of(catalogue: Catalogue, name: str, *more: str) -> Tip:
    item = item_of(catalogue, name)
    lines = [tr(item.about)]
    if not isinstance(item, Building):
        lines += [", ".join(f"{label} {value}" for _, label, value in figures_of(item)) + ".", *_traits(item)]
    if item.needs.resources:
        names = ", ".join(tr(catalogue.resources[each].name).lower() for each in item.needs.resources)
        lines.append(tr("Made with {names}.", names=names))
    return Tip(tr(item.name), (*lines, *more), f"sea/{name}")


def _traits(item: TroopKind | ShipKind) -> list[str]:
    traits = {
        tr(
            "A salvo is {rate} shots of strength {strength}.",
            rate=item.guns.rate,
            strength=item.guns.strength,
        ): item.guns.rate > 1,
        tr("Its fire can kill troops."): item.guns.lethal_land,
        tr("Its fire can sink ships."): item.guns.lethal_sea,
        tr("It has Blitz."): item.blitz,
        tr(
            "Fires in defence of others, with strength {strength}.", strength=item.guns.strength
        ): item.guns.supports,
    }
    return [words for words, has in traits.items() if has]


@cache
def _squared(picture: Surface) -> Surface:
    """Without its empty margins, so that it fills a small tile."""
    drawn = picture.subsurface(picture.get_bounding_rect())
    square = Surface((max(drawn.size),) * 2, SRCALPHA)
    square.blit(drawn, drawn.get_rect(center=square.get_rect().center), special_flags=pygame.BLEND_RGBA_MAX)
    return square
