"""What the game makes again to save memory, and hundreds of tests would ask for, is made once.

Each is made by the game's own code, and kept by all that it is made from. Mods' are made afresh.
"""

import pickle
import tomllib
from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.content import theatres
from game.content.folders import ASSETS, MAPS
from game.content.mods.stack import in_use
from game.reading.findings import Findings
from game.render import figures
from game.render.ground import scenery
from game.render.sea import waterscape


def keep_what_never_changes(patch):
    patch.setattr(tomllib, "loads", _texts_kept(tomllib.loads))
    patch.setattr(theatres, "salvage_map", _stock_maps_kept(theatres.salvage_map))
    patch.setattr(pygame.image, "load", _stock_pictures_kept(pygame.image.load))
    patch.setattr(figures, "_figure", lru_cache(64)(figures._figure.__wrapped__))
    patch.setattr(scenery, "dress", _kept(scenery.dress, 10_000, lambda *arguments: arguments))
    patch.setattr(waterscape, "landscape", _kept(waterscape.landscape, 200, _makings_of_land))
    patch.setattr(waterscape, "veil", _kept(waterscape.veil, 200, _makings_of_veil))


def _kept(make, most, makings):
    box_for = lru_cache(most)(lambda _: [])

    def made(*arguments):
        box = [] if in_use() else box_for(makings(*arguments))
        if not box:
            box.append(make(*arguments))
        return box[0]

    return made


def _makings_of_land(blender, kinds, tints, frame_count):
    places = blender._x[0, :2].tobytes(), blender._y[:2, 0].tobytes()  # which tell the projection
    return places, frame_count, *blender.area, *blender.cells, kinds.tobytes(), *map(int, tints.palette)


def _makings_of_veil(projection, area, explored, visible):
    return projection, *area, explored.shape, explored.tobytes(), visible.tobytes()


def _texts_kept(parse):
    pickled = lru_cache(256)(lambda text, **how: pickle.dumps(parse(text, **how)))
    return lambda text, **how: pickle.loads(pickled(text, **how))


def _stock_pictures_kept(load):
    kept = lru_cache(64)(load)

    def loaded(file, *hint):
        return (
            kept(file).copy() if isinstance(file, Path) and file.is_relative_to(ASSETS) else load(file, *hint)
        )

    return loaded


def _stock_maps_kept(salvage_map):
    @cache
    def faultless(path, *how):
        findings = Findings()
        tiled = salvage_map(path, findings, *how)
        return None if findings.errors or findings.warnings else tiled

    def salvaged(path, findings, tilesets, largest, substitutes):
        stock = path.is_relative_to(MAPS) and not (substitutes or findings.warnings)
        kept = stock and faultless(path, tilesets, largest)
        return kept or salvage_map(path, findings, tilesets, largest, substitutes)

    return salvaged
