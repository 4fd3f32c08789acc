import numpy as np
import pytest

from game.render.actor import Actor
from game.render.marks import Marks, Style
from game.rules.ground.terrain.field import Obstacle, Plot
from tests.render.boards import block, camera_on, differing, field_of, shot, stock_renderer, where

PINK, CYAN = (255, 0, 200), (0, 255, 255)
FIGURE = block(PINK, (16, 40))
WHOLE = 16 * 40
FLAT = ("00000",) * 5


def figure(x, y, level=0, **options):
    return Actor(FIGURE, (8, 40), x, y, level, **options)


def visible(field, actor, zoom=1):
    renderer = stock_renderer(field)
    return where(shot(renderer, camera_on(renderer, 2, 2, zoom=zoom), actors=[actor]), PINK).sum()


def test_a_cliff_hides_who_is_behind_it_but_not_who_is_before_or_on_it():
    field = field_of(*FLAT, at_2_2=Plot("sand", 4))
    assert visible(field, figure(1, 1)) == 0
    assert visible(field, figure(3, 3)) == visible(field, figure(2, 3)) == WHOLE
    assert visible(field, figure(2, 2, 4)) == WHOLE


@pytest.mark.parametrize("zoom", [1, 2])
def test_a_ledge_hides_only_the_legs(zoom):
    showing = visible(field_of(*FLAT, at_2_2=Plot("sand", 2)), figure(1, 1), zoom) / zoom**2
    assert 0.55 * WHOLE < showing < 0.75 * WHOLE


def test_a_tree_hides_who_is_behind_it_until_it_falls():
    field = field_of(*FLAT, at_2_2=Plot("sand", 0, Obstacle("tree", 9)))
    assert visible(field, figure(1, 1)) < WHOLE / 3
    assert visible(field, figure(2, 3)) == WHOLE
    renderer = stock_renderer(field)
    camera = camera_on(renderer, 2, 2)
    shot(renderer, camera, actors=[figure(1, 1)])
    renderer.show((2, 2), Plot("sand"))
    assert where(shot(renderer, camera, actors=[figure(1, 1)]), PINK).sum() == WHOLE


@pytest.mark.parametrize("step", np.linspace(0, 1, 9))
def test_a_walker_on_level_ground_or_a_bridge_is_never_clipped(step):
    field = field_of(
        "~~~~~", "~~~~~", "11~11", "~~~~~", at_2_2=Plot("deep", 0, Obstacle("bridge", 9, lift=1))
    )
    assert visible(field, figure(1 + 2 * step, 2, 1)) == WHOLE


def test_what_is_on_top_is_never_hidden():
    assert visible(field_of(*FLAT, at_2_2=Plot("sand", 4)), figure(1, 1, on_top=True)) == WHOLE


def test_a_hidden_actor_shows_through_in_its_silhouette_colour():
    renderer = stock_renderer(field_of(*FLAT, at_2_2=Plot("sand", 4)))
    camera = camera_on(renderer, 2, 2)
    bare, ghost = shot(renderer, camera), shot(renderer, camera, actors=[figure(1, 1, silhouette=CYAN)])
    changed = differing(bare, ghost)
    assert changed.sum() == WHOLE
    assert (abs(ghost - CYAN).sum(axis=2) < abs(bare - CYAN).sum(axis=2))[changed].all()


def test_nearer_actors_cover_farther_ones_and_all_cover_flat_ones():
    renderer = stock_renderer(field_of(*FLAT))
    others = [
        Actor(block(CYAN, (60, 60)), (30, 50), *place, 0, flat=flat)
        for place, flat in (((1, 1), False), ((2.4, 2.4), True))
    ]
    assert (
        where(shot(renderer, camera_on(renderer, 2, 2), actors=[figure(2, 2), *others]), PINK).sum() == WHOLE
    )


def test_a_cliff_hides_the_tree_behind_it():
    cliff = {f"at_{x}_{y}": Plot("sand", 4) for x, y in ((2, 2), (1, 2), (2, 1))}
    bare, wooded = (
        stock_renderer(field_of(*FLAT, **cliff, at_1_1=Plot("sand", 0, obstacle)))
        for obstacle in (None, Obstacle("tree", 9))
    )
    camera = camera_on(bare, 2, 2)
    changed = differing(shot(bare, camera), shot(wooded, camera))
    _, brow = camera.to_screen(bare.spot(2, 2, 4))
    assert changed[:, :brow].any()
    assert not changed[:, brow:].any()


def test_cutting_away_removes_the_cliff_and_who_stands_on_it():
    renderer = stock_renderer(field_of(*FLAT, at_2_2=Plot("sand", 4)))
    renderer.cutaway = 1
    pixels = shot(renderer, camera_on(renderer, 2, 2), actors=[figure(2, 2, 4), figure(0, 0)])
    assert where(pixels, PINK).sum() == WHOLE


def marked(field, marks):
    renderer = stock_renderer(field)
    camera = camera_on(renderer, 2, 2)
    return differing(shot(renderer, camera), shot(renderer, camera, marks=marks)), renderer, camera


def test_a_mark_covers_its_cell_and_nothing_else():
    changed, renderer, camera = marked(field_of(*FLAT), Marks((("move", frozenset({(1, 2)})),)))
    assert changed.sum() == 64 * 32 / 2
    assert {renderer.pick(camera, point) for point in np.argwhere(changed).tolist()} == {(1, 2)}


def test_a_cliff_hides_a_mark_but_not_the_cursor():
    field = field_of(*FLAT, at_2_2=Plot("sand", 4), at_1_2=Plot("sand", 4), at_2_1=Plot("sand", 4))
    behind = frozenset({(1, 1)})
    assert not marked(field, Marks((("move", behind),)))[0].any()
    assert marked(field, Marks((("cursor", behind),)))[0].any()


def test_every_style_looks_different():
    renderer = stock_renderer(field_of(*FLAT))
    camera = camera_on(renderer, 2, 2)
    shots = {
        shot(renderer, camera, marks=Marks(((style, frozenset({(2, 2)})),))).tobytes()
        for style in Style.__args__
    }
    assert len(shots | {shot(renderer, camera).tobytes()}) == len(Style.__args__) + 1


def test_the_arrow_climbs_with_the_path():
    changed, renderer, camera = marked(
        field_of("11000", "11000", "11000", "00000"), Marks(path=((3, 2), (2, 2), (1, 2), (1, 1)))
    )
    assert changed[camera.to_screen(renderer.spot(2, 2, 0))]
    assert changed[camera.to_screen(renderer.spot(1, 2, 1))]
    assert changed[camera.to_screen(renderer.spot(1, 1, 1))]
    assert not changed[camera.to_screen(renderer.spot(1, 2, 0))]
