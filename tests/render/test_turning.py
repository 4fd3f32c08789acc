"""A turned field is checked against the colours that were drawn."""

from itertools import product

import numpy as np
import pygame
import pytest

from game.content.folders import MAPS
from game.content.theatres import load_map
from game.render.actor import Actor
from game.render.camera import ZOOMS
from game.render.ground.layout import Layout
from game.render.ground.renderer import FieldRenderer
from game.render.ground.scenery import Scenery
from game.render.marks import Marks
from game.render.steps import finish
from game.rules.ground.terrain.field import Field, Obstacle, Plot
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
from tests.render.test_picking import CELLS, HEIGHTS, colour_of, coloured_renderer

PINK, TEAL = (255, 0, 200), (0, 200, 200)
WIDE = ("0" * 5, "01230", "00040")


def turned(renderer, quarters):
    renderer.rotate(quarters)
    return renderer


def middle_of(pixels, colour):
    return np.argwhere(where(pixels, colour)).mean(axis=0)


@pytest.mark.parametrize("quarters", range(4))
@pytest.mark.parametrize("orientation", ["isometric", "orthogonal"])
def test_at_every_turn_height_and_zoom_a_pixel_picks_the_cell_that_drew_it(tmp_path, orientation, quarters):
    renderer = turned(coloured_renderer(tmp_path, orientation), quarters)
    for zoom in ZOOMS:
        camera = camera_on(renderer, 1, 1, 1, zoom)
        camera.resize((round(130 * zoom), round(130 * zoom)))
        seen = set()
        for renderer.cutaway in (4, 2):  # what is low may be behind what is high
            pixels = shot(renderer, camera)
            for cell in CELLS:
                drawn = (abs(pixels - colour_of(*cell)) <= 3).all(axis=2)
                inner = drawn[:-2, 1:-1] & drawn[2:, 1:-1] & drawn[1:-1, :-2] & drawn[1:-1, 2:]
                points = (np.argwhere(inner) + 1).tolist()
                assert {renderer.pick(camera, point) for point in points[:: len(points) // 20 + 1]} <= {cell}
                seen |= {HEIGHTS[cell[1]][cell[0]]} if points else set()
        assert seen == {0, 1, 2, 3, 4}


@pytest.mark.parametrize("quarters", range(4))
def test_the_games_own_ground_is_picked_at_every_turn_height_and_zoom(quarters):
    field = field_of("0" * 13, "0010002000300", "0" * 13, "0" * 13, "0" * 13, "0000004000000")
    renderer = turned(stock_renderer(field), quarters)
    for zoom, cell in product(ZOOMS, [(0, 5), (2, 1), (6, 1), (10, 1), (6, 5)]):
        camera = camera_on(renderer, *cell, zoom=zoom)
        assert renderer.pick(camera, camera.to_screen(renderer.spot(*cell, field[cell].height))) == cell


def test_a_turn_to_the_right_takes_the_far_corner_to_the_right():
    renderer = turned(stock_renderer(field_of(*WIDE)), 1)
    assert max([(0, 0), (4, 0), (0, 2), (4, 2)], key=lambda cell: renderer.spot(*cell, 0)) == (0, 0)
    assert renderer.place_at(renderer.spot(3, 1, 0)) == (3, 1)


def test_what_a_cliff_hides_shows_from_the_other_side():
    renderer, figure = stock_renderer(field_of("000", "000", "004")), Actor(block(PINK), (8, 16), 1, 1, 0)
    assert not where(shot(renderer, camera_on(renderer, 1, 1), actors=[figure]), PINK).any()
    renderer.rotate(2)
    assert where(shot(renderer, camera_on(renderer, 1, 1), actors=[figure]), PINK).sum() == 16 * 16


def test_marks_lie_on_their_cells():
    renderer = turned(stock_renderer(field_of(*WIDE)), 3)
    camera, marks = camera_on(renderer, 2, 1), Marks((("blast", frozenset([(3, 2)])),))
    marked = np.argwhere(differing(shot(renderer, camera), shot(renderer, camera, marks=marks)))
    assert renderer.pick(camera, marked.mean(axis=0)) == (3, 2)


def test_ground_that_breaks_before_during_and_after_a_turn_is_all_shown():
    field, pit = field_of(*WIDE), Plot("earth", 0, scar="crater")
    renderer = stock_renderer(field)
    renderer.show((1, 1), pit)
    renderer.expect((2, 1), pit, 5)
    renderer.rotate(1)
    camera = camera_on(renderer, 2, 1)
    fresh = turned(stock_renderer(field.with_plot((1, 1), pit)), 1)
    assert not differing(shot(renderer, camera), shot(fresh, camera)).any()
    renderer.show((3, 1), pit)
    fresh = turned(stock_renderer(field_of(*WIDE, at_1_1=pit, at_2_1=pit, at_3_1=pit)), 1)
    assert not differing(shot(renderer, camera), shot(fresh, camera)).any()
    assert pygame.image.tobytes(renderer.minimap((90, 90)), "RGB") == pygame.image.tobytes(
        fresh.minimap((90, 90)), "RGB"
    )


def test_a_prepared_rotation_surveys_nothing_more_and_shows_what_has_changed_since(monkeypatch):
    pit, pivot = Plot("earth", 0, scar="crater"), (2, 1, 2)
    renderer = stock_renderer(field_of(*WIDE))
    finish(renderer.preparing_rotation(1, camera_on(renderer, *pivot), pivot))
    renderer.rotate(1)
    with monkeypatch.context() as patch:
        patch.setattr(Scenery, "pieces", None)
        patch.setattr("game.render.chunks.work_until", lambda *_: True)
        shot(renderer, camera_on(renderer, *pivot))
    finish(renderer.preparing_rotation(1, camera_on(renderer, *pivot), pivot))
    renderer.show((1, 1), pit)
    renderer.rotate(1)
    camera, fresh = camera_on(renderer, *pivot), turned(stock_renderer(field_of(*WIDE, at_1_1=pit)), 2)
    assert not differing(shot(renderer, camera), shot(fresh, camera)).any()


def test_a_stock_wall_is_shown_by_the_piece_for_its_new_direction():
    tiled = load_map(MAPS / "ground" / "gull-cove.tmx").tiled
    gids = {tile.properties.get("name"): gid for gid, tile in tiled.tiles.items()}

    def picture(name, quarters):
        return pygame.image.tobytes(Layout(tiled, quarters).art.piece(gids[name]).picture.strip, "RGBA")

    assert picture("wall-x-1", 1) == picture("wall-y-1", 0)
    assert picture("wall-corner-top", 2) == picture("wall-corner-bottom", 0)
    assert picture("oak-1", 1) == picture("oak-1", 0)


def two_coloured(size):
    """Pink on the left."""
    image = block(TEAL, size)
    image.fill(PINK, (0, 0, size[0] // 2, size[1]))
    return image


def test_a_maps_own_flat_tile_turns_with_the_ground(tmp_path):
    body = tileset(tmp_path, [two_coloured((48, 48))], [("terrain", "grass")]) + layer([[1]])
    renderer = FieldRenderer(
        write_map(tmp_path, body, (1, 1), (48, 48)), Field(1, 1, (Plot("grass", tile=1),))
    )
    pixels = shot(turned(renderer, 1), camera_on(renderer, 0, 0))
    assert list(middle_of(pixels, TEAL) - middle_of(pixels, PINK)) == [0, 24]


def test_a_maps_own_wall_is_mirrored_at_every_other_turn(tmp_path):
    body = tileset(tmp_path, [two_coloured((64, 64))], [("obstacle", "wall")]) + layer([[1]])
    field = Field(1, 1, (Plot("grass", obstacle=Obstacle("wall", 9, 1)),))
    renderer, sides = FieldRenderer(write_map(tmp_path, body, (1, 1), (64, 32), "isometric"), field), []
    for _ in range(3):
        pixels = shot(turned(renderer, 1), camera_on(renderer, 0, 0))
        sides.append(middle_of(pixels, PINK)[0] - middle_of(pixels, TEAL)[0])
    assert sides == [32, -32, 32]


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_tile_object_and_a_picture_stay_on_their_cells(tmp_path, quarters):
    pygame.image.save(block(TEAL, (48, 48)), tmp_path / "picture.png")
    body = tileset(tmp_path, [block("grey", (48, 48)), block(PINK, (48, 48))], [("terrain", "grass")])
    body += layer([[1] * 3] * 2) + '<imagelayer name="picture"><image source="picture.png"/></imagelayer>'
    body += '<objectgroup><object id="1" gid="2" x="96" y="96" width="48" height="48"/></objectgroup>'
    renderer = FieldRenderer(
        write_map(tmp_path, body, (3, 2), (48, 48)), Field(3, 2, (Plot("grass", tile=1),) * 6)
    )
    camera = camera_on(turned(renderer, quarters), 1, 1)
    pixels = shot(renderer, camera)
    assert [renderer.pick(camera, middle_of(pixels, colour)) for colour in (TEAL, PINK)] == [(0, 0), (2, 1)]
