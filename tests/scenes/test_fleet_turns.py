"""A turn in orbit: who is offered, what the board says beforehand, and when it ends."""

import pytest

from game.match.fleet import SPEC
from game.match.match import Match
from game.rules.fleet.commands import EndTurn, Enter, GiveOrder, Intercept, Move
from game.rules.fleet.scenario import Storm
from game.rules.fleet.score import score
from game.scenes.fleet.landmarks import Landmarks
from game.scenes.fleet.outlook import outlook
from game.scenes.fleet.pointing import move_handle
from game.scenes.fleet.status import points_due
from game.scenes.fleet.turn_end import nothing_left
from game.scenes.session import begin
from tests.fleet.arena import COMMANDED, Arena, convoy, relay, square, station
from tests.scenes.fleet import to_orders


def open_scene(player, *fleets, **terms):
    begin(player.app, Match(SPEC, Arena(*fleets, **terms).state, {2: "easy"}, 1))
    to_orders(player)
    return player.scene


def in_hand(scene):
    return [unit.id for unit in scene.selection.units]


def move(player, name):
    player.click(move_handle(player.scene.table, square(name)).center)
    to_orders(player)


def test_the_ship_near_an_enemy_is_offered_first_and_tab_goes_ship_by_ship(player):
    scene = open_scene(player, "frigate A1, corvette A1, x*12 A1, cruiser E5", "cruiser F6")
    hands = []
    for _ in range(4):
        hands.append(in_hand(scene))
        player.key("tab")
    assert hands == [[4], [1, 3], [2, 3], [4]]


def test_a_click_takes_a_squares_second_ship_with_the_craft_and_another_takes_it_alone(player):
    scene = open_scene(player, "frigate A1, corvette A1, x*12 A1", "cruiser F6")
    for hand in ([2, 3], [2], [2, 3]):
        player.look()
        player.click(scene.table.berth(2).center)
        assert in_hand(scene) == hand
    move(player, "B2")
    assert scene.match.commands[:2] == [Move((2, 3), square("B2")), EndTurn()]
    assert in_hand(scene) == [1]


def test_by_hand_a_move_waits_and_can_be_undone(player):
    scene = open_scene(player, "frigate A1", "cruiser F6")
    player.press("menu", "End turns by hand")
    move(player, "B2")
    player.key("z")
    assert not scene.match.steps and scene.view.battle.unit(1).cell == square("A1")


def test_an_end_that_came_by_itself_can_be_undone_while_the_enemy_has_had_no_say(player):
    arena = Arena("frigate A1, corvette A2", "cruiser F6")
    arena[21].turn = "done"
    begin(player.app, Match(SPEC, arena.state, {2: "easy"}, 1))
    to_orders(player)
    move(player, "B1")
    player.key("z", "z")
    assert not player.scene.match.steps


@pytest.mark.parametrize(
    ("ours", "theirs", "left"),
    [
        ("frigate A1", "cruiser F6", False),
        ("frigate A1", "cruiser C3", True),
        ("carrier A1, x*12 in 1", "cruiser F6", True),
        ("x*12 A1, carrier B2", "corvette F6", True),
        ("frigate A1, x*12 A1", "cruiser F6", True),
    ],
    ids=["nothing", "a target", "craft to launch", "a hangar to dock in", "craft that have not moved"],
)
def test_a_turn_waits_for_whatever_is_still_worth_doing(ours, theirs, left):
    arena = Arena(ours, theirs)
    arena.give(Move((1,), square("B2")))
    assert nothing_left(arena.view()) != left


def test_the_main_button_screens_a_ship_that_bombers_can_reach(player):
    scene = open_scene(player, "frigate A1, x*12 A1", "bomber*12 F6")
    move(player, "B2")
    player.key("e")
    assert scene.match.commands[1] == Intercept(2)


def test_a_commanders_order_is_given_from_the_panel_and_keeps_the_ship_in_hand(player):
    scene = open_scene(player, "frigate A1, corvette C1", "cruiser F6", COMMANDED)
    player.key("tab", "c", "2")
    to_orders(player)
    assert scene.match.commands == [GiveOrder(1)] and in_hand(scene) == [2]
    player.key("c")
    assert player.controls["order 0"].why_not and player.controls["order 1"].why_not


@pytest.mark.parametrize(
    ("ours", "theirs", "terms", "said"),
    [
        ("frigate A1", "cruiser F6", {"goals": (relay("B2"),)}, ["Scores 20"]),
        ("frigate A1", "cruiser F6", {"goals": (station("A1"),)}, ["Gives up 50"]),
        ("x*12 A1", "cruiser F6", {"goals": (relay("B2"),)}, ["Small craft hold nothing"]),
        ("frigate A1", "cruiser B2", {"goals": (station("B2"),)}, ["Denies them 50", "1 enemy in range"]),
        ("frigate A1, corvette D4", "cruiser C3", {}, ["1 enemy in range", "Crossfire +15"]),
        ("frigate A1, corvette B2, x*3 B2", "cruiser F6", {}, ["Crowded: −10 to hit"]),
        ("frigate A1", "cruiser F6", {"storms": (Storm(((1, 1),), (1, 0)),)}, ["The storm takes 15%"]),
        ("frigate A1", "cruiser F6", {"storms": (Storm(((0, 1),), (1, 0)),)}, ["Storm here next round"]),
    ],
)
def test_a_move_says_what_it_would_change(ours, theirs, terms, said):
    view = Arena(ours, theirs, COMMANDED, **terms).view()
    assert [words for words, _ in outlook(view, Move((1,), square("B2")))] == said


def test_the_tags_and_the_score_panel_foretell_what_the_round_brings():
    goals = relay("A1", 2), station("B1"), convoy("C1", 1, "C2", "C3"), station("D1")
    arena = Arena("frigate B1, corvette C1, corvette D1", "cruiser D1", goals=goals)
    tags = Landmarks(arena.view()).tags
    assert [tags[goal.cell][0].words for goal in goals] == [
        "Relay +20",
        "Station +50",
        "Convoy +30",
        "Contested",
    ]
    due = [points_due(arena.view(), side) for side in (1, 2)]
    arena.finish_round()
    assert due == [score(arena.view(), side).total for side in (1, 2)] == [80, 20]


def test_only_the_side_that_called_a_unit_reads_its_name():
    arena = Arena("corvette A1, frigate reserve", "cruiser F6")
    arena.give(Enter(2, square("C1")))
    own, other = (Landmarks(arena.view(side)).tags[square("C1")][0].words for side in (1, 2))
    assert arena.view(1).listing(arena[2]).name in own and other == "Due next round"
