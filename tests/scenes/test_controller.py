"""The game with a controller alone. That every control is in its reach is checked with the layouts."""

import json
from unittest.mock import Mock

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.settings import SettingsFile
from game.match.save_store import SaveStore
from game.rules.core.contract import Outcome
from game.scenes.dialog import Dialog
from game.scenes.menus.title import Title
from game.scenes.sea.duel_scene import DuelScene
from game.ui.input import labels
from game.ui.input.pad_buttons import BINDABLE, BUTTONS, TRIGGERS, ButtonBindings
from tests.scenes.driver import Player
from tests.scenes.pad import PAD, PadPlayer

LEFT_X, LEFT_Y, RIGHT_X = (
    pygame.CONTROLLER_AXIS_LEFTX,
    pygame.CONTROLLER_AXIS_LEFTY,
    pygame.CONTROLLER_AXIS_RIGHTX,
)


@pytest.fixture
def pad(home):
    (home / "settings.json").write_text('{"pace": "instant", "motion": false}')
    pad = PadPlayer()
    yield pad
    pad.app.saver.finish()


def begin(pad, theatre, *choices):
    pad.press(theatre, *choices)
    pad.tap("y")
    ready(pad)
    return pad.app.session.match


def over(match):
    return isinstance(match.pending(), Outcome)


def ready(pad):
    pad.until(lambda: getattr(pad.scene, "awaits_orders", True) or over(pad.app.session.match))
    pad.wait()


def given_by(match, side=1):
    return {type(step.command).__name__ for step in match.steps if step.side == side}


def through_the_debrief(pad):
    pad.until(lambda: pad.scene.announces)
    pad.tap("b")
    assert isinstance(pad.scene, Title)


@pytest.fixture
def battle(pad):
    begin(pad, "ground")
    pad.tap("y")
    ready(pad)
    return pad.scene


def test_a_ground_battle(pad, battle):
    match = battle.match
    pad.step_to("guard")
    pad.tap("a")
    for _ in range(200):
        ready(pad)
        if over(match):
            break
        steps = len(match.steps)
        pad.tap("x", "a")
        if len(match.steps) == steps and pad.scene is battle:
            pad.tap("y")
        if isinstance(pad.scene, Dialog):
            pad.tap("a")
    assert over(match) and given_by(match) >= {"Guard", "Move", "Strike", "EndTurn"}
    through_the_debrief(pad)


def test_a_fleet_battle(pad):
    match = begin(pad, "fleet")
    pad.press("Sell everything", "+1 long_patience")
    for _ in range(2):
        pad.tap("y")
        ready(pad)
    for _ in range(200):
        if over(match):
            break
        if isinstance(pad.scene, Dialog):
            pad.tap("a")
        elif pad.scene.selection.targets:
            pad.tap("x", "a")
        else:
            pad.tap(*["down", "a"] if pad.scene.selection.moves else ["y"])
        ready(pad)
    assert over(match) and given_by(match) >= {"Move", "Fire"}
    through_the_debrief(pad)


def play_a_card(pad):
    pad.until(lambda: pad.scene.prompt is not None)
    pad.wait()
    pad.tap("a")


def test_a_duel(pad):
    match = begin(pad, "duel")
    pad.tap("a", "right", "a", "right", "a", "y")
    for _ in range(3):
        play_a_card(pad)
    pad.until(lambda: pad.scene.table.reporting)
    assert over(match) and len(pad.scene.table.view.duel.rounds) == 3
    pad.tap("b")
    assert isinstance(pad.scene, Title)


def test_a_chart_with_a_port_a_town_and_a_fight(pad):
    match = begin(pad, "sea")
    chart = pad.scene
    pad.step_to("towns")
    pad.tap("a")
    pad.press("make militia", "port")
    pad.tap("rb", "b")
    assert pad.scene is chart
    crab = next(unit for unit in chart.view.world.units if unit.kind == "giant_crab")
    pad.tap("rb")
    pad.point_at(crab.cell)
    pad.tap("a", "a")
    pad.until_in(DuelScene)
    while not pad.scene.table.reporting:
        play_a_card(pad)
        pad.until(lambda: pad.scene.prompt is not None)
    pad.tap("a")
    ready(pad)
    pad.tap("start", "a")
    pad.press("Concede", "Concede")
    pad.until(lambda: over(match))
    assert given_by(match) >= {"Produce", "Attack", "Concede"}
    through_the_debrief(pad)


def test_a_game_is_saved_under_a_name_that_is_typed_on_the_screen(pad, battle, home):
    pad.tap("start", "a")
    pad.press("Save")
    pad.tap("a", "right", "a", "a", "x", "rt", "lb", "lt", "a", "y")
    pad.app.saver.finish()
    assert pad.scene is battle
    assert "Ab Б" in [entry.preview().header.name for entry in SaveStore(home).entries("save")]


def test_looking_for_a_target_does_not_drop_an_ability_that_was_stepped_to(pad, battle):
    pad.step_to("guard")
    pad.tap("x", "a")
    assert "Guard" in given_by(battle.match)


def test_what_has_no_button_is_under_more(pad, battle):
    pad.step_to("guard")
    pad.tap("a")
    ready(pad)
    steps = len(battle.match.steps)
    pad.tap("start")
    pad.press("Undo")
    assert len(battle.match.steps) == steps - 1
    pad.tap("start")
    pad.press("Inspect, visit")
    assert type(pad.scene).__name__ == "Inspection"


def test_the_shoulders_go_both_ways_through_the_units(pad, battle):
    first = battle.selected
    pad.tap("rb")
    assert battle.selected != first and battle.cursor.cell == battle.unit.cell
    pad.tap("lb")
    assert battle.selected == first


def test_the_stick_moves_the_cursor_the_way_it_points_and_repeats_but_does_not_drift(pad, battle):
    (x, y), cursor = battle.cursor.cell, battle.cursor
    pad.tilt(LEFT_X, 0.2)
    pad.wait(5)
    assert cursor.cell == (x, y)
    pad.tilt(LEFT_X, 0.8)
    pad.tilt(LEFT_Y, -0.45)
    pad.wait(2)
    assert cursor.cell == (x, y - 1)  # a field's columns run up and to the right
    pad.wait(5)
    assert cursor.cell[0] == x and cursor.cell[1] < y - 1


def test_pulling_it_out_lets_go_of_everything_and_hints_follow_the_device(pad, battle):
    camera = battle.board.camera
    pad.tap("rightstick", "rightstick")
    pad.wait(10)
    before = camera.view().left
    pad.tilt(RIGHT_X, 0.7)
    pad.wait()
    assert camera.view().left > before
    assert (labels.label("proceed"), labels.label("guard")) == ("Y", "")
    assert labels.mention("help") == "Start › How to play"
    pad.post(pygame.CONTROLLERDEVICEREMOVED)
    pad.wait()
    assert not pad.app.devices.busy and labels.label("proceed") == "E"
    assert [notice.text for notice in pad.app.notices] == ["The controller is unplugged."]
    pad.tap("x")
    Player.post(pad, pygame.MOUSEMOTION, pos=(5, 5), rel=(1, 0), buttons=(0, 0, 0))
    pad.wait()
    assert labels.label("proceed") == "Y"
    Player.post(pad, pygame.MOUSEMOTION, pos=(25, 5), rel=(20, 0), buttons=(0, 0, 0))
    pad.wait()
    assert labels.label("proceed") == "E"


def test_one_that_is_plugged_in_is_opened_and_its_buttons_are_called_what_they_say(pad, monkeypatch):
    pad.post(pygame.CONTROLLERDEVICEADDED, device_index=99)  # and gone again
    pad.wait()
    opened = Mock(**{"as_joystick.return_value.get_instance_id.return_value": PAD})
    opened.name = "PS5 Controller"
    monkeypatch.setattr("pygame._sdl2.controller.Controller", lambda index: opened)
    pad.post(pygame.CONTROLLERDEVICEADDED, device_index=0)
    pad.tap("down")
    assert (labels.label("cancel"), labels.label("next")) == ("Circle", "R1")


def test_controllers_are_looked_for_only_once_the_title_is_up(monkeypatch):
    order = []
    monkeypatch.setattr(Title, "draw", lambda scene, canvas: order.append("title"))
    monkeypatch.setattr("pygame._sdl2.controller.init", lambda: order.append("controllers"))
    Player().wait()
    assert order == ["title", "controllers", "title"]


def test_buttons_are_changed_with_the_controller(pad):
    pad.press("settings", "buttons", "undo")
    pad.tap("a")  # Confirm cannot do without
    pad.tap("a")
    pad.wait(60)  # nor does waiting change anything
    assert SettingsFile().read().buttons == {}
    pad.tap("a", "x")
    pad.press("confirm")
    pad.tap("b")
    assert SettingsFile().read().buttons == {"undo": "x", "confirm": "b", "cancel": "a"}
    pad.tap("a")
    pad.steer_to("keys")
    pad.tap("b", "b", "a", "a", "a")  # a key is asked for, and Cancel backs out
    assert isinstance(pad.scene, Title)


@given(st.lists(st.tuples(st.sampled_from(BINDABLE), st.sampled_from([*filter(None, BUTTONS), *TRIGGERS]))))
def test_no_changes_leave_a_controller_unable_to_play(changes):
    buttons = ButtonBindings()
    for action, button in changes:
        if not buttons.needs(button, action):
            assert buttons.rebind(buttons.choices_with(action, button)) == []
            assert buttons.action_for(button) == action
    assert len(set(buttons.table.values())) == len(buttons.table)
    assert buttons.table.keys() >= {"confirm", "cancel", "panels", "more", "next_action"}


@pytest.mark.parametrize(
    ("buttons", "complaint"),
    [
        ({"undo": "z"}, "there is no button 'z'"),
        ({"warp": "x"}, "nothing is called 'warp'"),
        ({"undo": "x", "log": "X"}, "bound to both undo and log"),
        ({"undo": "a"}, "confirm is left without a button"),
    ],
)
def test_a_fault_in_the_files_buttons_is_named(home, buttons, complaint):
    (home / "settings.json").write_text(json.dumps({"buttons": buttons}))
    (notice,) = Player().app.notices
    assert complaint in notice.text and labels.button_label("confirm") == "A"
