"""Writes the port's paintings, and a folder of icons for each of the chart's tables."""

from collections.abc import Callable, Mapping
from pathlib import Path

from tools.art.colours import save_png
from tools.art.icons import gear as weapons
from tools.art.icons.bake import picture
from tools.art.port import buildings, gear, goods, painting, realm
from tools.art.sdf import Model

_GOODS = (goods.fish, goods.timber, goods.iron, goods.cloth, goods.spice, goods.pearls)
ICONS: dict[str, Mapping[str, Callable[[], Model]]] = {
    "goods": {draw.__name__: draw for draw in _GOODS},
    "equipment": gear.EQUIPMENT,
    "skills": gear.SKILLS,
    "buildings": buildings.BUILDINGS | realm.BUILDINGS,
    "technologies": realm.TECHNOLOGIES,
    "resources": realm.RESOURCES,
    "marks": {
        **realm.MARKS,
        "gold": goods.gold,
        "hold": goods.crate,
        "durability": gear.heart_of_oak,
        "power": weapons.salvo,
        "armour": weapons.guard,
        "range": gear.sights,
        "speed": gear.sail,
        "sight": gear.spyglass,
        "renown": weapons.leader,
        "prices": gear.scales,
        "cards": gear.cards,
        "armoury": gear.crossed_swords,
        "captain": gear.wheel,
        "flags": gear.flags,
        "town": buildings.town,
        "shipyard": goods.anchor,
    },
}


def bake(assets: Path) -> None:
    folder = assets / "sprites" / "port"
    for paint in (painting.harbour, painting.town, painting.village, painting.open_sea):
        save_png(paint(), folder / f"{paint.__name__}.png")
    for table, icons in ICONS.items():
        for name, draw in icons.items():
            save_png(picture(draw()), folder / table / f"{name}.png")
