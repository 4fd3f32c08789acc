"""The Bombard button, the reticle, and what flies and bursts in a bombardment."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

import numpy as np
from numpy.random import RandomState

from game.render import gunnery
from tools.art.colours import CLEAR, DARKER, LIGHTER, Indices, shade
from tools.art.effects.blasts import COOLING, DUST
from tools.art.effects.sketch import ANCHOR, Sketch, X, Y, around, ease_out, swell
from tools.art.icons.gear import salvo
from tools.art.props.collage import outlined, place
from tools.art.sdf import Model, View, render

_POWDER = "stone0 stone1 stone2 stone3"
_FACES = {
    "normal": "earth0 fire0 fire0 fire1",
    "hover": "fire0 fire1 fire1 fire2",
    "pressed": "ink0 earth0 earth0 fire0",
    "disabled": "ink1 ink2 ink2 ink3",
}


def _cut(sketch: Sketch, size: tuple[int, int], anchor: tuple[int, int] | None = None) -> Indices:
    x, y = anchor or (size[0] // 2, size[1] // 2)
    return sketch.image[ANCHOR[1] - y :, ANCHOR[0] - x :][: size[1], : size[0]]


def _row(
    draw: Callable[[Sketch, float], None],
    frames: int,
    size: tuple[int, int],
    anchor: tuple[int, int] | None = None,
) -> Indices:
    sketches = [Sketch() for _ in range(frames)]
    for frame, sketch in enumerate(sketches):
        draw(sketch, frame / frames)
    return np.hstack([_cut(sketch, size, anchor) for sketch in sketches])


def buttons() -> Indices:
    return np.hstack([_button(look) for look in get_args(gunnery.ButtonLook)])


def _button(look: gunnery.ButtonLook) -> Indices:
    sketch, sunk = Sketch(), 2 * (look == "pressed")
    reach, slope = np.hypot(X, Y + 1 - sunk), -(X + Y * 1.5) / 36 * (1 - sunk)
    rim = "ink3 stone0 stone1" if look == "disabled" else "earth2 fire3 fire4"
    sketch.fill(np.hypot(X, Y - 1) < 21.5, "earth0")
    sketch.tint(reach < 21.5, rim, 1 + slope + 0.7 * (look == "hover"))
    sketch.tint(reach < 18.5, _FACES[look], np.where(reach > 17, 0, 2 + slope * 1.4))
    cannon = Model()
    cannon.attach(salvo(), rot=(-90, 0, 0))
    sprite = render(cannon, View(0, 8, 0.62))
    tinted = {
        "hover": LIGHTER[sprite.index],
        "disabled": np.where(sprite.index == CLEAR, CLEAR, shade("ink1 stone0", DARKER[sprite.index] > 1)),
    }
    place(
        sketch.image,
        replace(sprite, index=tinted.get(look, sprite.index)),
        ANCHOR[0] - 3,
        ANCHOR[1] - 2 + sunk,
    )
    sketch.outline("stone3" if look == "hover" else "ink0")
    return _cut(sketch, gunnery.BUTTON_SIZE)


def reticles() -> Indices:
    return np.vstack(
        [_row(draw, gunnery.RETICLE_FRAMES, gunnery.RETICLE_SIZE) for draw in (_sights, _barred)]
    )


def _sights(sketch: Sketch, time: float) -> None:
    radius, arm = 21.5 + np.cos(time * 2 * np.pi), np.minimum(np.abs(X), np.abs(Y))
    out = np.hypot(X, Y) - radius
    sketch.tint((np.abs(out) < 1.6) & (arm > 5), "fire4 stone3", out < 0.6)
    sketch.fill((np.abs(out) < 7) & (arm < 1.4 + out * 0.16), "fire1")
    sketch.disc((0, 0), 1.8, "stone3")
    sketch.image = outlined(sketch.image)


def _barred(sketch: Sketch, _: float) -> None:
    reach = np.hypot(X, Y)
    sketch.fill((np.abs(reach - 19) < 1.2) | ((reach < 19) & (np.abs(X + Y) < 1.5)), "stone2")
    sketch.image = outlined(sketch.image)


def bursts() -> Indices:
    draws = {"muzzle": _muzzle, "hit": _hit, "miss": _miss, "splash": _splash}
    size, anchor = gunnery.BURST_SIZE, gunnery.BURST_ANCHOR
    return np.vstack(
        [_row(draws[name], gunnery.BURST_FRAMES, size, anchor) for name in get_args(gunnery.Burst)]
    )


def _billow(sketch: Sketch, time: float, colours: str, tone: float, size: float) -> None:
    dice = RandomState(5)
    for number in range(8):
        far, big = dice.uniform((0.3, 0.6), (1, 1))
        x, y = around((0, 0), number * 2.4, size * 1.4 * far * ease_out(time + 0.12))
        radius = size * big * swell(time * 0.85 + 0.1, 0.3)
        sketch.puff((x, y * 0.7 - time * size * 1.5), radius, colours, tone, (time - 0.45) * 1.7)


def _spray(sketch: Sketch, time: float, colour: str) -> None:
    dice, age = RandomState(8), time + 0.1
    for _ in range(11):
        across, up = dice.uniform((-26, 50), (26, 140))
        sketch.disc((across * age, -up * age * (1 - age)), 2.2 - age * 1.3, colour)


def _muzzle(sketch: Sketch, time: float) -> None:
    _billow(sketch, time, _POWDER, 2.2, 8)
    sketch.star((0, 0), 13 - time * 60, 5 - time * 20, 6, "fire4")


def _hit(sketch: Sketch, time: float) -> None:
    _spray(sketch, time, "fire3" if time < 0.5 else "ink2")
    _billow(sketch, time, COOLING, 7.4 - time * 8, 13)
    sketch.star((0, 0), 23 - time * 130, 9 - time * 50, 7, "stone3")


def _miss(sketch: Sketch, time: float) -> None:
    _spray(sketch, time, "earth2")
    _billow(sketch, time, DUST, 1.6, 8)


def _splash(sketch: Sketch, time: float) -> None:
    ripple = np.abs(np.hypot(X, Y * 2) - 6 - 20 * ease_out(time)) < 2.2 - time * 1.8
    sketch.fill(ripple, "sea4")
    for x, height, colour in ((-5, 20, "sea3"), (5, 24, "sea4"), (0, 36, "stone3")):
        risen = swell(time + 0.08, 0.35)
        sketch.line([(x, 0), (x * 1.8, -height * risen)], 4 * risen, colour, 1)
    _spray(sketch, time, "sea4")


def missiles() -> Indices:
    draws = {draw.__name__: draw for draw in (ball, boulder, bolt, shell, rocket, embers)}
    names = get_args(gunnery.Missile)
    return np.vstack([_row(draws[name], gunnery.MISSILE_FRAMES, gunnery.MISSILE_SIZE) for name in names])


def _wake(sketch: Sketch, time: float, colours: str, start: float, size: float) -> None:
    for number in range(3):
        age = (number + time) / 3
        sketch.puff(
            (start - age * (17 + start), np.sin(number * 2.4)), size * (1.2 - age), colours, 2.4 - age * 2
        )


def ball(sketch: Sketch, time: float) -> None:
    _wake(sketch, time, _POWDER, -4, 3)
    sketch.puff((0, 0), 4, "ink0 ink1 ink3 stone2", 1.4)


def boulder(sketch: Sketch, time: float) -> None:
    sketch.puff((0, 0), 5, _POWDER, 1.3)
    sketch.disc(around((0, 0), time * 2 * np.pi, 2.6), 1.2, "stone0")
    sketch.outline("ink1")


def bolt(sketch: Sketch, time: float) -> None:
    sketch.line([(-12, 0), (8, 0)], 1.1, "earth4")
    sketch.polygon([(6, -3), (13, 0), (6, 2)], "stone3")
    sketch.polygon([(-14, -3 + time), (-8, 0), (-14, 2)], "fire1")
    sketch.outline("ink1")


def shell(sketch: Sketch, time: float) -> None:
    _wake(sketch, time, "fire1 fire2 fire3 fire4", -5, 2.4)
    sketch.puff((0, 0), 5, "ink0 ink1 ink3 stone2", 1.4)
    sketch.twinkle(around((0, 0), time * 2 * np.pi, 5.5), 4, "fire4")


def rocket(sketch: Sketch, time: float) -> None:
    sketch.line([(-3, 0), (7, 0)], 2, "earth5")
    sketch.polygon([(6, -3), (13, 0), (6, 2)], "fire1")
    sketch.outline("ink1")
    _wake(sketch, time, "stone2 fire2 fire3 fire4", -5, 4)


def embers(sketch: Sketch, time: float) -> None:
    _wake(sketch, time, "fire0 fire1 fire2 fire3", -2, 6)
    sketch.puff((2, 0), 6, "fire2 fire3 fire4 stone3", 1.8)
