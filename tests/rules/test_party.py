import pytest
from msgspec.structs import replace

from game.rules.core.contract import Decision, Outcome
from game.rules.core.refusal import Refused, refusal
from game.rules.ground import growth, theatre
from game.rules.ground.commands import Move, Place, Ready, Strike, Use
from game.rules.ground.muster import check_party, fill_party, open_battle
from game.rules.ground.unit import Build, build_of, recruit
from tests.boards import CATALOGUE, Scripted, board, give, refusal_code, unit, wearing

SOLDIER, MAGE = recruit(CATALOGUE, "soldier", "Ada"), recruit(CATALOGUE, "mage", "Cy")


def landing(*party, **settings):
    return board("* * * * X\n* * * * .", parties={1: party}, **settings)


def test_the_battle_opens_with_the_party_placed_inside_its_zone():
    state = landing(SOLDIER, MAGE)
    assert theatre.pending(state) == Decision(1, "deployment", 1)
    assert refusal_code(state, Move(0, (0, 0))) == "still_deploying"
    assert refusal_code(state, Place(0, (4, 1))) == "outside_zone"
    give(state, Place(0, (0, 0)))
    give(state, Place(1, (0, 1)))
    give(state, Place(0, (0, 1)))
    assert [unit(state, name).cell for name in ("Ada", "Cy")] == [(0, 1), (0, 0)]
    give(state, Ready())
    assert theatre.pending(state) == Decision(1, "turn", 1)
    assert refusal_code(state, Place(0, (1, 0))) == "already_deployed"


@pytest.mark.parametrize(
    ("party", "budget", "code"),
    [
        ([], 20, "empty_party"),
        ([SOLDIER] * 7, 99, "party_too_large"),
        ([MAGE] * 3, 23, "over_budget"),
        ([recruit(CATALOGUE, "brute")], 20, "not_a_hero"),
        ([replace(MAGE, armour="plate")], 20, "wrong_gear"),
    ],
)
def test_a_party_that_breaks_the_terms_is_refused(party, budget, code):
    with pytest.raises(Refused) as refused:
        landing(*party, party_points=budget)
    assert refused.value.refusal.code == code


def test_a_suggested_party_is_varied_within_budget_and_has_no_two_names_alike():
    scenario = landing(SOLDIER, party_points=28).battle.scenario
    party = fill_party(CATALOGUE, scenario, 1, ["soldier", "mage"])
    assert [member.name for member in party] == ["Ada", "Mage 1", "Bo", "Mage 2"]
    assert check_party(CATALOGUE, scenario, 1, party) is None


def test_kills_and_victory_give_experience():
    state = landing(SOLDIER, MAGE)
    give(state, Place(0, (3, 0)))
    give(state, Ready())
    unit(state, "X").hp, state.dice = 1, Scripted()
    give(state, Strike(0, (4, 0)))
    assert [hero.experience for hero in growth.survivors(state.battle, 1).values()] == [5 * 3 + 60, 60]


@pytest.mark.parametrize(("kind", "level", "experience"), [("soldier", 4, 5 * 4 * 3), ("mage", 2, 8 * 2 * 3)])
def test_a_kill_gives_experience_by_the_victims_points_and_level(kind, level, experience):
    state = board("A X Y", X=kind)
    wearing(unit(state, "A"), level=7)
    wearing(unit(state, "X"), level=level).hp, state.dice = 1, Scripted()
    give(state, Strike(0, (1, 0)))
    assert (unit(state, "A").kills, unit(state, "A").experience) == (1, experience)


def test_killing_a_friend_gives_nothing():
    state = board("A . B . . X")
    unit(state, "B").hp = 1
    give(state, Use(0, "bomb", (2, 0)))
    assert (unit(state, "B").fate, unit(state, "A").kills, unit(state, "A").experience) == ("dead", 0, 0)


@pytest.mark.parametrize(
    ("level", "experience", "offered"),
    [(1, 80, True), (3, 239, False), (3, 240, True), (9, 720, True), (10, 9999, False)],
)
def test_each_level_costs_more_than_the_last_up_to_the_top(level, experience, offered):
    assert (
        bool(growth.perks_on_offer(CATALOGUE, replace(SOLDIER, level=level, experience=experience)))
        == offered
    )


def test_levels_and_perks_add_up():
    perks = ("sure_hand", "hardy", "hardy", "deep_lungs", "strong_arm", "deep_well")
    build = build_of(CATALOGUE, replace(MAGE, level=4, perks=perks))
    assert build == Build(hp=40 + 3 * 4 + 2 * 6, stamina=40, mana=15, base=64, strength=4)


def test_a_party_may_take_the_last_point_and_the_last_place():
    scenario = landing(SOLDIER, party_points=30).battle.scenario
    assert check_party(CATALOGUE, scenario, 1, [SOLDIER] * 6) is None
    assert check_party(CATALOGUE, scenario, 1, [SOLDIER] * 7) == refusal("party_too_large", most=6)
    assert check_party(CATALOGUE, scenario, 1, [MAGE] * 2 + [SOLDIER] * 3) == refusal(
        "over_budget", spent=31, budget=30
    )


@pytest.mark.parametrize(
    ("picture", "front", "back"),
    [
        ("x x x x x x x\nx * * * * * X", (5, 1), (1, 1)),
        ("X x\n* x\n* x\n* x\n* x\n* x", (0, 1), (0, 5)),
    ],
)
def test_a_party_draws_up_in_open_order_in_mid_zone_with_the_toughest_in_front(picture, front, back):
    veteran, guard = replace(MAGE, level=3), replace(SOLDIER, name="Bo", level=2)
    state = board(picture, parties={1: (SOLDIER, veteran, guard)})
    assert [unit(state, name).cell for name in ("Cy", "Ada")] == [front, back]


def test_a_level_raises_hit_points_and_offers_more_base():
    assert growth.perks_on_offer(CATALOGUE, replace(SOLDIER, experience=79)) == ()
    veteran = growth.level_up(CATALOGUE, replace(SOLDIER, experience=85), "sure_hand")
    build = build_of(CATALOGUE, veteran)
    assert (veteran.level, veteran.experience, build.hp, build.base) == (2, 5, 44, 64)
    with pytest.raises(Refused):
        growth.level_up(CATALOGUE, veteran, "sure_hand")


def test_two_parties_deploy_one_after_the_other_each_facing_the_enemy():
    scenario = board("A . . . . . . . X").battle.scenario
    zones = {1: ((1, 0), (2, 0)), 2: ((6, 0), (7, 0))}
    parties = dict.fromkeys(zones, (SOLDIER, replace(MAGE, level=3)))
    state = open_battle(CATALOGUE, replace(scenario, deploy=zones), parties, 1)
    assert [one.cell for one in state.battle.units[:4]] == [(1, 0), (2, 0), (7, 0), (6, 0)]
    assert (give(state, Ready()), theatre.pending(state)) == ([], Decision(2, "deployment", 1))
    give(state, Ready())
    assert theatre.pending(state) == Decision(1, "turn", 1)


@pytest.mark.parametrize(("picture", "cells"), [("A . . X", [(2, 0), (1, 0)]), ("X . . A", [(1, 0), (2, 0)])])
def test_the_second_sides_party_faces_the_first_sides_units(picture, cells):
    scenario = replace(board(picture).battle.scenario, deploy={2: ((1, 0), (2, 0))})
    state = open_battle(CATALOGUE, scenario, {2: (SOLDIER, replace(MAGE, level=3))}, 1)
    assert [one.cell for one in state.battle.units[:2]] == cells


@pytest.mark.parametrize(
    ("winner", "experience"), [(1, {0: 7 + 5 + 60}), (2, {0: 7 + 5}), (None, {0: 7 + 5})]
)
def test_survivors_add_what_they_earned_to_what_they_had(winner, experience):
    state = landing(replace(SOLDIER, experience=7), MAGE)
    unit(state, "Ada").experience, unit(state, "Cy").fate = 5, "dead"
    state.battle.outcome = Outcome(winner, "rout", 1)
    assert {at: hero.experience for at, hero in growth.survivors(state.battle, 1).items()} == experience
    assert growth.survivors(state.battle, 2) == {}
