"""Relays, stations, convoys and the gate that a reserve comes through, in each side's colours."""

from collections.abc import Iterator

import numpy as np

from tools.art.colours import Indices
from tools.art.fleet.ships import LIVERIES, PITCH
from tools.art.fleet.yard import Hull
from tools.art.icons.bake import trimmed
from tools.art.sdf import Floats, Model, View, light
from tools.art.sdf.model import Strokes

_SCALE = 1.9
_SWAPS = {0: {"side": "steel", "side_dark": "iron", "*side": "rock"}} | {
    side: swaps for side, (_, swaps) in LIVERIES.items()
}


def _cells(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(z > 0, 0.4), ((x % 3.6 < 0.6) | (np.abs(y) < 0.35), -1.6)]


def relay() -> Model:
    """A dish on a mast, between two vanes."""
    model, dish = Model(), Model()
    model.cone((0, 0, -3), 3, 4.4, 9, "brass")
    model.rod((0, 0, -7), (0, 0, -15), 1.4, "steel", 0.3)
    model.rod((-12, 0, -2), (12, 0, -2), 0.8, "gold")
    for x in (-16, 16):
        model.box((x, 0, -2), (8, 5, 0.5), "side", 0.2, rot=(-20, 0, 0), paint=_cells)
    dish.ball(
        (0, 0, 6), (11, 11, 6), "white", cut=lambda x, y, z: 10.6 - np.sqrt(x**2 + y**2 + (z - 6.5) ** 2)
    )
    dish.ring((0, 0, 6.4), 10.4, 0.8, "gold")
    dish.rod((0, 0, 1), (0, 0, 14), 0.9, "gold", 0.5)
    dish.ball((0, 0, 15), 2.4, "*side")
    model.attach(dish, (0, 0, 3), (0, 24, 0))
    return model


def station() -> Model:
    """A wheel round a lighthouse."""
    model = Model()
    model.ring((0, 0, 0), 22, 3, "silver")
    model.ring((0, 0, 2.2), 22, 1.5, "side")
    for angle in np.arange(6) * np.pi / 3:
        x, y = np.cos(angle), np.sin(angle)
        model.rod((0, 0, 0), (x * 22, y * 22, 0), 1.1, "brass")
        model.cone((x * 22, y * 22, 0.5), 4.6, 4, 6.5, "white")
        model.ball((x * 22, y * 22, 4), 2, "*side")
    model.cone((0, 0, 0), 8, 7, 6, "steel")
    model.cone((0, 0, 10), 5.4, 3.4, 16, "white", paint=lambda x, y, z: [(z % 7 < 3.2, "side")])
    model.cone((0, 0, 18), 5, 5, 1, "gold")
    model.ball((0, 0, 21), 3.2, "*side")
    model.cone((0, 0, 25), 4, 0.4, 3.4, "gold")
    return model


def convoy() -> Model:
    """A tug with a string of barges."""
    hull = Hull()
    hull.spar((0, -26, 0), (0, 20, 0), 1.2, "steel")
    hull.deck([(0, 32), (4, 28), (6, 21), (5, 15), (0, 15)], 0, 2.6, "silver")
    hull.bridge(21, 4, 2.8)
    for y, cargo in ((8, "side"), (-5, "straw"), (-18, "side")):
        hull.block((0, y, -2), (11, 5.4, 0.9), "brass")
        hull.block((5.2, y, 2), (4.3, 4.5, 3.2), cargo)
        hull.pod((11.6, y, -1), 1.2, "*side")
    hull.engine(4.5, -28, 2)
    return hull


def gate() -> Model:
    """Three buoys round a whirl of light."""
    model = Model()
    model.ring((0, 0, 0), 17, 0.9, "*side")
    model.ring((0, 0, -3), 11.5, 0.8, "side")
    model.ring((0, 0, -6), 6.5, 0.7, "side_dark")
    for angle in np.arange(3) * 2 * np.pi / 3 + 0.3:
        x, y = 17 * np.cos(angle), 17 * np.sin(angle)
        model.cone((x, y, 1), 3, 1.6, 7, "brass")
        model.ball((x, y, 6), 1.8, "*side")
    return model


def pictures() -> Iterator[tuple[str, Indices]]:
    for build in (relay, station, convoy, gate):
        for side, swaps in _SWAPS.items():
            if build is gate and not side:
                continue
            yaw = (-90 if side == 2 else 90) if build is convoy else 12
            view = View(yaw, PITCH if build is convoy else 36, _SCALE, samples=2)
            sprite = light(build(), view, crease=2, fill=0.25).sprite(swaps=swaps)
            yield f"{build.__name__}-{side}", trimmed(sprite.index)
