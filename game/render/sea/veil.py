"""What lies over the land: dusk on what is only remembered, cloud on the unexplored, and a border."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.render.palette import EARTH, INK
from game.render.picture import Mask, PlacedPicture, paint
from game.render.projection import Projection
from game.render.sea import outlines
from game.render.sea.blender import Blender, cells_under
from game.render.sea.cell_arrays import patch
from game.render.sea.rhumbs import draw_rhumbs
from game.render.sea.sheets import BANKS, CELL_SIZE, CLOUD_PARTS, PROP_SIZE, VARIANTS, cloud, grain
from game.render.surfaces import clear_surface

DUSK = (*INK[2], 96)
DEEP_CLOUD, TABLE = INK[3], INK[1]
"""The colours of the innermost bank, and of what the chart lies on."""
REACH = 3
"""A cell has a say in the veil so many cells away."""
_BORDER = 7
_BILLOW_ODDS = 8
"""One cell in so many of the deep cloud has a billow."""


def cells_veiling(projection: Projection, area: Rect) -> Rect:
    return cells_under(projection, area).inflate(2 * REACH, 2 * REACH)


def veil(projection: Projection, area: Rect, explored: Mask, visible: Mask) -> Surface:
    """It has no size where there is nothing to veil."""
    cells, size = cells_veiling(projection, area), (explored.shape[1], explored.shape[0])
    hidden, dusky = patch(explored, cells) == 0, not patch(visible, cells).all()
    if not (dusky or hidden.any()) and Rect((0, 0), size).contains(cells):
        return clear_surface((0, 0))
    image = clear_surface(area.size)
    if hidden.all():
        image.fill(DEEP_CLOUD)
    elif dusky:
        blender = Blender(projection, area)
        light = blender.blend(patch(visible, blender.cells)) + grain("streaks", area) * 0.1
        image.fill(DUSK)
        pygame.surfarray.pixels_alpha(image).T[:] = np.clip(np.ceil((0.55 - light) * 8), 0, 3) * (DUSK[3] / 3)
    if hidden.any():
        paint(image, area, _clouds(projection, area, cells, hidden), 0)
        draw_rhumbs(image, projection, area, size, DEEP_CLOUD)
    _add_border(image, projection, area, size)
    return image


def _clouds(projection: Projection, area: Rect, cells: Rect, hidden: Mask) -> Iterator[PlacedPicture]:
    """Each bank keeps half a cell further from the explored part than the one below it."""
    banks = [hidden]
    while len(banks) < BANKS + 1:
        last = banks[-1]
        banks.append(last[1:, 1:] & last[1:, :-1] & last[:-1, 1:] & last[:-1, :-1])
    near = area.inflate(PROP_SIZE, PROP_SIZE)
    for bank in range(BANKS - 1 if hidden.all() else 0, BANKS):
        billows, innermost = bank == BANKS - 1, bank == BANKS - 2
        inside = np.zeros_like(banks[bank]) if billows else np.pad(banks[bank + 2], 1)
        puffs = []
        # The inside of a bank lies under the next one, and the inside of the innermost needs no rims.
        for row, column in np.argwhere(banks[bank] & (innermost | ~inside)).tolist():
            x, y = cells.left + column + (bank + 1) / 2, cells.top + row + (bank + 1) / 2
            lot, rimmed = hash((x, y, bank)) >> 8, not inside[row, column]
            if not billows:
                puffs += [(lot, spot, rimmed) for spot in _spots(projection, x, y) if near.collidepoint(spot)]
            elif lot % _BILLOW_ODDS == 0:
                puffs.append((lot, projection.point(x + lot % 7 / 14, y + lot % 11 / 22), rimmed))
        for part in CLOUD_PARTS:
            for lot, spot, rimmed in puffs:
                if rimmed or part == "body":
                    yield cloud(bank, part, lot // _BILLOW_ODDS % VARIANTS).moved(*spot)


def _spots(projection: Projection, x: float, y: float) -> Iterator[tuple[float, float]]:
    """Where puffs must lie to hide a cell whose middle is here: a large one takes several."""
    longest = max(projection.width, projection.height)
    count = -(-longest // (CELL_SIZE * 5 // 4 if projection.isometric else CELL_SIZE))
    shares = [(number + 0.5) / count - 0.5 for number in range(count)]
    return (projection.point(x + across, y + down) for down in shares for across in shares)


def _add_border(image: Surface, projection: Projection, area: Rect, size: tuple[int, int]) -> None:
    """Clears what is beyond the chart, and draws its graduated edge."""
    cells, chart = cells_veiling(projection, area), Rect((0, 0), size)
    if chart.contains(cells):
        return
    beyond = (
        Rect(cells.left, cells.top, cells.width, -cells.top),
        Rect(cells.left, chart.bottom, cells.width, cells.bottom - chart.bottom),
        Rect(cells.left, cells.top, -cells.left, cells.height),
        Rect(chart.right, cells.top, cells.right - chart.right, cells.height),
    )
    for strip in (each for each in beyond if each.width > 0 and each.height > 0):
        points = outlines.corners(projection, strip.topleft, strip.size)
        pygame.draw.polygon(image, TABLE, [Vector2(point) - area.topleft for point in points])
    ends = [Vector2(point) - area.topleft for point in outlines.corners(projection, (0, 0), size)]
    sides = list(pairwise([*ends, ends[0]]))
    for colour, width in ((INK[0], _BORDER + 4), (EARTH[4], _BORDER)):
        for start, end in sides:
            overshoot = (end - start).normalize() * (width // 2)
            pygame.draw.line(image, colour, start - overshoot, end + overshoot, width)
    for (start, end), count in zip(sides, size * 2, strict=True):
        for cell in range(0, count, 2):
            pygame.draw.line(
                image, EARTH[1], start.lerp(end, cell / count), start.lerp(end, (cell + 1) / count), 3
            )
