"""What stands in the snow, and floats off it."""

import numpy as np
from numpy.random import RandomState

from tools.art.props import masonry, plants, rocks
from tools.art.props.catalogue import WAVE_MILLISECONDS, Prop, stonework, variants
from tools.art.props.measures import toned
from tools.art.props.pictures import TILE_FOOT, TILE_SIZE, afloat
from tools.art.props.restyling import recoloured, snowed
from tools.art.sdf import Model


def _wintry(model: Model) -> Model:
    return snowed(recoloured(model, lime="rock", steel="rock", leaf="snow"))


def _serac(seed: int, height: float) -> Model:
    model, dice = Model(), RandomState(seed)
    for x, y, size in ((-2, -2, 1), (11, -5, 0.6), (-5, 11, 0.5), (9, 10, 0.28)):
        radii = (6 + 6 * size, 6 + 6 * size, height * size * 0.66)
        rocks.rock(model, dice, (x, y, height * size * 0.3), radii, "foam", toned(0.3))
    return model


def _berg(seed: int, height: float) -> Model:
    model, dice = Model(), RandomState(seed)
    for x, y, size in ((-5, -5, 1), (15, -8, 0.6), (-6, 16, 0.5)):
        rocks.rock(model, dice, (x, y, 2), (20 * size, 18 * size, height * size), "foam", toned(0))
    return snowed(model, 3, 1.3)


def _shards(seed: int) -> Model:
    model, dice = Model(), RandomState(seed)
    for number in range(4):
        angle, reach = number * plants.GOLDEN_ANGLE + seed, number * 3.2
        at = (reach * np.cos(angle), reach * np.sin(angle), 2)
        rocks.crystal(model, at, 5 - number * 0.7, "teal", (dice.uniform(-25, 25), dice.uniform(-25, 25), 30))
    return model


def props() -> list[Prop]:
    pines = [snowed(plants.pine(seed, tiers), 3.6, 1.1) for seed, tiers in ((1, 5), (2, 6), (3, 4))]
    snags = [snowed(recoloured(plants.snag(heading), pine="foam"), 1.8, 0.6) for heading in (10, 160)]
    bushes = [snowed(recoloured(plants.bush(seed, "red"), leaf="pine"), 2, 1.2) for seed in (1, 2)]
    return [
        *stonework(_wintry, "ink2"),
        *variants("pine", pines, "tree", "stump-1", "ink1"),
        *variants("snag", snags, "tree", "stump-1"),
        *variants("serac", [_serac(1, 66), _serac(2, 54), _serac(5, 74)], "pillar", "shards-1", "sea0"),
        *variants("boulder", [_wintry(rocks.boulder(seed)) for seed in (1, 2, 3)], "boulder", "pebbles-1"),
        *variants("pebbles", [_wintry(rocks.pebbles(seed)) for seed in (1, 2)], outline="ink2"),
        *variants("rubble", [_wintry(masonry.rubble(seed)) for seed in (1, 2)], outline="ink2"),
        *variants("stump", [snowed(plants.stump("wood"))], outline="earth0"),
        *variants("bush", bushes, outline="ink2"),
        *variants("shards", [_shards(1), _shards(2)], outline="sea0"),
        *(
            Prop(
                f"berg-{seed}",
                afloat(_berg(seed, height), TILE_SIZE, TILE_FOOT),
                milliseconds=WAVE_MILLISECONDS,
            )
            for seed, height in ((1, 34), (2, 20), (3, 46))
        ),
    ]
