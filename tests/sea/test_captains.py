import pytest
from msgspec.structs import replace

from game.content.folders import MAPS
from game.content.theatres import load_map, shipped_maps
from game.match.match import Match
from game.match.sea import SPEC
from game.rules.core.contract import WILD, Outcome
from game.rules.sea import theatre
from game.rules.sea.chart import steps
from game.rules.sea.commands import Attack, Buy, EndTurn, RepairHull, Sail, Sell
from game.rules.sea.sailing.ship import Stowed
from tests.sea.charts import Game, only


def orders_of(game, level, rounds=1):
    """What side 1 and the wild order in so many rounds, while side 2 only defends itself."""
    match = Match(SPEC, game.state, {1: level, 2: "easy"}, seed=1, recorded=False)
    while not game.outcome and game.world.round <= rounds:
        if game.world.turn == 2 and not game.world.fight:
            match.give(EndTurn())
        else:
            match.think()
    return {side: [step.command for step in match.steps if step.side == side] for side in (1, WILD)}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
class TestEveryCaptain:
    def test_explores(self, level):
        game = Game("s..............#S", foggy=True)
        orders_of(game, level, 4)
        assert game.view().world.chart.terrain((14, 0)) == "sea"

    def test_trades_at_a_profit(self, level):
        game = Game("es...i######S")
        orders = orders_of(game, level, 4)[1]
        assert (only(Buy, orders)[0].good, only(Sell, orders)[0].good) == ("spice", "spice")
        assert game.gold() > 500

    def test_makes_for_port_when_hurt_and_repairs(self, level):
        game = Game("p...s#####S")
        game.first().durability = 2
        assert only(RepairHull, orders_of(game, level)[1]) == [RepairHull(1, 8)]

    def test_attacks_the_weak_and_not_the_strong(self, level):
        assert only(Attack, orders_of(Game("f.c########S"), level)[1]) == [Attack(1, 0)]
        assert only(Attack, orders_of(Game("s.F"), level)[1]) == []

    def test_improves_a_warship(self, level):
        game = Game("pf##########S")
        game.world.factions[1].gold = 2000
        ship = game.dock(game.first(), "p")
        ship.cards = (Stowed("spark", 2),) * 3
        orders_of(game, level)
        assert "blaze" in [ship.cards[place].kind for place in ship.hand]

    def test_goes_after_the_goal(self, level):
        game = Game("1f............2 ...............", objective="capitals")
        orders_of(game, level, 30)
        assert (game.outcome.winner, game.outcome.reason) == (1, "capitals")


def test_only_aggressive_creatures_hunt():
    for sign, attacks in (("c", []), ("C", [Attack(0, 1)])):
        game = Game(f"s.{sign}#######S")
        game.give(EndTurn())
        assert only(Attack, orders_of(game, "easy")[WILD]) == attacks


def test_creatures_keep_to_their_waters():
    game = Game("s#####.......m.......#####S")
    voyages = only(Sail, orders_of(game, "easy", 20)[WILD])
    assert len(voyages) == 20
    assert max(steps(voyage.cell, (13, 0)) for voyage in voyages) <= 4


@pytest.mark.parametrize("side", [1, 2])
def test_normal_beats_random_on_the_mirror(side):
    state = SPEC.open(load_map(MAPS / "sea" / "mirror.tmx").scenario, side)
    match = Match(SPEC, state, {side: "normal", 3 - side: "random"}, side, recorded=False)
    assert match.play_on().winner == side


@pytest.mark.parametrize("path", shipped_maps("sea"), ids=lambda path: path.stem)
def test_the_captains_can_play_every_shipped_chart(path):
    state = SPEC.open(replace(load_map(path).scenario, round_limit=15), 1)
    match = Match(SPEC, state, {1: "normal", 2: "hard", 3: "random", 4: "easy"}, 1, recorded=False)
    assert isinstance(match.play_on(), Outcome)
    assert list(theatre.flaws(state)) == []
