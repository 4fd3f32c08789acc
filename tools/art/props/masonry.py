"""Walls, parapets and pillars of dressed sandstone."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from numpy.random import RandomState

from tools.art.noise import fractal
from tools.art.props.measures import CELL, HALF_CELL, everywhere
from tools.art.sdf import Floats, Model, Point
from tools.art.sdf.model import Paint, Strokes

STONE = "lime"
COURSE = 9.24
"""The height of a row of stones: eight pixels."""
WALL_COURSES = 6
PARAPET_COURSES = 2
HALF_THICKNESS = 7.5
STONE_LENGTH = CELL / 3
JOINT = 0.15

Profile = Callable[[float], float]
"""How many courses still stand, at a distance along the wall from the middle of its cell."""


def weathering(dice: RandomState, half_height: float, moss: float) -> Paint:
    """A stone's own tone, a lit upper edge, and more or less moss."""
    tone, seed = dice.choice([-0.5, -0.1, 0.1, 0.1]), dice.randint(99)

    def paint(x: Floats, y: Floats, z: Floats) -> Strokes:
        patches = fractal((x + y) / 10, (z + x - y) / 12, seed)
        return [
            (everywhere(x), tone),
            (z < 1.2 - half_height, -1.0),
            (z > half_height - 0.7, 0.5),
            (patches < 0.25, -0.5),
            (patches > 1 - moss, "leaf"),
        ]

    return paint


def stone(model: Model, dice: RandomState, at: Point, half: Point, rot: Point = (0, 0, 0)) -> None:
    moss = 0.33 if at[2] < COURSE else 0.2
    model.box(at, half, STONE, 1.1, rot=rot, paint=weathering(dice, half[2], moss))


def _courses(dice: RandomState, profile: Profile, start: float = -HALF_CELL) -> Model:
    """Stones in running bond along x, from `start` to the far edge of the cell."""
    model = Model()
    for course in range(WALL_COURSES):
        joints = np.arange(-HALF_CELL + course % 2 * STONE_LENGTH / 2, HALF_CELL - 1, STONE_LENGTH)
        for left, right in pairwise([start, *joints[joints > start + 1], HALF_CELL]):
            middle = (left + right) / 2
            if course < profile(middle):
                at = (middle, dice.uniform(-0.4, 0.4), (course + 0.5) * COURSE)
                stone(model, dice, at, ((right - left) / 2 - JOINT, HALF_THICKNESS, COURSE / 2 - JOINT))
    return model


def _battlements(courses: int) -> Profile:
    """A wall's top course is every other stone; a parapet is level."""
    if courses == PARAPET_COURSES:
        return lambda along: courses
    return lambda along: courses - (not 0 < along % (2 * STONE_LENGTH) < STONE_LENGTH)


def _coping(model: Model, dice: RandomState, courses: int, start: float = -HALF_CELL) -> None:
    if courses == PARAPET_COURSES:
        for left, right in pairwise([start, 0, HALF_CELL] if start < 0 else [start, HALF_CELL]):
            half = ((right - left) / 2 - JOINT, HALF_THICKNESS + 1.2, 1.7)
            stone(model, dice, ((left + right) / 2, 0, courses * COURSE + 1.4), half)


def straight(seed: int, courses: int) -> Model:
    dice = RandomState(seed)
    model = _courses(dice, _battlements(courses))
    _coping(model, dice, courses)
    return model


def battered(seed: int, courses: int) -> Model:
    """Whole at both ends, with a bite out of the top."""
    dice = RandomState(seed)
    model = _courses(dice, lambda along: courses - (abs(along) < 9) - (courses > PARAPET_COURSES))
    for side in (-1, 1):
        _fallen_stone(model, dice, (dice.uniform(-14, 14), side * 14, 2), 3.2)
    return model


def overgrown(seed: int, courses: int) -> Model:
    """Hung with ivy on both faces."""
    model, dice = straight(seed, courses), RandomState(seed)
    top = min(courses, WALL_COURSES - 1) * COURSE
    for strand in np.arange(-13, 12, 4.5):
        for height in np.arange(top + 2, top * dice.uniform(0.1, 0.7), -3.4):
            for face in (-1, 1):
                at = (strand + dice.uniform(-2, 2), face * (HALF_THICKNESS + 0.8), height)
                model.ball(at, (2.8, 1.8, 2.3), "leaf")
    return model


def ruined_end(seed: int, courses: int) -> Model:
    """Whole where x is least, and tumbling down towards the other end."""
    dice = RandomState(seed)
    lost = courses * 0.62
    model = _courses(dice, lambda along: courses - lost * (along + HALF_CELL) / CELL - 0.1)
    for x, y in ((14, 13), (4, -13), (18, -12)):
        _fallen_stone(model, dice, (x, y, 2), 3.4)
    return model


def _fallen_stone(model: Model, dice: RandomState, at: Point, size: float) -> None:
    rot = (dice.uniform(-15, 15), dice.uniform(-15, 15), dice.uniform(0, 90))
    model.box(at, (size * 1.3, size, size * 0.8), STONE, 0.9, rot=rot, paint=weathering(dice, size, 0.2))


def _pier(model: Model, dice: RandomState, courses: int, half: float) -> None:
    for course in range(courses):
        for side in (-1, 1):
            across = (side * half / 2, 0) if course % 2 else (0, side * half / 2)
            size = (half / 2 - JOINT, half) if course % 2 else (half, half / 2 - JOINT)
            stone(model, dice, (*across, (course + 0.5) * COURSE), (*size, COURSE / 2 - JOINT))


def junction(seed: int, courses: int, headings: Sequence[int]) -> Model:
    """A capped pier with an arm to the edge of the cell at each heading, in degrees from x towards y."""
    model, dice, half = Model(), RandomState(seed), 11
    _pier(model, dice, courses, half)
    stone(model, dice, (0, 0, courses * COURSE + 3), (half + 1.8, half + 1.8, 3))
    stone(model, dice, (0, 0, courses * COURSE + 7), (half - 4, half - 4, 1.8))
    for heading in headings:
        arm = _courses(dice, lambda along: min(courses, WALL_COURSES - 1), half)
        _coping(arm, dice, courses, half)
        model.attach(arm, rot=(0, 0, heading))
    return model


def tower(seed: int) -> Model:
    """Fills its cell, so that walls can meet it from any side."""
    model, dice, half = Model(), RandomState(seed), 20
    top = WALL_COURSES * COURSE
    _pier(model, dice, WALL_COURSES, half)
    stone(model, dice, (0, 0, top + 2), (half + 2, half + 2, 2.2))
    for x in (-17, 0, 17):
        for y in (-17, 0, 17):
            if x or y:
                stone(model, dice, (x, y, top + 8), (4.8, 4.8, 4))
    model.box((half, 0, 36), (0.6, 1.8, 7), "*ink")
    model.box((0, half, 36), (1.8, 0.6, 7), "*ink")
    return model


def _fluting(x: Floats, y: Floats, z: Floats) -> Strokes:
    return [(np.sin(np.arctan2(x, y) * 10) > 0.3, -0.7), (z > 5.6, -0.8), (everywhere(x), 0.2)]


def pillar(seed: int, drums: int, *, capital: bool, ivy: bool = False) -> Model:
    model, dice, drum = Model(), RandomState(seed), 13.5
    stone(model, dice, (0, 0, 3), (12, 12, 3.2))
    model.ring((0, 0, 7), 8.4, 2, STONE)
    for number in range(drums):
        at = (dice.uniform(-0.5, 0.5), 0, 7 + (number + 0.5) * drum)
        if capital or number < drums - 1:
            model.cone(at, 8.2, 7.9, drum - 0.4, STONE, paint=_fluting)
        else:
            model.cone(at, 8.2, 7.9, drum, STONE, cut=_snapped, paint=_fluting)
    if capital:
        model.cone((0, 0, 9 + drums * drum), 8, 11, 4.5, STONE)
        stone(model, dice, (0, 0, 13.5 + drums * drum), (11.5, 11.5, 2.6))
    else:
        _fallen_stone(model, dice, (16, 3, 2), 3)
    for height in np.arange(6, drums * drum, 1.3) if ivy else ():
        angle = height / 5 + dice.uniform(-0.3, 0.3)
        model.ball((8.6 * np.cos(angle), 8.6 * np.sin(angle), height), dice.uniform(1.8, 2.8), "leaf")
    return model


def _snapped(x: Floats, y: Floats, z: Floats) -> Floats:
    above: Floats = (z - 2 + x * 0.45 + np.sin(y * 0.7)) * 0.7
    return above


def rubble(seed: int) -> Model:
    model, dice = Model(), RandomState(seed)
    for number in range(8):
        angle, reach = number * 2.4 + seed, 3 + number * 1.9
        _fallen_stone(model, dice, (reach * np.cos(angle), reach * np.sin(angle), 1), 3.6 - number * 0.27)
    return model
