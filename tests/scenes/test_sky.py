"""Rotating the field, the weather in words, and announcements that keep off their subjects."""

import pytest
from pygame import Rect

from game import ui
from game.rules.ground.commands import Strike, Use
from game.rules.ground.events import TurnBegan
from game.scenes.ground import clearance, sky_wording
from game.scenes.ground.announcements import Banner
from tests.boards import board
from tests.scenes.ground import at, click_cell, fight, units
from tests.scenes.pad import PadPlayer

ROOM = "A . . . .\n. . 1 . .\n. . . . X"


def rotated(player):
    player.until(lambda: not player.scene.busy)


def test_a_rotated_field_is_played_as_it_is_seen(player):
    scene = fight(player, ROOM)
    sprite, field = scene.board.sprites[0], scene.board
    assert sprite.facing == "se"
    player.key("right")
    before = field.pixel_of(scene.cursor.cell)[0] - field.pixel_of((0, 0))[0]
    player.key(".")
    rotated(player)
    assert sprite.facing == "sw"
    start = scene.cursor.cell
    player.key("left")
    assert (start, scene.cursor.cell) == ((1, 0), (1, 1))
    assert field.pixel_of((1, 1))[0] - field.pixel_of(start)[0] == -before
    player.press("rotate_left", "rotate_left")
    rotated(player)
    click_cell(player, (2, 1))
    assert (field.renderer.turn.quarters, units(player)[0].cell) == (3, (2, 1))


def test_the_field_rotates_about_the_middle_of_the_window(player):
    scene = fight(player, ROOM)
    pixel = at(player, (2, 1))
    player.key(",")
    rotated(player)
    assert scene.board.pixel_of((2, 1)) == pixel


@pytest.mark.parametrize(
    ("weather", "order", "said"),
    [
        ("rain", Use(0, "fireball", (1, 0)), ["Rain: nothing catches fire."]),
        ("rain", Use(0, "bolt", (1, 0)), []),
        ("fog", Use(0, "bolt", (1, 0)), ["Fog: shots and spells reach 2."]),
        ("fog", Use(0, "bomb", (1, 0)), []),
        ("fog", Strike(0, (1, 0)), []),
    ],
)
def test_the_forecast_names_the_weathers_rule_where_it_counts(weather, order, said):
    assert sky_wording.about_order(board("A X", A="mage", weather=weather).battle, order) == said


def test_the_log_leaves_a_unit_that_it_tells_of(player):
    scene = fight(player, "A X . . .\nB . . . Y")
    click_cell(player, (1, 0))
    scene.board.camera.bounds, tops = scene.board.camera.bounds.inflate(900, 900), []
    for height in (60, 540):
        x, y = scene.board.pixel_of((0, 0))
        scene.board.camera.pan(x - 640, y - height)
        player.wait()
        tops.append(scene.log.top)
        figures = clearance.bodies(player.app.canvas, scene.board, (), [(0, 0)])
        assert not clearance.covered(Rect(340, scene.log.top, 600, 62), figures)
    assert tops[0] > tops[1]


def test_a_controller_rotates_the_field():
    player = PadPlayer()
    scene = fight(player, ROOM)
    player.step_to("rotate_right")
    player.tap("a")
    rotated(player)
    assert scene.board.renderer.turn.quarters == 1


def test_a_banner_keeps_off_the_side_whose_turn_begins(player):
    scene = fight(player, ROOM)
    canvas, banner = player.app.canvas, Banner(scene.board, TurnBegan(1, 1))
    x, y = scene.board.pixel_of((0, 0))
    scene.board.camera.bounds = scene.board.camera.bounds.inflate(900, 900)
    scene.board.camera.pan(x - 640, y - 200)  # under its usual place
    scene.timeline.advance(0.4)
    ui.show(canvas, ui.Controls(), band := banner.node(canvas, "Your turn", (255, 255, 255)))
    assert band.rect.height
    assert not clearance.covered(band.rect, clearance.bodies(canvas, scene.board, (), [(0, 0)]))
