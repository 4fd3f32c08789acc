import pytest

from game.rules.core.contract import WILD, Outcome
from game.rules.sea.commands import Answer, Build, Concede, EndTurn, Ply, Propose, Sell
from game.rules.sea.diplomacy.treaty import deal
from game.rules.sea.goals import Points, points, progress
from tests.sea.charts import Game
from tests.sea.wars import War

SIEGE = "1.......s.2 ###########"


def test_the_factions_take_turns_and_then_the_wild():
    game, order = Game("s.S.t"), []
    for _ in range(5):
        order.append((game.world.round, game.world.turn))
        game.give(EndTurn())
    assert order == [(1, 1), (1, 2), (1, 3), (1, WILD), (2, 1)]


def test_reaching_the_sum_of_gold_wins_at_once():
    game = Game("is.S", objective="gold", gold=800)
    game.dock(game.first(), "i").stow("spice", 2)
    game.give(Sell(1, "spice", 1))
    assert (game.outcome, progress(game.view())) == (None, ("gold", 680, 800, 30, {2: 500}))
    game.give(Sell(1, "spice", 1))
    assert game.outcome == Outcome(1, "gold", 1)


def test_slaying_the_quarry_wins_and_slaying_another_does_not():
    for quarry, outcome in (("Crab", Outcome(1, "slay", 1)), ("Old Fathom", None)):
        game = Game("fc.S", objective="slay", quarry=quarry)
        game.duel(game.first(), game.first(WILD))
        assert game.outcome == outcome


def test_points_count_gold_ships_ports_and_renown():
    game = Game("1fc.S")
    game.give(Build(0, "market"))
    game.duel(game.first(), game.first(WILD))
    assert points(game.view().world, 1) == Points(treasury=10, fleet=6, ports=12, renown=6)


def test_at_the_round_limit_the_most_points_win_and_a_shared_lead_is_a_draw():
    for picture, winner in (("s.F", 2), ("s.S", None)):
        game = Game(picture, round_limit=2)
        game.next_round()
        assert game.outcome is None
        game.next_round()
        assert game.outcome == Outcome(winner, "round_limit", 2)


def test_no_town_changes_hands_under_another_goal():
    game = Game(SIEGE)
    game.next_round(5)
    assert game.town("2").side == 2


def test_a_faction_that_concedes_leaves_free_ports_and_the_last_one_afloat_wins():
    game = Game("1s.S.t")
    game.give(Concede())
    assert (game.town("1").side, game.world.fleet(1), game.world.turn) == (None, [], 2)
    game.give(Concede())
    assert game.outcome == Outcome(3, "last_afloat", 1)


def buying_iron(goal, buyer, seller):
    """As the round ends, side 1 will have 20 gold of taxes and owe 10 for the iron."""
    game = War(objective="gold", gold=goal, at_war=False)
    game.lay((8, 1), "road", resource="iron")
    game.give(Propose(deal(2, 1, "iron")), Answer(accept=True), EndTurn(), EndTurn())
    game.tune("port", tax=10)
    game.world.factions[1].gold, game.world.factions[2].gold = buyer, seller
    game.give(EndTurn())
    return game


def test_taxes_that_reach_the_sum_do_not_win_if_a_deal_takes_them_in_the_same_step():
    game = buying_iron(900, 885, 0)
    assert (game.gold(), game.outcome) == (895, None)


@pytest.mark.parametrize(("seller", "winner"), [(890, 1), (895, None), (899, 2)])
def test_of_two_that_reach_the_sum_together_the_richer_wins(seller, winner):
    game = buying_iron(900, 895, seller)
    assert (game.gold(), game.outcome) == (905, Outcome(winner, "gold", 2))


def test_a_trade_route_does_not_spend_the_gold_that_has_won():
    game = Game("is.e#S", objective="gold", gold=800)
    ship = game.dock(game.first(), "i")
    ship.stow("spice", 2)
    game.give(Ply(ship.id, (0, 1)))
    assert (game.outcome, ship.cargo) == (Outcome(1, "gold", 1), {})


def test_nor_the_taxes_that_have_won():
    game = Game("1s.....e#i.S #.........##", objective="gold", gold=505)
    game.give(Ply(game.first().id, (game.town("e").id, game.town("i").id)))
    game.next_round()
    assert game.outcome == Outcome(1, "gold", 2)


def test_a_creature_that_only_shares_the_quarrys_name_is_not_the_quarry():
    game = Game("cfc.S", objective="slay", quarry="Crab", lair=(2, 0))
    game.duel(game.first(), game.at(0, 0))
    assert game.outcome is None
    game.next_round()
    game.duel(game.first(), game.at(2, 0))
    assert game.outcome.winner == 1
