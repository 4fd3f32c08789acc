"""Each command's events, whole and in order, and which sides are told of them."""

from dataclasses import astuple
from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.rules.core.contract import Outcome
from game.rules.sea import commands as order
from game.rules.sea import events as ev
from game.rules.sea import theatre
from game.rules.sea.diplomacy.treaty import deal, pact, peace
from game.rules.sea.events import UnitSnapshot
from game.rules.sea.tally import Tally, tally
from game.rules.sea.world import Spoils
from tests.sea.charts import Game, only
from tests.sea.wars import HIT, MISS, War

THREE = "....t..... 1########2 ########## .........."
HOME = 0


def told(game, command, *sides):
    """What each of the sides hears."""
    events = theatre.apply(game.state, command)
    return [events[side] for side in sides]


def news(events):
    return [one for one in events if not isinstance(one, ev.TurnBegan | ev.Taxed)]


class TestPort:
    @pytest.mark.parametrize(
        ("command", "what", "name", "gold"),
        [
            (lambda ship: order.RepairHull(ship, 3), "hull", "", -15),
            (lambda ship: order.RepairCard(ship, 1), "card_repaired", "spark", -8),
            (lambda ship: order.SellCard(ship, 1), "card_sold", "spark", 12),
            (lambda ship: order.BuyCard(ship, "blaze"), "card_bought", "blaze", -200),
            (lambda ship: order.Equip(ship, "sabre"), "equipment", "sabre", -100),
            (lambda ship: order.Hoist(ship, "sunburst"), "flag", "sunburst", -100),
            (lambda ship: order.Arm(ship, (2, 0, 1)), "hand", "", 0),
        ],
    )
    def test_a_refit_tells_its_owner_alone_what_was_done_and_the_gold(self, command, what, name, gold):
        game = Game("1sS..2")
        ship = game.dock(game.first(), "1")
        ship.durability, ship.cards = 6, (ship.cards[0], replace(ship.cards[1], durability=1), ship.cards[2])
        assert told(game, command(ship.id), 1, 2) == [[ev.Refitted(ship.id, what, name, gold)], []]
        assert game.gold() == 500 + gold

    def test_a_trade_tells_the_crates_taken_aboard_and_the_gold_earned(self):
        game = Game("1.se.2")
        ship = game.dock(game.first(), "e")
        assert game.give(order.Buy(ship.id, "spice", 3), order.Sell(ship.id, "spice", 2)) == [
            ev.Traded(ship.id, 1, "spice", 3, -(50 + 55 + 60)),
            ev.Traded(ship.id, 1, "spice", -2, 45 + 40),
        ]


class TestTowns:
    def test_orders_and_their_results_are_told_to_the_owner_and_a_wonder_to_all(self):
        game = War()
        game.alter("1", food=105)
        assert game.give(
            order.Research("masonry"), order.Produce(HOME, ("walls", "star_forge")), order.Hurry(HOME)
        ) == [ev.Researched("masonry"), ev.QueueChanged(HOME), ev.Hurried(HOME, 150)]
        assert game.next_round() == [
            ev.TurnBegan(2, 1),
            ev.TurnBegan(0, 1),
            ev.TurnBegan(1, 2),
            ev.Taxed(10),
            ev.Grew(HOME, 3),
            ev.Produced(HOME, "walls"),
            ev.Built(HOME, "walls"),
        ]
        assert news(game.next_round(2, heard_by=2)) == [ev.WonderBuilt("star_forge")]

    def test_a_new_troop_or_ship_is_shown_to_whoever_sees_the_town(self):
        game = War("1.S......2")
        ours, theirs = told(game, order.BuyShip(HOME, "sloop"), 1, 2)
        assert ours == [ev.Appeared(game.first())]
        assert theirs == [ev.Appeared(game.view(2).world.ship(game.first().id))]
        game.alter("1", queue=("militia",), stock=8)
        assert [one.troop.kind for one in only(ev.Mustered, game.next_round(heard_by=2))] == ["militia"]

    def test_a_supply_is_told_as_it_comes_and_goes_and_then_the_town_that_stalls(self):
        game = War(technologies=("masonry",))
        game.lay((1, 1), resource="iron")
        engineer = game.put("engineer", 1, (1, 1))
        assert game.give(order.Improve(engineer.id, "road")) == [ev.WorkBegan(engineer.id, "road")]
        assert news(game.next_round()) == [ev.Improved((1, 1), "road"), ev.SupplyChanged("iron", True)]
        game.give(order.Produce(HOME, ("howitzer",)), order.March(engineer.id, (0, 1)), order.EndTurn())
        shot = order.Bombard(game.put("catapult", 2, (3, 1)).id, (1, 1))
        assert game.roll(shot, HIT)[-1] == ev.SupplyChanged("iron", False)
        assert news(game.give(order.EndTurn(), order.EndTurn())) == [ev.Stalled(HOME, "howitzer")]

    def test_a_capture_is_told_to_both_and_then_the_losers_end(self):
        game = War()
        troop = game.put("militia", 1, (8, 1))
        for events in told(game, order.March(troop.id, (9, 1)), 1, 2):
            assert events[1:] == [
                ev.TownTaken(1, 1),
                ev.FactionOut(2),
                ev.GameEnded(Outcome(1, "last_afloat", 1)),
            ]


class TestUnits:
    def test_digging_in_is_told_to_whoever_sees_it(self):
        game = War(THREE)
        troop = game.put("militia", 1, (7, 2))
        game.put("militia", 2, (8, 2))
        assert told(game, order.Fortify(troop.id), 1, 2, 0) == [[ev.Fortified(troop.id)]] * 2 + [[]]

    def test_boarding_and_landing_are_told_after_the_march(self):
        game = War()
        ship, troop = game.put("sloop", 1, (3, 0)), game.put("militia", 1, (3, 1))
        marched, *rest = game.give(order.Embark(troop.id, ship.id))
        assert (marched.path, rest, troop.moves) == (((3, 1), (3, 0)), [ev.Embarked(troop.id, ship.id)], 1)
        sailed, *rest = game.give(order.Sail(ship.id, (5, 0)))
        assert (sailed.path, rest) == (((3, 0), (4, 0), (5, 0)), [ev.Arrived(ship.id, (5, 0))])
        marched, *rest = game.give(order.March(troop.id, (5, 1)))
        assert (marched.path, rest, troop.moves) == (((5, 0), (5, 1)), [ev.Landed(troop.id)], 0)

    def test_a_town_is_told_when_it_is_first_seen(self):
        game = Game("s.....p.......S", foggy=True)
        assert [only(ev.TownFound, game.give(order.Sail(game.first().id, (x, 0)))) for x in (1, 2, 3)] == [
            [],
            [ev.TownFound(0)],
            [],
        ]

    def test_an_assault_tells_each_blow_with_its_roll_and_what_the_victor_gains(self):
        game = War()
        game.tune("war", promotion_percent=100)
        ours, theirs = game.put("ember_reavers", 1, (4, 1)), game.put("militia", 2, (5, 1), health=2)
        pieces = UnitSnapshot.of(ours), UnitSnapshot.of(theirs)
        events = game.roll(order.Assault(ours.id, (5, 1)), 274, 273, HIT)
        captive = game.world.army(1)[-1]
        assert events[:6] == [
            ev.Assaulted(*pieces, (True, False, True), dice=(274, 273, HIT), needed=274),
            ev.Fell(replace(theirs, moves=0)),
            ev.Promoted(ours.id, 2),
            ev.GoldenAgeBegan(8),
            ev.Mustered(captive),
            ev.Enslaved(UnitSnapshot.of(captive)),
        ]
        assert (ours.health, ours.moves) == (3, 1)

    def test_a_salvo_tells_each_roll_and_the_damage(self):
        game = War()
        gun, target = game.put("frigate", 1, (3, 0)), game.put("sloop", 2, (5, 0))
        assert game.roll(order.Bombard(gun.id, (5, 0)), MISS, HIT, heard_by=2) == [
            ev.Bombarded(
                UnitSnapshot.of(gun),
                (5, 0),
                "ship",
                (False, True),
                UnitSnapshot.of(target),
                3,
                (),
                False,
                (MISS, HIT),
                433,
            )
        ]

    def test_a_duel_is_told_from_the_challenge_to_the_beaten_ship(self):
        game = Game("1..sS..2")
        ours, theirs = game.first(1), game.first(2)
        ours.captain, theirs.cards, theirs.hand = replace(ours.captain, experience=4), (), ()
        events = game.duel(ours, theirs)
        assert (events[0], events[-2:]) == (
            ev.Challenged(ours.id, theirs.id),
            [ev.RankGained(ours.id), ev.Beaten(theirs.id, 2)],
        )
        report = events[-3].report
        assert (report.round, report.cell, report.spoils) == (1, (4, 0), Spoils(50, {}, 6, 2))


class TestDiplomacy:
    @pytest.mark.parametrize("accept", [True, False])
    def test_an_offer_is_told_to_the_two_and_its_acceptance_to_all(self, accept):
        game, treaty = War(THREE), peace(1, 2)
        offered, answered = [ev.Offered(1, treaty)], [ev.Answered(2, treaty, accept)]
        assert told(game, order.Propose(treaty), 1, 2, 3) == [offered, offered, []]
        assert told(game, order.Answer(accept), 1, 2, 3) == [answered, answered, answered * accept]

    def test_a_war_is_told_to_all_with_the_treaties_that_it_ends_and_the_partners_that_it_draws_in(self):
        game = War(THREE, at_war=False)
        game.world.treaties = (pact(1, 3), pact(2, 3))
        assert game.give(order.DeclareWar(2), heard_by=3) == [ev.WarDeclared(1, 2, None)]
        shot = order.Bombard(game.put("swivel_gun", 1, (8, 1)).id, (9, 1))
        assert game.roll(shot, MISS, heard_by=3) == [
            ev.WarDeclared(3, 1, 2),
            ev.TreatyEnded(pact(1, 3), "war"),
        ]

    def test_each_payment_is_told_to_buyer_and_seller(self):
        treaty = deal(2, 1, "iron")
        for side, paid in ((1, [ev.Paid(treaty, -10)]), (2, [ev.Paid(treaty, 10)]), (3, [])):
            game = War(THREE, at_war=False)
            game.lay((8, 1), "road", resource="iron")
            game.give(order.Propose(treaty), order.Answer(accept=True))
            assert only(ev.Paid, game.next_round(heard_by=side)) == paid


class TestTally:
    def test_it_starts_from_nothing(self):
        assert set(astuple(tally(1, []))) == {0}

    @pytest.mark.parametrize(("side", "rival"), [(1, 2), (2, 1)])
    def test_it_counts_the_sides_own_gold_losses_and_luck(self, side, rival):
        game = War()
        ours, theirs = game.put("sloop", side, (3, 0)), game.put("sloop", rival, (5, 0))
        troop, foe = game.put("militia", side, (3, 1)), game.put("militia", rival, (5, 1))
        us, them, rolls = UnitSnapshot.of(ours), UnitSnapshot.of(theirs), (True, True, False)
        events = [
            *(
                ev.Traded(1, 0, "fish", 1, -20),
                ev.Paid(deal(1, 2, "iron"), 70),
                ev.Refitted(1, "hull", "", -9),
            ),
            *[ev.Taxed(10), ev.RankGained(1)] * 2,
            *(ev.TownTaken(0, taker) for taker in (side, rival, side, side)),
            *(ev.ForcedToPort(ship, None) for ship in (ours, theirs, ours)),
            *(ev.Sank(ship) for ship in (ours, theirs, theirs)),
            *(ev.Fell(one) for one in (troop, foe, troop)),
            *(ev.Bombarded(by, (0, 0), "ship", rolls, needed=768) for by in (us, them, None)),
            ev.Bombarded(us, (0, 0), "ship", rolls, support=True, needed=768),
            ev.Bombarded(us, (0, 0), "town", rolls),
            *(ev.Assaulted(by, them, rolls, needed=512) for by in (us, them, None)),
        ]
        assert tally(side, events) == Tally(
            trade=50,
            refits=-9,
            taxes=20,
            ranks=2,
            ports_taken=3,
            wrecked=2,
            sunk=1,
            troops_lost=2,
            shots=2,
            assaults=1,
            hits=4,
            expected_hits=Fraction(3, 4) + Fraction(3, 2),
        )

    def test_it_counts_a_duel_from_either_side(self):
        game = Game("1..sS.C2")
        ours, theirs = game.first(1), game.first(2)
        drawn = only(ev.Reported, game.duel(ours, theirs))
        game.next_round()
        theirs.cards = (theirs.cards[0], *game.first(0).cards[1:])
        reports = drawn + only(ev.Reported, game.duel(ours, theirs))
        shared = {"duels_drawn": 1, "colour_rounds": 2}
        assert tally(1, reports) == Tally(duels_won=1, plunder=50, damage_dealt=6, colour_won=2, **shared)
        assert tally(2, reports) == Tally(duels_lost=1, plundered=50, damage_taken=6, **shared)
