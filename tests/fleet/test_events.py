"""Each command's events, whole and in order: scenes animate them and the log is written from them."""

from dataclasses import astuple
from unittest.mock import Mock, call

import pytest

from game.rules.core.contract import Outcome
from game.rules.fleet import commands as order
from game.rules.fleet import events as ev
from game.rules.fleet.battle import Salvo, Situation
from game.rules.fleet.combat.integrity import Condition
from game.rules.fleet.events import Contact, Rolls
from game.rules.fleet.register import Range
from game.rules.fleet.tally import Tally, tally
from tests.boards import Scripted
from tests.fleet.arena import CATALOGUE, HEAVY, ION, LASER, MISSILE, Arena, fire, only, square


def open_arena(first, second, *rolls, **terms):
    """With true chances, every number told, and dice that roll these and then 1."""
    arena = Arena(first, second, catalogue=CATALOGUE, sealed=False, **terms)
    arena.state.dice = Scripted(*rolls)
    return arena


def contact(number, model, where, craft=1):
    return Contact(number, 1 + (number > 20), model, square(where), craft)


def test_a_gun_tells_each_roll_which_hits_on_its_chance_and_then_the_damage():
    arena, target = open_arena("cruiser B3", "carrier C3", 65, 66, 1, 100), contact(21, "carrier", "C3")
    assert arena.give(fire(1, 21, HEAVY)) == [
        ev.Fired(
            contact(1, "cruiser", "B3"), target, HEAVY, "attack", Rolls(2, 4, Range(65, 65), (65, 66, 1, 100))
        ),
        ev.Damaged(target, Condition(1, 100, 100), Condition(1, 80, 100), percent=6, life=94, points=200),
    ]
    assert arena.seen[2] == arena.seen[1]


def test_a_carriers_end_tells_of_its_hangar_and_both_count_as_lost():
    arena = open_arena("cruiser B3", "carrier B3, x*5 in 21")
    arena.wound(21, 0, 400)
    assert arena.give(fire(1, 21, HEAVY, LASER))[2:] == [
        ev.Destroyed(contact(21, "carrier", "B3"), docked=False),
        ev.Destroyed(contact(22, "x", "B3", 5), docked=True),
        ev.Ended(Outcome(1, "destroyed", 1)),
    ]
    assert (arena.battle.losses, arena[22].condition) == ({2: {"carrier": 1, "x": 5}}, Condition(0, 0, 0))


def test_a_withdrawal_tells_of_the_hangar_too():
    arena = Arena("carrier B1, x*5 in 1, corvette A1", "cruiser F6")
    assert arena.give(order.Withdraw(1)) == [
        ev.Withdrew(contact(1, "carrier", "B1"), docked=False),
        ev.Withdrew(contact(2, "x", "B1", 5), docked=True),
    ]


def test_moves_and_duties_name_each_unit_where_it_was():
    arena = Arena("carrier B2, x*5 in 1, x*4 B2, y*3 B2, frigate B2, corvette reserve", "cruiser F6")
    carrier, launched = contact(1, "carrier", "B2"), contact(2, "x", "B2", 5)
    for command, event in (
        (order.Launch(2), ev.Launched(launched, carrier)),
        (order.Move((2,), square("D3")), ev.Moved(launched, square("D3"))),
        (order.Intercept(2), ev.Intercepting(contact(2, "x", "D3", 5))),
        (order.Dock(3, 1), ev.Docked(contact(3, "x", "B2", 4), carrier)),
        (order.Escort(4, 5), ev.Escorting(contact(4, "y", "B2", 3), contact(5, "frigate", "B2"))),
        (order.Enter(6, square("E1")), ev.Called(1, square("E1"))),
    ):
        assert (arena.give(command), arena.seen[2]) == ([event], [event])


def test_merges_and_preferences_are_told_only_to_their_own_side():
    arena = Arena("carrier B2, x*5 in 1, x*4 in 1, x*6 in 1", "cruiser F6")
    merged = ev.Merged(contact(2, "x", "B2", 12), absorbed=(3, 4), scrapped=3, points_freed=2)
    assert (arena.give(order.Merge((2, 3, 4))), arena.seen[2]) == ([merged], [])
    assert (arena.give(order.Prefer((1,), "craft")), arena.seen[2]) == ([ev.Preferred((1,), "craft")], [])


@pytest.mark.parametrize(("where", "chance"), [("A1", 50), ("B1", 35)])
def test_a_salvo_is_told_from_its_rack_past_an_interceptor_to_its_target_in_space_or_nebula(where, chance):
    board = ".~.... ...... ...... ...... ...... ......"
    arena = open_arena("frigate A2", f"frigate {where}, x*5 {where}", 31, 99, 99, 99, 99, board=board)
    target = contact(21, "frigate", where)
    salvo = Salvo(
        id=1,
        side=1,
        unit=1,
        model="frigate",
        craft=1,
        slot=MISSILE,
        origin=(0, 1),
        target=21,
        distance=1,
        locked=False,
        situation=Situation(nebula=chance - 50),
    )
    assert arena.give(fire(1, 21, MISSILE)) == [ev.SalvoFired(salvo, target)]
    arena.give(order.EndTurn(), order.Prefer((21,), "craft"), order.Intercept(22))
    assert arena.give(order.EndRound()) == [
        ev.SalvoChallenged(salvo, contact(22, "x", where, 5), "interceptor", 30, downed=False, rolled=31),
        ev.SalvoLanded(salvo, target, Rolls(0, 4, Range(chance, chance), (99,) * 4)),
        ev.RoundBegan(2, lead=2),
        ev.TurnBegan(2, 2),
    ]


def test_a_salvo_is_shot_down_on_the_chance_itself():
    arena = open_arena("frigate A2", "frigate A1", 40)
    arena.give(fire(1, 21, MISSILE))
    (challenge,) = only(ev.SalvoChallenged, arena.finish_round())
    assert (challenge.by, challenge.chance, challenge.downed) == ("held", 40, True)


def test_every_roll_is_of_a_hundred_faces():
    arena = open_arena("frigate A2", "frigate A1")
    arena.state.dice = dice = Mock(**{"roll.return_value": 50})
    arena.give(fire(1, 21, ION, MISSILE)), arena.finish_round()
    assert dice.roll.call_args_list == [call(1, 100)] * (4 + 1 + 4)


def test_a_lock_and_a_salvo_are_told_as_lost_when_their_target_leaves():
    arena = Arena("frigate B5, frigate B5", "corvette B6, corvette F6")
    ship, target = contact(1, "frigate", "B5"), contact(21, "corvette", "B6")
    assert arena.give(fire(1, 21, MISSILE, lock=True)) == [ev.LockBegan(ship, target, MISSILE, turns=2)]
    (fired,) = arena.give(order.EndTurn(), order.EndTurn(square("F6")), fire(2, 21, MISSILE))
    assert arena.give(order.EndTurn(), order.Withdraw(21)) == [
        ev.Withdrew(target),
        ev.SalvoLost(fired.salvo),
        ev.LockBroken(ship, MISSILE),
    ]


def test_a_blast_tells_each_gun_until_the_last_hit_that_clears_the_square():
    arena = open_arena(
        "cruiser B2, corvette B2", "cruiser F6", 75, 76, 1, 1, 1, 1, 99, 1, board=".#.. .... .... ...."
    )
    rocks = square("B1")
    assert arena.give(order.Blast(1, rocks)) == [
        ev.Blasted(
            contact(1, "cruiser", "B2"), rocks, HEAVY, Rolls(3, 4, Range(75, 75), (75, 76, 1, 1)), False
        )
    ]
    arena.give(order.EndTurn(), order.EndRound())
    assert arena.forecast(order.Blast(2, rocks)).hits_to_clear == 3
    assert arena.give(order.Blast(2, rocks))[0].cleared
    assert (arena.battle.asteroid_hits, arena.battle.terrain(rocks)) == ((), "space")


def test_each_round_in_the_centre_is_told_with_its_points():
    arena = Arena("corvette C3", "corvette F6", credits=1250)
    assert [only(ev.CentreHeld, arena.finish_round()) for _ in range(2)] == [[ev.CentreHeld(1, 37)]] * 2
    assert arena.battle.centre_rounds == {1: 2}


def test_a_tally_counts_what_each_side_did_and_no_luck_in_a_locked_salvo():
    ours, theirs = contact(1, "frigate", "A1"), contact(21, "x", "A1")
    free, locked = (
        Salvo(
            id=1,
            side=1,
            unit=1,
            model="frigate",
            craft=1,
            slot=MISSILE,
            origin=(0, 0),
            target=21,
            distance=0,
            locked=lock,
        )
        for lock in (False, True)
    )
    events = [
        ev.Fired(ours, theirs, ION, "attack", Rolls(3, 4, Range(50, 61))),
        *(ev.SalvoFired(salvo, theirs) for salvo in (free, free, locked)),
        ev.SalvoLanded(free, theirs, Rolls(2, 4, Range(30, 30))),
        ev.SalvoLanded(locked, theirs, Rolls(4, 4, Range(100, 100))),
        *[ev.SalvoChallenged(free, theirs, "interceptor", 30, downed=True)] * 2,
        ev.SalvoChallenged(free, theirs, "held", 40, downed=True),
        *(ev.SalvoChallenged(free, theirs, by, 40, downed=False) for by in ("interceptor", "held")),
        ev.Destroyed(theirs),
        *[ev.LockBegan(ours, theirs, MISSILE, 1)] * 3,
        ev.Intercepting(theirs),
        ev.Escorting(theirs, theirs),
        ev.Docked(theirs, theirs),
        ev.Merged(theirs, (), 0, 0),
        ev.Entered(ours),
    ]
    assert tally(events) == {
        1: Tally(
            rolls=8,
            hits=5,
            expected_hundredths=4 * 55 + 4 * 30,
            kills=1,
            salvos=3,
            locks=3,
            locked_salvos=1,
            reinforcements=1,
        ),
        2: Tally(
            interceptions=2, held_fire_stops=1, intercept_orders=1, escort_orders=1, dockings=1, merges=1
        ),
    }
    assert set(astuple(tally([])[1])) == {0}
