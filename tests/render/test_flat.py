from io import BytesIO
from random import Random

import PIL.Image
import pygame
import pytest

from game.cli.main import main
from game.content.folders import MAPS
from game.faults import BadFile
from game.render.flat import draw_flat
from game.render.picture_files import as_png
from game.render.surfaces import clear_surface
from game.tiled.model import FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL
from tests.render.boards import block, layer, tileset, write_map

RED, WHITE, CLEAR = (255, 0, 0, 255), (255, 255, 255, 255), (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("flips", "place"),
    [
        (0, (1, 0)),
        (FLIP_HORIZONTAL, (2, 0)),
        (FLIP_VERTICAL, (1, 3)),
        (FLIP_DIAGONAL, (0, 1)),
        (FLIP_DIAGONAL | FLIP_HORIZONTAL, (3, 1)),
    ],
)
def test_tiles_are_turned_as_their_flags_say(tmp_path, flips, place):
    tile = block(WHITE, (4, 4))
    tile.set_at((1, 0), RED)
    tiled = write_map(tmp_path, tileset(tmp_path, [tile]) + layer([[1 | flips]]), (1, 1), (4, 4))
    assert draw_flat(tiled).get_at(place) == RED


def test_layers_keep_their_offset_tint_and_opacity_and_hidden_ones_are_left_out(tmp_path):
    body = tileset(tmp_path, [block(WHITE)]) + layer([[0, 1]], attributes='visible="0"')
    body += layer([[1, 0]], attributes='offsety="-4" opacity="0.5" tintcolor="#ff0000"')
    picture = draw_flat(write_map(tmp_path, body, (2, 1), (16, 16)))
    assert picture.size == (32, 20)
    assert picture.get_at((0, 0)) == (255, 0, 0, 128)
    assert picture.get_bounding_rect() == (0, 0, 16, 16)


@pytest.mark.parametrize("offset", [2**31, -(2**31), 2**31 - 9])
def test_an_offset_that_would_wrap_round_is_refused(tmp_path, offset):
    body = tileset(tmp_path, [block(WHITE)]) + layer([[1]], attributes=f'offsety="{offset}"')
    with pytest.raises(BadFile, match="too large to draw"):
        draw_flat(write_map(tmp_path, body, (1, 1), (16, 16)))


def test_an_image_layer_repeats_and_drops_its_colour_key(tmp_path):
    image = block(WHITE, (4, 4))
    image.set_at((0, 0), RED)
    pygame.image.save(image, tmp_path / "sky.png")
    body = '<imagelayer name="sky" repeatx="1"><image source="sky.png" trans="ffffff"/></imagelayer>'
    picture = draw_flat(write_map(tmp_path, body, (1, 1), (16, 16)))
    assert [picture.get_at(place) for place in ((12, 0), (13, 0), (0, 4))] == [RED, CLEAR, CLEAR]


def test_the_command_draws_a_battle_on_the_sea_and_a_plain_map_on_nothing(tmp_path):
    battle, plain = tmp_path / "battle.png", tmp_path / "plain.png"
    path = str(MAPS / "ground" / "drowned-gate.tmx")
    assert (
        main(["render", path, "-o", str(battle)]) == main(["render", path, "-o", str(plain), "--plain"]) == 0
    )
    red, _, blue, alpha = pygame.image.load(battle).get_at((0, 0))
    assert (blue > red, alpha) == (True, 255)
    assert pygame.image.load(plain).get_at((0, 0)) == CLEAR


def test_the_command_names_an_output_that_it_cannot_write(tmp_path, capsys):
    tiled = write_map(tmp_path, tileset(tmp_path, [block(RED)]) + layer([[1]]), (1, 1), (16, 16))
    output = tmp_path / "missing" / "map.png"
    assert main(["render", str(tiled.path), "-o", str(output), "--plain"]) == 1
    assert f"{output}: cannot be written" in capsys.readouterr().err


def test_render_never_writes_over_a_picture_that_the_map_is_drawn_from(tmp_path, capsys):
    tiled = write_map(tmp_path, tileset(tmp_path, [block(RED)]) + layer([[1]]), (1, 1), (16, 16))
    own = tmp_path / "tiles.png"
    before = own.read_bytes()
    with pytest.raises(SystemExit):
        main(["render", str(tiled.path), "-o", str(own), "--plain"])
    assert own.read_bytes() == before and "the map's own pictures" in capsys.readouterr().err


def test_a_png_of_many_chunks_has_the_pictures_pixels():
    pixels = Random(1).randbytes(4 * 300 * 200)
    file = as_png(pygame.image.frombytes(pixels, (300, 200), "RGBA"))
    assert file.count(b"IDAT") > 1
    assert PIL.Image.open(BytesIO(file)).tobytes() == pixels


def test_a_png_has_the_pictures_pixels():
    picture = clear_surface((3, 2))
    picture.set_at((2, 0), (10, 20, 30, 40))
    again = pygame.image.load(BytesIO(as_png(picture)))
    assert pygame.image.tobytes(again, "RGBA") == pygame.image.tobytes(picture, "RGBA")
