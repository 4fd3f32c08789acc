import pytest

from game.rules.core.contract import Outcome
from game.rules.fleet import commands as order
from game.rules.fleet.commands import EndTurn, Enter, Move, Withdraw
from game.rules.fleet.options import actions
from game.rules.fleet.room import command_points
from game.rules.fleet.score import Score, score
from game.rules.fleet.squares import destinations, move_together, ready_units, turn_is_spent
from tests.fleet.arena import FLAK, HEAVY, Arena, fire, scenario, square

ROCKS = "...... .#.... ...... ...... ...... ......"


@pytest.mark.parametrize(
    ("model", "moves"),
    [
        ("x", 4),
        ("shuttle", 3),
        ("freighter", 3),
        ("corvette", 2),
        ("frigate", 2),
        ("cruiser", 1),
        ("battleship", 1),
        ("tactical", 1),
    ],
)
def test_each_class_moves_so_many_king_moves_and_enemies_do_not_block(model, moves):
    arena = Arena(f"{model} A1", "corvette B2")
    assert len(destinations(arena.view(), arena[1])) == (moves + 1) ** 2 - 1
    assert arena.refusal(Move((1,), (moves + 1, 0))) == "too_far"
    arena.give(Move((1,), (moves, moves)))
    assert arena.refusal(Move((1,), (0, 0))) == "already_moved"


def test_a_tactical_ship_moves_every_second_turn():
    arena = Arena("tactical A1", "corvette F6")
    arena.give(Move((1,), square("A2")))
    arena.next_turn_of(1)
    assert arena.refusal(Move((1,), square("A3"))) == "recharging"
    arena.next_turn_of(1)
    arena.give(Move((1,), square("A3")))


def test_both_sides_share_a_squares_six_capital_slots_and_lesser_ships_take_none():
    arena = Arena(
        "battleship A1, cruiser A1, cruiser A1, frigate A1", "tactical B2, battleship B2, cruiser B2"
    )
    assert arena.refusal(Move((1,), square("B2"))) == "square_full"
    arena.give(Move((2,), square("B2")), EndTurn(), order.EndRound())
    assert arena.refusal(Move((3,), square("B2"))) == "square_full"
    arena.give(move_together(arena.view(), ready_units(arena.view()), square("B2")))
    assert len(arena.battle.at(square("B2"))) == 5


def test_asteroids_bar_capital_ships_until_they_are_shot_away():
    arena = Arena("cruiser A1, battleship A1, frigate A1", "corvette F6", board=ROCKS)
    assert arena.refusal(Move((1,), square("B2"))) == "asteroids"
    assert arena.refusal(order.Blast(1, square("A2"))) == "no_asteroids"
    arena.give(Move((3,), square("B2")), EndTurn(), order.EndRound(), order.Blast(1, square("B2")), EndTurn())
    assert arena.forecast(order.Blast(2, square("B2"))).hits_to_clear == 2
    assert arena.give(order.Blast(2, square("B2")))[-1].cleared
    arena.next_turn_of(1)
    arena.give(Move((1,), square("B2")))


def test_a_unit_cannot_move_after_firing_or_fire_twice():
    arena = Arena("cruiser B2", "battleship B2")
    arena.give(fire(1, 21, HEAVY))
    assert arena.refusal(Move((1,), square("B3"))) == "moving_after_firing"
    assert arena.refusal(fire(1, 21, FLAK)) == "turn_over"
    assert turn_is_spent(arena.view())


def test_sides_alternate_by_ships_and_the_lead_changes_every_round():
    arena = Arena("corvette A1, corvette A1, corvette B1", "corvette F6")
    assert arena.refusal(EndTurn()) == "no_square_open"
    assert arena.refusal(Move((1, 3), square("B2"))) == "other_square"
    assert arena.refusal(Move((1, 2), square("B2"))) == "one_ship"
    arena.give(Move((1,), square("B1")))
    assert [arena.refusal(Move((unit,), square("B2"))) for unit in (2, 3)] == ["one_ship", "other_square"]
    turns = []
    for command in (EndTurn(), EndTurn(square("F6")), EndTurn(square("B1")), EndTurn(square("A1"))):
        arena.give(command)
        turns.append((arena.battle.round, arena.battle.turn))
    assert turns == [(1, 2), (1, 1), (1, 1), (2, 2)]


@pytest.mark.parametrize(
    ("commands", "done"),
    [
        ((order.Intercept(4), EndTurn()), [4, 5]),
        ((order.Intercept(4), Move((2,), square("A2")), EndTurn()), [2, 4, 5]),
        ((order.Launch(3), EndTurn()), [1, 3, 4, 5]),
        ((EndTurn(square("A1")),), [1, 3, 4, 5]),
        ((EndTurn(square("A1"), ship=2),), [2, 4, 5]),
    ],
)
def test_a_turn_takes_a_squares_small_craft_and_at_most_one_ship_with_its_hangar(commands, done):
    arena = Arena("carrier A1, frigate A1, x*3 in 1, x*3 A1, shuttle A1", "corvette F6")
    arena.give(*commands)
    assert [unit.id for unit in arena.battle.units if unit.turn == "done"] == done


def test_withdrawing_takes_a_whole_turn_on_the_home_row_and_counts_as_a_loss():
    arena = Arena("battleship A1, x*12 in 1, corvette A1, corvette A1", "corvette F6")
    arena.give(Move((3,), square("A2")))
    assert arena.refusal(Withdraw(3)) == "not_home_row"
    arena.give(EndTurn(), order.EndRound(), Move((4,), square("B1")))
    assert arena.refusal(Withdraw(4)) == "already_moved"
    arena.give(EndTurn(), Withdraw(1))
    assert score(arena.view(2), 2) == Score(250 + 60, 0)
    assert command_points(arena.view()).used == 4
    assert arena.refusal(Enter(1, square("A1"))) == "not_in_reserve"


def test_the_reserve_enters_on_the_home_row_once_points_are_free():
    arena = Arena("cruiser A1, corvette A1, frigate reserve", "corvette F6", command_points=6)
    assert arena.refusal(Enter(3, square("C1"))) == "too_few_command_points"
    arena.give(Withdraw(2))
    assert arena.refusal(Enter(3, square("C2"))) == "not_home_row"
    arena.give(Enter(3, square("C1")))
    arena.finish_round()
    assert arena[3].cell == square("C1")


def test_a_destroyed_squadron_can_be_replaced_from_the_reserve():
    arena = Arena("battleship A1, x*1 C3, x*12 reserve", "cruiser C3")
    assert arena.refusal(Enter(3, square("A1"))) == "no_hangar_room"
    arena.give(order.EndRound(), fire(21, 2, FLAK), EndTurn(), order.EndRound(), Enter(3, square("A1")))
    arena.finish_round()
    assert arena[3].on_board


def test_a_side_stands_while_anything_can_enter_and_must_then_bring_it_in():
    arena = Arena("cruiser C3", "x*1 C3, corvette reserve")
    arena.give(fire(1, 21, FLAK), EndTurn())
    assert arena.refusal(order.EndRound()) == "must_enter"
    arena.give(Enter(22, square("A6")), EndTurn())
    assert arena.battle.round == 2 and arena[22].on_board


def test_a_side_whose_reserve_cannot_enter_has_lost():
    arena = Arena("cruiser C3", "x*1 C3, x*12 reserve")
    arena.give(fire(1, 21, FLAK))
    assert arena.battle.outcome == Outcome(1, "destroyed", 1)
    assert arena.refusal(EndTurn()) == "game_over"


@pytest.mark.parametrize(("second", "winner"), [("corvette F6", 1), ("x*1 D4", 1), ("corvette D4", None)])
def test_at_the_round_limit_holding_the_centre_alone_with_a_ship_scores(second, winner):
    arena = Arena("corvette C3", second, round_limit=2)
    arena.finish_round()
    arena.finish_round()
    assert arena.battle.outcome == Outcome(winner, "round_limit", 2)
    assert score(arena.view(1), 1).total == (60 if winner else 0)


def test_the_price_of_what_was_destroyed_can_outweigh_the_centre():
    arena = Arena("corvette C3, corvette A1", "corvette F6", round_limit=1)
    arena.give(Withdraw(2))
    arena.finish_round()
    assert arena.battle.outcome.winner == 2


def test_conceding_gives_the_battle_away():
    arena = Arena("corvette C3", "corvette F6")
    arena.give(order.Concede())
    assert arena.battle.outcome == Outcome(2, "conceded", 1)


def test_the_centre_of_an_odd_board_is_its_middle():
    assert scenario("..... ..... ..... .....").centre() == [(2, 1), (2, 2)]


def test_every_disabled_action_says_why():
    arena = Arena("x*12 B2, frigate B2", "corvette F6")
    reasons = {
        action: option.why_not and option.why_not.code
        for unit in (1, 2)
        for action, option in actions(arena.view(), arena[unit]).items()
    }
    assert reasons == {
        "move": None,
        "intercept": None,
        "escort": None,
        "prefer": None,
        "dock": "no_carrier",
        "withdraw": "not_home_row",
        "fire": "no_target",
        "lock": "out_of_range",
        "blast": "no_asteroids",
    }
