import pytest
from msgspec.structs import replace

from game.rules.core.contract import Decision
from game.rules.core.refusal import Refused
from game.rules.ground import growth, theatre
from game.rules.ground.commands import Move, Place, Ready, Strike
from game.rules.ground.muster import check_party, fill_party
from game.rules.ground.unit import build_of, recruit
from tests.boards import CATALOGUE, Scripted, board, give, refusal_code, unit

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


def test_a_level_raises_hit_points_and_offers_more_base():
    assert growth.perks_on_offer(CATALOGUE, replace(SOLDIER, experience=79)) == ()
    veteran = growth.level_up(CATALOGUE, replace(SOLDIER, experience=85), "sure_hand")
    build = build_of(CATALOGUE, veteran)
    assert (veteran.level, veteran.experience, build.hp, build.base) == (2, 5, 44, 64)
    with pytest.raises(Refused):
        growth.level_up(CATALOGUE, veteran, "sure_hand")
