"""Paints a chunk of the chart: water by its depth, moving foam, beaches, and the ground behind them."""

import numpy as np

from game.render.picture import Mask, Picture
from game.render.sea.blender import BROAD, Blender, fraction
from game.render.sea.cell_arrays import FIRST_LAND, Kinds
from game.render.sea.climate import Tints
from game.render.sea.sheets import TERRAINS, Field
from game.render.tones import Tones, relit, to_image, tone

FRAMES, FRAME_MILLISECONDS = 8, 200
SHORE = 0.46
"""Land begins where this share of what lies round a pixel is land."""
_WIDEST_BEACH = 0.35
"""Any wider, and sand would show through far inland."""
_SHALLOWNESS = np.array([0, 0.42, 0.8, *[1.25] * (len(TERRAINS) - FIRST_LAND)])
_LIGHTER, _GLINT, _DARKER = relit(0.5), relit(1), relit(-0.5)
_FOAM, _THIN_FOAM, _PALE_WATER = tone("sea", 6), tone("sea", 5), tone("sea", 3)
_SAND, _RIPPLED_SAND, _DAMP_SAND, _SHADED_SAND, _WET_SAND = tone("earth", (6, 5.5, 5, 4.5, 4))
_VERGE = tone("leaf", 2.5)
_LOWEST_CREST = 0.28
"""A lower one never breaks the surface."""


def landscape(blender: Blender, kinds: Kinds, tints: Tints, frame_count: int = FRAMES) -> Picture:
    """`kinds` are those of the blender's cells. It has all its frames, or only the first."""
    land = blender.blend(kinds >= FIRST_LAND) + blender.grain("lumps") * 0.13
    dry = land > SHORE
    still: Tones = np.empty(land.shape, np.uint8)
    for where, painter in ((~dry, _water), (dry, _ground)):
        if where.any():
            still[where] = painter(blender.only(where), kinds, land[where])
    _add_grid(still, blender, land)
    frames = np.repeat(still[None], frame_count, axis=0)
    _add_crests(frames, blender, land < 0.08)
    _add_foam(frames, blender, land)
    rhythm = (FRAME_MILLISECONDS,) * frame_count if frame_count > 1 else ()
    return Picture(to_image(frames.reshape(-1, blender.area.width), tints.palette), rhythm)


def _water(blender: Blender, kinds: Kinds, land: Field) -> Tones:
    depth = blender.blend(_SHALLOWNESS[kinds], BROAD) * 1.9 + np.sqrt(np.maximum(land - 0.04, 0)) * 1.7
    return tone("sea", 1.45 + depth + blender.grain("patches") * 0.75 + blender.grain("streaks") * 0.26)


def _ground(blender: Blender, kinds: Kinds, land: Field) -> Tones:
    patches, tufts, lumps, streaks = map(blender.grain, ("patches", "tufts", "lumps", "streaks"))

    def share(terrain: str) -> Field:
        """How much of the land round each pixel is of this terrain."""
        chosen = kinds == TERRAINS.index(terrain)
        if not chosen.any():  # the noise alone is too faint to show
            return np.zeros_like(land)
        return np.asarray(blender.blend(chosen) / land + lumps * 0.3 + tufts * 0.1, np.float32)

    wooded = (share("forest") > 0.55).astype(np.float32)
    green = tone("leaf", 4.1 + patches * 1.5 + tufts * 0.2 - wooded * 1.2)
    marsh = share("marsh") > 0.5
    if marsh.any():
        pools = blender.grain("swell")[marsh] + streaks[marsh] * 0.3
        green[marsh] = np.where(
            pools > 0.14, tone("sea", 2.2 + pools * 3), tone("moss", 2.2 - pools * 1.6 + tufts[marsh] * 0.3)
        )
    inland = land - SHORE - 0.09 - np.minimum((patches + 0.5) ** 2 * 0.62, _WIDEST_BEACH)
    inland = np.minimum(inland, (0.5 - share("desert")) * 0.6)
    sand = np.full_like(green, _SAND)
    sand[(streaks > 0.27) & (land > 0.75) | (patches < -0.12) & (land > 0.8)] = _RIPPLED_SAND
    sand[land < SHORE + 0.05] = _DAMP_SAND
    sand[land < SHORE + 0.022] = _WET_SAND
    sand[inland > -0.022] = _SHADED_SAND
    green[inland < 0.025] = _VERGE
    np.copyto(sand, green, where=inland > 0)
    return sand


def _add_grid(still: Tones, blender: Blender, land: Field) -> None:
    """Lines between the cells, which are stitched on open water."""
    lines = np.flatnonzero(blender.grid())
    below, share = still.take(lines), land.take(lines)
    lined = np.where((share > SHORE) | (below > _PALE_WATER), _DARKER.take(below), _LIGHTER.take(below))
    rows, columns = np.divmod(lines, blender.area.width)
    stitches = (share < 0.05) & ((rows + columns) % 4 < 2)
    still.put(lines, np.where(stitches, _LIGHTER.take(lined), lined))


def _add_crests(frames: Tones, blender: Blender, open_water: Mask) -> None:
    """Small waves that swell and sink, each patch of water in its own time."""
    crests = blender.grain("crests")
    pixels = np.flatnonzero((crests > _LOWEST_CREST) & open_water)
    height, phase = crests.take(pixels), blender.grain("swell").take(pixels) * 2.5
    for number, frame in enumerate(frames):
        above = height - 0.39 + 0.1 * np.sin(2 * np.pi * (phase + number / FRAMES))
        below = frame.take(pixels)
        frame.put(pixels, np.where(above > 0.07, _GLINT[below], np.where(above > 0, _LIGHTER[below], below)))


def _add_foam(frames: Tones, blender: Blender, land: Field) -> None:
    """A lapping edge, and a thin line of surf that rolls in to it."""
    near_land = (land > 0.1) & (land <= SHORE)
    pixels, out = np.flatnonzero(near_land), SHORE - land[near_land]
    phase, gaps = (blender.grain(name)[near_land] for name in ("patches", "swell"))
    for number, frame in enumerate(frames):
        time = fraction(phase * 2 + number / FRAMES)
        surf = (np.abs(out - 0.33 + time * 0.26) < 0.007 + time * 0.012) & (gaps > 0.1 - time * 0.5)
        edge = out < 0.09 + 0.035 * np.cos(2 * np.pi * time) + gaps * 0.06
        frame.put(pixels[surf], _THIN_FOAM)
        frame.put(pixels[edge], _FOAM)
