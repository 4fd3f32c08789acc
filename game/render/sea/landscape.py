"""Paints a chunk of the chart: water by its depth, moving foam, beaches, and the ground behind them."""

import numpy as np

from game.render.picture import Mask, Picture
from game.render.sea.blender import BROAD, Blender
from game.render.sea.cell_arrays import FIRST_LAND, Kinds
from game.render.sea.climate import Tints
from game.render.sea.sheets import TERRAINS, Field, grain
from game.render.tones import Tones, relit, to_image, tone

FRAMES, FRAME_MILLISECONDS = 8, 200
SHORE = 0.46
"""Land begins where this share of what lies round a pixel is land."""
_WIDEST_BEACH = 0.35
"""Any wider, and sand would show through far inland."""
_SHALLOWNESS = np.array([0, 0.42, 0.8, *[1.25] * (len(TERRAINS) - FIRST_LAND)])
_LIGHTER, _GLINT, _DARKER = relit(0.5), relit(1), relit(-0.5)
_FOAM, _THIN_FOAM, _PALE_WATER = tone("sea", 6), tone("sea", 5), tone("sea", 3)


def landscape(blender: Blender, kinds: Kinds, tints: Tints) -> Picture:
    """`kinds` are those of the blender's cells."""
    area = blender.area
    land = blender.blend(kinds >= FIRST_LAND) + grain("lumps", area) * 0.13
    still = _water(blender, kinds, land)
    dry = land > SHORE
    if dry.any():
        still = np.where(dry, _ground(blender, kinds, land), still)
    lines = blender.grid()
    below = still[lines]
    still[lines] = np.where(dry[lines] | (below > _PALE_WATER), _DARKER[below], _LIGHTER[below])
    stitches = lines & (land < 0.05) & (np.indices(lines.shape).sum(axis=0) % 4 < 2)
    still[stitches] = _LIGHTER[still[stitches]]
    frames = np.repeat(still[None], FRAMES, axis=0)
    _add_crests(frames, blender, land < 0.08)
    _add_foam(frames, blender, land)
    return Picture(to_image(frames.reshape(-1, area.width), tints.palette), (FRAME_MILLISECONDS,) * FRAMES)


def _water(blender: Blender, kinds: Kinds, land: Field) -> Tones:
    area = blender.area
    depth = blender.blend(_SHALLOWNESS[kinds], BROAD) * 1.9 + np.sqrt(np.maximum(land - 0.04, 0)) * 1.7
    return tone("sea", 1.45 + depth + grain("patches", area) * 0.75 + grain("streaks", area) * 0.26)


def _ground(blender: Blender, kinds: Kinds, land: Field) -> Tones:
    area = blender.area
    patches, tufts, lumps = grain("patches", area), grain("tufts", area), grain("lumps", area)

    def share(*terrains: str) -> Field:
        """How much of the land round each pixel is of these terrains."""
        chosen = np.isin(kinds, [TERRAINS.index(name) for name in terrains])
        return np.asarray(
            blender.blend(chosen) / np.maximum(land, SHORE) + lumps * 0.3 + tufts * 0.1, np.float32
        )

    wooded = (share("forest") > 0.55).astype(np.float32)
    green = tone("leaf", 4.1 + patches * 1.5 + tufts * 0.2 - wooded * 1.2)
    marsh = share("marsh") > 0.5
    if marsh.any():
        pools = grain("swell", area) + grain("streaks", area) * 0.3
        bog = np.where(
            pools > 0.14, tone("sea", 2.2 + pools * 3), tone("moss", 2.2 - pools * 1.6 + tufts * 0.3)
        )
        green = np.where(marsh, bog, green)
    inland = land - SHORE - 0.09 - np.minimum((patches + 0.5) ** 2 * 0.62, _WIDEST_BEACH)
    inland = np.minimum(inland, (0.5 - share("desert")) * 0.6)
    ripples = (grain("streaks", area) > 0.27) & (land > 0.75)
    sand = tone("earth", 6 - (land < SHORE + 0.05) - 0.5 * (ripples | (patches < -0.12) & (land > 0.8)))
    sand[land < SHORE + 0.022] = tone("earth", 4)
    sand[inland > -0.022] = tone("earth", 4.5)
    green[inland < 0.025] = tone("leaf", 2.5)
    return np.where(inland > 0, green, sand)


def _add_crests(frames: Tones, blender: Blender, open_water: Mask) -> None:
    """Small waves that swell and sink, each patch of water in its own time."""
    crests = grain("crests", blender.area)
    rows, columns = np.nonzero((crests > 0) & open_water)
    height, phase = crests[rows, columns], grain("swell", blender.area)[rows, columns] * 2.5
    for number, frame in enumerate(frames):
        above = height - 0.39 + 0.1 * np.sin(2 * np.pi * (phase + number / FRAMES))
        below = frame[rows, columns]
        frame[rows, columns] = np.where(
            above > 0.07, _GLINT[below], np.where(above > 0, _LIGHTER[below], below)
        )


def _add_foam(frames: Tones, blender: Blender, land: Field) -> None:
    """A lapping edge, and a thin line of surf that rolls in to it."""
    rows, columns = np.nonzero((land > 0.1) & (land <= SHORE))
    out = SHORE - land[rows, columns]
    phase, gaps = (grain(name, blender.area)[rows, columns] for name in ("patches", "swell"))
    for number, frame in enumerate(frames):
        time = (phase * 2 + number / FRAMES) % 1
        surf = (np.abs(out - 0.33 + time * 0.26) < 0.007 + time * 0.012) & (gaps > 0.1 - time * 0.5)
        edge = out < 0.09 + 0.035 * np.cos(2 * np.pi * time) + gaps * 0.06
        frame[rows, columns] = np.where(edge, _FOAM, np.where(surf, _THIN_FOAM, frame[rows, columns]))
