"""Each refusal with its details, beside the nearest command that is allowed."""

import pytest

from game.rules.core.refusal import refusal
from game.rules.fleet import commands as order
from game.rules.fleet import theatre
from tests.fleet.arena import ION, MISSILE, Arena, fire, square

BOARD = "...... ...#.. ...... ...... ...... ......"
OURS = """
    battleship C1, x*7 in 1, x*5 C1, frigate C1,
    cruiser B2, battleship B2, tactical B2,
    cruiser reserve, x*1 reserve
"""
BATTLESHIP, DOCKED, FLYING, FRIGATE, CRUISER, _, _, RESERVE, SPARE = range(1, 10)


def move(unit, where):
    return order.Move((unit,), square(where))


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (move(FRIGATE, "E3"), None),
        (move(FRIGATE, "F3"), refusal("too_far", moves=2)),
        (move(FRIGATE, "C1"), refusal("already_there")),
        (move(FRIGATE, "C0"), refusal("off_board")),
        (move(FRIGATE, "D2"), None),
        (move(BATTLESHIP, "D2"), refusal("asteroids", square="D2")),
        (move(BATTLESHIP, "B2"), refusal("square_full", square="B2", needed=2, free=1)),
        (move(DOCKED, "C2"), refusal("not_on_board")),
        (move(RESERVE, "C2"), refusal("not_on_board")),
        (move(21, "C2"), refusal("no_such_unit")),
        (order.Move((), (0, 0)), refusal("no_orders")),
        (order.Move((FRIGATE, FRIGATE), (0, 0)), refusal("ordered_twice")),
        (order.Move((FRIGATE, CRUISER), (0, 0)), refusal("other_square", square="C1")),
        (fire(FRIGATE, 21, ION, ION), refusal("ordered_twice")),
        (fire(FRIGATE, 21, MISSILE, lock=True), refusal("out_of_range")),
        (order.Blast(FRIGATE, square("D2")), None),
        (order.Blast(CRUISER, square("D2")), refusal("out_of_range")),
        (order.Blast(FLYING, square("D2")), refusal("not_a_ship")),
        (order.Blast(FRIGATE, square("C2")), refusal("no_asteroids")),
        (order.Blast(FRIGATE, square("G2")), refusal("no_asteroids")),
        (order.Intercept(FRIGATE), refusal("not_a_squadron")),
        (order.Escort(FLYING, FRIGATE), None),
        *(
            (order.Escort(FLYING, ship), refusal("nothing_to_escort"))
            for ship in (BATTLESHIP, FLYING, 21, 99)
        ),
        (order.Dock(FLYING, BATTLESHIP), None),
        (order.Dock(FLYING, FRIGATE), refusal("no_hangar_room", bay="fighters", needed=5, free=0)),
        (order.Dock(FLYING, 6), refusal("no_carrier")),
        (order.Dock(FLYING, 21), refusal("no_carrier")),
        (order.Dock(FRIGATE, BATTLESHIP), refusal("not_small_craft")),
        (order.Launch(FLYING), refusal("not_docked")),
        (order.Withdraw(CRUISER), refusal("not_home_row")),
        (order.Enter(RESERVE, square("A1")), refusal("too_few_command_points", needed=3, free=1)),
        (order.Enter(SPARE, square("A1")), None),
        (order.Enter(SPARE, square("A2")), refusal("not_home_row")),
        (order.Enter(FRIGATE, square("A1")), refusal("not_in_reserve")),
        (order.Merge((DOCKED, 21)), refusal("no_such_unit")),
        (order.EndTurn(), refusal("no_square_open")),
        (order.EndTurn(square("C3")), refusal("nobody_waiting")),
        (order.EndTurn(square("B2")), None),
        (order.Ready(), refusal("wrong_stage")),
    ],
)
def test_an_order_is_refused_with_its_reason_and_figures(command, why):
    arena = Arena(OURS, "carrier C3", board=BOARD, command_points=21)
    assert theatre.check(arena.view(), command) == why


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (move(CRUISER, "B3"), refusal("other_square", square="C1")),
        (order.EndTurn(square("B2")), refusal("other_square", square="C1")),
        (order.EndTurn(square("C1")), None),
        (move(FRIGATE, "A1"), refusal("already_moved")),
        (order.Withdraw(FRIGATE), refusal("already_moved")),
        (order.Withdraw(BATTLESHIP), refusal("one_ship")),
        (order.Escort(FLYING, FRIGATE), refusal("nothing_to_escort")),
    ],
)
def test_once_a_square_is_open_the_turn_belongs_to_those_who_began_it_there(command, why):
    arena = Arena(OURS, "carrier C3")
    arena.give(move(FRIGATE, "B1"))
    assert theatre.check(arena.view(), command) == why


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (order.Buy("cruiser", 5), None),
        (order.Buy("x", 151), refusal("too_few_credits", needed=755, free=750)),
        (order.BuyFleet({"x": 200}), None),
        (order.BuyFleet({"x": 201}), refusal("too_few_credits", needed=1005, free=1000)),
        (order.Buy("x", 0), refusal("bad_count", count=0)),
        (order.Sell("battleship", 1), None),
        (order.Sell("battleship", 2), refusal("not_bought", model="battleship")),
    ],
)
def test_a_purchase_is_refused_with_what_it_costs_and_what_is_left(command, why):
    arena = Arena()
    arena.give(order.Buy("battleship"))
    assert theatre.check(arena.view(), command) == why


def test_nothing_is_ordered_out_of_turn_or_after_the_end():
    arena = Arena("cruiser A1", "cruiser F6")
    assert theatre.check(arena.view(2), order.Concede()) == refusal("not_your_turn")
    assert theatre.options(arena.view(2)) == []
    arena.give(order.Concede())
    assert (theatre.check(arena.view(1), order.EndRound()), theatre.options(arena.view(1))) == (
        refusal("game_over"),
        [],
    )


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (order.EndTurn(square("A1")), refusal("nobody_waiting")),
        (order.EndTurn(square("B6")), None),
        (move(1, "A2"), refusal("no_such_unit")),
        (order.Merge((22, 2)), refusal("no_such_unit")),
        (fire(23, 21, ION), refusal("no_target")),
        (order.Dock(22, 3), refusal("no_carrier")),
        (order.Dock(22, 21), None),
        (order.Escort(22, 4), refusal("nothing_to_escort")),
        (order.Escort(22, 23), None),
        (order.Withdraw(21), None),
        (order.Enter(24, square("A1")), refusal("not_home_row")),
        (order.Enter(24, square("A6")), None),
    ],
)
def test_the_second_side_is_held_to_its_own_units_and_row(command, why):
    arena = Arena(
        "cruiser A1, x*2 A1, carrier B6, frigate B6", "carrier B6, x*2 B6, frigate B6, corvette reserve"
    )
    arena.battle.turn = 2
    assert theatre.check(arena.view(), command) == why


@pytest.mark.parametrize(
    ("craft", "why"), [(12, None), (13, refusal("no_hangar_room", bay="fighters", needed=13, free=12))]
)
def test_a_carrier_is_recalled_only_while_the_other_hangars_hold_every_craft(craft, why):
    arena = Arena(f"carrier A1, battleship B1, x*6 B1, x*{craft - 6} B1", "cruiser reserve")
    arena.battle.stage = "deployment"
    assert theatre.check(arena.view(), order.Place(1)) == why
