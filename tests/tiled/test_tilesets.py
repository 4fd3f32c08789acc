import struct

import pytest

from game.tiled.images import image_size
from game.tiled.reader import read_map, read_tileset
from tests.tiled.drafting import element, layer, picture, properties, refusal, sheet, write, write_map


def test_a_sheet_is_cut_by_its_real_size_with_margin_and_spacing(tmp_path):
    # A third column would end one pixel past the edge.
    image = picture(tmp_path / "art" / "cut.png", 33, 23)
    tileset = element(
        "tileset",
        element("tileoffset", x=-3, y=4),
        element("image", source="art/cut.png", trans="ff00ff", width=999, height=999),
        tilewidth=10,
        tileheight=10,
        margin=2,
        spacing=1,
    )
    tiles = read_tileset(write(tmp_path / "cut.tsx", tileset)).tiles
    assert [tile.source[:2] for tile in tiles.values()] == [(2, 2), (13, 2), (2, 13), (13, 13)]
    assert (tiles[3].image, tiles[3].colour_key, tiles[3].offset) == (image, (255, 0, 255, 255), (-3, 4))


def test_a_collection_has_gaps_and_parts_of_pictures(tmp_path):
    picture(tmp_path / "tree.png", 20, 30)
    image = element("image", source="tree.png")
    tiles = element("tile", image, id=0), element("tile", image, id=5, x=4, y=6, width=8, height=9)
    tiled = read_map(write_map(tmp_path, element("tileset", *tiles, firstgid=10)))
    assert {gid: tile.source for gid, tile in tiled.tiles.items()} == {10: (0, 0, 20, 30), 15: (4, 6, 8, 9)}


def test_animations_classes_and_properties_use_the_ids_of_the_map(tmp_path):
    frames = element(
        "animation", element("frame", tileid=1, duration=80), element("frame", tileid=3, duration=90)
    )
    write(
        tmp_path / "sets" / "water.tsx",
        sheet(tmp_path / "sets", element("tile", frames, id=1, class_="Wave")),
    )
    first = sheet(tmp_path, element("tile", properties(source="well", width=3), id=0), firstgid=1)
    tiled = read_map(write_map(tmp_path, first, element("tileset", firstgid=5, source="sets/water.tsx")))
    wave = tiled.tile(6)
    assert (wave.animation, wave.class_name, wave.id) == (((6, 80), (8, 90)), "wave", 1)
    assert (wave.image, wave.source) == (tmp_path / "sets" / "sheet.png", (16, 0, 16, 16))
    assert tiled.tile(1).properties == {"source": "well", "width": 3}


def test_a_sheet_that_has_grown_does_not_take_the_next_tilesets_ids(tmp_path):
    grown, later = sheet(tmp_path, count=6, firstgid=1), sheet(tmp_path, name="later", firstgid=5)
    tiled = read_map(write_map(tmp_path, later, grown))
    assert (tiled.tile(5).image.name, tiled.tile(5).source) == ("later.png", (0, 0, 16, 16))


def test_collision_shapes_are_not_taken_for_the_maps_objects(tmp_path):
    tile = element("tile", element("objectgroup", element("object", id=1)), id=0)
    assert read_map(write_map(tmp_path, sheet(tmp_path, tile, firstgid=1))).layers == ()


def test_a_moved_stock_tileset_is_found_by_name_with_a_warning(tmp_path):
    stock = tmp_path / "stock"
    write(stock / "terrain.tsx", sheet(stock))
    moved = element("tileset", firstgid=1, source=r"C:\Games\Starkeel\Terrain.tsx")
    tiled = read_map(write_map(tmp_path, moved, layer([[1, 1], [1, 1]])), stock)
    assert tiled.tile(1).image == stock / "sheet.png"
    assert 'the stock "terrain.tsx" stands in' in tiled.warnings[0].message


def test_a_fault_in_a_tileset_names_that_file(tmp_path):
    tileset = write(tmp_path / "bad.tsx", sheet(tmp_path))
    (tmp_path / "sheet.png").unlink()
    said = refusal(read_map, write_map(tmp_path, element("tileset", firstgid=1, source="bad.tsx")))
    assert said.startswith(f'{tileset}: tileset "sheet": the picture "sheet.png" is missing')


def test_a_sheet_of_too_many_tiles_is_refused(tmp_path):
    picture(tmp_path / "dust.png", 600, 600)
    tileset = element("tileset", element("image", source="dust.png"), tilewidth=1, tileheight=1)
    assert "360,000 tiles" in refusal(read_tileset, write(tmp_path / "dust.tsx", tileset))


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_a_pictures_size_comes_from_its_header(tmp_path, suffix):
    assert image_size(picture(tmp_path / f"picture.{suffix}", 300, 7)) == (300, 7)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (
            b"GIF89a" + struct.pack("<HH3xc4H2B", 9000, 9000, b",", 0, 0, 1, 1, 0, 2),
            "9000×9000, over the limit of 64",
        ),
        (b"\x89PNG", "damaged"),
        (b"\xff\xd8\xff\xe0\x00\x00", "damaged"),
        (b"version https://git-lfs", "not a PNG"),
    ],
)
def test_an_unusable_picture_is_refused_unopened(tmp_path, content, words):
    (tmp_path / "bad.png").write_bytes(content)
    assert words in refusal(image_size, tmp_path / "bad.png")
