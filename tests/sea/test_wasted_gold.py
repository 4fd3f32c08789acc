"""Nothing is sold that cannot help."""

import pytest

from game.rules.sea.commands import Answer, Build, Hoist, Hurry, Improve, Ply, Produce, Propose
from game.rules.sea.diplomacy.treaty import deal
from game.rules.sea.events import Traded, TreatyEnded
from game.rules.sea.towns.advice import advised
from game.rules.sea.trade.estimates import best_run
from tests.sea.charts import Game, only
from tests.sea.wars import War

HOME = 0


class TestDeals:
    def with_iron(self, *cells, picture="1########2 ########## .........."):
        game = War(picture, at_war=False)
        for cell in cells:
            game.lay(cell, "road", resource="iron")
        return game

    def test_a_resource_that_one_has_is_neither_bought_nor_offered(self):
        game = self.with_iron((1, 0), (8, 0))
        assert game.refused(Propose(deal(2, 1, "iron"))) == "supplied_already"
        assert game.refused(Propose(deal(1, 2, "iron"))) == "they_have_it"

    def test_it_can_be_bought_for_a_town_that_ones_own_does_not_reach(self):
        game = self.with_iron((1, 0), (8, 0), picture="1####h###2 ########## ..........")
        game.give(Propose(deal(2, 1, "iron")), Answer(accept=True))
        game.next_round()
        assert game.town("h").resources == ("iron",)

    def test_a_deal_ends_once_the_buyer_has_its_own(self):
        game = self.with_iron((8, 0))
        game.give(Propose(deal(2, 1, "iron")), Answer(accept=True))
        game.lay((1, 0), resource="iron")
        game.give(Improve(game.put("engineer", 1, (1, 0)).id, "road"))
        assert only(TreatyEnded, game.next_round()) == [TreatyEnded(deal(2, 1, "iron"), "unneeded")]


class TestHurry:
    @pytest.mark.parametrize(
        ("item", "stock", "code"),
        [
            ("sloop", 0, "cheaper_outright"),
            ("sloop", 6, "cheaper_outright"),
            ("sloop", 7, None),
            ("market", 0, "cheaper_outright"),
            ("walls", 0, None),
            ("sloop", 19, "ready_anyway"),
        ],
    )
    def test_it_is_refused_where_buying_or_waiting_is_as_good(self, item, stock, code):
        game = War()
        game.alter("1", queue=(item,), stock=stock)
        assert game.refusal(Hurry(HOME)) == code

    def test_it_is_refused_in_the_last_round(self):
        game = War(round_limit=1)
        game.give(Produce(HOME, ("militia",)))
        assert game.refused(Hurry(HOME)) == "last_round"

    def test_it_is_refused_when_another_town_takes_the_last_place_in_the_army(self):
        game = War("1####h###2 ########## ..........")
        game.tune("war", most_troops=1)
        game.give(Produce(HOME, ("musketeers",)), Produce(1, ("musketeers",)), Hurry(HOME))
        assert game.refused(Hurry(1)) == "army_full"


def test_a_second_foundry_is_not_sold_but_a_second_market_is():
    game = War("1####h###2 ########## ..........")
    game.give(Build(HOME, "foundry"), Build(HOME, "market"))
    assert [game.refusal(Build(1, name)) for name in ("foundry", "market")] == ["built_elsewhere", None]


def test_plain_colours_are_not_sold():
    game = Game("es.S")
    ship = game.dock(game.first(), "e")
    game.give(Hoist(ship.id, "sunburst"))
    assert game.refusal(Hoist(ship.id, "pennant")) == "plain_flag"


def test_no_granary_is_advised_for_a_town_that_cannot_grow():
    game, advice = War(), []
    game.put("militia", 1, (0, 1))
    for citizens in (1, 16):
        game.alter("1", citizens=citizens, buildings=("market",))
        advice.append(advised(game.world, game.town("1")) == "granary")
    assert advice == [True, False]


@pytest.mark.parametrize(("rounds", "in_time"), [(1, False), (2, True)])
def test_no_cargo_is_loaded_or_advised_that_would_arrive_after_the_end(rounds, in_time):
    game = Game("es.....i#S", round_limit=rounds)
    ship = game.dock(game.first(), "e")
    assert bool(best_run(game.view(), ship, game.town("e"))) == in_time
    assert bool(only(Traded, game.give(Ply(ship.id, (0, 1))))) == in_time
