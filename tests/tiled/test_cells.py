import gzip
import struct
import zlib
from base64 import b64encode

import pytest
import zstandard

from game.tiled.model import FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL
from game.tiled.reader import read_map
from tests.tiled.drafting import element, layer, refusal, sheet, write_map

GIDS = (1, 0, 2 | FLIP_HORIZONTAL, 4 | FLIP_VERTICAL | FLIP_DIAGONAL)
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def packed(compression, gids):
    text = b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()
    return element("data", f"\n  {text}\n", encoding="base64", compression=compression)


def map_with(folder, data, **attributes):
    floor = element("layer", data, name="floor", width=2, height=2)
    return write_map(folder, sheet(folder, firstgid=1), floor, **attributes)


def chunk(x, y, *gids):
    return element("chunk", ",".join(map(str, gids)), x=x, y=y, width=2, height=2)


@pytest.mark.parametrize(
    "data",
    [
        element("data", ",".join(map(str, GIDS)), encoding="csv"),
        element("data", *(element("tile", gid=gid) if gid else "<tile/>" for gid in GIDS)),
        *(packed(compression, GIDS) for compression in PACKERS),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "zstd"],
)
def test_every_encoding_gives_the_same_cells_and_flips(tmp_path, data):
    assert read_map(map_with(tmp_path, data)).layers[0].rows == (GIDS[:2], GIDS[2:])


def test_the_hexagonal_rotation_flag_is_dropped(tmp_path):
    tiled = read_map(map_with(tmp_path, packed("", [0x1000_0003, 0, 0, 0])))
    assert list(tiled.layers[0].painted()) == [(0, 0, 3)]


@pytest.mark.parametrize("compression", PACKERS)
def test_data_that_unpacks_to_more_than_its_cells_is_refused(tmp_path, compression):
    said = refusal(read_map, map_with(tmp_path, packed(compression, [0] * 10_000)))
    assert 'layer "floor": it has 2×2 = 4 cells, but its data holds more' in said


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (element("data", "1,1,1", encoding="csv"), "holds only 3"),
        (element("data", "1,1,1,1,1", encoding="csv"), "holds more"),
        (element("data", "1,x,1,1", encoding="csv"), 'entry 2 of its data, "x", is not a tile id'),
        (element("data", "1,-1,1,1", encoding="csv"), '"-1", is not a tile id'),
        (element("data", "AAAA", encoding="base64", compression="zlib"), "zlib data is damaged"),
        (element("data", "AAAA", encoding="base64", compression="lzma"), 'compression "lzma" is unknown'),
        (element("data", "1", encoding="hex"), 'encoding "hex" is unknown'),
        ("", "it has no data"),
    ],
)
def test_broken_data_is_refused_with_its_cause(tmp_path, data, words):
    assert words in refusal(read_map, map_with(tmp_path, data))


def test_an_unknown_tile_id_is_reported_once_with_its_first_cell(tmp_path):
    path = write_map(tmp_path, sheet(tmp_path, firstgid=1), layer([[1, 9], [9, 9]]))
    [line] = refusal(read_map, path).splitlines()
    assert 'layer "floor", cell (1, 0) and 2 more: no tileset has the tile id 9' in line


def test_an_infinite_map_is_cropped_and_its_objects_and_pictures_move_along(tmp_path):
    chunks = element("data", chunk(-4, -2, 0, 0, 0, 1), chunk(-2, 0, 2, 0, 0, 0), encoding="csv")
    path = write_map(
        tmp_path,
        sheet(tmp_path, firstgid=1),
        element("layer", chunks, width=30, height=20),
        element("layer", element("data", encoding="csv"), width=30, height=20),
        element("objectgroup", element("object", x=-40, y=-8)),
        element("imagelayer", element("image", source="sheet.png"), offsetx=2),
        infinite=1,
    )
    tiled = read_map(path)
    painted, blank, objects, image = tiled.layers
    assert (tiled.origin, painted.rows, blank.rows) == ((-3, -1), ((1, 0), (0, 2)), ((0, 0), (0, 0)))
    assert (objects.objects[0].x, objects.objects[0].y, image.offset) == (8, 8, (50, 16))


def test_chunks_far_apart_are_refused_before_a_grid_is_made(tmp_path):
    chunks = element("data", chunk(0, 0, 1, 0, 0, 0), chunk(10**6, 10**6, 1, 0, 0, 0), encoding="csv")
    assert "1000001×1000001 cells, over the limit" in refusal(
        read_map, map_with(tmp_path, chunks, infinite=1)
    )
