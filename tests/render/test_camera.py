import pytest
from pygame import Rect

from game.render.camera import ZOOMS, Camera


@pytest.fixture
def camera():
    return Camera((800, 600), Rect(-500, 0, 2000, 1000))


def test_it_starts_on_the_middle_of_its_bounds(camera):
    assert camera.to_screen((500, 500)) == (400, 300)


def test_panning_moves_the_picture_by_screen_pixels_at_any_zoom(camera):
    camera.zoom = 2
    camera.pan(30, -10)
    assert camera.to_screen((500, 500)) == (370, 310)


def test_the_centre_stays_inside_the_bounds(camera):
    camera.pan(-9999, 9999)
    assert camera.centre == (-500, 1000)


@pytest.mark.parametrize("steps", [-2, -1, 1, 3])
def test_zooming_keeps_the_point_under_the_cursor(camera, steps):
    before = camera.to_world((650, 120))
    camera.zoom_by(steps, about=(650, 120))
    assert camera.zoom == ZOOMS[2 + steps]
    assert camera.to_world((650, 120)) == pytest.approx(before, abs=1)


def test_zoom_stops_at_either_end(camera):
    camera.zoom_by(99)
    assert camera.zoom == 3
    camera.zoom_by(-99)
    assert camera.zoom == 0.5


def test_a_glide_closes_in_and_arrives(camera):
    camera.glide_to((900, 500))
    camera.update(0.05)
    assert 500 < camera.centre[0] < 900
    camera.update(2)
    assert camera.centre == (900, 500)


def test_panning_cancels_a_glide(camera):
    camera.glide_to((900, 500))
    camera.pan(0, 10)
    camera.update(2)
    assert camera.centre == (500, 510)
