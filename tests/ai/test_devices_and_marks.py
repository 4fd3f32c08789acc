import pytest
from msgspec.structs import replace

from game.ai.ground.levels import POLICIES
from game.rules.core.dice import Dice
from game.rules.ground.commands import EndTurn, Use
from game.rules.ground.scenario import Link
from game.rules.ground.side_goals import standing
from tests.boards import give, pass_turns, unit, view
from tests.devices import field, goal

LEVELS, TACTICAL = ("easy", "normal", "hard"), ("normal", "hard")
ROW = ". . . . . . . . . ."


def play_turn(state, level):
    commands = []
    while EndTurn() not in commands and not state.battle.outcome:
        thinking = POLICIES[level](view(state), Dice.seeded(1))
        try:
            while True:
                next(thinking)
        except StopIteration as done:
            commands.append(done.value)
        give(state, commands[-1])
    return [command.power for command in commands if isinstance(command, Use)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("role", ["attack", "guard"])
def test_it_steps_off_a_mark_even_from_a_fight(level, role):
    state = field(f"{ROW}\n. . . . A X . . . .\n{ROW}", A="seer", X=("brute", role))
    give(state, Use(0, "doom", (6, 1)))
    pass_turns(state)
    play_turn(state, level)
    assert unit(state, "X").hp == 40


@pytest.mark.parametrize("level", TACTICAL)
def test_it_pushes_an_enemy_onto_a_mark(level):
    state = field(f"{ROW}\nA . . . . B X . . .\n{ROW}", A="seer", X="brute")
    give(state, Use(0, "doom", (3, 1)))
    pass_turns(state)
    unit(state, "X").build = replace(unit(state, "X").build, base=100)
    play_turn(state, level)
    assert unit(state, "B").cell[0] < 5 and unit(state, "B").hp <= 20


@pytest.mark.parametrize("level", LEVELS)
def test_it_marks_a_crowd(level):
    state = field(f"{ROW}\nA . . . . X Y Z . .\n{ROW}", A="doomer")
    assert play_turn(state, level) == ["doom"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_walks_to_a_gun_and_fires(level):
    state = field(f"{ROW}\nA . . . . ~ . . X .\n{ROW}", {(3, 0): "gun"}, A="brute")
    assert play_turn(state, level) == ["gun"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("mined", "used"), [((7, 0), ["lever"]), ((4, 0), [])])
def test_it_pulls_a_lever_only_when_that_hurts_the_enemy(level, mined, used):
    devices, links = {(0, 0): "lever", mined: "mine"}, (Link((0, 0), mined),)
    assert play_turn(field(f"{ROW}\nA . . . . . . . X .", devices, A="brute", links=links), level) == used


@pytest.mark.parametrize("level", LEVELS)
def test_it_raises_a_gate_in_its_way(level):
    assert play_turn(field("A . . . . . X", {(1, 0): "gate"}, A="brute"), level) == ["gate"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_turns_aside_for_a_chest_that_is_a_side_goal(level):
    picture = ". . . . . . A" + " ." * 20 + " X"
    state = field(picture, {(0, 0): "chest"}, A="brute", side_goals=(goal("use", (0, 0)),))
    for _ in range(2):
        play_turn(state, level)
        pass_turns(state)
    assert standing(state.battle, 0).verdict == "met"
