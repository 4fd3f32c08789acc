"""Picking is checked against the colours that were drawn, not against geometry."""

from itertools import product

import pygame
import pytest

from game.render.camera import ZOOMS
from game.render.ground.renderer import FieldRenderer
from game.rules.ground.terrain.field import Field, Obstacle, Plot
from tests.render.boards import (
    SCREEN,
    camera_on,
    field_of,
    layer,
    shot,
    stock_renderer,
    tileset,
    where,
    write_map,
)

HEIGHTS = ((4, 2, 0), (1, 3, 0), (0, 1, 2))
CELLS = list(product(range(3), repeat=2))
SAMPLES = list(product(range(1, SCREEN[0] - 1, 3), range(1, SCREEN[1] - 1, 2)))


def colour_of(x, y):
    return 40 + 80 * x, 40 + 80 * y, 200


def coloured_renderer(folder, orientation):
    """Every cell is a stack of blocks in a colour of its own."""
    outline = [(16, 0), (31, 8), (31, 16), (16, 23), (0, 16), (0, 8)]
    images = [pygame.Surface((32, 24), pygame.SRCALPHA) for _ in CELLS]
    for image, cell in zip(images, CELLS, strict=True):
        pygame.draw.polygon(image, colour_of(*cell), outline)
    body = tileset(folder, images, [("terrain", "grass")] * len(CELLS), '<tileoffset x="0" y="8"/>')
    for level in range(5):
        rows = [[(1 + CELLS.index((x, y))) * (HEIGHTS[y][x] >= level) for x in range(3)] for y in range(3)]
        body += layer(rows, level, f'offsety="{-8 * level}"')
    plots = [Plot("grass", HEIGHTS[y][x], tile=1 + CELLS.index((x, y))) for y in range(3) for x in range(3)]
    return FieldRenderer(write_map(folder, body, (3, 3), (32, 16), orientation), Field(3, 3, tuple(plots)))


def is_flat(pixels, x, y):
    """A shrunken picture blends cells where they meet, so there no single cell is right."""
    return (pixels[x - 1 : x + 2, y - 1 : y + 2] == pixels[x, y]).all()


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("orientation", ["isometric", "orthogonal"])
def test_each_pixel_of_a_maps_own_tiles_picks_the_cell_that_drew_it(tmp_path, orientation, zoom):
    renderer = coloured_renderer(tmp_path, orientation)
    camera = camera_on(renderer, 1, 1, 1, zoom)
    pixels = shot(renderer, camera)
    seen = set()
    for cell in CELLS:
        # Shrinking may round a colour down a little.
        drawn = (abs(pixels - colour_of(*cell)) <= 3).all(axis=2)
        for x, y in SAMPLES:
            if drawn[x, y] and (zoom >= 1 or is_flat(pixels, x, y)):
                assert renderer.pick(camera, (x, y)) == cell
                seen.add(HEIGHTS[cell[1]][cell[0]])
    assert seen == {0, 1, 2, 3, 4}


@pytest.mark.parametrize(("height", "zoom"), [*zip((4, 3, 2, 1, 4, 3), ZOOMS, strict=True), (1, 1), (2, 3)])
def test_a_blue_crag_among_yellow_dunes_is_picked_exactly_where_it_shows(height, zoom):
    rows = ["0" * 37] * 37
    field = field_of(*rows, at_18_18=Plot("bedrock", height), at_19_19=Plot("sand", 1))
    renderer = stock_renderer(field)
    camera = camera_on(renderer, 18, 18, height / 2, zoom)
    pixels = shot(renderer, camera)
    blue = pixels[..., 2] > pixels[..., 0] + 8
    picked = {point for point in SAMPLES if renderer.pick(camera, point) == (18, 18)}
    drawn = {point for point in SAMPLES if blue[point]}
    assert len(drawn) > 100 * zoom**2
    # A sliver of the cell's own sand shows round the foot of the crag,
    # surfaces lap over each other a little where they meet, and shrinking blurs the edge.
    assert len(drawn - picked) <= (0.005 if zoom >= 1 else 0.08) * len(drawn)
    assert len(picked - drawn) <= 0.12 * len(drawn)


def test_the_middle_of_every_open_top_picks_its_cell():
    field = field_of("4321~", "3210~", "2100~")
    renderer = stock_renderer(field)
    camera = camera_on(renderer, 2, 1)
    for cell in field.cells():
        assert renderer.pick(camera, camera.to_screen(renderer.spot(*cell, field[cell].height))) == cell


def test_the_sea_beyond_the_map_is_no_cell():
    renderer = stock_renderer(field_of("00", "00"))
    camera = camera_on(renderer, 0, 0)
    assert renderer.pick(camera, camera.to_screen(renderer.spot(-1, 0, 0))) is None


def test_a_bridge_is_picked_at_its_deck():
    renderer = stock_renderer(
        field_of("~~~", "2~2", "~~~", at_1_1=Plot("deep", 0, Obstacle("bridge", 9, lift=2)))
    )
    camera = camera_on(renderer, 1, 1)
    assert renderer.pick(camera, camera.to_screen(renderer.spot(1, 1, 2))) == (1, 1)


def test_the_ground_behind_a_tree_can_be_picked():
    renderer = stock_renderer(field_of("000", "000", "000", at_2_2=Plot("sand", 0, Obstacle("tree", 9))))
    camera = camera_on(renderer, 1, 1)
    assert renderer.pick(camera, camera.to_screen(renderer.spot(1, 1, 0))) == (1, 1)


def test_cutting_away_a_cliff_lets_the_cell_behind_it_be_picked():
    renderer = stock_renderer(field_of("000", "000", "004"))
    camera = camera_on(renderer, 1, 1)
    behind = camera.to_screen(renderer.spot(1, 1, 0))
    assert renderer.pick(camera, behind) == (2, 2)
    renderer.cutaway = 0
    assert renderer.pick(camera, behind) == (1, 1)


def test_cutting_away_takes_the_upper_tiles_of_a_maps_own_tileset(tmp_path):
    renderer = coloured_renderer(tmp_path, "isometric")
    camera = camera_on(renderer, 1, 1)
    peak = camera.to_screen(renderer.spot(0, 0, 4))
    assert where(shot(renderer, camera), colour_of(0, 0))[peak]
    renderer.cutaway = 1
    assert not where(shot(renderer, camera), colour_of(0, 0))[peak]
    assert renderer.pick(camera, peak) is None
