import pytest

from game.rules.fleet import events as event
from game.rules.fleet.commands import Dock, EndRound, EndTurn, Escort, Intercept, Merge, Move, Prefer
from game.rules.fleet.unit import Lock
from tests.fleet.arena import ION, MISSILE, Arena, fire, only, square, tuned

UNDEFENDED = tuned(chance=100, held_fire_chance=0)


def test_a_salvo_lands_at_the_end_of_the_round_and_none_comes_back():
    arena = Arena("frigate A1", "tactical B2")
    for shields in (1000, 600):
        arena.give(fire(1, 21, MISSILE))
        assert arena.points(21) == (shields, 2000)
        arena.next_turn_of(1)
    assert arena.points(21) == (200, 2000)
    assert arena.refusal(fire(1, 21, MISSILE)) == "no_salvos"


def test_a_salvo_fired_at_once_can_miss():
    arena = Arena("frigate A1", "tactical B2", tuned(chance=0))
    arena.give(fire(1, 21, MISSILE))
    assert only(event.SalvoLanded, arena.finish_round())[0].rolls.hits == 0


@pytest.mark.parametrize(("where", "turns"), [("A1", 1), ("B2", 2)])
def test_a_lock_takes_the_distance_plus_one_turns_is_seen_and_cannot_miss(where, turns):
    arena = Arena("frigate A1", f"tactical {where}", tuned(chance=0))
    arena.give(fire(1, 21, MISSILE, lock=True))
    assert arena.view(2).battle.unit(1).locks == (Lock(MISSILE, 21, turns),)
    for _ in range(turns):
        arena.next_turn_of(1)
        assert arena.points(21) == (1000, 2000)
        assert arena.refusal(fire(1, 21, MISSILE)) == "weapon_busy"
        arena.give(fire(1, 21, ION))
    arena.finish_round()
    assert arena.points(21) == (600, 2000)


def test_a_lock_needs_a_target_in_range():
    assert Arena("frigate A1", "tactical C3").refusal(fire(1, 21, MISSILE, lock=True)) == "out_of_range"


def test_the_targets_moving_does_not_break_a_lock():
    arena = Arena("frigate A1", "raider A1")
    arena.give(fire(1, 21, MISSILE, lock=True), EndTurn(), Move((21,), square("C3")), EndTurn())
    arena.give(Move((21,), square("E5")))
    arena.finish_round()
    assert arena.points(21) == (0, 600)


def test_changing_square_breaks_a_lock_and_keeps_the_salvo():
    arena = Arena("frigate A1", "tactical B2")
    arena.give(fire(1, 21, MISSILE, lock=True))
    arena.next_turn_of(1)
    assert len(arena.forecast(Move((1,), square("A2"))).broken_locks) == 1
    assert only(event.LockBroken, arena.give(Move((1,), square("A2"))))
    assert (arena[1].locks, arena[1].salvos_spent) == ((), ())


def test_a_target_that_docks_escapes_salvos_and_locks():
    arena = Arena("frigate A1, frigate A1", "carrier A1, x*4 in 21, x*4 A1, corvette F6")
    arena.give(fire(1, 23, MISSILE), EndTurn(), EndTurn((5, 5)), fire(2, 23, MISSILE, lock=True), EndTurn())
    events = arena.give(Dock(23, 21))
    assert only(event.SalvoLost, events) and only(event.LockBroken, events)
    arena.give(Merge((22, 23)))
    assert not only(event.Damaged, arena.finish_round())


def test_escorts_fire_then_interceptors_try_then_held_fire_then_the_impact():
    catalogue = tuned(chance=100, held_fire_chance=0, intercept_chance_per_fighter=1)
    arena = Arena("frigate A1, x*12 A1", "tactical B2, x*12 B2, carrier B2", catalogue)
    arena.give(fire(1, 21, MISSILE), Escort(2, 1), EndTurn(), Intercept(22))
    shot, _, first, second, landed = arena.finish_round()[:5]
    assert (shot.occasion, shot.target.id, arena[22].craft, arena[2].cell) == ("escort", 22, 8, square("A1"))
    assert [(one.by, one.chance) for one in (first, second)] == [("interceptor", 8), ("held", 0)]
    assert landed.rolls.hits == 4


@pytest.mark.parametrize(("where", "shields"), [("B2", 1000), ("B1", 600)])
def test_interceptors_stop_even_a_locked_salvo_but_only_in_their_square(where, shields):
    arena = Arena(
        "frigate B2", f"tactical B2, x*12 {where}", tuned(chance=100, intercept_chance_per_fighter=9)
    )
    arena.give(fire(1, 21, MISSILE, lock=True))
    arena.next_turn_of(2)
    arena.give(Intercept(22))
    arena.finish_round()
    assert arena.points(21)[0] == shields


def test_a_squadron_intercepts_instead_of_attacking_and_until_its_next_turn():
    arena = Arena("x*12 A1, shuttle*6 A1", "tactical A1", UNDEFENDED)
    assert arena.forecast(Intercept(1)).chance == 72
    assert arena.refusal(Intercept(2)) == "not_a_squadron"
    assert arena.refusal(Escort(1, 2)) == "nothing_to_escort"
    arena.give(Intercept(1))
    assert arena.refusal(fire(1, 21, (2, "laser"))) == "turn_over"
    arena.next_turn_of(1)
    assert arena[1].intercepting
    arena.give(EndRound())
    assert not arena[1].intercepting


@pytest.mark.parametrize(("preference", "shields"), [("either", 600), ("salvos", 600), ("craft", 200)])
def test_held_fire_stops_one_salvo_for_a_friend_if_the_ship_prefers(preference, shields):
    arena = Arena(
        "frigate A1, frigate A1", "tactical B2, carrier B2", tuned(chance=100, held_fire_chance=100)
    )
    arena.give(
        fire(1, 21, MISSILE), EndTurn(), Prefer((22,), preference), EndTurn((1, 1)), fire(2, 21, MISSILE)
    )
    arena.finish_round()
    assert arena.points(21)[0] == shields
