from fractions import Fraction

import pytest
from msgspec import json

from game.rules.sea.commands import Answer, Bombard, DeclareWar, EndTurn, Produce, Propose
from game.rules.sea.diplomacy.treaty import deal, pact
from game.rules.sea.events import Bombarded, Fell, Sank, Stalled, TreatyEnded, WarDeclared
from game.rules.sea.legality import war_needed
from game.rules.sea.war.defence import Bonus
from game.rules.sea.war.gunnery import cells_in_range, targets
from tests.sea.charts import only
from tests.sea.wars import HIT, MISS, Rolls, War

TOWN, FIELD = (9, 1), (7, 1)
THREE = "t......... 1########2 ########## .........."


def siege(kind="catapult", cell=(8, 1), buildings=(), **settings):
    game = War(**settings)
    game.alter("2", buildings=("palace", *buildings))
    return game, game.put(kind, 1, cell)


class TestRefusals:
    @pytest.mark.parametrize(
        ("kind", "changes", "cell", "code"),
        [
            ("howitzer", {}, (8, 1), "not_visible"),
            ("catapult", {}, (8, 1), "out_of_range"),
            ("catapult", {}, (5, 9), "off_the_chart"),
            ("catapult", {"moves": 0}, (6, 1), "no_moves"),
            ("catapult", {"attacked": True}, (6, 1), "already_attacked"),
            ("catapult", {}, (4, 1), "own_target"),
            ("catapult", {}, (5, 1), "own_target"),
            ("catapult", {}, (5, 2), "nothing_to_hit"),
            ("grenadiers", {}, (6, 1), "cannot_bombard"),
            ("militia", {}, (6, 1), "cannot_bombard"),
        ],
    )
    def test_a_bad_shot_names_its_cause_and_changes_nothing(self, kind, changes, cell, code):
        game = War()
        for side, at in ((1, (4, 1)), (2, (6, 1)), (2, (8, 1))):
            game.put("militia", side, at)
        assert game.refused(Bombard(game.put(kind, 1, (5, 1), **changes).id, cell)) == code

    def test_the_galley_cannot_bombard(self):
        game, galley = siege("galley", (9, 0))
        assert game.refused(Bombard(galley.id, TOWN)) == "cannot_bombard"
        assert cells_in_range(game.world, galley) == set()

    def test_a_passenger_cannot_fire(self):
        game, ship = siege("sloop", (9, 0))
        assert game.refused(Bombard(game.put("catapult", 1, (9, 0), aboard=ship.id).id, TOWN)) == "aboard"

    def test_own_towns_and_improvements_are_spared_but_an_invader_on_them_is_not(self):
        game, gun = siege(cell=(1, 1))
        game.lay((2, 1), "road")
        assert [game.refused(Bombard(gun.id, cell)) for cell in ((0, 1), (2, 1))] == ["own_target"] * 2
        invader = game.put("militia", 2, (2, 1), health=2)
        game.roll(Bombard(gun.id, (2, 1)), HIT)
        game.next_round()
        assert (invader.health, game.refused(Bombard(gun.id, (2, 1)))) == (1, "cannot_hurt")

    @pytest.mark.parametrize(("sign", "turns", "code"), [("+", 0, "in_safe_water"), (".", 2, "protected")])
    def test_a_sheltered_ship_cannot_be_shelled(self, sign, turns, code):
        game = War(f"1.f{sign}...2")
        game.put("sloop", 2, (3, 0), protection=turns)
        assert game.refused(Bombard(game.first().id, (3, 0))) == f"target_{code}"

    def test_a_target_at_peace_needs_a_declaration_first(self):
        game, gun = siege(at_war=False)
        shot = Bombard(gun.id, TOWN)
        assert (game.refused(shot), war_needed(game.view(), shot)) == ("at_peace", 2)
        assert war_needed(game.view(), Bombard(gun.id, (0, 1))) is None
        assert list(targets(game.view(), gun)) == [TOWN]
        game.give(DeclareWar(2))
        assert game.refusal(shot) is None


class TestCost:
    def test_a_shot_takes_one_move_and_the_attack(self):
        game, gun = siege()
        game.roll(Bombard(gun.id, TOWN), MISS, MISS)
        assert (gun.cell, gun.moves, game.refused(Bombard(gun.id, TOWN))) == ((8, 1), 1, "already_attacked")

    def test_blitz_fires_again_while_it_has_moves(self):
        game, gun = siege("swivel_gun")
        game.give(Bombard(gun.id, TOWN), Bombard(gun.id, TOWN))
        assert game.refused(Bombard(gun.id, TOWN)) == "no_moves"


class TestUnits:
    @pytest.mark.parametrize(("roll", "health"), [(491, 3), (492, 2)])
    def test_a_roll_hits_from_the_threshold_on(self, roll, health):
        game, gun = siege("swivel_gun")
        victim = game.put("militia", 2, FIELD, fortified=True)
        game.lay(FIELD, "fortress")
        shot = game.forecast(Bombard(gun.id, FIELD))
        assert (shot.bonus, shot.threshold, shot.estimate) == (Bonus(10, 0, 0, 25, 50), 492, False)
        assert shot.chance == Fraction(532, 1024)
        game.roll(Bombard(gun.id, FIELD), roll)
        assert (victim.health, game.built(FIELD)) == (health, {"fortress"})

    def test_the_salvo_goes_to_the_best_defender_that_can_be_hurt_and_never_passes_on(self):
        game, gun = siege()
        spent, weak, best = (
            game.put(kind, 2, FIELD, health=health)
            for kind, health in (("musketeers", 1), ("catapult", 3), ("militia", 2))
        )
        game.roll(Bombard(gun.id, FIELD), HIT)
        assert [troop.health for troop in (spent, weak, best)] == [1, 3, 1]

    def test_bonuses_count_towards_the_best_defender(self):
        game, gun = siege()
        game.put("militia", 2, FIELD)
        dug_in = game.put("militia", 2, FIELD, fortified=True)
        assert game.forecast(Bombard(gun.id, FIELD)).victim.id == dug_in.id

    def test_improvements_are_hit_once_no_unit_can_be(self):
        game, gun = siege()
        game.put("militia", 2, FIELD, health=1)
        game.lay(FIELD, "road")
        assert game.forecast(Bombard(gun.id, FIELD)).threshold == 828
        game.roll(Bombard(gun.id, FIELD), HIT)
        assert game.built(FIELD) == set()

    @pytest.mark.parametrize(
        ("kind", "on_land", "afloat"), [("catapult", 1, 1), ("howitzer", 0, 1), ("ballista", 1, 0)]
    )
    def test_lethal_on_land_and_lethal_at_sea_are_separate(self, kind, on_land, afloat):
        game, gun = siege(kind)
        troop, ship = game.put("militia", 2, FIELD, health=2), game.put("sloop", 2, (8, 0), durability=3)
        game.roll(Bombard(gun.id, FIELD), *[HIT] * (2 - on_land))
        game.roll(Bombard(game.put(kind, 1, (8, 1)).id, (8, 0)), HIT)
        assert (troop.health, ship.durability) == (on_land, afloat)
        assert (len(game.world.army(2)), len(game.world.fleet(2))) == (on_land, afloat)

    def test_a_ship_loses_three_a_hit_and_its_passengers_nothing(self):
        game, frigate = siege("frigate", (5, 0))
        ship = game.put("sloop", 2, (7, 0))
        passenger = game.put("musketeers", 2, ship.cell, aboard=ship.id)
        assert game.forecast(Bombard(frigate.id, ship.cell)).threshold == 433
        game.roll(Bombard(frigate.id, ship.cell), HIT, HIT)
        assert (ship.durability, passenger.health) == (4, 3)

    def test_a_lethal_hit_sinks_the_passengers_unseen(self):
        game, gun = siege("ballista")
        ship = game.put("sloop", 2, (8, 0), durability=2)
        game.put("militia", 2, ship.cell, aboard=ship.id)
        events = game.roll(Bombard(gun.id, ship.cell), HIT)
        assert (game.world.army(2), len(only(Sank, events)), only(Fell, events)) == ([], 1, [])

    def test_a_shooter_that_is_not_seen_is_not_named(self):
        game, gun = siege("howitzer", (3, 1))
        game.put("militia", 1, (5, 1))
        game.put("militia", 2, FIELD)
        events = game.roll(Bombard(gun.id, FIELD), HIT, HIT, HIT, heard_by=2)
        assert [(shot.shooter, shot.needed) for shot in only(Bombarded, events)] == [(None, 0)]
        assert b"howitzer" not in json.encode(events)


class TestTowns:
    @pytest.mark.parametrize(
        ("kind", "cell", "guard"), [("catapult", (8, 1), "walls"), ("frigate", (9, 0), "coastal_fortress")]
    )
    def test_the_guard_against_the_shooters_domain_goes_first(self, kind, cell, guard):
        game, gun = siege(kind, cell, ("walls", "coastal_fortress"))
        defender, shot = game.put("militia", 2, TOWN), Bombard(gun.id, TOWN)
        aim = game.forecast(shot)
        assert (aim.target, aim.at_stake, aim.defence, aim.estimate) == ("guard", (guard,), 8, True)
        assert only(Bombarded, game.roll(shot, HIT))[0].destroyed == (guard,)
        assert (len(game.town("2").buildings), defender.health) == (2, 3)
        game.next_round()
        assert game.forecast(shot).victim.id == defender.id

    def test_only_ships_hit_ships_in_port_and_more_easily(self):
        game, gun = siege()
        game.put("sloop", 2, TOWN)
        aim = game.forecast(Bombard(game.put("frigate", 1, (9, 0)).id, TOWN))
        assert (aim.target, aim.threshold, game.forecast(Bombard(gun.id, TOWN)).target) == (
            "ship",
            217,
            "town",
        )

    @pytest.mark.parametrize(
        ("lots", "citizens", "buildings"), [((49,), 1, ("palace", "market")), ((50, 0), 2, ("palace",))]
    )
    def test_without_a_defender_to_hurt_it_is_a_citizen_or_a_building(self, lots, citizens, buildings):
        game, gun = siege(buildings=("market",))
        game.put("militia", 2, TOWN, health=1)
        game.roll(Bombard(gun.id, TOWN), HIT, *lots)
        assert (game.town("2").citizens, game.town("2").buildings, game.gold(2)) == (citizens, buildings, 500)

    def test_the_last_citizen_the_palace_and_wonders_always_stand(self):
        game, gun = siege()
        game.alter("2", citizens=1, buildings=("palace", "star_forge"))
        before = game.town("2")
        game.roll(Bombard(gun.id, TOWN), HIT)
        assert game.town("2") == before

    @pytest.mark.parametrize(("citizens", "bonus"), [(6, 0), (7, 50), (12, 50), (13, 100)])
    def test_a_larger_town_is_harder_to_hit(self, citizens, bonus):
        game, gun = siege()
        game.alter("2", citizens=citizens)
        assert game.forecast(Bombard(gun.id, TOWN)).bonus == Bonus(10, bonus)

    def test_a_hidden_building_changes_the_result_but_never_the_forecast(self):
        seen, left = [], []
        for buildings in ((), ("barracks",)):
            game, gun = siege("swivel_gun", buildings=buildings)
            defender = game.put("militia", 2, TOWN)
            seen.append((game.view(), aim := game.forecast(Bombard(gun.id, TOWN))))
            (shot,) = only(Bombarded, game.roll(Bombard(gun.id, TOWN), aim.threshold))
            assert (shot.dice, shot.needed) == ((), 0)
            left.append(defender.health)
        assert (seen[0], aim.estimate, left) == (seen[1], True, [2, 3])

    @pytest.mark.parametrize(("side", "told"), [(1, "building"), (2, "market")])
    def test_only_the_owner_learns_which_hidden_building_fell(self, side, told):
        game, gun = siege(buildings=("market",))
        events = game.roll(Bombard(gun.id, TOWN), HIT, 99, 0, heard_by=side)
        assert only(Bombarded, events)[0].destroyed == (told,)


class TestImprovements:
    @pytest.mark.parametrize(
        ("before", "after"),
        [
            ("barricade fortress rail road mine irrigation", ""),
            ("fortress rail road mine irrigation", "fortress road mine irrigation"),
            ("fortress road mine irrigation", "fortress"),
            ("fortress", ""),
        ],
    )
    def test_a_hit_takes_them_in_order_and_leaves_the_ground(self, before, after):
        game, gun = siege()
        game.lay(FIELD, *before.split(), resource="iron", river=True, pollution=True)
        game.roll(Bombard(gun.id, FIELD), MISS, HIT)
        assert game.world.land.plot(FIELD) == (set(after.split()), "iron", True, True, False, 2)

    def test_a_gun_with_the_flag_leaves_a_crater(self):
        game, gun = siege("ballista")
        game.lay(FIELD, "road")
        game.roll(Bombard(gun.id, FIELD), HIT)
        assert game.world.land.plot(FIELD).crater


class TestAftermath:
    @pytest.mark.parametrize(("cell", "drawn_in"), [(FIELD, [WarDeclared(3, 1, 2)]), ((6, 1), [])])
    def test_a_pact_brings_the_partner_in_when_home_ground_is_hit(self, cell, drawn_in):
        game, gun = siege(cell=(5, 1), picture=THREE, at_war=False)
        game.world.treaties = (pact(2, 3),)
        game.put("militia", 2, cell)
        game.give(DeclareWar(2))
        assert only(WarDeclared, game.roll(Bombard(gun.id, cell), MISS, MISS)) == drawn_in
        assert game.world.at_war(1, 3) == bool(drawn_in)

    def test_shelling_the_road_stops_the_production_and_the_deal_that_needed_it(self):
        game, gun = siege(cell=(6, 1), picture=THREE + " p.........", at_war=False, technologies=("masonry",))
        game.alter("p", side=3)
        game.lay(FIELD, "road", resource="iron")
        game.lay((8, 1), "road")
        game.give(DeclareWar(2), EndTurn(), Produce(game.town("2").id, ("howitzer",)))
        game.give(Propose(deal(2, 3, "iron")), Answer(accept=True), EndTurn(), EndTurn(), EndTurn())
        game.next_round()
        assert game.town("2").stock == 6
        events = game.roll(Bombard(gun.id, (8, 1)), HIT)
        assert only(TreatyEnded, events) == [TreatyEnded(deal(2, 3, "iron"), "supply_cut")]
        assert only(Stalled, game.next_round(heard_by=2)) == [Stalled(game.town("2").id, "howitzer")]
        assert (game.town("2").stock, game.world.treaties) == (6, ())


@pytest.mark.parametrize(("face", "health"), [(HIT, 1), (MISS, 3)])
def test_a_troop_that_a_salvo_has_hit_does_not_heal_in_its_next_turn(face, health):
    game = War()
    guard = game.put("musketeers", 2, (6, 1), fortified=True, health=2)
    gun = game.put("catapult", 1, (5, 1))
    game.state.dice, dice = Rolls([face] * 9), game.state.dice
    game.give(Bombard(gun.id, guard.cell))
    game.state.dice = dice
    game.next_round()
    assert guard.health == health
