"""Making way, waiting, upgrading, disbanding, and the sums of a ledger."""

import pytest
from msgspec.structs import replace

from game.content.sea.catalogue import load_catalogue
from game.rules.sea.agenda import awaits_orders
from game.rules.sea.catalogue import Needs
from game.rules.sea.commands import Bombard, Concede, Disband, EndTurn, Ply, Sail, Upgrade
from game.rules.sea.events import Disbanded, Halted, Traded
from game.rules.sea.launch import launch, muster
from game.rules.sea.trade.routes import best_circuits, circuit
from tests.sea.charts import Game, only
from tests.sea.wars import War

CANAL = """
    e..........i
    ############
    1##########2
"""


def route(game, *names):
    return tuple(game.town(name).id for name in names)


class TestMakingWay:
    def test_two_ships_on_one_route_pass_in_a_canal(self):
        game = War(CANAL)
        east, west = game.put("sloop", 1, (1, 0)), game.put("sloop", 1, (10, 0))
        events = game.give(Ply(east.id, route(game, "i", "e")), Ply(west.id, route(game, "e", "i")))
        events += game.next_round(6)
        assert not only(Halted, events)
        for ship in (east, west):
            assert {deal.town for deal in only(Traded, events) if deal.ship == ship.id} == {
                *route(game, "e", "i")
            }

    def test_a_ship_stops_short_of_the_one_that_it_cannot_clear(self):
        game = War(CANAL)
        ship, _ = game.put("sloop", 1, (1, 0), moves=3), game.put("sloop", 1, (4, 0))
        game.give(Sail(ship.id, (6, 0)))
        assert ship.cell == (3, 0)
        game.next_round()
        assert ship.cell == (6, 0)

    def test_a_halted_ship_goes_on_once_the_enemy_has_gone(self):
        game = War(CANAL)
        ship = game.put("sloop", 1, (1, 0), moves=0)
        game.give(Ply(ship.id, route(game, "i", "e")))
        enemy = game.put("sloop", 2, (3, 0))
        assert only(Halted, game.next_round(2)) and ship.cell == (1, 0)
        game.give(EndTurn(), Disband(enemy.id), EndTurn(), EndTurn())
        assert ship.cell != (1, 0) and ship.busy


class TestUpgrading:
    def armed(self):
        game = War()
        game.world.factions[1].gold = 5000
        gun = game.put("catapult", 1, game.town("1").cell, rank=3, health=4)
        catalogue = game.world.catalogue
        plain = {"howitzer": replace(catalogue.troops["howitzer"], needs=Needs())}
        game.world.catalogue = replace(catalogue, troops=catalogue.troops | plain)
        return game, gun, "howitzer"

    def test_the_town_must_be_able_to_make_the_new_kind(self):
        game = War()
        gun = game.put("catapult", 1, game.town("1").cell)
        assert game.refused(Upgrade(gun.id, "howitzer")) in ("needs_technology", "needs_resource")

    def test_it_costs_what_was_quoted_and_keeps_the_rank(self):
        game, gun, better = self.armed()
        kinds = game.world.catalogue.troops
        price = game.forecast(Upgrade(gun.id, better)).price
        game.give(Upgrade(gun.id, better))
        assert price > kinds[better].price - kinds["catapult"].price
        assert (gun.kind, gun.rank, gun.health, gun.moves, game.gold()) == (better, 3, 4, 0, 5000 - price)

    def test_a_gun_becomes_no_soldier_and_nothing_cheaper(self):
        game, gun, better = self.armed()
        assert game.refused(Upgrade(gun.id, "militia")) == "no_upgrade"
        game.give(Upgrade(gun.id, better))
        assert game.refused(Upgrade(gun.id, "catapult")) == "no_upgrade"

    def test_it_needs_a_town_of_ones_own_and_the_gold(self):
        game, gun, better = self.armed()
        game.world.factions[1].gold = 1
        assert game.refused(Upgrade(gun.id, better)) == "too_dear"
        gun.cell = (3, 1)
        assert game.refused(Upgrade(gun.id, better)) == "not_in_own_town"

    def test_a_full_army_is_no_bar(self):
        game, gun, better = self.armed()
        game.tune("war", most_troops=1)
        assert game.refused(Upgrade(gun.id, better)) is None


class TestDisbanding:
    @pytest.mark.parametrize(("cell", "seen"), [((1, 1), False), ((8, 1), True)])
    def test_only_those_who_see_it_are_told(self, cell, seen):
        game = War()
        troop, gold = game.put("militia", 1, cell), game.gold()
        assert bool(only(Disbanded, game.give(Disband(troop.id), heard_by=2))) == seen
        assert (game.world.troop(troop.id), game.gold()) == (None, gold)

    def test_neither_a_ship_with_passengers_nor_a_rivals_unit(self):
        game = War()
        ship, theirs = game.put("sloop", 1, (2, 0)), game.put("militia", 2, (1, 1))
        game.put("militia", 1, ship.cell, aboard=ship.id)
        assert [game.refused(Disband(one.id)) for one in (ship, theirs)] == ["has_passengers", "no_such_unit"]


@pytest.mark.parametrize("at_war", [True, False])
def test_a_fortified_gun_awaits_orders_while_it_has_an_enemy_to_fire_at(at_war):
    game = War(at_war=at_war)
    gun = game.put("catapult", 1, (4, 1), fortified=True)
    assert not awaits_orders(game.view(), gun)
    game.put("militia", 2, (5, 1))
    assert awaits_orders(game.view(), gun) == at_war
    if at_war:
        game.give(Bombard(gun.id, (5, 1)))
        assert not awaits_orders(game.view(), gun)


def test_the_first_leg_of_a_circuit_is_what_the_ship_then_loads():
    game = War(CANAL)
    ship = game.dock(game.put("sloop", 1, (1, 0)), "e")
    best = best_circuits(game.view(), ship)[0]
    assert best == circuit(game.view(), ship, route(game, "e", "i"))
    assert (best.steps, best.profit_a_turn) == (22, best.profit * ship.speed(game.world.catalogue) // 22)
    game.give(Ply(ship.id, best.ports))
    assert ship.cargo == best.cargoes[0] != {}


def test_a_route_is_worth_as_much_to_an_empty_purse():
    game = War(CANAL)
    ship = game.put("sloop", 1, (1, 0))
    before = best_circuits(game.view(), ship)
    game.world.factions[1].gold = 0
    assert best_circuits(game.view(), ship) == before != []


def test_a_faction_keeps_its_own_fortunes_round_by_round():
    game = Game("1s..S2")
    game.next_round(2)
    assert [one.round for one in game.view().faction.history] == [0, 1, 2]
    assert game.view().world.factions[2].history == ()
    gold = game.gold()
    game.give(EndTurn(), Concede())
    price = game.world.catalogue.ships["sloop"].price
    assert game.view().faction.history[-1].round == 3
    assert [(one.gold, one.towns, one.strength) for one in game.view().faction.history[-1:]] == [
        (gold, 1, price)
    ]


def test_no_two_ships_share_a_captain_and_a_fleet_repeats_no_face_until_it_must():
    world = War(CANAL).world
    world.catalogue, world.ships = replace(world.catalogue, captains=load_catalogue().captains), []
    for side in (0, 1, 2):
        for _ in range(8):
            launch(world, side, "sloop", (1, 0))
            muster(world, side, next(iter(world.catalogue.troops)), (0, 1))
    assert len({ship.captain.name for ship in world.ships}) == 24
    faces = len(world.catalogue.captains)
    assert len({ship.captain.bust for ship in world.fleet(1)[:faces]}) == faces
