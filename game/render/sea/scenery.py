"""The trees, hills and peaks that stand on a cell of stock land."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.render.picture import PlacedPicture
from game.render.projection import Projection
from game.render.sea.cell_arrays import CellArrays
from game.render.sea.climate import Tints
from game.render.sea.sheets import TERRAINS, VARIANTS
from game.rules.core.grid import Cell

Standing = tuple[str, float, float]
"""A prop, and where its foot is from the middle of its cell, in cells."""

_BEACH = 0.16
"""Towards water, nothing stands further than this from the middle of its cell."""


class Planted(NamedTuple):
    piece: PlacedPicture
    foot: float
    """How far down the world it stands, by which pieces are sorted."""
    is_relief: bool


def scenery(arrays: CellArrays, projection: Projection, cell: Cell, tints: Tints) -> Iterator[Planted]:
    x, y = cell
    dice = Random(x * 7919 + y * 104_729)
    for name, across, down in _arrangement(TERRAINS[arrays.kinds[y, x]], dice):
        variant = int(dice.random() * VARIANTS)
        right, below = (int(way > _BEACH) - int(way < -_BEACH) for way in (across, down))
        if all(arrays.is_land(beside) for beside in ((x + right, y), (x, y + below), (x + right, y + below))):
            foot = projection.point(x + 0.5 + across, y + 0.5 + down)
        elif name in ("oak", "pine", "palm"):
            foot = projection.point(x + 0.5 + across * 0.5, y + 0.56 + down * 0.5)
        else:
            continue
        piece = tints.prop(name, variant).moved(round(foot[0]), round(foot[1]))
        yield Planted(piece, foot[1], name in ("hill", "peak"))


def _arrangement(terrain: str, dice: Random) -> list[Standing]:
    def near(place: float, by: float = 0.08) -> float:
        return place + (dice.random() * 2 - 1) * by

    def one_of(*names: str) -> str:
        return names[int(dice.random() * len(names))]

    match terrain:
        case "forest":
            trees = one_of("oak pine pine", "oak oak pine").split()
            rows = ((-0.22, (-0.33, 0, 0.3)), (0.1, (-0.2, 0.18)), (0.42, (-0.33, 0, 0.33)))
            return [(one_of(*trees), near(x), near(y, 0.05)) for y, row in rows for x in row]
        case "hills":
            return [("hill", near(0), near(0.08))]
        case "mountains":
            return [("peak", near(0), near(0.08)), ("crag", near(0.36), 0.45), ("crag", near(-0.4), -0.3)]
        case "marsh":
            return [("reeds", near(x, 0.14), near(y, 0.14)) for x, y in ((-0.25, -0.2), (0, 0), (0.25, 0.3))]
        case "desert":
            return [
                (one_of("dune", "dune", "palm", "cactus"), near(0, 0.15), near(0, 0.15)),
                ("cactus", 0.3, 0.35),
            ]
        case "plains":
            growth = [
                (one_of("palm", "palm", "oak"), near(0, 0.3), near(0.1, 0.3)),
                ("bush", near(0, 0.4), near(0, 0.4)),
            ]
            return [each for each in growth if dice.random() < 0.35]
    return []
