"""Gear, hirelings, and what the AI makes of both."""

import pytest
from msgspec.structs import replace

from game.ai.campaign.training import chosen_perk, gear_wanted
from game.content.ground.catalogue import load_catalogue
from game.rules.campaign import commands as order
from game.rules.campaign import theatre
from game.rules.campaign.company import Member
from game.rules.campaign.outfitting import with_gift
from game.rules.campaign.port import price_of
from game.rules.core.refusal import refusal
from game.rules.ground.builds import leading_build
from game.rules.ground.unit import build_of, recruit
from tests.campaign import saga
from tests.flaws import altered

DATA = load_catalogue()
PARTY, GOLD = "companies.1.party", "world.factions.1.gold"


@pytest.fixture(scope="module")
def opening(tmp_path_factory):
    return saga.Saga(saga.write(tmp_path_factory.mktemp("saga"), "")).state


def company(opening, *members, gold=1000, ashore=True):
    state = altered(altered(opening, PARTY, members), GOLD, gold)
    return altered(state, "world.ships.0.cell", saga.HOME) if ashore else state


def member(kind, name="", **changes):
    return Member(replace(recruit(DATA, kind, name), **changes))


def hero(state, place):
    return state.companies[1].party[place].character


def why_not(state, command):
    return theatre.check(theatre.view(state, 1), command)


def test_gear_is_priced_by_worth_and_paid_for_once(opening):
    state = company(opening, member("knight"))
    for gear in ("ledgefinder", "longsword", "ledgefinder", "spyglass", "", "spyglass"):
        theatre.apply(state, order.Equip(0, gear))
    worth = DATA.weapons["ledgefinder"].worth + DATA.trinkets["spyglass"].worth
    assert theatre.view(state, 1).gold == 1000 - 30 * worth // 100
    assert (hero(state, 0).weapon, hero(state, 0).trinket) == ("ledgefinder", "spyglass")
    assert not list(theatre.flaws(state))


def test_a_named_weapon_is_sold_only_to_those_who_carry_its_type(opening):
    assert why_not(company(opening, member("mage")), order.Equip(0, "ledgefinder")) == refusal("cannot_carry")


def test_a_find_that_is_not_worn_is_handed_over_even_at_sea(opening):
    finder = member("knight", trinket="spyglass", finds=("spyglass",))
    state = company(opening, finder, member("ranger"), ashore=False)
    assert why_not(state, order.Equip(1, "spyglass")) == refusal("not_in_port")
    theatre.apply(state, order.Equip(0, ""))
    theatre.apply(state, order.Equip(1, "spyglass"))
    assert (hero(state, 0).finds, hero(state, 1).finds) == ((), ("spyglass",))
    assert theatre.view(state, 1).gold == 1000


@pytest.mark.parametrize(("left", "why"), [(1, None), (0, refusal("too_hurt"))])
def test_hit_points_cannot_be_taken_off_by_someone_who_needs_them(opening, left, why):
    wearer = member("knight", trinket="ballast_stone", finds=("ballast_stone",))
    state = company(opening, replace(wearer, wounds=build_of(DATA, recruit(DATA, "knight")).hp - left))
    assert why_not(state, order.Equip(0, "")) == why


def test_a_gift_goes_to_someone_with_a_use_for_it():
    party = with_gift(DATA, with_gift(DATA, (member("mage"), member("knight")), "ledgefinder"), "spyglass")
    assert [(one.character.finds, one.character.trinket) for one in party] == [
        (("spyglass",), "spyglass"),
        (("ledgefinder",), ""),
    ]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (order.Rename(0, "Bo"), "not_a_hireling"),
        (order.Dismiss(0), "not_a_hireling"),
        (order.Dismiss(2), "no_such_member"),
        (order.Rename(1, "finn"), "name_taken"),
        (order.Rename(1, "Wren"), "same_name"),
        *((order.Rename(1, name), "bad_name") for name in ("", " Bo", "B\no", "o" * 21)),
    ],
)
def test_what_cannot_be_done_to_the_roster(opening, command, code):
    assert why_not(company(opening, member("knight", "Mara"), member("ranger", "Wren")), command).code == code


def test_a_hireling_is_renamed_and_dismissed_but_not_the_last(opening):
    state = company(opening, member("knight", "Hale"), member("ranger", "Wren"))
    theatre.apply(state, order.Rename(1, "Bo"))
    theatre.apply(state, order.Dismiss(0))
    assert [one.character.name for one in state.companies[1].party] == ["Bo"]
    assert why_not(state, order.Dismiss(0)) == refusal("last_member")


def test_the_ai_finishes_a_build_and_sends_two_of_a_class_different_ways():
    heroes = [recruit(DATA, kind) for kind in ("knight", "mage", "knight")]
    for place in (0, 2) * 4:
        heroes[place] = replace(heroes[place], perks=(*heroes[place].perks, chosen_perk(DATA, heroes, place)))
    assert {heroes[0].perks, heroes[2].perks} == {
        DATA.builds[one].perks for one in DATA.heroes["knight"].builds
    }


def test_the_ai_wears_its_finds_and_buys_for_its_build_only_from_spare_gold(opening):
    knight = member("knight", level=2, perks=("sentinel",), finds=("thorn_brooch",))
    suited = DATA.builds[leading_build(DATA, knight.character)].gear[0]
    for gold, weapon in ((200, "longsword"), (2000, suited)):
        state = company(opening, knight, gold=gold)
        while wish := next(gear_wanted(view := theatre.view(state, 1)), None):
            assert price_of(view, wish) <= view.gold
            theatre.apply(state, wish)
        assert (hero(state, 0).weapon, hero(state, 0).trinket) == (weapon, "thorn_brooch")
