"""Calling the reserve, and commanders with their orders."""

import pytest
from msgspec.structs import replace

from game.content.fleet.presets import fit, read_preset, save_preset
from game.rules.fleet import events as ev
from game.rules.fleet.battle import Call
from game.rules.fleet.catalogue import Commander, Order
from game.rules.fleet.commands import Appoint, BuyFleet, EndTurn, Enter, GiveOrder, Intercept, Move, Withdraw
from game.rules.fleet.public import public_view
from game.rules.fleet.room import command_points
from tests.fleet.arena import COMMANDED, FLAK, HEAVY, MISSILE, Arena, fire, only, square

AIM, RUN, MORE = map(GiveOrder, range(3))
DUCK, JAM = map(GiveOrder, range(2))


def test_a_call_takes_its_points_at_once_and_the_enemy_sees_only_where():
    arena = Arena("corvette A1, frigate reserve, frigate reserve", "corvette F6", command_points=7)
    assert arena.give(Enter(2, square("C1"))) == arena.seen[2] == [ev.Called(1, square("C1"))]
    assert [arena.refusal(Enter(unit, (0, 0))) for unit in (2, 3)] == [
        "already_called",
        "too_few_command_points",
    ]
    assert arena.view(1).battle.calls == (Call(1, square("C1"), 2),)
    for view in (arena.view(2), public_view(arena.view(1))):
        assert view.battle.calls == (Call(1, square("C1"), None),) and not view.battle.find(2)


def test_what_was_called_arrives_with_the_next_round_and_only_small_craft_attack_in_it():
    arena = Arena("carrier A1, cruiser reserve, x*12 reserve", "corvette C1")
    arena.give(Enter(2, square("C1")), Enter(3, square("C1")))
    assert not arena[2].on_board
    arena.next_turn_of(1)
    assert arena.refusal(fire(2, 21, HEAVY)) == "just_arrived"
    arena.give(fire(3, 21, FLAK), Move((2,), square("C2")))
    arena.next_turn_of(1)
    assert only(ev.Fired, arena.give(fire(2, 21, HEAVY)))


def test_a_ship_arrives_next_door_if_its_square_has_filled_up():
    arena = Arena("corvette A1, cruiser reserve", "battleship F1, battleship F1, battleship F2")
    arena.give(Enter(2, square("F1")), EndTurn(square("A1")), Move((23,), square("F1")))
    assert only(ev.Entered, arena.finish_round())[0].unit.cell == square("E1")


def test_a_call_lapses_if_the_hangar_room_has_gone():
    arena = Arena("carrier A1, corvette B1, x*12 reserve", "corvette F6")
    arena.give(Enter(3, square("C1")), Withdraw(1))
    assert only(ev.CallLapsed, arena.finish_round()) == [ev.CallLapsed(1, square("C1"))]
    assert (arena[3].station, arena.battle.calls) == ("reserve", ())


def test_a_commander_is_chosen_in_secret_and_known_once_the_fighting_begins():
    arena = Arena(catalogue=COMMANDED)
    assert arena.refusal(Appoint("nobody")) == arena.refusal(BuyFleet({}, "nobody")) == "no_such_commander"
    arena.give(Appoint("wary"), BuyFleet({"corvette": 1}))
    assert [arena.view(side).battle.commanders for side in (1, 2)] == [{1: "wary"}, {2: "bold"}]
    arena.battle.stage = "turn"
    assert arena.view(2).battle.commanders == {1: "wary", 2: "bold"}


def test_an_order_is_given_once_a_battle_one_a_round_and_holds_for_that_round():
    arena = Arena("cruiser B2", "tactical B3", COMMANDED, sealed=False)

    def chance():
        return arena.forecast(fire(1, 21, HEAVY)).shots[0].aim.chance.least

    assert arena.give(AIM) == arena.seen[2] == [ev.OrderGiven(1, "bold", 0)]
    assert (chance(), arena.refusal(RUN), arena.battle.square) == (95, "one_order", None)
    arena.next_turn_of(1)
    assert (chance(), arena.refusal(AIM), arena.refusal(GiveOrder(3))) == (
        75,
        "no_such_order",
        "no_such_order",
    )
    arena.give(RUN, Move((1,), square("D2")))
    arena.next_turn_of(1)
    arena.give(MORE)
    arena.next_turn_of(1)
    assert command_points(arena.view()).limit == 23


def test_orders_can_shield_a_fleet_and_break_the_locks_on_it():
    arena = Arena("frigate B2, cruiser B2", "tactical B3, x*5 B3", COMMANDED, sealed=False)
    arena.battle.commanders[2] = "wary"
    arena.give(fire(1, 21, MISSILE, lock=True), EndTurn(), DUCK)
    assert arena.forecast(Intercept(22)).chance == 50
    arena.give(EndTurn(square("B3")))
    assert arena.forecast(fire(2, 21, HEAVY)).shots[0].aim.chance.least == 65
    arena.next_turn_of(2)
    assert only(ev.LockBroken, arena.give(JAM)) and not arena[1].locks


@pytest.mark.parametrize("orders", [(Order(name="Shrug"),), (Order(name="Aim", chance=1),) * 4])
def test_a_commander_has_at_most_three_orders_and_each_does_something(orders):
    with pytest.raises(ValueError, match=r"does nothing|at most 3"):
        Commander(name="Idle", orders=orders)


def test_a_preset_keeps_its_commander_and_opens_without_one():
    view = Arena(catalogue=COMMANDED).view()
    kept = read_preset(save_preset("Wary", "blue", {"corvette": 1}, commander="wary").path)
    assert fit(kept, view) == (BuyFleet({"corvette": 1}, "wary"), [])
    assert fit(read_preset(save_preset("Plain", "blue", {"corvette": 1}).path), view) == (
        BuyFleet({"corvette": 1}),
        [],
    )
    purchase, problems = fit(kept, replace(view, register=replace(view.register, commanders={})))
    assert purchase == BuyFleet({"corvette": 1}) and "wary" in problems[0]
