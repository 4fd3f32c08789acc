import pytest

from game.rules.sea.agenda import Due, decisions_due
from game.rules.sea.commands import (
    Automate,
    Build,
    BuyShip,
    EndTurn,
    Fortify,
    Hurry,
    Improve,
    March,
    Produce,
    Research,
)
from game.rules.sea.towns.production import buildable
from game.rules.sea.towns.schedule import turns_to_finish, turns_to_grow
from game.rules.sea.towns.yields import Yield, worked_cells, yields_of
from game.rules.sea.trade.port import income
from tests.sea.wars import War

HOME = 0
INLAND = "1######## ######h## ######### ........2"


class TestCitizens:
    def test_they_work_the_best_cells_and_leave_a_polluted_one(self):
        game = War("1#^#.2")
        game.alter("1", citizens=1)
        assert worked_cells(game.world, game.town("1")) == [(0, 0), (2, 0)]
        assert yields_of(game.world, game.town("1")) == Yield(food=1, production=7, gold=5)
        game.lay((2, 0), pollution=True)
        assert worked_cells(game.world, game.town("1")) == [(0, 0), (1, 0)]

    def test_improvements_rivers_and_resources_add_to_a_cell(self):
        game = War("1#^#.2")
        game.lay((1, 0), "irrigation", "road", river=True)
        game.lay((2, 0), "mine", resource="iron")
        assert yields_of(game.world, game.town("1")) == Yield(food=2, production=11, gold=13)

    def test_each_cell_belongs_to_the_nearest_town(self):
        game = War("1##2##p##")
        assert [game.world.land.plot((x, 0)).owner for x in range(7)] == [1, 1, 2, 2, 2, None, None]

    @pytest.mark.parametrize(("buildings", "kept"), [((), 0), (("granary",), 53)])
    def test_a_town_grows_on_its_surplus(self, buildings, kept):
        game = War()
        game.alter("1", food=103, buildings=buildings)
        assert turns_to_grow(game.world, game.town("1")) == 2
        game.next_round(2)
        assert (game.town("1").citizens, game.town("1").food) == (3, kept)


class TestQueue:
    def test_it_makes_buildings_troops_and_ships_in_order(self):
        game = War()
        assert turns_to_finish(game.world, game.town("1"), "barracks") == 3
        game.give(Produce(HOME, ("barracks", "militia", "sloop")))
        game.next_round(5)
        (troop,) = game.world.army(1)
        assert (troop.rank, troop.health, troop.moves, game.town("1").queue) == (2, 4, 2, ("sloop",))
        game.next_round(5)
        assert (game.first().cell, game.first().moves) == ((0, 1), 4)

    def test_hurrying_pays_for_the_rest(self):
        game = War()
        game.give(Produce(HOME, ("musketeers",)))
        game.give(Hurry(HOME))
        assert (game.gold(), game.refused(Hurry(HOME))) == (320, "nothing_to_hurry")
        game.next_round()
        assert len(game.world.army(1)) == 1

    def test_hurried_production_cannot_be_turned_to_a_wonder(self):
        game = War()
        game.give(Produce(HOME, ("musketeers",)), Hurry(HOME), Produce(HOME, ("militia", "star_forge")))
        assert game.refused(Produce(HOME, ("star_forge", "star_forge"))) == "wonder_unhurried"
        game.give(Produce(HOME, ("star_forge",)))
        game.next_round()
        assert game.world.wonders == ()
        game.give(Produce(HOME, ("militia",)))
        assert game.refused(Produce(HOME, ("star_forge",))) == "wonder_unhurried"
        game.next_round()
        assert game.refused(Produce(HOME, ("star_forge",))) is None

    def test_an_empty_queue_mints_gold(self):
        game = War()
        game.tune("town", minting=2)
        assert income(game.world, game.town("1")) == 18
        game.give(Produce(HOME, ("militia",)))
        assert income(game.world, game.town("1")) == 10

    @pytest.mark.parametrize(
        ("command", "code"),
        [
            (Produce(HOME, ("howitzer",)), "needs_technology"),
            (Produce(HOME, ("arsenal", "foundry")), "requires"),
            (Produce(HOME, ("walls", "walls")), "already_built"),
            (Produce(HOME, ("palace",)), "not_on_sale"),
            (Produce(HOME, ("militia",) * 7), "queue_full"),
            (Produce(2, ()), "not_your_town"),
            (Produce(1, ("sloop",)), "inland"),
            (BuyShip(1, "sloop"), "inland"),
            (Build(HOME, "walls"), "not_on_sale"),
            (Research("steam"), "needs_technology"),
        ],
    )
    def test_a_bad_order_is_refused(self, command, code):
        assert War(INLAND).refused(command) == code

    def test_a_special_unit_is_one_factions_own(self):
        game = War()
        assert ["ember_reavers" in buildable(game.world, game.town(name)) for name in "12"] == [True, False]

    def test_there_is_one_of_a_wonder(self):
        game = War()
        game.give(Produce(HOME, ("star_forge",)), EndTurn(), Produce(1, ("star_forge", "militia")))
        game.next_round(3)
        assert (game.world.wonders, buildable(game.world, game.town("2"))["star_forge"].code) == (
            ("star_forge",),
            "wonder_taken",
        )
        assert "star_forge" not in game.town("2").queue

    def test_a_building_that_is_finished_leaves_the_rest_of_every_queue(self):
        game = War()
        game.alter("1", queue=("star_forge",), stock=10)
        game.alter("2", queue=("sloop", "star_forge", "walls"))
        game.next_round()
        assert game.town("2").queue == ("sloop", "walls")

    @pytest.mark.parametrize(("attacked", "health"), [(False, 4), (True, 2)])
    def test_a_garrison_heals_in_a_turn_without_an_attack(self, attacked, health):
        game = War()
        game.tune("war", healing=2)
        troop = game.put("militia", 1, (0, 1), rank=3, health=2, attacked=attacked)
        game.next_round()
        assert troop.health == health

    def test_a_captured_town_keeps_its_citizens_and_buildings_and_loses_what_it_was_making(self):
        game = War()
        game.alter("2", citizens=5, buildings=("market",), food=30, stock=7, queue=("sloop",), hurried=True)
        game.give(March(game.put("militia", 1, (8, 1)).id, (9, 1)))
        town = game.town("2")
        assert (town.side, town.citizens, town.buildings) == (1, 5, ("market",))
        assert (town.food, town.stock, town.queue, town.hurried, town.minting) == (0, 0, (), False, False)

    def test_only_what_needs_a_decision_is_due(self):
        game = War()
        troop = game.put("militia", 1, (3, 1))
        assert decisions_due(game.view()) == [Due("town", HOME), Due("troop", troop.id)]
        game.give(Produce(HOME, ()), Fortify(troop.id))
        game.next_round()
        assert decisions_due(game.view()) == []


class TestSupply:
    def test_a_unit_needs_its_technology_and_a_road_to_its_resource(self):
        game, howitzer = War(), Produce(HOME, ("howitzer",))
        game.give(Research("masonry"))
        game.lay((2, 1), "road", resource="iron")
        assert (game.gold(), game.refused(howitzer)) == (400, "needs_resource")
        game.lay((1, 1), "road")
        assert game.refusal(howitzer) is None

    def test_a_resource_outside_the_territory_is_not_owned(self):
        game = War()
        for x in (1, 2, 3):
            game.lay((x, 1), "road", resource="iron" if x == 3 else None)
        assert game.town("1").resources == ()

    def test_ports_share_by_sea_and_an_inland_town_only_by_road(self):
        ports, inland = War("1#....h...2 ..........."), War("#1####h## #.####### ######### ........2")
        ports.lay((1, 0), "road", resource="iron")
        inland.lay((2, 0), "road", resource="iron")
        assert (ports.town("h").resources, inland.town("h").resources) == (("iron",), ())
        for x in (3, 4, 5):
            inland.lay((x, 0), "road")
        assert inland.town("h").resources == ("iron",)


class TestEngineers:
    def test_a_job_takes_its_turns_and_is_not_seen_through_fog(self):
        game = War()
        game.give(Improve(game.put("engineer", 1, (1, 1)).id, "irrigation"))
        game.next_round()
        assert game.built((1, 1)) == set()
        game.next_round()
        assert (game.built((1, 1)), game.view(2).world.land.plot((1, 1)).improvements) == (
            {"irrigation"},
            set(),
        )

    @pytest.mark.parametrize(
        ("kind", "cell", "task", "code"),
        [
            ("militia", (1, 1), "road", "not_an_engineer"),
            ("engineer", (1, 1), "mine", "wrong_ground"),
            ("engineer", (1, 1), "barricade", "requires"),
            ("engineer", (1, 1), "rail", "needs_technology"),
            ("engineer", (1, 1), "clearing", "nothing_to_clear"),
            ("engineer", (0, 1), "road", "in_town"),
            ("engineer", (8, 1), "road", "foreign_land"),
        ],
    )
    def test_a_bad_job_is_refused(self, kind, cell, task, code):
        game = War()
        assert game.refused(Improve(game.put(kind, 1, cell).id, task)) == code

    def test_left_to_itself_it_connects_resources_then_clears_then_improves(self):
        game = War("1##...2")
        game.lay((2, 0), resource="iron", pollution=True)
        game.give(Automate(game.put("engineer", 1, (0, 0)).id))
        game.next_round(2)
        assert (game.town("1").resources, game.world.land.plot((2, 0)).pollution) == (("iron",), True)
        game.next_round(6)
        assert game.built((1, 0)) == game.built((2, 0)) == {"road", "irrigation"}
        assert not game.world.land.plot((2, 0)).pollution
