"""What tells one green place from another: its trees, and what people have left there."""

import numpy as np
from numpy.random import RandomState

from tools.art.props import plants
from tools.art.props.catalogue import FOLIAGE_OUTLINE, Prop, variants
from tools.art.props.measures import FACING_VIEWER, everywhere, toned
from tools.art.props.pictures import picture
from tools.art.props.restyling import recoloured
from tools.art.sdf import Floats, Model, vector
from tools.art.sdf.model import Strokes


def _willow(seed: int) -> Model:
    model, dice = Model(), RandomState(seed)
    model.chain([(0, 0, 0), (3, -2, 18), (-1, 1, 44)], 5.4, "tar", 3, paint=toned(0.5))
    model.ball((0, 0, 54), (15, 15, 9), "sedge")
    for number in range(34):
        angle, reach = number * plants.GOLDEN_ANGLE, 9 + number * 0.42
        out, top = vector((np.cos(angle), np.sin(angle), 0)), 64 - number * 0.42
        heights = ((0.4, top), (0.85, top - 5), (1, top - 15), (1.03, top - dice.uniform(24, 36)))
        strand = [out * reach * share + vector((0, 0, z)) for share, z in heights]
        model.chain(strand, 3, "sedge", 0.9, paint=toned(dice.uniform(0.2, 1.2)))
    return model


def _lantern() -> Model:
    post = Model()
    post.chain([(-6, 0, 0), (-7, 0, 26), (-5, 0, 43), (4, 0, 46)], 1.8, "wood", 1.1)
    post.cone((4, 0, 41), 4.8, 0.6, 4, "iron")
    post.ball((4, 0, 35), (3.6, 3.6, 4.4), "*fire")
    post.cone((4, 0, 30.5), 2.4, 3.4, 1.6, "iron")
    model = Model()
    model.attach(post, (-8, -8, 0), FACING_VIEWER)
    return model


def _tent(cloth: str, heading: float) -> Model:
    def ridge(points: Floats) -> Floats:
        x, y, z = points
        outside: Floats = np.max([np.abs(x) - 18, (np.abs(y) * 1.7 + z - 30) * 0.5, -z], axis=0)
        return outside

    def seams(x: Floats, y: Floats, z: Floats) -> Strokes:
        door = (np.abs(x) > 17.4) & (np.abs(y) * 3.2 + z < 22)
        return [
            (everywhere(x), 0.3),
            (x % 9 < 1, -0.7),
            ((np.abs(x - 5) < 4) & (np.abs(z - 11) < 4), "wood"),
            (door, "soot"),
        ]

    tent, model = Model(), Model()
    tent.add(ridge, (0, 0, 0), (19, 19, 31), cloth, paint=seams)
    for x in (-18, 18):
        tent.rod((x, 0, 24), (x, 0, 34), 1, "wood")
    model.attach(tent, rot=(0, 0, heading))
    return model


def _wreck(heading: float) -> Model:
    """The keel and ribs of a boat."""
    hull, model, dice = Model(), Model(), RandomState(3)
    hull.chain([(-24, 0, 1), (14, 0, 1), (23, 0, 8), (26, 0, 24)], 2.2, "tar", paint=toned(0.7))
    for x in range(-18, 18, 8):
        for side in (-1, 1):
            rib = [(x, 0, 1), (x, side * 9, 3), (x, side * 14, 11), (x, side * 14, dice.uniform(14, 25))]
            hull.chain(rib[: dice.choice((3, 4, 4))], 1.7, "wood", 1.1)
    model.attach(hull, rot=(0, 0, heading))
    return model


def _wrack(seed: int) -> Model:
    model, dice = Model(), RandomState(seed)
    for _ in range(7):
        x, y = dice.uniform(-16, 10), dice.uniform(-7, 7)
        frond = [(x + step * 3.5, y + dice.uniform(-2.5, 2.5), 0.5) for step in range(4)]
        model.chain(frond, 1.6, str(dice.choice(("sedge", "umber"))), 0.8)
    return model


def _haystack() -> Model:
    model = Model()
    model.ball((0, 0, 5), (15, 15, 24), "amber", cut=lambda x, y, z: -z - 5, paint=_thatch)
    model.rod((0, 0, 26), (0, 0, 35), 1, "wood")
    return model


def _thatch(x: Floats, y: Floats, z: Floats) -> Strokes:
    around = np.sin(np.arctan2(x, y) * 19)
    return [(everywhere(x), 0.3), (around > 0.6, -0.6), ((z + around) % 9 < 1.3, -0.9)]


def props() -> list[Prop]:
    autumn = [plants.oak(1, 1, "russet"), plants.oak(2, 0.9, "amber"), plants.oak(3, 1.08, "russet")]
    gorse = [recoloured(plants.bush(seed, "gold"), leaf="sedge") for seed in (1, 2)]
    marram = [recoloured(plants.reeds(seed), leaf="sedge", wood="straw") for seed in (3, 4)]
    return [
        *variants("autumn-oak", autumn, "tree", "stump-1", "earth0"),
        *variants("willow", [_willow(1), _willow(2)], "tree", "stump-1", FOLIAGE_OUTLINE),
        *variants("stump", [plants.stump("wood")], outline="earth0"),
        *variants("gorse", gorse, outline=FOLIAGE_OUTLINE),
        *variants("marram", marram, outline="moss0"),
        *variants("wrack", [_wrack(1), _wrack(2), _wrack(3)], outline="earth1"),
        *variants("wreck", [_wreck(-10), _wreck(110)], "wreck"),
        *variants("tent", [_tent("sail", 0), _tent("white", 90), _tent("straw", 90)], "tent"),
        *variants("haystack", [_haystack()], "haystack", outline="earth0"),
        Prop("lantern", [picture(_lantern())], light="lamp"),
    ]
