import json
from base64 import b64encode

import pygame
import pytest

from game.content.folders import ASSETS, TILESETS
from game.content.form import Form
from game.reading.findings import Findings
from game.render.flat import draw_flat
from game.render.tiles import tile_art
from game.tiled.reader import read_map
from tests.tiled.drafting import TILE, element, layer, refusal, sheet, write, write_map

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


def two_tiles(folder):
    image = pygame.Surface((2 * TILE, TILE))
    image.fill(RED)
    image.fill(BLUE, (TILE, 0, TILE, TILE))
    pygame.image.save(image, folder / "two.png")
    return b64encode((folder / "two.png").read_bytes()).decode()


def tileset(*children, **attributes):
    return element("tileset", *children, firstgid=1, tilewidth=TILE, tileheight=TILE, **attributes)


@pytest.mark.parametrize("as_address", [False, True])
def test_an_embedded_picture_is_drawn(tmp_path, as_address):
    text = two_tiles(tmp_path)
    within = element("image", element("data", text, encoding="base64"), format="png")
    image = element("image", source=f"data:image/png;base64,{text}") if as_address else within
    drawn = draw_flat(read_map(write_map(tmp_path, tileset(image), layer([[2, 1], [0, 0]]))))
    assert (drawn.get_at((1, 1)), drawn.get_at((TILE + 1, 1))) == (BLUE, RED)


def test_a_damaged_embedded_picture_names_its_tileset(tmp_path):
    image = element("image", element("data", "not*base64"), width=TILE, height=TILE)
    path = write_map(tmp_path, tileset(image, name="rocks"))
    assert 'tileset "rocks": the embedded picture is damaged' in refusal(read_map, path)


def test_part_of_a_picture_is_drawn_at_the_grids_size(tmp_path):
    two_tiles(tmp_path)
    tile = element("tile", element("image", source="two.png"), id=0, x=TILE, y=0, width=4, height=4)
    drawn = draw_flat(
        read_map(write_map(tmp_path, tileset(tile, tilerendersize="grid"), layer([[1, 0], [0, 0]])))
    )
    assert (drawn.get_bounding_rect(), drawn.get_at((0, 0))) == ((0, 0, TILE, TILE), BLUE)


def test_a_tile_object_turns_clockwise_about_its_anchor(tmp_path):
    two_tiles(tmp_path)
    tile = element("tile", element("image", source="two.png"), id=0)
    objects = element("objectgroup", element("object", gid=1, rotation=90))
    tiled = read_map(write_map(tmp_path, tileset(tile), objects))
    picture, rect = tile_art(tiled)[0].object_piece(tiled.layers[0].objects[0], tiled.layers[0])
    assert rect == (0, 0, TILE, 2 * TILE)
    assert (picture.strip.get_at((1, 1)), picture.strip.get_at((1, TILE + 1))) == (RED, BLUE)


def test_an_image_layer_without_offsets_is_placed_by_its_position(tmp_path):
    layers = (element("imagelayer", x=5, y=7), element("imagelayer", x=5, y=7, offsetx=1, offsety=2))
    assert [one.offset for one in read_map(write_map(tmp_path, *layers)).layers] == [(5, 7), (1, 2)]


def test_a_blend_mode_is_a_warning(tmp_path):
    path = write_map(tmp_path, sheet(tmp_path, firstgid=1), layer([[1, 1], [1, 1]], mode="multiply"))
    assert 'blend mode "multiply"' in read_map(path).warnings[0].message


def test_ticks_that_are_stored_as_a_number_are_read_as_names(tmp_path):
    goods = {"name": "Goods", "type": "enum", "values": ["fish", "iron", "rum"], "valuesAsFlags": True}
    write(tmp_path / "a.tiled-project", json.dumps({"propertyTypes": [goods]}))
    ticked = element("property", name="exports", type="int", propertytype="Goods", value=5)
    assert read_map(write_map(tmp_path, element("properties", ticked))).properties == {"exports": "fish,rum"}


def test_a_moved_map_finds_stock_pictures_and_templates_with_a_warning(tmp_path):
    sky = element("imagelayer", element("image", source=r"C:\Old\Assets\sprites\fleet\skies\day.png"))
    raider = element("objectgroup", element("object", template="../templates/ground/raider.tx"))
    tiled = read_map(write_map(tmp_path, sky, raider), TILESETS)
    assert tiled.layers[0].image == ASSETS / "sprites/fleet/skies/day.png"
    assert tiled.layers[1].objects[0].properties["kind"] == "raider"
    assert ["stands in" in fault.message for fault in tiled.warnings] == [True, True]


def test_a_namespace_is_ignored(tmp_path):
    path = write_map(tmp_path, sheet(tmp_path, firstgid=1), layer([[1, 2], [3, 4]]), xmlns="urn:tiled")
    assert read_map(path).layers[0].rows == ((1, 2), (3, 4))


@pytest.mark.parametrize(("beyond", "warnings"), [(0, 0), (1, 1)])
def test_tiles_beyond_the_maps_edge_are_a_warning(tmp_path, beyond, warnings):
    tiled = read_map(write_map(tmp_path, sheet(tmp_path, firstgid=1), layer([[1, 2, 0], [3, 4, beyond]])))
    assert (tiled.layers[0].rows, len(tiled.warnings)) == (((1, 2), (3, 4)), warnings)


def test_a_games_property_inside_another_is_a_warning(tmp_path):
    form = Form({"mine": {"elevation": 2, "colour": 1}}, tmp_path, "", Findings())
    form.warn_of_near_misses(["elevation"])
    assert 'elevation inside the property "mine" is ignored' in form.findings.warnings[0].message
