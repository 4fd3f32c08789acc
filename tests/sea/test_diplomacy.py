import pytest

from game.rules.core.contract import WILD, Decision
from game.rules.sea import theatre
from game.rules.sea.commands import Answer, Assault, Attack, DeclareWar, EndTurn, March, Propose, Renounce
from game.rules.sea.diplomacy.treaty import Treaty, deal, pact, peace
from game.rules.sea.towns.budget import Budget, budget
from tests.sea.wars import War

THREE = "....t..... 1########2 ########## .........."
YES, NO = Answer(accept=True), Answer(accept=False)


def with_iron():
    game = War(THREE, at_war=False)
    game.lay((8, 1), "road", resource="iron")
    return game


@pytest.mark.parametrize("answer", [YES, NO])
def test_an_offer_is_answered_out_of_turn_and_made_once_a_turn(answer):
    game = War(THREE)
    game.give(Propose(peace(1, 2)))
    assert theatre.pending(game.state) == Decision(2, "offer", 1)
    assert (game.refused(EndTurn()), game.view(3).world.offer) == ("offer_pending", None)
    assert theatre.check(game.view(1), YES).code == "offer_pending"
    game.give(answer)
    assert (game.world.at_war(1, 2), theatre.pending(game.state).side) == (not answer.accept, 1)
    assert game.refused(Propose(pact(1, 2) if answer.accept else peace(1, 2))) == "already_asked"


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Propose(peace(1, 2)), "not_at_war"),
        (Propose(pact(2, 3)), "no_such_faction"),
        (Propose(Treaty("pact", (2, 1))), "no_such_treaty"),
        (Propose(deal(1, 2, "iron")), "no_supply"),
        (DeclareWar(1), "no_such_faction"),
        (Renounce(pact(1, 2)), "no_such_treaty"),
        (YES, "no_offer"),
    ],
)
def test_bad_diplomacy_is_refused(command, code):
    assert with_iron().refused(command) == code


def test_a_deal_supplies_the_buyer_for_a_price_each_round():
    game = with_iron()
    game.give(Propose(deal(2, 1, "iron")), YES)
    game.next_round()
    assert (game.town("1").resources, game.gold(1), game.gold(2)) == (("iron",), 500, 510)


@pytest.mark.parametrize("ending", [DeclareWar(2), Renounce(deal(2, 1, "iron"))])
def test_war_or_renouncing_ends_a_deal(ending):
    game = with_iron()
    game.give(Propose(deal(2, 1, "iron")), YES, ending)
    assert (game.town("1").resources, game.world.treaties) == ((), ())


def test_a_deal_that_cannot_be_paid_for_ends():
    game = with_iron()
    game.give(Propose(deal(2, 1, "iron")), YES)
    game.alter("1", citizens=1)
    game.world.factions[1].gold = 0
    game.next_round()
    assert (game.gold(1), game.world.treaties) == (5, ())


@pytest.mark.parametrize(("gold", "left", "kept"), [(5, 0, True), (4, 9, False)])
def test_a_deal_may_take_the_last_coin(gold, left, kept):
    game = with_iron()
    game.give(Propose(deal(2, 1, "iron")), YES)
    game.alter("1", citizens=1)
    game.world.factions[1].gold = gold
    assert budget(game.world, 1) == Budget(towns=5, sales=0, purchases=10 * kept)
    game.next_round()
    assert (game.gold(1), bool(game.world.treaties)) == (left, kept)


def test_a_duel_at_peace_is_lawful_except_in_home_waters_or_against_a_partner():
    game = War(at_war=False)
    frigate, abroad, at_home = (
        game.put(*one) for one in (("frigate", 1, (6, 0)), ("sloop", 2, (5, 0)), ("sloop", 2, (8, 0)))
    )
    assert [game.refusal(Attack(frigate.id, ship.id)) for ship in (abroad, at_home)] == [None, "at_peace"]
    game.give(Propose(pact(1, 2)), YES)
    assert game.refused(Attack(frigate.id, abroad.id)) == "at_peace"


@pytest.mark.parametrize("order", [Assault, March])
def test_an_assault_or_a_capture_needs_war_and_brings_in_the_partner(order):
    game = War(THREE, at_war=False)
    game.world.treaties = (pact(2, 3),)
    command = order(game.put("militia", 1, (8, 1)).id, (9, 1))
    game.put("militia", 2, (9, 1) if order is Assault else (5, 1))
    assert game.refused(command) == "at_peace"
    game.give(DeclareWar(2))
    assert not game.world.at_war(1, 3)
    game.give(command)
    assert game.world.at_war(1, 3)


@pytest.mark.parametrize(("kind", "side", "drawn_in"), [("sloop", 2, True), ("crab", WILD, False)])
def test_a_duel_in_home_waters_brings_in_the_partner_only_if_it_is_with_their_owner(kind, side, drawn_in):
    game = War(THREE, at_war=False)
    game.world.treaties = (pact(2, 3),)
    frigate, target = game.put("frigate", 1, (7, 0)), game.put(kind, side, (8, 0))
    game.give(DeclareWar(2), Attack(frigate.id, target.id))
    assert game.world.at_war(1, 3) == drawn_in


def test_an_assault_on_a_stranger_in_an_enemys_land_calls_on_none_of_that_enemys_pacts():
    game = War(THREE, at_war=False, factions=4)
    game.world.treaties = (pact(2, 3),)
    troop, stranger = game.put("militia", 1, (7, 1)), game.put("militia", 4, (8, 1))
    game.give(DeclareWar(2), DeclareWar(4), Assault(troop.id, stranger.cell))
    assert not game.world.at_war(1, 3)
