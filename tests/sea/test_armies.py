from fractions import Fraction

import pytest

from game.rules.sea import theatre
from game.rules.sea.commands import Assault, Attack, Bombard, Concede, Embark, Fortify, March, Sail
from game.rules.sea.events import Assaulted, Bombarded, GoldenAgeBegan, Marched, Stopped, TownTaken
from game.rules.sea.towns.yields import yields_of
from game.rules.sea.war.footpaths import march_reach
from tests.sea.charts import only
from tests.sea.wars import HIT, MISS, War

TOWN = (9, 1)


class TestMarching:
    def test_a_far_march_goes_on_by_itself_and_stacks(self):
        game = War()
        troop, mate = game.put("militia", 1, (1, 1)), game.put("militia", 1, (6, 1))
        assert game.forecast(March(troop.id, mate.cell)).nights == ((3, 1), (5, 1), (6, 1))
        game.give(March(troop.id, mate.cell))
        game.next_round(2)
        assert (game.world.troops_at((6, 1)), troop.bound, troop.moves) == ([troop, mate], None, 1)

    def test_hills_take_longer_without_a_road(self):
        game = War("1#^##.2")
        troop = game.put("militia", 1, (1, 0))
        assert march_reach(game.view(), troop) == {(0, 0): 1, (2, 0): 0}
        game.lay((2, 0), "road")
        assert march_reach(game.view(), troop) == {(0, 0): 1, (2, 0): 1, (3, 0): 0}

    def test_it_stops_on_sighting_an_enemy_who_sees_only_the_end_of_it(self):
        game = War()
        troop = game.put("militia", 1, (2, 1))
        game.put("militia", 2, (5, 1))
        assert [one.side for one in game.view().world.troops] == [1]
        heard = theatre.apply(game.state, March(troop.id, (7, 1)))
        assert (troop.cell, only(Stopped, heard[1])) == ((3, 1), [Stopped(troop.id, "enemy")])
        assert [event.path for event in only(Marched, heard[2])] == [((3, 1),)]

    @pytest.mark.parametrize(
        ("kind", "cell", "code"),
        [
            ("militia", (8, 0), "water"),
            ("militia", (7, 1), "cell_held"),
            ("militia", (8, 1), "already_there"),
            ("militia", (4, 1), "unexplored"),
            ("militia", (1, 1), "no_way"),
            ("militia", TOWN, "at_peace"),
            ("catapult", TOWN, "cannot_capture"),
        ],
    )
    def test_a_bad_march_is_refused(self, kind, cell, code):
        game = War(at_war=False, foggy=True)
        game.put("militia", 2, (7, 1))
        assert game.refused(March(game.put(kind, 1, (8, 1)).id, cell)) == code

    def test_a_fortified_troop_heals_until_it_marches(self):
        game = War()
        troop = game.put("militia", 1, (4, 1), health=1)
        game.give(Fortify(troop.id))
        game.next_round()
        game.give(March(troop.id, (5, 1)))
        game.next_round()
        assert (troop.health, troop.fortified) == (2, False)


class TestPassengers:
    def test_troops_board_sail_unseen_and_land(self):
        game = War()
        ship, troop = game.put("sloop", 1, (3, 0)), game.put("militia", 1, (3, 1))
        game.give(March(troop.id, ship.cell), Sail(ship.id, (7, 0)))
        game.put("militia", 2, (8, 1))
        assert (troop.cell, troop.aboard, game.view(2).world.army(1)) == ((7, 0), ship.id, [])
        game.next_round()
        game.give(March(troop.id, (7, 1)))
        assert (troop.cell, troop.aboard, troop.moves) == ((7, 1), None, 0)

    def test_berths_are_limited_and_in_port_a_passenger_steps_off_on_the_spot(self):
        game = War()
        ship, troops = game.put("sloop", 1, (0, 1)), [game.put("militia", 1, (0, 1)) for _ in range(3)]
        game.give(*(Embark(troop.id, ship.id) for troop in troops[:2]))
        assert game.refused(Embark(troops[2].id, ship.id)) == "no_berth"
        game.give(March(troops[0].id, (0, 1)))
        assert game.world.passengers(ship) == [troops[1]]

    def test_passengers_go_with_a_ship_that_is_forced_to_port(self):
        game = War()
        frigate, ship = game.put("frigate", 1, (3, 0)), game.put("sloop", 2, (4, 0), durability=1)
        troop = game.put("militia", 2, ship.cell, aboard=ship.id)
        game.duel(frigate, ship)
        assert (ship.cell, troop.cell, troop.aboard) == (TOWN, TOWN, ship.id)

    def test_only_marines_assault_from_a_ship(self):
        game = War()
        ship = game.put("sloop", 1, (9, 0))
        militia, marines = (game.put(kind, 1, ship.cell, aboard=ship.id) for kind in ("militia", "marines"))
        game.put("militia", 2, TOWN, health=1)
        assert game.refused(Assault(militia.id, TOWN)) == "aboard"
        game.roll(Assault(marines.id, TOWN), HIT)
        assert (marines.aboard, game.town("2").side) == (None, 1)


class TestAssaults:
    def test_it_is_fought_a_hit_point_at_a_time_and_the_winner_moves_in(self):
        game = War()
        troop = game.put("musketeers", 1, (4, 1))
        game.put("militia", 2, (5, 1))
        assert game.forecast(Assault(troop.id, (5, 1))).threshold == 363
        events = game.roll(Assault(troop.id, (5, 1)), 363, 362, HIT, MISS, HIT)
        assert only(Assaulted, events)[0].blows == (True, False, True, False, True)
        assert (troop.cell, troop.health, game.world.army(2)) == ((5, 1), 1, [])

    def test_the_winner_stays_while_the_stack_stands_and_attacks_only_once(self):
        game = War()
        troop = game.put("militia", 1, (4, 1))
        weak, _ = game.put("militia", 2, (5, 1)), game.put("musketeers", 2, (5, 1))
        game.roll(Assault(troop.id, (5, 1)), HIT, HIT, HIT)
        assert (troop.cell, game.world.army(2)) == ((4, 1), [weak])
        assert game.refused(Assault(troop.id, (5, 1))) == "already_attacked"

    def test_the_odds_count_every_way_to_win(self):
        game = War()
        troop = game.put("musketeers", 1, (4, 1), health=2)
        game.put("militia", 2, (5, 1), health=1)
        assert game.forecast(Assault(troop.id, (5, 1))).chance == 1 - Fraction(363, 1024) ** 2

    def test_another_of_the_stack_fires_first_once_a_turn_at_the_bare_defence(self):
        game = War()
        first, second = (game.put("militia", 1, (4, 1), fortified=True) for _ in range(2))
        game.put("musketeers", 2, (5, 1))
        helper = game.put("grenadiers", 2, (5, 1))
        assert game.forecast(Assault(first.id, (5, 1))).support.id == helper.id
        events = game.roll(Assault(first.id, (5, 1)), 409, MISS, MISS)
        assert [(shot.support, shot.damage) for shot in only(Bombarded, events)] == [(True, 1)]
        assert only(Bombarded, game.roll(Assault(second.id, (5, 1)), MISS, MISS, MISS)) == []

    def test_a_defender_does_not_support_itself(self):
        game = War()
        troop = game.put("militia", 1, (4, 1))
        game.put("grenadiers", 2, (5, 1))
        assert game.forecast(Assault(troop.id, (5, 1))).support is None

    @pytest.mark.parametrize(("before", "after"), [(20, 17), (2, 1)])
    def test_a_galley_supports_the_ship_beside_it_and_never_sinks(self, before, after):
        game = War()
        frigate, ship = game.put("frigate", 1, (2, 0), durability=before), game.put("sloop", 2, (4, 0))
        game.put("galley", 2, (5, 0))
        game.roll(Attack(frigate.id, ship.id), HIT)
        assert game.world.fight.duel.durability(1) == after


class TestCapture:
    def test_entering_an_undefended_town_takes_it_and_its_land_and_every_capital_wins(self):
        game = War(objective="capitals")
        game.put("sloop", 2, TOWN)
        events = game.give(March(game.put("militia", 1, (8, 1)).id, TOWN), heard_by=2)
        assert only(TownTaken, events) == [TownTaken(game.town("2").id, 1)]
        assert (game.world.land.plot((7, 1)).owner, game.view(2).world.land.plot((7, 1)).owner) == (1, 1)
        assert (game.outcome.winner, game.outcome.reason) == (1, "capitals")

    def test_a_free_town_is_taken_without_a_war(self):
        game = War("1#p.2", at_war=False)
        game.give(March(game.put("militia", 1, (1, 0)).id, (2, 0)))
        assert (game.town("p").side, game.world.wars) == (1, ())

    def test_conceding_disbands_the_army(self):
        game = War()
        game.put("militia", 1, (4, 1))
        game.give(Concede())
        assert (game.world.troops, game.world.land.plot((1, 1)).owner, game.outcome.winner) == ([], None, 2)


class TestKills:
    @pytest.mark.parametrize(("lot", "rank"), [(29, 2), (30, 1)])
    @pytest.mark.parametrize(("kind", "order"), [("militia", Assault), ("howitzer", Bombard)])
    def test_any_kill_may_bring_a_promotion(self, kind, order, lot, rank):
        game = War()
        game.tune("war", promotion_percent=30)
        troop = game.put(kind, 1, (4, 1))
        game.put("militia", 2, (5, 1), health=1)
        game.roll(order(troop.id, (5, 1)), HIT, lot)
        assert (troop.rank, troop.health) == (rank, rank + 2)

    def test_a_special_units_first_kill_begins_the_one_golden_age(self):
        game, began, production = War(), [], []
        for _ in range(2):
            game.put("militia", 2, (5, 1), health=1)
            troop = game.put("ember_reavers", 1, (4, 1))
            began += only(GoldenAgeBegan, game.roll(Assault(troop.id, (5, 1)), HIT))
            game.give(March(troop.id, (4, 1)))
            for rounds in (7, 1):
                game.next_round(rounds)
                production.append(yields_of(game.world, game.town("1")).production)
        assert (began, production) == ([GoldenAgeBegan(8)], [6, 4, 4, 4])

    def test_an_enslaver_takes_an_engineer(self):
        game = War()
        game.put("militia", 2, (5, 1), health=1)
        game.roll(Assault(game.put("ember_reavers", 1, (4, 1)).id, (5, 1)), HIT)
        assert [troop.kind for troop in game.world.army(1)] == ["ember_reavers", "engineer"]

    def test_a_privateer_takes_a_prize(self):
        game = War()
        game.put("frigate", 2, (5, 0), durability=1)
        game.roll(Bombard(game.put("privateer", 1, (4, 0)).id, (5, 0)), HIT)
        prize = game.at(5, 0)
        assert (prize.side, prize.kind, prize.durability) == (1, "frigate", 10)
