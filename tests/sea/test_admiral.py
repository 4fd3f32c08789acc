"""What `hard` does that the lower levels do not."""

import pytest
from msgspec.structs import replace

from game.ai.policy import decided
from game.ai.sea.invasion import Invasion
from game.ai.sea.levels import POLICIES
from game.ai.sea.profile import HARD
from game.ai.sea.unit_worth import Mission, gun_worth
from game.rules.core.dice import Dice
from game.rules.sea.commands import Assault, Attack, Bombard, Embark, Hurry
from game.rules.sea.land import Plot
from game.rules.sea.launch import muster
from tests.sea.charts import only
from tests.sea.test_generals import GUARD, lay, ordered, orders_of, war

REAVER = "ember_reavers"


def embarked(game, *kinds):
    ship = game.first()
    for kind in kinds:
        troop = muster(game.world, 1, kind, ship.cell, 0)
        troop.aboard, troop.moves = ship.id, 2
    return game


def test_it_ferries_a_force_lands_it_in_one_turn_and_takes_the_town():
    game = war("1s......##2", [GUARD, (REAVER, 0), (REAVER, 0)], [("militia", 10)])
    reavers = [troop for troop in game.world.troops if troop.kind == REAVER]
    ashore, orders = [], []
    for number in range(1, 9):
        orders += orders_of(game, "hard", number)
        ashore.append(sum(troop.aboard is None and troop.cell[0] > 7 for troop in reavers))
    assert len(only(Embark, orders)) >= 2
    assert next(filter(None, ashore)) == 2
    assert game.town("2").side == 1


def test_it_storms_a_town_that_only_the_whole_party_can_take():
    def storms(soldiers):
        game = war("1###2", [GUARD, *[("marines", 3)] * soldiers], [("musketeers", 4)] * 2)
        return bool(only(Assault, orders_of(game, "hard")))

    assert (storms(1), storms(7)) == (False, True)


def test_it_lets_its_guns_work_before_a_doubtful_assault():
    def storms(guns):
        game = war("1###2", [GUARD, *[("marines", 3)] * 2, *[("catapult", 3)] * guns], [("musketeers", 4)])
        game.world.troops[-1].rank, game.world.troops[-1].health = 3, 5
        for gun in game.world.troops:
            gun.moves *= gun.kind != "catapult"
        return bool(only(Assault, orders_of(game, "hard")))

    assert (storms(0), storms(2)) == (True, False)


def test_an_army_at_sea_passes_a_town_that_is_too_strong():
    def target(guards):
        game = war("1......f2...h", [GUARD], [("musketeers", 8)] * guards)
        game.alter("h", side=2)
        lay(game, {})
        return Invasion(HARD, embarked(game, REAVER, REAVER, REAVER).view()).target.name

    assert (target(1), target(6)) == ("2", "h")


def test_a_transport_turns_back_for_a_town_that_would_fall():
    def landed(level):
        game = embarked(war("#1..s.......#2", [("militia", 1)], [("musketeers", 0)] * 3), REAVER, REAVER)
        orders_of(game, level, 2)
        return [troop.kind for troop in game.world.troops if troop.cell[0] <= 1].count(REAVER)

    assert (landed("normal"), landed("hard")) == (0, 2)


def test_it_hurries_a_guard_when_a_transport_comes_in_sight():
    def hurried(picture):
        game = war(picture, [GUARD], objective="gold", gold=9000)
        game.alter("1", queue=("granary",))
        orders = orders_of(game, "hard")
        return ordered(orders), len(only(Hurry, orders))

    assert hurried("1..S......2") == (["musketeers"], 1)
    assert hurried("1........S2") == ([], 0)


def test_it_wins_a_ransom_with_the_attack_that_normal_spends_on_a_salvo():
    def blow(level):
        return type(only(Attack | Bombard, orders_of(war("f.S........"), level))[0])

    assert (blow("normal"), blow("hard")) == (Bombard, Attack)


def test_it_begins_no_building_that_the_round_limit_would_cut_short():
    game = war("1#....2", [GUARD] * 3, round_limit=5)
    begun = ordered(orders_of(game, "hard", 5))
    assert begun
    assert set(begun) <= set(game.town("1").buildings)


def test_what_it_cannot_see_changes_nothing():
    def choices(guards):
        game = war("1s..........#2", [GUARD, (REAVER, 0), (REAVER, 0)], [("musketeers", 13)] * guards)
        game.world.factions[2].gold = 900 * guards
        game.world.factions[2].standing = 0
        return orders_of(game, "hard")

    assert choices(1) == choices(5)


def test_a_rehearsal_leaves_the_view_alone_and_repeats():
    game = war("1###2", [GUARD, *[("marines", 3)] * 7], [("musketeers", 4)] * 2)
    view = game.view()
    first, second = (decided(POLICIES["hard"](view, Dice.seeded(1))) for _ in range(2))
    assert (type(first), first, view) == (Assault, second, game.view())


def test_a_slow_gun_is_worth_less_after_a_march():
    catalogue = war("1.2").world.catalogue
    quick, tuning = catalogue.troops["catapult"], catalogue.tuning.war
    worths = [
        [gun_worth(tuning, kind, Mission("weaken", march)) for kind in (quick, replace(quick, speed=1))]
        for march in (1, 4)
    ]
    assert worths[0][0] == worths[0][1] > worths[1][0] > worths[1][1]


def test_it_lands_no_soldier_alone_before_a_guarded_town():
    game = embarked(war("1......s#2", [GUARD], [("musketeers", 9)] * 2), REAVER)
    orders_of(game, "hard")
    assert [troop for troop in game.world.army(1) if troop.aboard is None and troop.cell[0] > 7] == []


def test_it_arms_a_gun_better_when_it_has_the_gold():
    def upgraded(gold):
        game = war("1#########2", [GUARD, ("catapult", 0)], technologies=("masonry", "steam"))
        game.world.factions[1].gold = gold
        gun = game.world.troops[-1]
        lay(game, {(1, 0): Plot(frozenset({"road"}), "iron", owner=1)})
        orders_of(game, "hard")
        return gun.kind != "catapult"

    assert (upgraded(0), upgraded(9000)) == (False, True)


@pytest.mark.parametrize(("level", "spends"), [("easy", False), ("normal", True), ("hard", True)])
def test_gold_that_counts_for_half_is_spent_in_the_last_round(level, spends):
    game = war("1#....2", [GUARD] * 3, round_limit=1)
    tuning = game.world.catalogue.tuning
    game.world.catalogue = replace(
        game.world.catalogue, tuning=replace(tuning, goal=replace(tuning.goal, treasury_percent=50))
    )
    game.world.factions[1].gold = 5000
    orders_of(game, level)
    for_sale = {name for name, one in game.world.catalogue.buildings.items() if one.for_sale}
    assert (for_sale <= set(game.town("1").buildings)) == spends


def test_soldiers_storm_a_spent_garrison_instead_of_walking_back_to_their_guns():
    game = war("1###2", [GUARD, ("catapult", 2), *[("marines", 3)] * 3], [("militia", 4)])
    game.world.troops[-1].health = 1
    game.world.troops[1].moves = 0
    assert only(Assault, orders_of(game, "hard"))
