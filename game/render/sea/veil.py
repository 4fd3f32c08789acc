"""What lies over the land: dusk on what is only remembered, cloud on the unexplored, and a border."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.render.palette import EARTH, INK
from game.render.picture import Mask, Piece, paint
from game.render.projection import Projection
from game.render.sea import outlines
from game.render.sea.blender import Blender, cells_under
from game.render.sea.plan import patch
from game.render.sea.sheets import BANKS, CELL_SIZE, CLOUD_PARTS, VARIANTS, cloud, grain

DUSK = (*INK[2], 96)
DEEP_CLOUD, TABLE = INK[3], INK[1]
"""The colours of the innermost bank, and of what the chart lies on."""
REACH = 3
"""A cell has a say in the veil so many cells away."""
_BORDER = 7


def cells_veiling(projection: Projection, area: Rect) -> Rect:
    return cells_under(projection, area).inflate(2 * REACH, 2 * REACH)


def veil(projection: Projection, area: Rect, explored: Mask, visible: Mask) -> Surface:
    image = Surface(area.size, pygame.SRCALPHA, 32)
    cells = cells_veiling(projection, area)
    hidden = patch(explored, cells) == 0
    if hidden.all():
        image.fill(DEEP_CLOUD)
    elif not patch(visible, cells).all():
        blender = Blender(projection, area)
        light = blender.blend(patch(visible, blender.cells)) + grain("streaks", area) * 0.1
        image.fill(DUSK)
        pygame.surfarray.pixels_alpha(image).T[:] = np.clip(np.ceil((0.55 - light) * 8), 0, 3) * (DUSK[3] / 3)
    paint(image, area, _clouds(projection, cells, hidden), 0)
    _add_border(image, projection, area, (explored.shape[1], explored.shape[0]))
    return image


def _clouds(projection: Projection, cells: Rect, hidden: Mask) -> Iterator[Piece]:
    """Each bank keeps half a cell further from the explored part than the one below it."""
    banks = [hidden]
    while len(banks) < BANKS:
        last = banks[-1]
        banks.append(last[1:, 1:] & last[1:, :-1] & last[:-1, 1:] & last[:-1, :-1])
    lowest = BANKS - 1 if hidden.all() else 0
    for bank, cover in list(enumerate(banks))[lowest:]:
        puffs = []
        for row, column in np.argwhere(cover).tolist():
            x, y = cells.left + column + (bank + 1) / 2, cells.top + row + (bank + 1) / 2
            lot = hash((x, y, bank)) >> 8
            if bank < BANKS - 1:
                puffs += [(lot, spot) for spot in _spots(projection, x, y)]
            elif lot % 4 == 0:
                puffs.append((lot, projection.point(x + lot % 7 / 14, y + lot % 11 / 22)))
        for part in CLOUD_PARTS:
            yield from (cloud(bank, part, lot // 4 % VARIANTS).moved(*spot) for lot, spot in puffs)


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
