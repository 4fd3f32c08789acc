"""Whatever a town can make, in pictures, numbers and words."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game import ui
from game.render.surfaces import clear_surface
from game.render.troops import troop_picture
from game.render.vessels import vessel_picture
from game.rules.sea.catalogue import Building, Catalogue, ShipKind, TroopKind
from game.scenes.sea.pictures import ware
from game.words import tr, tr_n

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
    defence = ItemStat("armour", tr("Defence"), str(item.defence))
    speed = ItemStat("speed", tr("Speed"), str(item.speed))
    if isinstance(item, TroopKind):
        speed = speed._replace(mark="road")
        attack = ItemStat("armoury", tr("Attack"), str(item.attack))
        return [*gunnery, speed, defence] if guns.bombards else [attack, defence, speed]
    return [
        *(gunnery if guns.bombards else []),
        ItemStat("durability", tr("Durability"), str(item.durability)),
        ItemStat("hold", tr("Hold"), str(item.hold)),
        ItemStat("embark", tr("Berths"), str(item.berths)),
        speed,
        ItemStat("cards", tr("Combat power"), str(item.power)),
        defence,
    ]


def tip_of(catalogue: Catalogue, name: str, *more: str) -> ui.Tip:
    item = item_of(catalogue, name)
    lines = [tr(item.about)]
    if not isinstance(item, Building):
        lines += [", ".join(f"{label} {value}" for _, label, value in figures_of(item)) + ".", *_traits(item)]
    if item.needs.resources:
        names = ", ".join(tr(catalogue.resources[each].name).lower() for each in item.needs.resources)
        lines.append(tr("Made with {names}.", names=names))
    return ui.Tip(tr(item.name), (*lines, *more), f"sea/{name}")


def in_turns(turns: int | None) -> str:
    return tr_n("In {n} turn", "In {n} turns", turns) if turns else tr("Held up")


def icon_row(icons: Sequence[ui.Node], size: int) -> ui.Node:
    """From the left. They overlap when there are many."""

    def row(room: Rect) -> ui.Node:
        gap = min(4, (room.width - size * len(icons)) // max(1, len(icons) - 1))
        return ui.Row(*(icon.wide(size) for icon in icons), gap=gap)

    return ui.Deferred(row)


def _traits(item: TroopKind | ShipKind) -> list[str]:
    guns = item.guns
    salvo = tr("A salvo is {rate} shots of strength {strength}.", rate=guns.rate, strength=guns.strength)
    traits = {
        salvo: guns.rate > 1,
        tr("Its fire can kill troops."): guns.lethal_land,
        tr("Its fire can sink ships."): guns.lethal_sea,
        tr("It has Blitz."): item.blitz,
        tr("Fires in defence of others, with strength {strength}.", strength=guns.strength): guns.supports,
    }
    return [words for words, has in traits.items() if has]


@cache
def _squared(picture: Surface) -> Surface:
    """Without its empty margins, so that it fills a small tile."""
    drawn = picture.subsurface(picture.get_bounding_rect())
    square = clear_surface((max(drawn.size),) * 2)
    square.blit(drawn, drawn.get_rect(center=square.get_rect().center), special_flags=pygame.BLEND_RGBA_MAX)
    return square
