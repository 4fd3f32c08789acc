"""A wheel's notches and a trackpad's strokes, as SDL reports them."""

import pygame
import pytest

from game.scenes.log import Lines, LogPage
from game.ui.input.scrolling import UNITS_A_NOTCH
from tests.scenes.ground import fight
from tests.scenes.test_readouts import read


def stroke(player, right=0, down=0, parts=37):
    """Two fingers move so many of the layout's units, in small reports, and then rest."""
    for _ in range(parts):
        player.scroll(right / UNITS_A_NOTCH / parts, -down / UNITS_A_NOTCH / parts)
    player.wait(4)


def pinch(player, spread, fingers=2):
    for _ in range(10):
        player.post(pygame.MULTIGESTURE, pinched=spread / 10, num_fingers=fingers)
    player.wait(4)


@pytest.fixture
def camera(player):
    scene = fight(player, "A X" + " ." * 14 + ("\n" + ". " * 16) * 15)
    player.point((640, 300))
    scene.board.camera.jump_to(scene.board.camera.bounds.center)
    return scene.board.camera


def test_two_fingers_pan_the_map_as_far_as_they_move_and_do_not_zoom(player, camera):
    x, y = camera.centre
    stroke(player, 90, -50)
    stroke(player, down=70)
    assert (camera.centre, camera.zoom) == (pytest.approx((x + 90, y + 20)), 1)


def test_a_whole_number_in_the_middle_of_a_stroke_is_no_notch(player, camera):
    for up in (0.3, 1, 2, 0.4):
        player.scroll(up=up)
    player.wait(4)
    assert camera.zoom == 1
    player.scroll(up=1)
    player.wait()
    assert camera.zoom == 1.5


@pytest.mark.parametrize(
    ("reports", "zoom"), [([1, 1], 2), ([-4], 0.75), ([0.125] * 7, 1), ([0.125] * 8, 1.5)]
)
def test_a_wheel_zooms_a_step_for_each_notch(player, camera, reports, zoom):
    for up in reports:
        player.scroll(up=up)
    player.wait()
    assert camera.zoom == zoom


def test_zoom_follows_the_size_of_a_stroke_with_ctrl(player, camera):
    player.post(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    for down, zoom in ((-20, 1), (-130, 2), (70, 1.5)):
        stroke(player, down=down)
        assert camera.zoom == zoom
    player.post(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)
    stroke(player, down=130)
    assert camera.zoom == 1.5


def test_zoom_follows_the_size_of_a_pinch(player, camera):
    for spread, fingers, zoom in ((0.03, 2, 1), (0.03, 2, 1), (0.09, 2, 2), (-0.05, 2, 1.5), (0.2, 4, 1.5)):
        pinch(player, spread, fingers)
        assert camera.zoom == zoom
    player.scroll(0.3, 0.3)
    pinch(player, 0.09)
    assert camera.zoom == 1.5


@pytest.mark.parametrize("over", ["list of articles", "close"])
def test_only_a_notch_or_a_plain_stroke_turns_a_page_and_then_only_one(player, over):
    player.key("f3")
    player.press("section 2")  # which has two pages
    player.point(player.pixel_of(over))
    first = read(player)
    for right, down in ((400, 0), (-400, 120), (0, 30), (0, 30), (0, 30)):
        stroke(player, right, down)
        assert read(player) == first
    stroke(player, 20, 900)
    second = read(player)
    assert second != first
    for up, page in ((1, first), (-1, second)):
        player.scroll(up=up)
        assert read(player) == page


def test_the_log_follows_the_fingers_line_by_line(player):
    log = Lines()
    for number in range(100):
        log.write([f"line {number}"], 0)
    player.app.push(LogPage(player.app, log, "Log"))
    for right, down, last in ((300, -60, 99), (0, -105, 94), (0, 45, 96)):
        stroke(player, right, down)
        assert [words for words in read(player) if words.startswith("line")][-1] == f"line {last}"
