from game.rules.core.contract import WILD, Outcome
from game.rules.sea.commands import Build, Concede, EndTurn, Sell
from game.rules.sea.goals import Points, points, progress
from tests.sea.charts import Game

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
