"""Which hull each model has, and its pictures."""

from collections.abc import Iterator

from tools.art.colours import Indices
from tools.art.fleet import court, league
from tools.art.fleet.yard import Hull
from tools.art.icons.bake import trimmed
from tools.art.sdf import View, light

PITCH = 52
SCALES = {"small": 0.55, "medium": 1.05, "large": 2.4}
LIVERIES = {1: (90, {}), 2: (-90, {"side": "red", "side_dark": "rust", "*side": "*fire"})}
"""For each side, which way its ships face and what stands in for the first side's colours."""

HULLS = {build.__name__: build for build in (*league.HULLS, *court.HULLS)}
"""By the model's key in the data."""


def pictures(hull: Hull) -> Iterator[tuple[str, int, Indices]]:
    """For each size and side."""
    for size, scale in SCALES.items():
        for side, (yaw, swaps) in LIVERIES.items():
            view = View(yaw, PITCH, scale, samples=2 if scale > 2 else 3)
            yield size, side, trimmed(light(hull, view, crease=2, fill=0.25).sprite(swaps=swaps).index)
