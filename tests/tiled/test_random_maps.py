from random import Random

import pytest

from game.tiled.reader import read_map
from tests.tiled.random_maps import Saver, invent, leaves


@pytest.mark.parametrize("seed", range(60))
def test_a_random_map_in_random_forms_reads_back_the_same(tmp_path, seed):
    dice, folder = Random(seed), tmp_path / "cartes 地図"
    meant, saver = invent(dice, folder), Saver(dice, folder, untidy=True)
    tiled = read_map(saver.save(meant))

    header = (tiled.orientation, tiled.render_order, tiled.width, tiled.height, tiled.properties)
    assert header == tuple(
        meant[key] for key in ("orientation", "renderorder", "width", "height", "properties")
    )
    assert (tiled.origin, tiled.warnings) == (saver.origin, ())
    for tileset in meant["tilesets"]:
        for tile in tileset["tiles"]:
            assert tiled.tile(tileset["firstgid"] + tile["id"]).properties == tile["properties"]
    across = tiled.tile_height if tiled.orientation == "isometric" else tiled.tile_width
    left, top = tiled.origin[0] * across, tiled.origin[1] * tiled.tile_height
    for layer, drawn in zip(tiled.layers, leaves(meant["layers"]), strict=True):
        assert layer.name == drawn["name"]
        assert layer.properties.items() >= drawn.get("properties", {}).items()
        assert [list(row) for row in getattr(layer, "rows", ())] == drawn.get("rows", [])
        assert getattr(layer, "image", None) == (folder / drawn["image"] if "image" in drawn else None)
        for thing, placed in zip(getattr(layer, "objects", ()), drawn.get("objects", ()), strict=True):
            found = (thing.id, thing.class_name, thing.x + left, thing.y + top, thing.width, thing.rotation)
            assert found == tuple(placed[key] for key in ("id", "type", "x", "y", "width", "rotation"))
            assert (thing.gid, thing.shape == "ellipse") == (placed.get("gid", 0), "ellipse" in placed)
            assert thing.properties.items() >= placed["properties"].items()
