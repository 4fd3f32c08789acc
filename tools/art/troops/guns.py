"""The artillery. Each piece points along +y, and is drawn for one moment of its working."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, sin, tau

import numpy as np

from tools.art.figures.weapons import flame
from tools.art.props.measures import toned
from tools.art.sdf import Floats, Model, Point
from tools.art.sdf.model import Strokes

_SIDEWAYS, _FORWARDS = (0, 90, 0), (-90, 0, 0)


@dataclass(frozen=True)
class Working:
    beat: float = 0
    """The phase of flags and flames, in turns."""
    roll: float = 0
    """How far the wheels have turned, in degrees."""
    thrown: float = 0
    """From 0, loaded, to 1, just loosed. Below 0 it is being wound."""

    @property
    def flashing(self) -> bool:
        return self.thrown == 1


def _wheels(model: Model, now: Working, y: float, radius: float, track: float = 7.5) -> None:
    for x in (-track, track):
        wheel = Model()
        wheel.ring((0, 0, 0), radius - 1, 1.15, "wood", paint=toned(0.3))
        for angle in np.radians(now.roll + np.array([0, 90] if radius < 6 else [0, 60, 120])):
            tip = np.array([cos(angle), sin(angle), 0]) * (radius - 1)
            wheel.rod(-tip, tip, 0.7, "straw", paint=toned(0.6))
        wheel.ball((0, 0, 0), 1.7, "gold")
        model.attach(wheel, (x, y, radius), _SIDEWAYS)


def _pennant(model: Model, now: Working, y: float, height: float, x: float = 4) -> None:
    model.rod((x, y, 3), (x, y, height), 0.6, "straw")
    flutter = [
        (x, y - 1 - link * 2.6, height - 2.4 + 0.45 * link * sin(now.beat * tau - link)) for link in range(4)
    ]
    model.chain(flutter, 2.4, "side", 0.7, paint=toned(0.4))


def _barrel(now: Working, length: float, radius: float, metal: str, hoops: str, flare: float = 0.8) -> Model:
    """About its trunnions, with the muzzle `flare` times as wide as the breech."""

    def banded(x: Floats, y: Floats, z: Floats) -> Strokes:
        bore = (z > length / 2 - 0.4) & (np.hypot(x, y) < radius * flare * 0.65)
        return [(z < length, 0.4), ((z + length / 2) % (length / 3) < 1.5, hoops), (bore, "*ink")]

    tube, muzzle = Model(), length * 0.68
    tube.cone((0, length * 0.18, 0), radius, radius * flare, length, metal, rot=_FORWARDS, paint=banded)
    tube.ring((0, muzzle - 0.6, 0), radius * flare, 0.9, hoops, rot=_FORWARDS)
    tube.ball((0, muzzle - length, 0), radius * 0.95, metal, paint=toned(0.4))
    if now.flashing:
        tube.rod((0, muzzle + 4, 0), (0, muzzle + 12, 0), 2 + radius * 0.6, "*fire", 0.8)
    return tube


def _lay(model: Model, now: Working, barrel: Model, at: Point, elevation: float) -> None:
    model.attach(barrel, at, (elevation + 9 * abs(now.thrown), 0, 0))


def _trail(model: Model, height: float, length: float) -> None:
    for x in (-3.6, 3.6):
        model.rod((x, 3, height), (x * 0.5, -length, 1.8), 2.5, "side", 1.6)


def _bed(model: Model, half_length: float, height: float, half_width: float = 6) -> None:
    model.box((0, 0, height), (half_width, half_length, 2), "side", paint=lambda x, y, z: [(z > 1.5, "wood")])


def catapult(now: Working) -> Model:
    model, arm = Model(), Model()
    _bed(model, 16, 6)
    for y in (-10, 10):
        _wheels(model, now, y, 4.6)
    for x in (-5, 5):
        model.chain([(x, 3, 7), (x, 6, 20), (x, 14, 7)], 1.5, "wood", paint=toned(0.4))
    model.rod((-5, 6, 20), (5, 6, 20), 2.3, "side")
    arm.rod((0, 0, 0), (0, 0, 20), 1.5, "straw", paint=toned(0.5))
    arm.ball((0, 0, 22), (4, 2, 4), "wood")
    if now.thrown <= 0:
        arm.ball((0, 3, 22), 3.5, "white", paint=toned(-0.5))
    model.attach(arm, (0, 2, 8), (58 - 66 * now.thrown, 0, 0))
    _pennant(model, now, 7, 30, 6)
    return model


def ballista(now: Working) -> Model:
    model, bow = Model(), Model()
    for x, y in ((-8, 7), (8, 7), (0, -12)):
        model.rod((x, y, 1), (0, 0, 13), 1.8, "side")
    bow.box((0, 1, 0), (2, 15, 1.5), "wood", paint=toned(0.4))
    nock = -10 + 17 * now.thrown
    for way in (-1, 1):
        tip = (way * 17, 3 + 4 * now.thrown, way * 5)
        bow.chain([(0, 12, 0), (way * 9, 10.5, way * 2.6), tip], 2, "side", 1.1, paint=toned(0.5))
        bow.rod(tip, (0, nock, 2), 0.55, "*white")
    if now.thrown <= 0:
        bow.rod((0, nock, 2.6), (0, nock + 27, 2.6), 0.9, "sail")
        bow.rod((0, nock + 27, 2.6), (0, nock + 33, 2.6), 2.2, "silver", 0.3)
    model.attach(bow, (0, 0, 15), (14, 0, 0))
    _pennant(model, now, -12, 28)
    return model


def trebuchet(now: Working) -> Model:
    model, beam, swing = Model(), Model(), 44 - 66 * now.thrown
    _bed(model, 15, 3)
    for x in (-5.5, 5.5):
        model.chain([(x, -11, 4), (x, 0, 25), (x, 11, 4)], 1.5, "wood", paint=toned(0.4))
        model.rod((x, -6, 13), (x, 6, 13), 1.1, "side")
    beam.rod((0, 0, -9), (0, 0, 23), 1.8, "straw", 1, paint=toned(0.5))
    model.attach(beam, (0, 0, 25), (swing, 0, 0))
    across, up = -sin(np.radians(swing)), cos(np.radians(swing))
    model.box((0, -9 * across, 21 - 9 * up), (4, 4.6, 4.4), "side", paint=lambda x, y, z: [(z > 3, "gold")])
    if now.thrown <= 0:
        stone = (0, 23 * across + sin(now.beat * tau), 14 + 23 * up)
        model.rod((0, 23 * across, 25 + 23 * up), stone, 0.55, "sail")
        model.ball(stone, 3, "white", paint=toned(-0.5))
    return model


def swivel_gun(now: Working) -> Model:
    model, barrel = Model(), _barrel(now, 17, 2.1, "gold", "gold", 1.25)
    for x, y in ((-7, 6), (7, 6), (0, -9)):
        model.rod((x, y, 1), (0, 0, 13), 1.4, "side")
    barrel.rod((0, -6, 0), (0, -13, -3), 0.9, "wood")
    model.rod((0, 0, 12), (0, 0, 16), 1.4, "iron")
    _lay(model, now, barrel, (0, 0, 18), 8)
    _pennant(model, now, -8, 31)
    return model


def bombard(now: Working) -> Model:
    model = Model()
    _bed(model, 17, 2.4, 7.5)
    model.box((0, -15, 8), (7.5, 2.2, 6), "wood", paint=toned(0.3))
    model.box((0, 9, 6), (6.5, 2, 3), "side")
    _lay(model, now, _barrel(now, 26, 5, "iron", "steel", 1.3), (0, -1, 11), 11)
    _pennant(model, now, -13, 30)
    return model


def mortar(now: Working) -> Model:
    model = Model()
    model.box((0, 0, 3), (8, 11, 3), "side", 1)
    for x in (-7, 7):
        model.ball((x, -1, 6), (1.4, 6, 5), "wood")
    _lay(model, now, _barrel(now, 14, 5.6, "brass", "gold", 1.2), (0, 0, 11), 52)
    for x, y, z in ((-9, -14, 2.6), (-9, -9, 2.6), (-9, -11.5, 6.6)):
        model.ball((x - 2, y, z), 2.7, "iron")
    _pennant(model, now, -10, 28)
    return model


def culverin(now: Working) -> Model:
    model = Model()
    _trail(model, 9, 19)
    _wheels(model, now, 0, 7, 6)
    _lay(model, now, _barrel(now, 37, 2.5, "gold", "brass", 0.65), (0, 0, 14), 11)
    _pennant(model, now, -13, 28)
    return model


def siege_cannon(now: Working) -> Model:
    model = Model()
    _trail(model, 11, 20)
    _wheels(model, now, 2, 10, 8)
    _wheels(model, now, -16, 4.5, 5)
    _lay(model, now, _barrel(now, 34, 5, "black", "gold"), (0, 1, 20), 6)
    _pennant(model, now, -15, 36)
    return model


def howitzer(now: Working) -> Model:
    model = Model()
    _trail(model, 8, 19)
    _wheels(model, now, 0, 7, 8.5)
    model.box((0, 6, 15), (9, 0.9, 9), "side", rot=(16, 0, 0), paint=lambda x, y, z: [(z > 7.4, "silver")])
    _lay(model, now, _barrel(now, 27, 3.4, "silver", "steel", 0.95), (0, 3, 16), 36)
    _pennant(model, now, -14, 25)
    return model


def rocket_cart(now: Working) -> Model:
    model, rack = Model(), Model()
    _trail(model, 8, 17)
    _wheels(model, now, 0, 6.5)
    for y in (-5, 5):
        rack.box((0, y, 4), (6.5, 1.3, 7), "side")
    for tier in range(3):
        flown = 13 * now.flashing * (tier + 1) / 3
        for x in (-4.5, 0, 4.5) if now.thrown <= 0 or now.flashing else ():
            rack.rod((x, flown - 11, tier * 4.4), (x, flown + 10, tier * 4.4), 1.5, "sail", paint=toned(0.4))
            rack.rod((x, flown + 11, tier * 4.4), (x, flown + 16, tier * 4.4), 2.2, "red", 0.3)
    if now.flashing:
        rack.rod((0, -8, 4), (0, -18, 4), 6, "*fire", 1)
    model.attach(rack, (0, 1, 15), (30 + 8 * abs(now.thrown), 0, 0))
    _pennant(model, now, -15, 24)
    return model


def ember_thrower(now: Working) -> Model:
    model = Model()
    _bed(model, 14, 6)
    for y in (-9, 9):
        _wheels(model, now, y, 4.4)
    model.ball((0, -4, 16), 8.5 - now.thrown, "brass", paint=lambda x, y, z: [(np.abs(z) < 1.6, "side")])
    model.cone((0, -6, 27), 2, 3, 7, "iron")
    flame(model, (0, -6, 32), 2.6, now.beat)
    model.chain([(0, 2, 13), (0, 9, 13), (0, 11, 21), (0, 15, 22)], 2.3, "red")
    for jaw in (-1, 1):
        model.rod((0, 14, 22), (0, 21, 22 + jaw * 3), 3, "gold", 1)
    model.rod((0, 20, 22), (0, 22 + 13 * now.flashing, 22), 1.5, "*fire", 1.5 + 4 * now.flashing)
    return model


GUNS: dict[str, Callable[[Working], Model]] = {
    draw.__name__: draw
    for draw in (
        *(catapult, ballista, trebuchet, swivel_gun, bombard, mortar),
        *(culverin, siege_cannon, howitzer, rocket_cart, ember_thrower),
    )
}
