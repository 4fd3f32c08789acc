import pytest
from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.ground import theatre
from game.rules.ground.commands import Move, Use
from game.rules.ground.forecast import forecast
from game.rules.ground.options import menu_of
from game.rules.ground.scenario import Link
from tests.boards import give, pass_turns, refusal_code, unit, view
from tests.devices import DATA, field, goal


def kind_at(state, cell):
    obstacle = state.battle.field[cell].obstacle
    return obstacle and obstacle.kind


def test_a_gun_serves_whoever_is_beside_it_once_a_turn():
    state = field("A . X . B", {(1, 0): "gun"})
    assert Use(0, "gun", (0, 0)) in [option.command for option in menu_of(view(state), unit(state, "A"))]
    assert refusal_code(state, Use(1, "gun", (2, 0))) == "no_device"
    give(state, Use(0, "gun", (2, 0)))
    assert refusal_code(state, Use(0, "gun", (2, 0))) == "already_worked"
    pass_turns(state)
    give(state, Use(2, "gun", (4, 0)))
    assert [one.hp for one in state.battle.units] == [40, 20, 20]


def test_a_device_without_a_range_is_its_own_target():
    state = field("A . X\n. . .", {(1, 0): "chest"})
    assert refusal_code(state, Use(0, "chest", (0, 1))) == "no_device"
    give(state, Use(0, "chest", (1, 0)))
    assert kind_at(state, (1, 0)) is None


def test_a_gate_bars_the_way_until_it_is_raised():
    state = field("A . . . X", {(1, 0): "gate"})
    assert refusal_code(state, Move(0, (2, 0))) == "no_path"
    give(state, Use(0, "gate", (1, 0)))
    assert refusal_code(state, Move(0, (2, 0))) is None


def test_a_lever_drops_its_gates_and_whoever_is_struck_holds_one_open():
    gates = {(1, 0): "lever", (3, 0): "open_gate", (4, 0): "open_gate"}
    links = (Link((1, 0), (3, 0)), Link((1, 0), (4, 0)), Link((4, 0), (1, 0)))
    state = field("A . . X .", gates, links=links)
    assert [result.hp for result in forecast(view(state), Use(0, "lever", (1, 0))).results] == [(20, 20)]
    give(state, Use(0, "lever", (1, 0)))
    assert (unit(state, "X").hp, kind_at(state, (3, 0)), kind_at(state, (4, 0))) == (20, "open_gate", "gate")


def test_a_mine_goes_off_only_by_its_lever():
    state = field("A . . X\n. . . .", {(0, 1): "lever", (1, 0): "mine"}, links=(Link((0, 1), (1, 0)),))
    assert refusal_code(state, Use(0, "mine", (1, 0))) == "no_device"
    give(state, Use(0, "lever", (0, 1)))
    assert (unit(state, "A").hp, kind_at(state, (1, 0))) == (20, None)


def test_a_gun_is_aimed_from_where_it_stands():
    state = field("A # . . .\n. . . . X", {(1, 1): "gun"})
    assert refusal_code(state, Use(0, "gun", (4, 1))) is None
    assert refusal_code(state, Use(0, "gun", (2, 0))) is None


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_offered_among_devices_and_marks_is_legal_and_leaves_a_sound_state(seed):
    devices = {(1, 1): "lever", (2, 0): "gun", (2, 2): "gun", (3, 1): "gate", (4, 2): "mine", (4, 0): "chest"}
    links = (Link((1, 1), (3, 1)), Link((1, 1), (4, 2)))
    picture = "A . . # . X\nB . . . . .\n. . 1 ~ . Y"
    state = field(picture, devices, A="seer", X="seer", links=links, side_goals=(goal("use", (4, 0)),))
    dice = Dice.seeded(seed)
    for _ in range(40):
        if offered := [option.commands() for option in theatre.options(view(state)) if option.commands()]:
            give(state, dice.pick(dice.pick(offered)))
            assert list(theatre.flaws(state)) == []
        if state.battle.outcome:
            break


def test_a_beast_uses_no_device():
    data = replace(DATA, enemies=DATA.enemies | {"beast": replace(DATA.enemies["brute"], uses_devices=False)})
    state = field("A . X", {(1, 0): "gun"}, A="beast", catalogue=data)
    assert refusal_code(state, Use(0, "gun", (2, 0))) == "no_device"
