"""Everything that the rules can say of a cell shows in the picture."""

import random
from itertools import combinations, pairwise

import pytest

from game.content.folders import TILESETS
from game.content.ground.catalogue import load_catalogue
from game.faults import BadFile
from game.render.ground.renderer import FieldRenderer
from game.render.palette import SEA
from game.rules.ground.terrain.field import Field, Obstacle, Plot, Remains
from tests.render.boards import (
    block,
    camera_on,
    differing,
    field_of,
    layer,
    shot,
    stock_renderer,
    tileset,
    where,
    write_map,
)

GREEN, BROWN, YELLOW, GREY, PINK = (0, 200, 0), (120, 60, 0), (250, 250, 0), (99, 99, 99), (255, 0, 200)
GRASS, WALL, FLOWER, RUIN = 1, 2, 3, 4


def picture_of(plot, seconds=0):
    renderer = stock_renderer(field_of(*["11111"] * 5, terrain="grass", at_2_2=plot))
    camera = camera_on(renderer, 2, 2, 1)
    camera.resize((96, 96))
    return shot(renderer, camera, seconds)


def test_every_terrain_obstacle_and_scar_has_a_picture_of_its_own():
    catalogue = load_catalogue()
    plots = [Plot(terrain, 1) for terrain in catalogue.terrains]
    plots += [Plot("grass", 1, Obstacle(kind, 1)) for kind in catalogue.obstacles]
    plots += [Plot("grass", 1, scar=scar) for scar in ("rubble", "scorch", "crater")]
    plots += [Plot("grass", 0), Plot("deep", 1, frost=1)]
    for (plot, one), (other_plot, other) in combinations([(plot, picture_of(plot)) for plot in plots], 2):
        assert differing(one, other).sum() > 40, (plot, other_plot)


def test_kinds_that_a_mod_adds_are_drawn_as_earth_and_a_boulder():
    strange, plain = Plot("treacle", 1, Obstacle("idol", 1)), Plot("earth", 1, Obstacle("boulder", 1))
    assert not differing(picture_of(strange), picture_of(plain)).any()


def test_grass_is_lighter_at_each_level():
    brightness = []
    for level in range(5):
        renderer = stock_renderer(field_of(*[str(level) * 20] * 20, terrain="grass"))
        brightness.append(shot(renderer, camera_on(renderer, 10, 10, level)).mean())
    assert all(higher > lower + 5 for lower, higher in pairwise(brightness))


def test_water_moves_and_dry_land_does_not():
    assert differing(picture_of(Plot("shallows", 1)), picture_of(Plot("shallows", 1), 0.5)).any()
    assert not differing(picture_of(Plot("sand", 1)), picture_of(Plot("sand", 1), 0.5)).any()


def test_the_open_sea_joins_a_maps_deep_water_without_a_seam():
    tight, roomy = stock_renderer(field_of("1")), stock_renderer(field_of("1~~~", "~~~~", "~~~~"))
    camera = camera_on(tight, 0, 0)
    assert not differing(shot(tight, camera), shot(roomy, camera)).any()


def test_a_tree_shades_the_ground_to_its_right():
    bare, shaded = picture_of(Plot("grass", 1)), picture_of(Plot("grass", 1, Obstacle("tree", 1)))
    right, left = (slice(74, 88), slice(46, 52)), (slice(8, 22), slice(46, 52))
    assert shaded[right].mean() < bare[right].mean() - 8
    assert shaded[left].mean() == bare[left].mean()


@pytest.fixture
def garden(tmp_path):
    """Three cells of a map's own small tiles: bare, with a wall, and with a flower."""
    images = [block(colour) for colour in (GREEN, BROWN, YELLOW, GREY)]
    body = tileset(tmp_path, images, [("terrain", "grass"), ("obstacle", "wall")])
    body += layer([[GRASS] * 3]) + layer([[0, WALL, FLOWER]])
    tiled = write_map(tmp_path, body, (3, 1), (16, 16), extra='backgroundcolor="#ff00c8"')
    grass = Plot("grass", tile=GRASS)
    plots = (grass, Plot("grass", 0, Obstacle("wall", 9, WALL), GRASS), grass)
    return FieldRenderer(tiled, Field(3, 1, plots, {WALL: Remains(RUIN)}))


def area_of(renderer, colour):
    return where(shot(renderer, camera_on(renderer, 1, 0)), colour).sum()


def test_small_tiles_are_enlarged_to_suit_the_figures_on_the_maps_own_background(garden):
    assert [area_of(garden, colour) for colour in (GREEN, BROWN, YELLOW)] == [48 * 48] * 3
    assert area_of(garden, PINK) == 400 * 300 - 3 * 48 * 48


def test_a_broken_obstacle_leaves_the_tile_that_it_becomes(garden):
    garden.show((1, 0), Plot("grass", tile=GRASS, debris=RUIN))
    assert (area_of(garden, BROWN), area_of(garden, GREY)) == (0, 48 * 48)


def test_fire_takes_small_decoration_with_it(garden):
    garden.show((2, 0), Plot("grass", tile=GRASS, scar="scorch"))
    assert area_of(garden, YELLOW) == 0


def test_a_stock_picture_stands_in_where_a_maps_own_tile_is_gone(garden):
    garden.show((0, 0), Plot("earth"))
    assert area_of(garden, GREEN) == 0
    assert area_of(garden, PINK) == 400 * 300 - 3 * 48 * 48


def test_a_modders_tile_keeps_its_picture_among_the_stock_ones(tmp_path):
    body = tileset(tmp_path, [block(PINK, (64, 32))], [("terrain", "grass")])
    body += f'<tileset firstgid="2" source="{TILESETS / "terrain.tsx"}"/>' + layer([[1, 2]])
    field = Field(2, 1, (Plot("grass", tile=1), Plot("grass", tile=2)))
    assert (
        area_of(FieldRenderer(write_map(tmp_path, body, (2, 1), (64, 32), "isometric"), field), PINK)
        == 64 * 32
    )


def test_a_tile_object_without_a_class_is_decoration(tmp_path):
    body = tileset(tmp_path, [block(GREEN), block(YELLOW)], [("terrain", "grass")]) + layer([[GRASS] * 3])
    body += '<objectgroup><object id="1" gid="2" x="20" y="12" width="8" height="4"/>'
    body += '<object id="2" type="unit" gid="2" x="0" y="16" width="16" height="16"/></objectgroup>'
    renderer = FieldRenderer(
        write_map(tmp_path, body, (3, 1), (16, 16)), Field(3, 1, (Plot("grass", tile=GRASS),) * 3)
    )
    camera = camera_on(renderer, 1, 0)
    left, top = camera.to_screen((20 * 3, 8 * 3))
    yellow = where(shot(renderer, camera), YELLOW)
    assert yellow.sum() == yellow[left : left + 24, top : top + 12].sum() == 24 * 12


@pytest.mark.parametrize("terrain", ["grass", "stone"])
def test_the_sea_never_shows_through_a_crack_in_rugged_land(terrain):
    dice = random.Random(5)
    renderer = stock_renderer(
        field_of(*["".join(dice.choices("01234", k=30)) for _ in range(30)], terrain=terrain)
    )
    camera = camera_on(renderer, 15, 15, 2)
    camera.resize((800, 400))
    assert where(shot(renderer, camera), SEA[0]).sum() == 0


def test_a_layer_that_is_offset_out_of_all_reason_is_left_out(tmp_path):
    body = tileset(tmp_path, [block(GREEN), block(YELLOW)], [("terrain", "grass")]) + layer([[GRASS] * 3])
    body += layer([[2] * 3], attributes='offsetx="900000"')
    renderer = FieldRenderer(
        write_map(tmp_path, body, (3, 1), (16, 16)), Field(3, 1, (Plot("grass", tile=GRASS),) * 3)
    )
    assert (area_of(renderer, GREEN), area_of(renderer, YELLOW)) == (3 * 48 * 48, 0)


def test_a_picture_too_large_to_enlarge_is_refused_by_name(tmp_path):
    body = tileset(tmp_path, [block(GREEN, (200, 200))], [("terrain", "grass")]) + layer([[GRASS]])
    with pytest.raises(BadFile, match=r"map\.tmx: is too large to enlarge 48 times"):
        FieldRenderer(write_map(tmp_path, body, (1, 1), (1, 1)), Field(1, 1, (Plot("grass", tile=GRASS),)))
