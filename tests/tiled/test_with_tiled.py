"""The real Tiled's reading and drawing, against the game's."""

import json
import shutil
from dataclasses import replace
from random import Random

import numpy as np
import pygame
import pytest

from game.content.folders import MAPS, TILESETS
from game.content.map_files import maps_in
from game.content.theatres import MAP_READERS, load_map
from game.render.flat import draw_flat
from game.tiled.model import ID_MASK, ObjectLayer, TileLayer
from game.tiled.reader import read_map, read_tileset
from tests.tiled.drafting import element, write_map
from tests.tiled.editor import exported, needs_tiled, run
from tests.tiled.random_maps import Saver, invent

pytestmark = needs_tiled


def reading(path):
    """With tiles in place of their global ids, which Tiled numbers afresh."""
    loaded = load_map(path)
    tiled, layers = loaded.tiled, []

    def tile(gid):
        return gid and (gid & ~ID_MASK, tiled.tile(gid).image, tiled.tile(gid).id, tiled.tile(gid).properties)

    for layer in tiled.layers:
        if isinstance(layer, TileLayer):
            layer = replace(layer, rows=[list(map(tile, row)) for row in layer.rows])
        elif isinstance(layer, ObjectLayer):
            layer = replace(layer, objects=[replace(one, gid=tile(one.gid)) for one in layer.objects])
        layers.append(layer)
    meaning = MAP_READERS[loaded.theatre].reading(loaded.scenario)
    return meaning, [fault.message for fault in loaded.warnings], tiled.properties, layers


@pytest.mark.parametrize("path", maps_in(MAPS), ids=lambda path: path.relative_to(MAPS).as_posix())
def test_a_shipped_map_reads_the_same_as_json_and_back_as_tmx(tmp_path, path):
    for name in ("starkeel.tiled-project", "objecttypes.xml"):
        shutil.copy(MAPS / name, tmp_path)
    # With its neighbours, which a map may name.
    beside = shutil.copytree(path.parent, tmp_path / "maps")
    as_json = exported(path, beside / f"{path.stem}.tmj")
    back = exported(as_json, as_json.with_suffix(".tmx"))
    assert reading(as_json) == reading(path) == reading(back)


def test_tiled_reads_each_template_as_the_game_does(tmp_path):
    templates = sorted((MAPS / "templates").rglob("*.tx"))
    objects = [element("object", id=at, template=path, x=8, y=8) for at, path in enumerate(templates, 1)]
    units = element("tileset", firstgid=1, source=TILESETS / "units.tsx")
    placed = write_map(tmp_path, units, element("objectgroup", *objects))
    detached = exported(placed, tmp_path / "detached.tmx", "--detach-templates")
    assert "template=" not in detached.read_text()
    assert read_map(detached).layers == read_map(placed).layers


@pytest.mark.parametrize("name", ["terrain", "chart", "orbit"])
def test_tiled_finds_a_brush_for_every_terrain_tile(tmp_path, name):
    source = TILESETS / f"{name}.tsx"
    (brushes,) = json.loads(exported(source, tmp_path / "set.tsj").read_text())["wangsets"]
    painted = {
        tile["tileid"]: brushes["colors"][tile["wangid"][1] - 1]["name"] for tile in brushes["wangtiles"]
    }
    tiles = read_tileset(source).tiles.values()
    terrains = {tile.id: tile.properties["terrain"] for tile in tiles if "terrain" in tile.properties}
    assert {at: brush.split()[0] for at, brush in painted.items()} == terrains


def pixels(image):
    painted = image.get_bounding_rect()
    backdrop = pygame.Surface(painted.size)
    backdrop.fill((90, 140, 200))
    backdrop.blit(image, (0, 0), painted)
    return pygame.surfarray.array3d(backdrop).astype(int)


def simplified(layers):
    """Without objects, which a plain picture leaves out, and with offsets of whole pixels."""
    return [
        layer
        | {axis: int(layer[axis]) for axis in ("offsetx", "offsety") if axis in layer}
        | ({"layers": simplified(layer["layers"])} if "layers" in layer else {})
        for layer in layers
        if "objects" not in layer
    ]


@pytest.mark.parametrize("seed", range(12))
def test_a_random_map_is_drawn_as_tiled_draws_it(tmp_path, seed):
    dice = Random(seed)
    meant = invent(dice, tmp_path)
    meant["layers"] = simplified(meant["layers"])
    if meant["orientation"] == "isometric":  # the known differences are in docs/modding/maps.md
        meant |= {"infinite": False, **{size: meant[size] & ~1 for size in ("tilewidth", "tileheight")}}
    path = Saver(dice, tmp_path, untidy=False).save(meant)
    run(tmp_path, "tmxrasterizer", "--no-smoothing", path, tmp_path / "tiled.png")
    ours, theirs = pixels(draw_flat(read_map(path))), pixels(pygame.image.load(tmp_path / "tiled.png"))
    assert ours.shape == theirs.shape
    assert (np.abs(ours - theirs).max(axis=2) > 4).mean() <= 0.005
