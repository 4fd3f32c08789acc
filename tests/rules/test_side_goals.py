from msgspec.structs import replace

from game.rules.ground import growth
from game.rules.ground.commands import Concede, Move, Ready, Use
from game.rules.ground.forecast import forecast
from game.rules.ground.muster import budget, check_party
from game.rules.ground.scenario import Reward
from game.rules.ground.side_goals import standing
from game.rules.ground.unit import fresh_unit, recruit
from tests.boards import give, pass_turns, unit, view
from tests.devices import DATA, field, goal


def verdicts(state):
    return [standing(state.battle, number).verdict for number in range(len(state.battle.standings))]


def win(state):
    pass_turns(state)
    give(state, Concede())


def test_a_chest_counts_for_the_side_that_opens_it():
    state = field("A . X", {(1, 0): "chest"}, side_goals=(goal("use", (1, 0)), goal("use", (1, 0), side=2)))
    assert [one.met for one in forecast(view(state), Use(0, "chest", (1, 0))).goals] == [True, False]
    give(state, Use(0, "chest", (1, 0)))
    assert verdicts(state) == ["met", "lost"]


def test_one_blast_meets_and_loses_goals():
    goals = (goal("destroy", (3, 0)), goal("protect", (3, 0)), goal("protect", (6, 0)))
    state = field("A . . c . . c X", A="mage", side_goals=goals)
    give(state, Use(0, "dig", (3, 0)))
    assert verdicts(state) == ["met", "lost", "open"]
    win(state)
    assert verdicts(state) == ["met", "lost", "met"]


def test_a_deadline_runs_to_the_end_of_its_round():
    goals = (goal("win", by_round=1), goal("win", by_round=2), goal("reach", (1, 0), by_round=2))
    state = field("A . . . X", side_goals=goals)
    pass_turns(state, 2)
    give(state, Move(0, (1, 0)))
    win(state)
    assert verdicts(state) == ["lost", "met", "met"]


def test_a_drowning_both_topples_and_slays():
    goals = (goal("topple"), goal("slay", who="x"), goal("slay", who="soldier", count=2))
    state = field("A . X ~ . . Y", A="mage", side_goals=goals)
    give(state, Use(0, "gust", (2, 0)))
    assert verdicts(state) == ["met", "met", "open"]


def landed(reward, character=None):
    party = {1: [character or recruit(DATA, "soldier")]}
    state = field("* . . . X", parties=party, side_goals=(goal("reach", (0, 0), reward=reward),))
    give(state, Ready())
    return state


def test_a_victory_pays_experience_points_for_hiring_and_gear():
    state = landed(Reward(30, 90, ("bomb", "bow")))
    win(state)
    hero, scenario = growth.survivors(state.battle, 1)[0], state.battle.scenario
    assert hero.experience == state.battle.units[0].experience + DATA.tuning.growth.victory_experience + 30
    assert budget(DATA, scenario, 1, [hero]) == scenario.party_points + 2
    assert fresh_unit(DATA, hero, 0, 1, (0, 0)).pack.count("bomb") == 2
    assert check_party(DATA, scenario, 1, [replace(hero, weapon="bow")]) is None


def test_a_defeat_pays_nothing():
    state = landed(Reward(30, 90, ("bomb",)))
    give(state, Concede())
    assert verdicts(state) == ["met"]
    assert growth.survivors(state.battle, 1) == {0: recruit(DATA, "soldier")}


def test_a_found_bomb_is_kept_until_it_is_thrown():
    state = landed(Reward(), replace(recruit(DATA, "soldier"), finds=("bomb",)))
    kept = []
    for _ in range(2):
        give(state, Use(0, "bomb", (3, 0)))
        kept.append(growth.veteran(state.battle, unit(state, "Soldier")).finds)
    assert kept == [("bomb",), ()]
