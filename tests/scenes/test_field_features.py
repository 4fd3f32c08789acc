from game.match.ground import SPEC
from game.match.match import Match
from game.rules.ground.commands import Concede, Use
from game.rules.ground.events import GoalSettled
from game.rules.ground.side_goals import standing
from game.scenes.dialog import Dialog
from game.scenes.ground.field_notes import marks_panel
from game.scenes.ground.log import Log
from game.scenes.ground.signs import Signs
from game.scenes.session import begin
from tests.boards import give, pass_turns
from tests.devices import field, goal
from tests.scenes.ground import click_cell, units


def enter(player, state):
    begin(player.app, Match(SPEC, state, {}, 1))
    player.wait(2)


def test_a_click_on_a_chest_walks_up_to_it_and_meets_the_goal(player):
    enter(player, field("A . . . . . X\n. . . . . . .", {(3, 1): "chest"}, side_goals=(goal("use", (3, 1)),)))
    click_cell(player, (3, 1))
    assert standing(player.scene.view.battle, 0).verdict == "met"
    assert player.scene.board.signs.areas() == []


def test_the_log_names_a_missed_goal_with_its_deadline(player):
    enter(player, field("A . X", side_goals=(goal("win", by_round=2),)))
    (line,) = Log(player.scene.view.battle, [GoalSettled(0, False)]).lines
    assert (
        "".join(run if isinstance(run, str) else run[0] for run in line)
        == "Side goal missed: Do the thing by round 2"
    )


def test_three_clicks_walk_to_a_gun_take_aim_and_fire(player):
    enter(player, field("A . . . . . X\n. . . . . . .", {(3, 1): "gun"}))
    for cell in ((3, 1), (3, 1), (6, 0)):
        click_cell(player, cell)
    assert units(player)[1].hp == 20


def test_a_mark_is_not_shown_once_the_battle_is_over():
    state = field("A . . . . . X", A="seer")
    give(state, Use(0, "doom", (6, 0)))
    assert Signs(state.battle).areas() and marks_panel(state.battle, 1)
    give(state, Concede())
    assert not Signs(state.battle).areas() and not marks_panel(state.battle, 1)


def test_ending_a_turn_on_a_mark_asks_first(player):
    state = field("A . . . . . X", A="seer")
    give(state, Use(0, "doom", (6, 0)))
    pass_turns(state)
    state.battle.units[1].actions_spent = 2
    enter(player, state)
    assert dict(player.scene.board.signs.areas())["marked"] == {(5, 0), (6, 0)}
    player.key("e")
    assert isinstance(player.scene, Dialog)
