"""The devices, each in every state that it can be left in."""

from collections.abc import Callable

import numpy as np

from tools.art.figures import wardrobe, weapons
from tools.art.figures.faces import Face, add_head
from tools.art.figures.pose import Pose
from tools.art.lands.harbour.street import crane
from tools.art.lands.starship.fittings import door
from tools.art.props import camp
from tools.art.props.measures import FACING_VIEWER, HALF_CELL, toned
from tools.art.sdf import UPRIGHT, Floats, Model
from tools.art.sdf.model import Strokes


def _facing(model: Model, heading: float = FACING_VIEWER[2], scale: float = 1) -> Model:
    turned = Model()
    turned.attach(model, rot=(0, 0, heading), scale=scale)
    return turned


def chest(*, opened: bool = False) -> Model:
    def bands(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(z % 4 < 0.7, -0.7), ((abs(abs(x) - 9) < 1.5) | (abs(x) > 13.6), "gold")]

    model, lid = Model(), Model()
    model.box((0, 0, 7), (15, 9.5, 7), "wood", 0.8, paint=bands)
    model.box((0, 0, 13.8), (12.8, 7.4, 0.5), "black", 0.2)
    lid.box((0, 9.5, 0), (15, 9.8, 8), "red", 6, cut=lambda x, y, z: -z, paint=bands)
    lid.box((0, 19.4, -0.5), (2.6, 1, 3.4), "gold", paint=toned(1))
    model.attach(lid, (0, -9.5, 14), (105 * opened, 0, 0))
    return _facing(model, -18)


def captives() -> Model:
    """Two villagers, sitting roped to a post."""
    model = Model()
    model.rod((0, -5, 0), (0, -5, 40), 2.2, "wood")
    for x, skin, hair, dress, scale in (
        (-8, "skin", "auburn", "leaf", 1),
        (8.5, "tan", "black", "sail", 0.85),
    ):
        one, head = Model(), Model()
        add_head(head, Face(skin, "teal", hair, -0.4, smile=-0.15), Pose())
        wardrobe.hair(head, hair)
        one.attach(head, (0, 1, 24), (8, 0, 0))
        one.ball((0, 0, 9), (7, 5.5, 10), dress)
        for height in (9, 12.5):
            one.ring((0, 0, height), 6.4, 1, "straw")
        for side in (-1, 1):
            one.chain([(side * 3, 2, 3), (side * 3.6, 8, 7), (side * 3.6, 13, 2)], 2.4, "brown")
        model.attach(one, (x, 0, 0), (0, 0, -x * 1.5), scale)
    return _facing(model)


def stores() -> Model:
    model = Model()
    for x, y, z, heading in (
        (-8, 6, 5, 10),
        (9, 7, 5, -15),
        (-7, -7, 5, 0),
        (8, -6, 5, 20),
        (0, 0, 13.5, 50),
    ):
        model.box((x, y, z), (9, 6.4, 5), "sail", 4, rot=(0, 0, heading), paint=_stencilled)
    model.ball((-2, -4, 23), (6, 6, 7.5), "sail", paint=_stencilled)
    model.cone((-2, -4, 31.5), 1.2, 3, 3.5, "straw")
    return model


def _stencilled(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(abs(abs(x) - 2.2) < 0.9, "blue")]


def brazier(*, lit: bool = True) -> Model:
    model = Model()
    for leg in np.arange(3) * np.pi * 2 / 3 + 0.3:
        way = np.array([np.cos(leg), np.sin(leg), 0])
        model.chain([way * 12, way * 5 + (0, 0, 9), way * 8 + (0, 0, 18)], 1.6, "iron")
    model.ball((0, 0, 24), (13, 13, 9), "brass", cut=lambda x, y, z: z)
    model.ring((0, 0, 24), 12.6, 1.3, "brass", paint=toned(0.7))
    model.ball((0, 0, 24), (11, 11, 2.5), "orange" if lit else "soot")
    if lit:
        for x, y, size in ((0, 0, 7.5), (-6, 5, 4.5), (6, -4, 4.5)):
            weapons.flame(model, (x, y, 24 + size / 2), size, x / 10)
        return model
    toppled = Model()
    toppled.attach(model, (-10, 6, 9), (0, 72, -20), 0.85)
    return toppled


def _hooped(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [((z + 40) % 9 < 1.5, "iron")]


def _barrel(length: float, radius: float, muzzle: float, metal: str) -> Model:
    barrel = Model()
    barrel.cone((0, 0, length / 6), radius, muzzle, length, metal, paint=_hooped)
    barrel.ball((0, 0, -length / 3), radius, metal)
    barrel.ring((0, 0, length * 2 / 3), muzzle, 1.3, metal, paint=toned(0.8))
    barrel.cone((0, 0, length * 2 / 3), muzzle - 0.8, muzzle - 0.8, 1.4, "*ink")
    return barrel


def _shot(model: Model, radius: float) -> None:
    for x, y, z in ((13, 13, 1), (7, 17, 1), (10, 15, 2.4)):
        model.ball((x, y, radius * z), radius, "iron")


def swivel_gun() -> Model:
    model = Model()
    model.cone((0, 0, 2), 13, 12, 4, "wood")
    model.cone((0, 0, 11), 5.5, 4, 16, "wood", paint=toned(0.5))
    model.ring((0, 0, 25), 6, 1.5, "iron", rot=UPRIGHT)
    model.attach(_barrel(34, 5, 3.8, "gold"), (0, 0, 26), (-78, 0, 0))
    model.rod((0, -14, 23), (0, -23, 19), 1.3, "wood")
    _shot(model, 3)
    return _facing(model, 15)


def mortar() -> Model:
    model = Model()
    model.box((0, 0, 2.5), (13, 15, 2.5), "wood")
    for side in (-1, 1):
        model.box((side * 11, -2, 9), (2, 9, 6), "red", 1.5)
    model.attach(_barrel(22, 8, 9, "steel"), (0, -1, 17), (-35, 0, 0))
    _shot(model, 4)
    return _facing(model, -10)


def lever(*, pulled: bool = False) -> Model:
    def teeth(x: Floats, y: Floats, z: Floats) -> Strokes:
        return [(np.sin(np.arctan2(x, y) * 12) > 0.3, -1.0)]

    model, handle = Model(), Model()
    model.box((0, 0, 3), (14, 9, 3), "lime", 1)
    for y in (-3.5, 3.5):
        model.cone((0, y, 7), 9, 9, 2, "brass", rot=UPRIGHT, paint=teeth)
    handle.rod((0, 0, 0), (0, 0, 29), 1.8, "silver")
    handle.ball((0, 0, 31), 4.4, "leaf" if pulled else "red", paint=toned(0.7))
    model.attach(handle, (0, 0, 7), (0, 32 if pulled else -32, 0))
    return _facing(model)


def gate(heading: float, *, raised: bool = False) -> Model:
    """A portcullis between two posts."""
    model, top = Model(), 64
    for side in (-1, 1):
        model.box((side * (HALF_CELL - 2.5), 0, top / 2), (2.5, 3.5, top / 2), "wood", paint=toned(0.3))
    model.box((0, 0, top), (HALF_CELL, 4.2, 3), "wood", paint=lambda x, y, z: [(abs(x) < 3, "gold")])
    foot = top - 8 if raised else 4
    for x in (-13, -4.4, 4.4, 13):
        model.rod((x, 0, foot), (x, 0, top), 1.5, "steel")
        model.rod((x, 0, foot), (x, 0, foot - 4), 1.7, "silver", 0.3)
    for height in () if raised else (12, 28, 44):
        model.box((0, 0, height), (HALF_CELL - 3, 1.6, 1.4), "iron")
    return _facing(model, heading)


def blasting_charge() -> Model:
    model = camp.kegs(((-8, 6, 0), 0.7), ((7, -8, 0), 0.7), ((6, 7, 0), 0.7))
    model.box((1, 1, 21), (6, 6, 4), "black", 1, paint=lambda x, y, z: [((x + y + z) % 6 < 3, "gold")])
    model.chain([(1, 1, 25), (-3, 8, 29), (-8, 16, 14), (-4, 20, 1), (8, 21, 1)], 1, "brass")
    return model


DEVICES: dict[str, Callable[[], Model]] = {
    "chest": chest,
    "open_chest": lambda: chest(opened=True),
    "captives": captives,
    "stores": stores,
    "brazier": brazier,
    "cold_brazier": lambda: brazier(lit=False),
    "swivel_gun": swivel_gun,
    "mortar": mortar,
    "lever": lever,
    "pulled_lever": lambda: lever(pulled=True),
    "gate": lambda: gate(0),
    "open_gate": lambda: gate(0, raised=True),
    "blasting_charge": blasting_charge,
    "crane": crane,
    "idle_crane": lambda: crane(loaded=False),
    "door": lambda: door(0),
    "open_door": lambda: door(0, opened=True),
}
"""The order gives the tile ids that maps refer to, so new ones go at the end."""
ALONG_Y: dict[str, Callable[[], Model]] = {
    "gate": lambda: gate(90),
    "open_gate": lambda: gate(90, raised=True),
    "door": lambda: door(90),
    "open_door": lambda: door(90, opened=True),
}
"""For those that stand in a wall which runs the other way."""
