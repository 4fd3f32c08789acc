import pytest
from msgspec.structs import replace

from game.content.folders import MAPS
from game.content.ground.catalogue import load_catalogue
from game.content.theatres import load_map
from game.rules.core.dice import Dice
from game.rules.core.refusal import Refused
from game.rules.ground import growth
from game.rules.ground.builds import as_veteran, builds_of, is_untried, perk_choices
from game.rules.ground.catalogue import HeroBuild, Perk
from game.rules.ground.muster import check_party, points, veterans
from game.rules.ground.options import menu_of
from game.rules.ground.unit import fresh_unit, recruit
from tests.boards import CATALOGUE, board, view, wearing

BOMB = next(iter(CATALOGUE.bombs))
DATA = replace(
    CATALOGUE,
    perks={name: Perk(name=name) for name in ("sure_hand", "hardy", "a1", "a2", "b1")}
    | {"b2": Perk(name="b2", pack=(BOMB, BOMB))},
    builds={
        "a": HeroBuild(name="A", perks=("a1", "a2"), afterwards="hardy"),
        "b": HeroBuild(name="B", perks=("b1", "b2")),
    },
    heroes=CATALOGUE.heroes
    | {"soldier": replace(CATALOGUE.heroes["soldier"], perks=("sure_hand",), builds=("a", "b"))},
)
SOLDIER = recruit(DATA, "soldier")


@pytest.mark.parametrize(
    ("taken", "offered"),
    [
        ((), ("a1", "b1", "sure_hand")),
        (("b1", "sure_hand"), ("a1", "b2", "sure_hand")),
        (("a1", "a2", "hardy"), ("hardy", "b1", "sure_hand")),
        (("b1", "b2"), ("a1", "sure_hand")),
    ],
)
def test_a_level_offers_the_next_perk_of_each_build(taken, offered):
    assert perk_choices(DATA, replace(SOLDIER, perks=taken)) == offered


def test_a_perk_cannot_be_taken_out_of_order():
    with pytest.raises(Refused):
        growth.level_up(DATA, replace(SOLDIER, experience=999), "a2")


def test_a_perk_that_nobody_claims_is_offered_to_all_and_a_builds_to_no_other_class():
    data = replace(DATA, perks=DATA.perks | {"modded": Perk(name="Modded")})
    assert "modded" in perk_choices(data, SOLDIER)
    assert perk_choices(data, recruit(data, "mage")) == ("sure_hand", "hardy", "modded")


def test_whoever_joins_at_a_higher_level_chooses_its_perks_without_experience():
    hero = growth.level_up(DATA, growth.level_up(DATA, replace(SOLDIER, level=3), "a1"), "a2")
    assert (hero.level, hero.experience, hero.perks) == (3, 0, ("a1", "a2"))
    assert not growth.perks_on_offer(DATA, hero)


def test_bought_levels_cost_points_and_earned_ones_do_not():
    bought = as_veteran(DATA, SOLDIER, "b", 3)
    earned = growth.level_up(DATA, replace(bought, experience=growth.next_level_costs(DATA, bought)), "a1")
    assert (bought.level, bought.perks) == (3, ("b1", "b2"))
    assert points(DATA, [earned]) == points(DATA, [bought]) == points(DATA, [SOLDIER]) + 4
    assert is_untried(bought) and not is_untried(earned)


def test_a_perk_adds_to_the_pack():
    usual, more = (
        fresh_unit(DATA, one, 0, 1, (0, 0)) for one in (SOLDIER, as_veteran(DATA, SOLDIER, "b", 2))
    )
    assert more.pack == (*usual.pack, BOMB, BOMB)


def test_what_a_perk_adds_to_the_pack_is_on_the_menu_even_when_it_is_spent():
    unladen = replace(DATA, heroes=DATA.heroes | {"soldier": replace(DATA.heroes["soldier"], pack=())})
    state = board("A . X", catalogue=unladen)
    hero = wearing(state.battle.units[0], perks=("b1", "b2"))

    def refusals():
        menu = menu_of(view(state), hero)
        return [one.refusal and one.refusal.code for one in menu if getattr(one.command, "power", "") == BOMB]

    hero.pack = (BOMB,)
    assert refusals() == [None]
    hero.pack = ()
    assert refusals() == ["none_left"]


def test_every_stock_class_has_two_builds_of_its_own_and_always_three_choices_with_more_base():
    data = load_catalogue()
    perks = [perk for build in data.builds.values() for perk in build.perks]
    assert len(set(perks)) == len(perks) == 8 * len(data.heroes)
    for name, kind in data.heroes.items():
        for levels in range(6):
            offered = perk_choices(data, as_veteran(data, recruit(data, name), kind.builds[0], levels))
            assert len(offered) == 3 and any(data.perks[perk].base for perk in offered)


def test_drawn_veterans_fit_the_points_and_each_follows_one_build():
    data, scenario = load_catalogue(), load_map(MAPS / "ground" / "mirror.tmx").scenario
    for seed in range(10):
        party = veterans(data, scenario, 1, Dice.seeded(seed))
        assert not check_party(data, scenario, 1, party)
        for hero in party:
            paths = [(*one.perks, *[one.afterwards] * hero.level) for one in builds_of(data, hero).values()]
            assert hero.perks in [path[: len(hero.perks)] for path in paths]
        assert party[0].level > 1
