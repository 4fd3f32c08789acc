"""Panels that are kept from frame to frame look, and answer, just as freshly drawn ones do."""

import random

import pygame
import pytest
from pygame import Rect, Surface

from game.render import kept_tape
from game.render.kept_layer import KeptLayer
from game.render.sea import renderer as chart
from game.scenes.session import begin
from game.scenes.window import scene_stack
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.input import actions
from game.ui.panel_cache import PanelCache
from tests.scenes.driver import Player
from tools.benchmarks.speed.fields import BUSIEST
from tools.benchmarks.speed.games import duel_taken_over, taken_over

KEYS = ("tab", "return", "right", "down", "1", "2", "g", "t", "b")


def drawn(scene, canvas):
    scene.controls.begin()
    scene.draw(canvas)
    controls = [(one.name, one.rect, one.tip, one.why_not) for one in scene.controls.listed.values()]
    return controls, canvas.screen.get_buffer().raw


@pytest.mark.parametrize("theatre", BUSIEST)
def test_kept_panels_are_the_same_as_fresh_ones_throughout_a_game(theatre, monkeypatch):
    monkeypatch.setattr(kept_tape, "MERGED_AFTER", 1)
    player, dice = Player((640, 360)), random.Random(1)
    begin(player.app, taken_over(BUSIEST[theatre], 1))
    monkeypatch.setattr(chart, "REDRAWS_A_FRAME", 1000)
    scene, canvas, get_layer = player.scene, player.app.canvas, KeptLayer.get
    for step in range(36):
        if step >= 24:  # the turn ends, and the panels follow the enemy's without any input
            player.key("e") if step < 26 else player.wait(4)
        elif step % 2:
            player.key(dice.choice(KEYS))
        else:
            player.point(player.pixel_of(dice.choice(list(player.controls))) if step % 4 else (320, 170))
        if player.scene is scene:
            kept = drawn(scene, canvas)
            with monkeypatch.context() as patch:
                patch.setattr(PanelCache, "draw", lambda _, canvas, controls, name, draw, depends_on: draw())
                patch.setattr(KeptLayer, "get", lambda _, *how: get_layer(KeptLayer(), *how))
                same = drawn(scene, canvas) == kept
            assert same, step
        elif step < 24:
            player.key("escape")


@pytest.mark.parametrize("theatre", [*BUSIEST, "duel"])
def test_a_frame_that_paints_only_its_changes_is_the_same_as_a_whole_one(theatre, monkeypatch):
    # Where a clip cuts a smooth line, pygame blends a pixel or two differently.
    monkeypatch.setattr(pygame.draw, "aaline", pygame.draw.line)
    monkeypatch.setattr(chart, "REDRAWS_A_FRAME", 1000)
    player = Player((640, 360))
    app = player.app
    begin(app, duel_taken_over() if theatre == "duel" else taken_over(BUSIEST[theatre], 1))
    player.wait(1)
    for step in range(8):
        app.frame(0.1)
        if step == 5:
            player.key("1" if theatre == "duel" else "e")
        player.point((150 + 40 * step, 120 + 25 * step))
        app.frame(0.2)
        partial = app.canvas.screen.get_buffer().raw
        app.canvas.screen.fill("red")
        app._draw()
        same = app.canvas.screen.get_buffer().raw == partial
        assert same, step


@pytest.mark.parametrize(
    ("theatre", "choice"),
    [
        ("ground", "map mirror"),
        ("fleet", "map mirror"),
        ("sea", "seat 2 easy"),
        ("duel", "kraken 2"),
        ("campaign", "hard"),
    ],
)
def test_a_setup_screen_is_kept_once_it_has_settled_and_looks_like_a_fresh_one(
    player, monkeypatch, theatre, choice
):
    for control in (theatre, choice):
        player.press(control)
        player.until(lambda: not player.scene.busy)
        player.wait(2)
    scene, canvas = player.scene, player.app.canvas
    with monkeypatch.context() as patch:
        patch.setattr(scene, "content", lambda: pytest.fail("laid out again"))
        kept = drawn(scene, canvas)
    same = drawn(scene, Canvas(canvas.screen, canvas.scale)) == kept
    assert same


def test_panels_under_a_box_are_kept_until_the_box_has_input(player):
    begin(player.app, taken_over(BUSIEST["fleet"], 1))
    scene, draws = player.scene, []
    scene.open_menu()
    for count in (1, 2):
        for _ in range(3):
            scene.draw_cached(player.app.canvas, "probe", lambda: draws.append(None))
        assert len(draws) == count
        player.key("down")


def test_a_still_is_drawn_again_only_when_it_has_reason_to():
    canvas, controls, draws = Canvas(Surface((1280, 720))), Controls(), []
    kept = PanelCache()

    def panel():
        shapes.panel(canvas, Rect(10, 10, 200, 100))
        draws.append(None)
        return len(draws)

    assert [kept.draw(canvas, controls, "panel", panel, gold) for gold in (5, 5, 6, 6)] == [1, 1, 2, 2]
    controls.handle(actions.pressed("next_here"), (0, 0))
    assert kept.draw(canvas, controls, "panel", panel, 6) == 3


def test_what_goes_straight_to_the_screen_is_never_left_out():
    canvas, controls, kept = Canvas(Surface((1280, 720))), Controls(), PanelCache()
    for _ in range(3):
        canvas.screen.fill("black")
        kept.draw(canvas, controls, "dot", lambda: canvas.screen.set_at((5, 5), "red"), None)
        assert canvas.screen.get_at((5, 5)) == pygame.Color("red")


def test_the_window_lets_go_of_a_game_that_was_left_before_it_collects_garbage(player, monkeypatch):
    app, held = player.app, []
    begin(app, duel_taken_over())
    app.frame(0)
    monkeypatch.setattr(scene_stack, "collect_garbage", lambda: held.append(app.last_drawn))
    begin(app, duel_taken_over())
    app.frame(0)
    assert held == [None]
