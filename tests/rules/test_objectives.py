from game.rules.core.contract import Decision, Outcome
from game.rules.ground import theatre
from game.rules.ground.commands import Concede, Move, Strike, Use
from tests.boards import Scripted, board, give, pass_turns, unit


def slay(state, name):
    unit(state, name).hp, state.dice = 1, Scripted()
    give(state, Strike(0, unit(state, name).cell))


def test_sides_alternate_and_a_round_is_a_turn_of_each():
    state = board("A . X")
    seen = []
    for _ in range(3):
        seen.append((theatre.pending(state).side, state.battle.round))
        pass_turns(state)
    assert seen == [(1, 1), (2, 1), (1, 2)]


def test_a_rout_needs_every_enemy():
    state = board("X A Y")
    slay(state, "X")
    assert theatre.pending(state) == Decision(1, "turn", 1)
    slay(state, "Y")
    assert theatre.pending(state) == Outcome(1, "rout", 1)


def test_a_blast_that_kills_everyone_is_a_draw():
    state = board("A X")
    unit(state, "A").hp = unit(state, "X").hp = 1
    give(state, Use(0, "bomb", (1, 0)))
    assert theatre.pending(state) == Outcome(None, "rout", 1)


def test_nobody_wins_by_a_blast_that_also_loses():
    own_leader = board("B A X", A=("soldier", "leader"), objective="slay", seekers=(2,))
    last_beacon = board("X . . A !+", objective="destroy", seekers=(1,))
    unit(own_leader, "A").hp = unit(own_leader, "X").hp = unit(last_beacon, "A").hp = 1
    last_beacon.battle.field = last_beacon.battle.field.with_plot((4, 0), last_beacon.battle.field[1, 0])
    give(own_leader, Use(0, "bomb", (2, 0)))
    give(last_beacon, Use(0, "bomb", (4, 0)))
    assert own_leader.battle.fighters(1) and last_beacon.battle.fighters(2)
    assert own_leader.battle.outcome == last_beacon.battle.outcome == Outcome(None, "rout", 1)


def test_slaying_the_leader_wins():
    state = board("X A Y Z", Y=("soldier", "leader"), objective="slay", seekers=(1,))
    slay(state, "X")
    assert state.battle.outcome is None
    slay(state, "Y")
    assert state.battle.outcome == Outcome(1, "slay", 1)


def test_destroying_every_marked_structure_wins():
    state = board("!+ A !+ ! X", A="mage", objective="destroy", seekers=(1,))
    give(state, Use(0, "dig", (0, 0)))
    assert state.battle.outcome is None
    give(state, Use(0, "dig", (2, 0)))
    assert state.battle.outcome == Outcome(1, "destroy", 1)


def test_a_zone_is_reached_when_everyone_is_in_it():
    state = board("+ + A B . X", objective="reach", seekers=(1,))
    give(state, Move(0, (0, 0)))
    assert state.battle.outcome is None
    give(state, Move(1, (1, 0)))
    assert state.battle.outcome == Outcome(1, "reach", 1)


def test_a_zone_too_small_for_everyone_must_be_full_and_hold_the_leader():
    for ward, outcome in (("soldier", Outcome(1, "reach", 1)), (("soldier", "leader"), None)):
        state = board("+ A B . . X", B=ward, objective="reach", seekers=(1,))
        give(state, Move(0, (0, 0)))
        assert state.battle.outcome == outcome
    give(state, Move(0, (1, 0)))
    give(state, Move(1, (0, 0)))
    assert state.battle.outcome == Outcome(1, "reach", 1)


def test_a_zone_held_through_the_last_round_is_won_in_that_round():
    state = board("A+ . X", objective="hold", objective_rounds=2, round_limit=2, seekers=(1,))
    pass_turns(state, 4)
    assert state.battle.outcome == Outcome(1, "hold", 2)


def test_surviving_means_living_through_the_enemys_last_turn():
    state = board("A . X", objective="survive", objective_rounds=3, round_limit=3, seekers=(1,))
    pass_turns(state, 5)
    assert state.battle.outcome is None
    pass_turns(state)
    assert state.battle.outcome == Outcome(1, "survive", 3)


def test_holding_the_zone_for_three_rounds_beats_hiding():
    state = board("A+ + . X", objective="hold", objective_rounds=3)
    pass_turns(state, 5)
    assert (state.battle.held, state.battle.outcome) == ({1: 2}, None)
    pass_turns(state)
    assert state.battle.outcome.winner == 1


def test_a_contested_zone_counts_for_nobody():
    state = board("A+ + X+", objective="hold", objective_rounds=3)
    pass_turns(state, 8)
    assert state.battle.held == {}


def test_at_the_round_limit_an_unmet_objective_loses_and_two_draw():
    for seekers, winner in (((1,), 2), ((2,), 1), ((1, 2), None)):
        state = board("A . X", round_limit=2, seekers=seekers)
        pass_turns(state, 4)
        assert state.battle.outcome == Outcome(winner, "round_limit", 2)


def test_conceding_loses():
    state = board("A . X")
    give(state, Concede())
    assert state.battle.outcome == Outcome(2, "concession", 1)
