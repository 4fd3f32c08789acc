"""What the screens ask of the rules, with the exact answers."""

import pytest
from msgspec.structs import replace

from game.rules.duel.bout import Combatant
from game.rules.sea import commands as order
from game.rules.sea import events as ev
from game.rules.sea import theatre
from game.rules.sea.agenda import Due, decisions_due, halted_units
from game.rules.sea.chart import Chart, steps, within
from game.rules.sea.duels.fight import combatant_of
from game.rules.sea.forecast import Quote
from game.rules.sea.goals import Progress, progress
from game.rules.sea.land import IMPROVEMENTS, Land, Plot
from game.rules.sea.sailing.navigation import Course, ordered_course, route_courses
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Orders, Stats, Stowed
from game.rules.sea.towns.advice import advised
from game.rules.sea.towns.town import Stall
from game.rules.sea.trade.estimates import (
    best_outlet,
    best_run,
    cards_raised,
    hand_with,
    repairs_affordable,
    repairs_needed,
)
from game.rules.sea.trade.market import most_affordable
from game.rules.sea.war.footpaths import march_reach, march_route
from tests.sea.charts import Game
from tests.sea.wars import War


class TestChart:
    CHART = Chart.drawn(["sea"], [["sea"] * 9] * 6)

    @pytest.mark.parametrize("centre", [(0, 0), (8, 5), (5, 3), (1, 4), (7, 1)])
    @pytest.mark.parametrize("radius", [0, 1, 3])
    def test_what_is_seen_from_a_cell_is_a_diamond_that_stops_at_the_edges(self, centre, radius):
        near = {cell for cell in self.CHART.cells() if steps(cell, centre) <= radius}
        known = self.CHART.blank().filled_in(self.CHART, centre, radius)
        assert within(self.CHART, centre, radius) == near
        assert ({cell for cell in known.cells() if known.terrain(cell)}, known.width) == (near, 9)

    @pytest.mark.parametrize(
        "plot",
        [
            *(Plot(frozenset([name])) for name in IMPROVEMENTS),
            *(Plot(**{mark: True}) for mark in ("river", "pollution", "crater")),
            Plot(resource="iron", owner=1),
            Plot(frozenset(IMPROVEMENTS), "tin", river=True, pollution=True, crater=True, owner=4),
        ],
    )
    def test_the_land_keeps_each_plot_as_it_was_laid_and_its_neighbours_bare(self, plot):
        land = Land.bare(["iron", "tin"], 5, 3).altered({(3, 1): plot})
        assert (land.plot((3, 1)), list(land.plots()), land.fits(5, 3, 4)) == (plot, [((3, 1), plot)], True)


class TestWays:
    def test_a_march_shows_where_each_night_is_spent_and_the_moves_left_on_the_way(self):
        game = War("1#^####2")
        troop = game.put("militia", 1, (1, 0))
        assert march_reach(game.view(), troop) == {(0, 0): 1, (2, 0): 0}
        assert march_route(game.view(), troop, (5, 0)) == Course(
            ((2, 0), (3, 0), (4, 0), (5, 0)), 1, ((2, 0), (4, 0), (5, 0))
        )

    def test_a_march_leads_through_a_town_of_ones_own_and_never_through_a_foreign_one(self):
        game = War("1#h#p##2")
        troop = game.put("militia", 1, (1, 0))
        assert march_route(game.view(), troop, (5, 0)) is None
        game.give(order.March(troop.id, (3, 0)))
        assert troop.cell == (3, 0)

    def test_a_ship_shows_the_rest_of_its_course_and_a_route_each_leg(self):
        game = Game("1s.........p..S")
        ship = game.first()
        assert ordered_course(game.view(), ship) is None
        game.give(order.Sail(ship.id, (11, 0)))
        course = ordered_course(game.view(), ship)
        assert (len(course.path), course.this_turn, course.nights) == (6, 0, ((5, 0), (9, 0), (11, 0)))
        assert [(way[0], way[-1], len(way)) for way in route_courses(game.view(), (0, 1))] == [
            ((0, 0), (11, 0), 12),
            ((11, 0), (0, 0), 12),
        ]


class TestAgenda:
    @pytest.mark.parametrize(
        ("changes", "due"),
        [
            ({}, True),
            ({"moves": 0}, False),
            ({"durability": 0}, False),
            ({"orders": Orders((3, 0))}, False),
            ({"orders": Orders((3, 0), halted=True)}, True),
        ],
    )
    def test_a_ship_is_due_while_it_can_sail_and_has_nothing_to_go_on_with(self, changes, due):
        game = War()
        ship = game.put("sloop", 1, (0, 1), **changes)
        assert (Due("ship", ship.id) in decisions_due(game.view())) == due

    def test_a_unit_counts_as_halted_until_it_moves_attacks_or_the_turn_passes(self):
        game = War()
        ship, troop = game.put("sloop", 1, (3, 0)), game.put("militia", 1, (3, 1))
        stops = [ev.Halted(ship.id, "no_way"), ev.Stopped(troop.id, "enemy")]
        assert halted_units(game.view(), stops) == {ship.id: "no_way", troop.id: "enemy"}
        assert halted_units(game.view(), [*stops, ev.Sailed(ship, ())]) == {troop.id: "enemy"}
        assert halted_units(game.view(), [*stops, ev.TurnBegan(1, 2)]) == {}
        troop.attacked = True
        assert halted_units(game.view(), stops) == {ship.id: "no_way"}

    def test_a_town_is_advised_a_garrison_then_what_makes_it_prosper_then_its_strongest_gun(self):
        game, advice = War(), []
        for step in (
            lambda: game.put("engineer", 1, (0, 1)),
            lambda: game.put("militia", 1, (0, 1)),
            lambda: game.alter("1", buildings=("market",)),
            lambda: game.alter("1", buildings=("market", "granary")),
        ):
            step()
            advice.append(advised(game.world, game.town("1")))
        assert advice == ["musketeers", "market", "granary", "ballista"]

    def test_progress_is_the_sides_own_now_and_its_rivals_as_the_round_began(self):
        game = War(objective="gold", gold=900)
        game.next_round(2)
        game.world.factions[2].gold = 7
        assert progress(game.view()) == Progress("gold", 520, 900, rounds_left=28, rivals={2: 510})


def test_a_ship_enters_a_duel_under_its_captain_and_faction_and_a_monster_under_its_own_name():
    game = Game("s.F.c")
    game.first(2).durability = 13
    frigate, crab = (replace(combatant_of(game.world, game.first(side)), cards=()) for side in (2, 0))
    assert frigate == Combatant(
        side=2, name="Bo", owner="Red", ship="Skua", portrait="captain_1", picture="frigate", flag="pennant",
        livery=2, durability=13, full_durability=20, power=5, armour=2,
    )  # fmt: skip
    assert crab == Combatant(
        side=0, name="Crab", portrait="crab", picture="crab",
        durability=8, full_durability=8, power=2, armour=0, face_up=True,
    )  # fmt: skip


class TestPort:
    @pytest.fixture
    def game(self):
        game = Game("e.s...i..p....S")
        game.dock(game.first(), "e")
        return game

    @pytest.mark.parametrize(
        ("gold", "room", "crates"), [(49, 5, 0), (50, 5, 1), (104, 5, 1), (105, 5, 2), (999, 3, 3)]
    )
    def test_as_many_crates_can_be_had_as_the_last_coin_and_the_hold_allow(self, game, gold, room, crates):
        assert most_affordable(game.world.catalogue.tuning.market, Stall(50), gold, room) == crates

    def test_every_quantity_that_can_be_had_is_an_option(self, game):
        ship = game.first()
        ship.durability, ship.cargo, game.world.factions[1].gold = 8, {"fish": 2}, 105
        commands = [command for option in theatre.options(game.view()) for command in option.commands()]
        assert [one for one in commands if isinstance(one, order.Buy | order.Sell | order.RepairHull)] == [
            *(order.RepairHull(ship.id, points) for points in (1, 2)),
            *(order.Buy(ship.id, good, crates) for good in ("fish", "spice") for crates in (1, 2)),
            *(order.Sell(ship.id, "fish", crates) for crates in (1, 2)),
        ]

    def test_a_quote_gives_the_price_and_the_gold_that_would_be_left(self, game):
        commands = (
            order.Buy(game.first().id, "spice", 2),
            order.SellCard(game.first().id, 0),
            order.Research("masonry"),
        )
        assert [theatre.forecast(game.view(), one) for one in commands] == [
            Quote(105, 395),
            Quote(-25, 525),
            Quote(100, 400),
        ]

    @pytest.mark.parametrize(
        ("gold", "points", "cards"), [(4, 0, []), (8, 1, []), (27, 4, []), (28, 4, [2]), (36, 4, [2, 0])]
    )
    def test_repairs_go_to_the_hull_then_the_chosen_cards_then_the_spares_while_gold_lasts(
        self, game, gold, points, cards
    ):
        ship, worn = game.first(), Stowed("spark", 1)
        ship.durability, ship.cards, ship.hand = 6, (worn, ship.cards[0], worn, ship.cards[0]), (1, 2, 3)
        game.world.factions[1].gold = gold
        hull = [order.RepairHull(ship.id, points)] * bool(points)
        assert repairs_affordable(game.world, ship) == hull + [
            order.RepairCard(ship.id, place) for place in cards
        ]
        assert len(repairs_needed(game.world, ship)) == 3

    def test_the_best_outlet_is_the_other_port_that_pays_most(self, game):
        outlets = [best_outlet(game.view(), game.town("e"), good) for good in ("spice", "fish")]
        assert [(one.town.name, one.pays, one.margin) for one in outlets] == [("i", 180, 130), ("p", 18, -22)]

    def test_the_best_run_sells_what_fetches_more_here_and_fills_the_hold_for_the_best_gain_a_turn(self):
        game = Game("e#####i##p##### ..s...........S")
        ship = game.dock(game.first(), "e")
        ship.cargo = {"fish": 1, "spice": 2}
        run = best_run(game.view(), ship, game.town("e"))
        assert (run.town.name, run.turns, run.sail) == ("i", 2, order.Sail(ship.id, (6, 0)))
        assert (run.sales, run.load) == ((order.Sell(ship.id, "fish", 1),), (order.Buy(ship.id, "spice", 3),))
        assert (run.takings, run.profit) == (36 + 180 + 163, 150 + 138 + 128 - (50 + 55 + 60))
        assert best_run(game.view(), ship, game.town("e"), laden_for=game.town("p").id).town.name == "p"

    def test_a_spare_card_takes_the_place_of_one_that_is_worn_out_or_named_or_else_the_weakest(self, game):
        ship = game.first()
        ship.cards = (Stowed("blaze", 1), Stowed("spark", 2), Stowed("gust", 1), Stowed("gust", 2))
        assert [hand_with(game.world, ship, 3, leaving).cards for leaving in (None, 0)] == [
            (0, 1, 3),
            (1, 2, 3),
        ]
        ship.cards = (Stowed("blaze", 0), *ship.cards[1:])
        assert hand_with(game.world, ship, 3, 1).cards == (1, 2, 3)

    def test_a_shop_names_the_cards_aboard_that_a_thing_would_raise(self, game):
        ship, data = game.first(), game.world.catalogue
        ship.cards += (Stowed("gust", 2),)
        things = (
            data.buildings["foundry"],
            data.flags["sunburst"],
            data.skills["legend"],
            data.equipment["sabre"],
        )
        assert [cards_raised(game.world, ship, one) for one in things] == [
            ["Spark"],
            ["Spark"],
            ["Spark", "Gust"],
            [],
        ]

    def test_every_number_of_a_boon_adds_to_the_hulls(self, game):
        data, ship = game.world.catalogue, game.first()
        flag = replace(data.flags["pennant"], power=2, armour=3, range=5, speed=7, sight=12, hold=13)
        assert stats_of(replace(data, flags={"pennant": flag}), ship) == Stats(
            durability=10, power=5, armour=3, defence=2, range=6, speed=11, sight=16, hold=18, berths=2
        )
