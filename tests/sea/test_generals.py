"""The captains at war."""

import pytest
from msgspec.structs import replace

from game.ai.sea.levels import POLICIES
from game.match.match import Match
from game.match.sea import SPEC
from game.rules.core.dice import Dice
from game.rules.sea.commands import (
    Answer,
    Assault,
    Automate,
    Bombard,
    DeclareWar,
    Embark,
    EndTurn,
    Fortify,
    March,
    Produce,
    Propose,
    Research,
)
from game.rules.sea.diplomacy.record import record_deed
from game.rules.sea.diplomacy.treaty import Price, Truce, deal, pact, peace, tribute
from game.rules.sea.land import Plot
from game.rules.sea.launch import muster
from game.rules.sea.play import Play
from game.rules.sea.scenario import Placement
from tests.sea.charts import Game, only, scenario_of


def war(picture, ours=(), theirs=(), **settings):
    """Troops are given as a kind and a column of the top row."""
    troops = [
        Placement(kind=kind, side=side, cell=(x, 0))
        for side, army in ((1, ours), (2, theirs))
        for kind, x in army
    ]
    placements = (*scenario_of(picture).placements, *troops)
    return Game(picture, **{"at_war": True, "placements": placements} | settings)


def orders_of(game, level="normal", rounds=1):
    """What side 1 orders, while the others do nothing and decline every offer."""
    match = Match(SPEC, game.state, {1: level, 2: "easy"}, seed=1, recorded=False)
    while not game.outcome and game.world.round <= rounds:
        if game.world.turn == 1 and game.world.offer:
            match.give(Answer(False))
        elif game.world.turn != 1 and not game.world.fight:
            match.give(EndTurn())
        else:
            match.think()
    return [step.command for step in match.steps if step.side == 1]


def answer_to(game, treaty, level="normal", seed=1):
    """Side 2's, to an offer from side 1."""
    game.give(Propose(treaty))
    with pytest.raises(StopIteration) as decided:
        thinking = POLICIES[level](game.view(2), Dice.seeded(seed))
        while True:
            next(thinking)
    return decided.value.value.accept


def ordered(orders):
    return [item for order in only(Produce, orders) for item in order.queue]


def lay(game, plots):
    game.world.land = game.world.land.altered(plots)
    Play(game.world, game.state.dice).look(1, [((0, 0), 99)])


GUARD = ("militia", 0)


@pytest.mark.parametrize("level", ["easy", "normal"])
class TestEveryGeneral:
    def test_orders_a_defender_for_an_empty_town(self, level):
        assert ordered(orders_of(war("1#....2"), level)) == ["musketeers"]

    def test_leaves_a_garrison_dug_in(self, level):
        game = war("1########2", [GUARD, *[("marines", 0)] * 3])
        game.world.troops[0].fortified = False
        orders = orders_of(game, level)
        (guard,) = game.world.troops_at((0, 0))
        assert guard.kind == "militia"
        assert Fortify(guard.id) in orders

    def test_orders_artillery_only_for_a_large_army(self, level):
        assert ordered(orders_of(war("1#########2", [GUARD] * 2), level)) == ["ember_reavers"]
        assert ordered(orders_of(war("1#########2", [GUARD] * 4), level)) == ["ballista"]

    def test_keeps_an_order_that_it_has_begun(self, level):
        game = war("1#########2", [GUARD] * 4)
        game.alter("1", queue=("granary",), stock=1)
        assert ordered(orders_of(game, level)) == []

    def test_sets_engineers_to_work(self, level):
        assert len(only(Automate, orders_of(war("1###...2", [("engineer", 1)]), level))) == 1

    def test_buys_technology_when_rich(self, level):
        game = war("1#....2", [GUARD])
        game.world.factions[1].gold = 3000
        assert only(Research, orders_of(game, level))[0] == Research("masonry")

    def test_shells_a_town_before_it_assaults(self, level):
        game = war("1###2", [GUARD, ("catapult", 3), *[("ember_reavers", 3)] * 3], [("militia", 4)])
        blows = only(Bombard | Assault, orders_of(game, level))
        assert [(type(blow), blow.cell) for blow in blows[:2]] == [(Bombard, (4, 0)), (Assault, (4, 0))]

    def test_does_not_assault_against_the_odds(self, level):
        game = war("1###2", [GUARD, ("militia", 3)], [("musketeers", 4)] * 2)
        assert only(Assault, orders_of(game, level)) == []

    def test_shoots_at_a_ship_that_it_sees(self, level):
        game = war("1.S....2", [GUARD, ("catapult", 0)])
        assert [shot.cell for shot in only(Bombard, orders_of(game, level))] == [(2, 0)]

    def test_fires_no_shot_in_peace(self, level):
        game = war("1.S.......2", [GUARD, ("catapult", 0)], at_war=False)
        assert only(Bombard | DeclareWar, orders_of(game, level)) == []

    def test_ferries_an_army_and_takes_a_town(self, level):
        game = war("1s......##2", [GUARD, ("ember_reavers", 0), ("ember_reavers", 0)], at_war=False)
        orders = orders_of(game, level, 8)
        assert len(only(Embark, orders)) >= 2
        assert only(DeclareWar, orders) == [DeclareWar(2)]
        assert game.town("2").side == 1

    def test_begins_no_war_in_a_race_for_gold(self, level):
        game = war("1###2", [GUARD] * 5, at_war=False, objective="gold", gold=9000)
        assert only(DeclareWar, orders_of(game, level, 3)) == []

    def test_mans_a_town_that_is_threatened(self, level):
        game = war("#1##.......2", [("musketeers", 0)], [("militia", 3)])
        orders_of(game, level)
        assert [troop.kind for troop in game.world.troops_at((1, 0))] == ["musketeers"]


def test_a_gun_advances_only_under_escort():
    alone = war("1#########2", [GUARD, ("catapult", 0)], [("militia", 10)])
    assert only(March, orders_of(alone)) == []
    game = war("1#########2", [GUARD, ("catapult", 0), *[("marines", 0)] * 3], [("musketeers", 10)] * 3)
    gun = next(troop for troop in game.world.troops if troop.kind == "catapult")
    for number in range(1, 5):
        orders_of(game, rounds=number)
        assert "marines" in [troop.kind for troop in game.world.troops_at(gun.cell)]
    assert gun.cell == (8, 0)


def test_a_gun_shells_the_road_to_a_resource_before_another():
    game = war("1#######2", [GUARD, ("catapult", 4), ("militia", 4)])
    road = frozenset({"road"})
    lay(game, {(5, 0): Plot(frozenset({"irrigation"}), owner=2), (6, 0): Plot(road, "iron", owner=2)})
    assert only(Bombard, orders_of(game))[0].cell == (6, 0)


def test_a_warship_joins_a_siege():
    game = war("1f.......#2 ...........", [GUARD, ("militia", 9)], [("musketeers", 10)] * 2)
    assert (10, 0) in [shot.cell for shot in only(Bombard, orders_of(game, rounds=3))]


@pytest.mark.parametrize(
    ("objective", "gold", "accepted"), [("gold", 250, True), ("gold", 240, False), ("capitals", 400, False)]
)
def test_peace_has_a_price_and_a_higher_one_where_the_goal_needs_war(objective, gold, accepted):
    assert answer_to(war("1....2", objective=objective, gold=9000), peace(1, 2, Price(1, gold))) == accepted


def test_it_offers_gold_for_peace_now_and_then_when_the_war_goes_badly():
    game = war("1#.....2", objective="gold", gold=9000)
    record_deed(game.world, "town_taken", 2, 1)
    game.world.round, game.world.factions[1].gold = 3, 4000
    for _ in range(10):
        muster(game.world, 2, "militia", (1, 0))
    (offer,) = only(Propose, orders_of(game, rounds=6))
    assert (offer.treaty.kind, offer.treaty.price.payer) == ("peace", 1)


@pytest.mark.parametrize(("standing", "accepted"), [(0, False), (5000, True)])
def test_it_makes_a_pact_against_whoever_is_about_to_win(standing, accepted):
    game = war("1....2...t", at_war=False, objective="gold", gold=9000)
    game.world.factions[3].standing = standing
    assert answer_to(game, pact(1, 2)) == accepted


@pytest.mark.parametrize(("standing", "wrongs", "wars"), [(0, 0, []), (5000, 0, [2]), (0, 5, [2])])
def test_it_turns_on_whoever_is_about_to_win_or_has_wronged_it(standing, wrongs, wars):
    game = war("1ff..2", [GUARD], at_war=False, objective="gold", gold=9000)
    game.world.factions[2].standing = standing
    record_deed(game.world, "challenged", 2, 1, wrongs)
    assert [order.side for order in only(DeclareWar, orders_of(game))] == wars


def test_it_keeps_a_truce_whatever_it_feels():
    game = war("1ff..2", [GUARD], at_war=False)
    game.world.truces = (Truce((1, 2), 9),)
    record_deed(game.world, "challenged", 2, 1, 5)
    assert only(DeclareWar, orders_of(game)) == []


def test_a_bully_demands_tribute_and_goes_to_war_when_it_is_refused():
    game = war("1ff..2", [GUARD], at_war=False, objective="gold", gold=9000, round_limit=30)
    raider = replace(game.world.catalogue.leaders["steady"], raiding=150, grudge=150)
    game.world.catalogue, game.world.round = replace(game.world.catalogue, leaders={"steady": raider}), 11
    orders = only(Propose | DeclareWar, orders_of(game, rounds=11))
    assert orders == [Propose(tribute(1, 2, Price(2, 220))), DeclareWar(2)]


def test_it_sells_a_resource_to_a_faction_that_it_has_no_designs_on():
    game = war("1....2", at_war=False, objective="gold", gold=9000)
    game.world.factions[2].resources = ("iron",)
    assert answer_to(game, deal(2, 1, "iron"))


def test_random_answers_by_lot():
    assert {answer_to(war("1....2"), peace(1, 2), "random", seed) for seed in range(8)} == {True, False}


def test_random_gives_orders_of_war_and_still_ends_its_turns():
    game = war("1###2", [GUARD, GUARD, ("catapult", 3), ("militia", 3)], [("musketeers", 4)] * 3)
    assert {March, Produce, Fortify, Bombard} <= set(map(type, orders_of(game, "random", 20)))


def test_it_buys_a_resource_that_its_guns_need():
    game = war("1#....2...t", [GUARD], at_war=False, technologies=("masonry", "steam"))
    game.world.factions[2].resources = ("iron",)
    game.world.round = 3
    assert Propose(deal(2, 1, "iron")) in orders_of(game, rounds=3)


def test_a_town_with_army_enough_builds():
    game = war("1#....2", [GUARD, ("engineer", 1)], objective="gold", gold=9000, at_war=False)
    assert ordered(orders_of(game))[0] in game.world.catalogue.buildings


def test_an_open_town_drops_its_order_for_a_defender_when_the_enemy_comes():
    game = war("1##....2", theirs=[("militia", 2)])
    game.alter("1", queue=("granary",), stock=1)
    assert ordered(orders_of(game)) == ["musketeers"]


def test_it_offers_no_pact_to_its_only_rival():
    game = war("1......2", at_war=False, objective="gold", gold=9000)
    assert only(Propose, orders_of(game, rounds=6)) == []
