"""What stands in the ash."""

import numpy as np
from numpy.random import RandomState

from tools.art.noise import voronoi
from tools.art.props import masonry, plants, rocks
from tools.art.props.catalogue import Prop, stonework, variants
from tools.art.props.measures import everywhere, toned
from tools.art.props.pictures import alight
from tools.art.props.restyling import recoloured
from tools.art.sdf import Floats, Model
from tools.art.sdf.model import Strokes


def _blackened(model: Model) -> Model:
    return recoloured(model, lime="basalt", leaf="auburn")


def _veined(x: Floats, y: Floats, z: Floats) -> Strokes:
    seam = voronoi((x - y) / 15, (z - (x + y) * 0.3) / 10, 4).border
    return [(everywhere(x), -0.3), (seam < 0.13, "rust"), (seam < 0.05, "*fire")]


def _clinker(seed: int) -> Model:
    model, dice = Model(), RandomState(seed)
    rocks.rock(model, dice, (-1, -1, 8), (16, 15, 16), "basalt", _veined)
    for at, size in (((14, -5, 2), 7), ((-2, 16, 1), 5)):
        rocks.rock(model, dice, at, (size, size, size), "basalt", toned(0))
    return model


def _columns(seed: int, tallest: float) -> Model:
    model, dice = Model(), RandomState(seed)
    ways = np.array([(np.cos(angle), np.sin(angle), 0) for angle in np.arange(3) * np.pi / 3])
    for number, (x, y) in enumerate(((0, 0), (-11, -4), (2, -12), (11, 3), (-4, 11), (8, 13))):
        half = tallest / 2 * (1 - number * 0.15) * dice.uniform(0.92, 1)

        def prism(points: Floats, half: float = half) -> Floats:
            outside: Floats = np.maximum(np.abs(ways @ points).max(0) - 5.8, np.abs(points[2]) - half)
            return outside

        def joints(x: Floats, y: Floats, z: Floats, half: float = half) -> Strokes:
            return [((z + half * 3) % 17 < 1, -1.2), (z > half - 0.5, "ashen")]

        model.add(prism, (x, y, half), (7, 7, half), "basalt", paint=joints)
    return model


def _sulphur(seed: int) -> Model:
    model, dice = Model(), RandomState(seed)
    for number in range(5):
        angle, reach = number * plants.GOLDEN_ANGLE + seed, number * 2.8
        at = (reach * np.cos(angle), reach * np.sin(angle), 2)
        rocks.crystal(
            model, at, 4.6 - number * 0.5, "blond", (dice.uniform(-25, 25), dice.uniform(-25, 25), 30)
        )
    return model


def _fire_bowl() -> Model:
    model = Model()
    model.cone((0, 0, 7), 5, 2.5, 14, "basalt", paint=toned(0))
    model.cone((0, 0, 17), 4, 9, 6, "brass")
    return model


def props() -> list[Prop]:
    snags = [recoloured(plants.snag(heading), wood="soot", pine="rust") for heading in (10, 160)]
    return [
        *stonework(_blackened, "ink1"),
        *variants("snag", snags, "tree", "stump-1"),
        *variants("columns", [_columns(1, 62), _columns(2, 50), _columns(3, 72)], "pillar", "pebbles-1"),
        *variants("boulder", [_clinker(seed) for seed in (1, 2, 3)], "boulder", "pebbles-1"),
        *variants("pebbles", [recoloured(rocks.pebbles(seed), steel="rock") for seed in (1, 2)]),
        *variants("rubble", [_blackened(masonry.rubble(seed)) for seed in (1, 2)]),
        *variants("stump", [recoloured(plants.stump("soot"), sail="rust")]),
        *variants("sulphur", [_sulphur(1), _sulphur(2)], outline="earth0"),
        Prop("fire-bowl", alight(_fire_bowl(), 21, (14, 22)), light="fire"),
    ]
