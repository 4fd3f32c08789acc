"""Each command's events, whole and in order: scenes animate them and the log is written from them."""

from dataclasses import astuple

from msgspec.structs import replace

from game.rules.core.contract import Outcome
from game.rules.ground import events as ev
from game.rules.ground.commands import CallSalvo, Concede, Flee, Guard, Move, Place, Ready, Strike, Use
from game.rules.ground.tally import Tally, tally
from game.rules.ground.terrain.field import Plot
from game.rules.ground.unit import recruit
from tests.boards import CATALOGUE, Scripted, board, give, only, pass_turns, unit, wearing


def rolled(state, command, *rolls):
    state.dice = Scripted(*rolls)
    return give(state, command)


def test_a_walk_tells_each_step_and_the_breath_that_it_takes():
    state = board("x x x x x\nA 1 1s 1 X")
    assert give(state, Move(0, (2, 1))) == [
        ev.Stepped(0, (1, 1)),
        ev.Tired(0, "climb", 2, 28),
        ev.Stepped(0, (2, 1)),
        ev.Tired(0, "wade", 1, 27),
    ]


def test_marching_on_is_paid_for_as_the_first_move_of_the_turn_begins():
    state = board("A . . . . . . X")
    give(state, Move(0, (1, 0)))
    pass_turns(state, 2)
    assert give(state, Move(0, (2, 0))) == [ev.Tired(0, "march", 2, 28), ev.Stepped(0, (2, 0))]
    assert give(state, Move(0, (3, 0))) == [ev.Stepped(0, (3, 0))]


def test_a_critical_blow_tells_both_rolls_and_what_it_did():
    assert rolled(board("A X"), Strike(0, (1, 0)), 61, 6, 9) == [
        ev.Attacked(
            unit=0,
            target=1,
            power="",
            occasion="action",
            chance=61,
            roll=61,
            critical_chance=6,
            critical_roll=6,
        ),
        ev.Tired(0, "attack", 3, 27),
        ev.Hurt(1, 22, 18, "blow", critical=True),
        ev.Tired(1, "hit", 2, 28),
    ]


def test_a_miss_rolls_no_critical():
    attack, *rest = rolled(board("A X"), Strike(0, (1, 0)), 100)
    assert (attack.critical_roll, attack.critical, rest) == (None, False, [ev.Tired(0, "attack", 3, 27)])


def test_a_shove_off_a_cliff_tells_the_fall_the_death_and_the_end():
    state = board("3A 3X .", A="brute")
    unit(state, "X").hp = 20
    assert rolled(state, Strike(0, (1, 0)), 1, 100)[-5:] == [
        ev.Shoved(1, (2, 0)),
        ev.Fell(1, 3),
        ev.Hurt(1, 18, 0, "fall"),
        ev.Died(1, "fall"),
        ev.Ended(Outcome(1, "rout", 1)),
    ]


def test_a_weapon_wears_a_frail_obstacle_down_and_its_last_point_breaks_it():
    state = board("A ! X")
    beacon = state.battle.field[1, 0]
    assert rolled(state, Strike(0, (1, 0)), 11) == [
        ev.Used(0, "", (1, 0)),
        ev.Tired(0, "attack", 3, 27),
        ev.ObstacleHit((1, 0), "beacon", 13, broke=False),
        ev.PlotChanged((1, 0), replace(beacon, obstacle=replace(beacon.obstacle, hp=27))),
    ]
    state = board("A c X")
    wearing(unit(state, "A"), weapon="pike").build = replace(unit(state, "A").build, strength=0)
    assert rolled(state, Strike(0, (1, 0)))[2:] == [
        ev.ObstacleHit((1, 0), "crate", 8, broke=True),
        ev.PlotChanged((1, 0), Plot("grass", scar="rubble")),
    ]


def test_an_item_tells_what_it_restored_and_leaves_the_rest_of_the_pack():
    state = board("A B X")
    unit(state, "B").hp = 33
    assert give(state, Use(0, "tonic", (1, 0))) == [
        ev.Used(0, "tonic", (1, 0)),
        ev.Burst((1, 0), ((1, 0),), "explosion"),
        ev.Restored(1, "hp", 7),
    ]
    assert unit(state, "A").pack == ("bomb", "draught")


def test_a_condition_is_told_once_as_it_begins_and_once_as_it_ends():
    state = board("A B X", A="mage")
    assert [only(ev.Afflicted, give(state, Use(0, "ward", (1, 0)))) for _ in range(2)] == [
        [ev.Afflicted(1, "warded")],
        [],
    ]
    assert pass_turns(state, 2) == [ev.TurnBegan(2, 1), ev.Recovered(1, "warded"), ev.TurnBegan(1, 2)]


def test_guarding_and_fleeing_are_told_and_whoever_flees_is_off_guard():
    state = board("A B . X")
    assert give(state, Guard(1)) == [ev.StoodGuard(1)]
    assert give(state, Flee(1)) == [ev.Tired(1, "flee", 3, 27), ev.Fled(1)]
    assert (unit(state, "B").guarding, unit(state, "B").actions_spent) == (False, 1)
    assert give(state, Concede()) == [ev.Captured(0), ev.Ended(Outcome(2, "concession", 1))]


def test_a_swap_in_deployment_tells_of_both_and_a_shell_hits_on_its_threshold():
    party = [recruit(CATALOGUE, "soldier", name) for name in ("Ada", "Bo")]
    state = board("* * . . . . X", parties={1: party}, fire_support=2)
    first, second = unit(state, "Ada").cell, unit(state, "Bo").cell
    assert give(state, Place(0, second)) == [ev.Placed(1, first), ev.Placed(0, second)]
    assert give(state, Ready()) == [ev.TurnBegan(1, 1)]
    assert rolled(state, CallSalvo(0, (4, 0)), 511, 512)[:4] == [
        ev.SalvoCalled(0, (4, 0)),
        ev.ShellFired((4, 0), 512, 511),
        ev.ShellFired((4, 0), 512, 512),
        ev.Burst((4, 0), ((4, 0), (3, 0), (5, 0)), "explosion"),
    ]
    assert state.battle.salvos == {1: 1}


def test_a_tally_counts_all_damage_but_only_blows_as_feeble():
    state = board("A X")
    (hit,) = only(ev.Attacked, rolled(state, Strike(0, (1, 0))))
    wounds = [(1, 1, "blow"), (1, 2, "blow"), (1, 0, "blow"), (1, 1, "fall"), (0, 7, "blast")]
    events = [hit, *(ev.Hurt(who, amount, 9, cause) for who, amount, cause in wounds)]
    assert tally(state.battle, events) == {
        1: Tally(attacks=1, hits=1, chances=61, feeble_hits=2, damage_taken=7),
        2: Tally(damage_taken=4),
    }
    assert set(astuple(tally(state.battle, [])[1])) == {0}
