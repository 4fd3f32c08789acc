"""What moves by itself stops for the enemies that its side can see, and asks."""

import pytest

from game.rules.sea.agenda import Due, decisions_due, halted_units
from game.rules.sea.commands import Automate, EndTurn, March, Ply, Resume, Sail
from game.rules.sea.events import Halted, Stopped, Traded
from tests.sea.charts import only
from tests.sea.wars import War

COAST = """
    ....................
    1##################2
    ####################
    ....................
"""


def after(game, *enemies):
    """Side 1 ends its turn, the enemies come, and its next turn begins."""
    game.give(EndTurn())
    placed = [game.put(kind, 2, cell) for kind, cell in enemies]
    return game.give(EndTurn(), EndTurn()), placed


class TestMarches:
    def marching(self, **settings):
        game = War(COAST, **settings)
        gun = game.put("catapult", 1, (1, 1))
        game.give(March(gun.id, (12, 1)))
        return game, gun

    @pytest.mark.parametrize(
        "enemy",
        [("militia", (4, 2)), ("militia", (6, 2)), ("howitzer", (8, 2)), ("frigate", (6, 0))],
        ids=["in its own sight", "seen by another", "a gun that outranges its sight", "a warship"],
    )
    def test_it_stops_before_it_sets_out_and_asks(self, enemy):
        game, gun = self.marching()
        game.put("sloop", 1, (7, 3))
        events, _ = after(game, enemy)
        assert (gun.cell, gun.moves, only(Stopped, events)) == ((3, 1), 2, [Stopped(gun.id, "enemy")])
        assert Due("troop", gun.id) in decisions_due(game.view())
        assert halted_units(game.view(), events) == {gun.id: "enemy"}

    @pytest.mark.parametrize(
        ("enemy", "at_war"),
        [(("militia", (4, 2)), False), (("militia", (9, 2)), True), (("sloop", (4, 0)), True)],
        ids=["at peace", "beyond this turn's way", "a ship without guns"],
    )
    def test_it_goes_on_past_what_is_no_danger(self, enemy, at_war):
        game, gun = self.marching(at_war=at_war)
        game.put("sloop", 1, (8, 3))
        after(game, enemy)
        assert (gun.cell, gun.bound) == ((5, 1), (12, 1))

    def test_a_new_order_takes_it_past_the_enemy_for_one_turn(self):
        game, gun = self.marching()
        events, _ = after(game, ("militia", (4, 2)))
        events += game.give(March(gun.id, (4, 1)))
        assert (gun.cell, gun.moves, halted_units(game.view(), events)) == ((4, 1), 1, {})

    def test_it_does_not_walk_to_a_shore_that_its_ship_has_left(self):
        game = War(COAST)
        troop, ship = game.put("militia", 1, (1, 1)), game.put("sloop", 1, (9, 0))
        game.give(March(troop.id, ship.cell), Sail(ship.id, (12, 0)))
        assert (only(Stopped, game.next_round()), troop.cell) == ([Stopped(troop.id, "no_way")], (3, 1))


class TestEngineers:
    def far_from_home(self):
        game = War(COAST)
        game.put("sloop", 1, (3, 3))
        return game, game.put("engineer", 1, (11, 1))

    def test_an_automatic_one_stops_for_an_enemy_on_the_way_to_its_work(self):
        game, engineer = self.far_from_home()
        game.give(Automate(engineer.id))
        events, _ = after(game, ("militia", (4, 2)))
        assert (engineer.cell, engineer.automatic) == ((9, 1), False)
        assert halted_units(game.view(), events) == {engineer.id: "enemy"}
        assert game.refused(Automate(engineer.id)) == "enemy_in_the_way"

    def test_it_stops_for_good_on_sighting_one(self):
        game, engineer = self.far_from_home()
        game.put("militia", 2, (9, 2), fortified=True)
        assert only(Stopped, game.give(Automate(engineer.id))) == [Stopped(engineer.id, "enemy")]
        game.next_round()
        assert (engineer.cell, engineer.automatic) == ((10, 1), False)

    def test_it_takes_other_work_that_is_clear_of_the_enemy(self):
        places = []
        for at_war in (False, True):
            game = War("#####1#####.2", at_war=at_war)
            game.put("sloop", 1, (5, 0))
            game.lay((3, 0), resource="iron")
            game.lay((6, 0), pollution=True)
            game.put("militia", 2, (2, 0))
            engineer = game.put("engineer", 1, (5, 0))
            game.give(Automate(engineer.id))
            places.append((engineer.cell, engineer.job.task))
        assert places == [((4, 0), "road"), ((6, 0), "clearing")]


class TestShips:
    @pytest.mark.parametrize("enemy", [("sloop", (9, 3)), ("catapult", (9, 2))], ids=["a ship", "a gun"])
    def test_a_course_stops_for_an_enemy_that_only_another_unit_sees(self, enemy):
        game = War(COAST)
        ship = game.put("sloop", 1, (0, 0))
        game.put("militia", 1, (10, 2))
        game.give(Sail(ship.id, (16, 0)))
        events, (foe,) = after(game, enemy)
        assert (ship.cell, only(Halted, events)) == ((4, 0), [Halted(ship.id, "enemy", foe.id)])
        game.give(Resume(ship.id))
        assert ship.cell == (8, 0)

    def test_a_ship_stops_on_sighting_a_gun_ashore(self):
        game = War(COAST)
        ship, gun = game.put("sloop", 1, (3, 0)), game.put("ballista", 2, (8, 1))
        events = game.give(Sail(ship.id, (16, 0)))
        assert (ship.cell, only(Halted, events)) == ((5, 0), [Halted(ship.id, "enemy", gun.id)])
        assert halted_units(game.view(), events) == {ship.id: "enemy"}

    def test_a_route_trades_and_then_stays_in_port_for_an_enemy_on_the_next_leg(self):
        game = War("s............i e#............ #######S######")
        ship = game.first()
        game.put("militia", 1, (6, 2))
        game.world.move_ship(game.first(2), (5, 1))
        game.settle()
        events = game.give(Ply(ship.id, (game.town("e").id, game.town("i").id)))
        assert only(Traded, events)
        assert (ship.cell, [halt.why for halt in only(Halted, events)]) == ((0, 1), ["enemy"])

    def test_a_route_goes_on_past_a_rival_that_is_at_peace(self):
        game = War("s............i e#............ #######S######", at_war=False)
        ship = game.first()
        game.put("militia", 1, (6, 2))
        game.world.move_ship(game.first(2), (5, 1))
        game.settle()
        events = game.give(Ply(ship.id, (game.town("e").id, game.town("i").id)))
        assert (only(Halted, events), ship.moves) == ([], 0)

    def test_a_wreck_is_not_towed_to_a_lake(self):
        game = War("1...fS#p. ######### #########")
        game.alter("1", side=2)
        game.alter("p", side=2)
        wreck = game.first(2)
        wreck.durability = 1
        game.duel(game.first(), wreck)
        assert wreck.cell == game.town("1").cell
