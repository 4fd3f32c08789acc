"""The window goes on showing while a screen is made ready."""

import threading
from concurrent.futures import wait
from itertools import count
from time import perf_counter
from unittest.mock import Mock

import pygame
import pytest

from game.faults import BadFile, Fault
from game.render.chunk import Chunk
from game.scenes.dialog import Answer, Dialog
from game.scenes.menus.settings import SettingsPage
from game.scenes.menus.title import Title
from game.scenes.window import loader, scene_stack
from tests.scenes.sailor import Sailor
from tests.scenes.test_access import brightness, flips
from tests.scenes.test_chart import EASY, FAR_RIVAL
from tests.sea.charts import Game


@pytest.fixture(autouse=True)
def loads_take_no_time(monkeypatch):
    """Unlike in other tests, they have their own thread."""
    monkeypatch.setattr(loader, "wait", lambda jobs, seconds: wait(jobs))


@pytest.fixture
def slowly(player, monkeypatch):
    """Opens a scene whose making lasts so many frames, of a tenth of a second each."""
    monkeypatch.setattr(loader, "perf_counter", count(perf_counter(), 0.051).__next__)
    monkeypatch.setattr(loader, "gc", Mock())

    def open_(make, frames, way=player.app.open):
        left, go_on = count(frames, -1), threading.Event()

        def waiting(jobs, seconds):
            if next(left) <= 0:
                go_on.set()
            return wait(jobs, None if go_on.is_set() else 0)

        monkeypatch.setattr(loader, "wait", waiting)
        way(lambda: go_on.wait(10) and make())
        player.wait()

    return open_


def question(player):
    return lambda: Dialog(player.app, "Sure?", "", [Answer("Yes")])


def test_the_old_picture_darkens_and_a_sign_turns_until_the_new_one_is_ready(player, slowly, monkeypatch):
    window, pictures = player.app.window.native.get_surface(), set()
    before, shown = brightness(window), flips(player, monkeypatch)
    slowly(lambda: SettingsPage(player.app), 6)
    assert before > shown[0] > shown[1] > shown[2] and len(shown) == 7
    monkeypatch.setattr(player.app.window, "flip", lambda: pictures.add(window.get_buffer().raw))
    slowly(question(player), 6)
    assert len(pictures) == 7


def test_a_box_dims_the_screen_at_once_and_is_gone_at_once(player, monkeypatch):
    player.app.prefer(motion=False)
    player.wait()
    window, meanwhile = player.app.window.native.get_surface(), []
    bare = window.copy()
    monkeypatch.setattr(loader, "wait", lambda jobs, seconds: meanwhile.append(window.copy()) or wait(jobs))
    player.app.push(question(player)())
    player.wait()
    assert meanwhile[0].get_at((5, 5)) == window.get_at((5, 5)) != bare.get_at((5, 5))
    assert meanwhile[0].get_at((640, 360)) != window.get_at((640, 360))
    player.key("escape")
    middle = pygame.Rect(440, 200, 400, 320)
    assert len({pygame.image.tobytes(one.subsurface(middle), "RGB") for one in (meanwhile[-1], bare)}) == 1


def test_after_a_load_the_window_shows_what_the_canvas_has(player, slowly):
    slowly(lambda: SettingsPage(player.app), 4)
    undimmed = player.pixels()
    player.wait(4)
    assert pygame.image.tobytes(player.app.window.native.get_surface(), "RGB") == undimmed


@pytest.mark.parametrize(("frames", "expected"), [(1, Title), (5, Dialog)])
def test_a_key_outlasts_a_short_load_but_not_one_that_puts_up_the_sign(player, slowly, frames, expected):
    player.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    slowly(question(player), frames)
    assert isinstance(player.scene, expected)


def test_a_screen_that_comes_up_after_the_sign_must_be_seen_before_it_is_answered(player, slowly):
    slowly(question(player), 5)
    player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    player.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    player.wait()
    assert isinstance(player.scene, Dialog)
    player.key("return")
    assert isinstance(player.scene, Title)


def test_work_within_a_screen_keeps_its_picture_and_its_presses(player, slowly, monkeypatch):
    player.press("settings")
    player.wait(4)
    window, corners, middles = player.app.window.native.get_surface(), set(), set()

    def flip():
        corners.add(tuple(window.get_at((5, 5))))
        middles.add(pygame.image.tobytes(window.subsurface(600, 320, 80, 80), "RGB"))

    monkeypatch.setattr(player.app.window, "flip", flip)
    player.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    with monkeypatch.context() as still:
        still.setattr(player, "wait", tuple)
        slowly(tuple, 6, player.app.rework)
    assert len(corners) == 1 and len(middles) > 3
    player.wait()
    assert isinstance(player.scene, Title)


def test_a_window_that_is_closed_during_a_long_load_closes(player, slowly):
    player.post(pygame.QUIT)
    slowly(question(player), 5)
    assert not player.app.scenes


def test_a_load_hands_its_fault_to_the_caller_and_the_next_one_works(player):
    def broken():
        raise BadFile(Fault("map.tmx", "is torn"))

    with pytest.raises(BadFile, match="is torn"):
        player.app.open(broken)
    assert isinstance(player.scene, Title)
    outer, inner = player.app.load(lambda: (threading.get_ident(), player.app.load(threading.get_ident)))
    assert outer == inner != threading.get_ident()


def test_a_map_that_opens_has_drawn_all_of_its_water(player, monkeypatch):
    Sailor.embark(player, Game(FAR_RIVAL.format("f...c....e##")), EASY)
    monkeypatch.setattr(Chunk, "_next_painting", Mock(side_effect=AssertionError))
    monkeypatch.setattr("game.render.chunks.work_until", Mock())
    before = player.pixels()
    player.wait(7)
    assert player.pixels() != before


def test_garbage_waits_for_a_lull_unless_a_game_is_left(player, monkeypatch):
    monkeypatch.setattr(scene_stack, "collect_garbage", collect := Mock())
    player.press("duel")
    player.key("e", *["f1", "escape"] * 4)
    assert player.app.session and not collect.called
    for _ in range(2):
        player.app.use_a_lull()
    assert collect.call_count == 1
    player.app.back_to_title()
    player.wait()
    assert collect.call_count == 2
