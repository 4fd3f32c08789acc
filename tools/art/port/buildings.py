"""Icons for a port's buildings: a house with the sign of its trade, and a grander one for the second."""

from collections.abc import Callable
from functools import partial

from tools.art.icons import gear as weapons
from tools.art.icons import spells
from tools.art.icons.emblem import Emblem
from tools.art.port import gear, goods, houses
from tools.art.sdf import Model


def _facing(model: Model, scale: float) -> Emblem:
    """A model that stands on the ground, turned to be an icon."""
    upright = Emblem()
    upright.attach(model, (0, 20, 0), (90, 0, 0), scale)
    return goods.tilted(upright, -6, -22)


def town(roof: str = "rust") -> Emblem:
    return _facing(houses.house(3, 2, "sail", roof, gabled=True), 1.1)


def _hall(roof: str) -> Emblem:
    hall = houses.house(3, 2, "white", roof)
    for x in (-16, 16):
        hall.attach(houses.tower(5, 32, roof), (x, 7, 0))
    return _facing(hall, 0.98)


def signed(building: Callable[[str], Emblem], roof: str, sign: Callable[[], Emblem]) -> Emblem:
    return building(roof).put(sign(), 13, 11, 30, scale=0.62)


def tankard() -> Emblem:
    icon = Emblem().lathe([(11, -10), (12, 17)], "gold")
    icon.ring((13, 4, 0), 7, 2.4, "gold")
    for x in (-7, 0, 7):
        icon.ball((x, -12, 5), 6.5, "white")
    return icon


_TRADES = (
    ("foundry", "arsenal", "rust", weapons.salvo),
    ("whalers_hall", "harpoon_works", "teal", gear.harpoon),
    ("shipwright", "dry_dock", "straw", gear.ram),
    ("observatory", "storm_college", "violet", spells.lightning),
    ("tavern", "guardhouse", "turf", weapons.dagger),
    ("market", "customs_house", "blue", goods.gold),
)
BUILDINGS: dict[str, Callable[[], Emblem]] = {
    **{first: partial(signed, town, roof, sign) for first, _, roof, sign in _TRADES},
    **{second: partial(signed, _hall, roof, sign) for _, second, roof, sign in _TRADES},
    "tavern": partial(signed, town, "turf", tankard),
    "lighthouse": lambda: _facing(houses.lighthouse(), 0.5),
}
