"""The command that plays `hard` against a `hard` that does without one rule."""

import pytest

from game.ai.ground.levels import POLICIES
from game.ai.policy import decided
from game.content.folders import MAPS
from game.content.ground.catalogue import load_catalogue
from game.match.agreement import agree_on
from game.match.match import Match
from game.match.record import GameInfo
from game.rules.core.dice import Dice
from game.rules.ground import theatre
from game.rules.ground.commands import EndTurn, Move, Use
from tests.boards import board, view
from tools.benchmarks.ablation import AblatedRunner, Result, ablations_of
from tools.benchmarks.ablations.blindness import blind


def answering(command_for):
    def decide(view, dice):
        yield
        return command_for(view)

    return decide


def test_only_the_whole_ai_pushes_an_enemy_into_deep_water():
    state = board("1A 1X 0~", catalogue=load_catalogue(), A="knight", X="ogre")
    whole, denied = (
        decided(policy(view(state), Dice.seeded(0)))
        for policy in (POLICIES["hard"], ablations_of("ground")["pushing"].policy)
    )
    assert whole == Use(0, "bash", (1, 0)) != denied
    assert theatre.check(view(state), denied) is None


def test_only_the_whole_ai_keeps_its_last_breath():
    def first(policy):
        state = board("A X", catalogue=load_catalogue(), A="duelist", X="breaker")
        state.battle.units[0].stamina = 24
        return decided(policy(view(state), Dice.seeded(1)))

    assert (
        first(ablations_of("ground")["stamina"].policy) == Use(0, "lunge", (1, 0)) != first(POLICIES["hard"])
    )


@pytest.mark.parametrize("rule", ablations_of("ground"))
def test_each_rule_can_be_taken_out_of_the_stock_data(rule):
    seen = view(board("A . X", catalogue=load_catalogue(), A="mage", X="ogre"))
    assert theatre.check(seen, decided(ablations_of("ground")[rule].policy(seen, Dice.seeded(0)))) is None


def test_a_blind_command_that_would_be_refused_costs_no_action():
    seen = view(board("1A 1. 1. 1X"))
    policy = answering(lambda shown: EndTurn() if shown is seen else Move(0, (3, 0)))
    assert decided(blind(theatre, policy, lambda real: None)(seen, Dice.seeded(0))) == EndTurn()


@pytest.mark.parametrize(("win_rate", "matters"), [(0.4, True), (0.405, False)])
def test_a_rule_matters_if_whoever_ignores_it_wins_two_in_five_at_most(win_rate, matters):
    result = Result("height", 200, 0, win_rate, (0.3, 0.5), "Move", 1, 2)
    assert (result.matters, "MISSED" in str(result)) == (matters, not matters)


def chart_commands(level, rounds):
    loaded, _ = agree_on(MAPS / "sea" / "mirror.tmx", [("monsters", "none")])
    spec = AblatedRunner("sea", loaded.scenario, GameInfo()).spec()
    match = Match(spec, spec.open(loaded.scenario, 1), {1: level, 2: "easy"}, 1, recorded=False)
    while match.pending().round <= rounds:
        match.think()
    return {type(step.command).__name__ for step in match.steps if step.side == 1}


def test_an_ai_that_is_denied_trade_sails_but_buys_no_cargo():
    assert chart_commands("hard", 3) >= {"Buy", "Sail"}
    assert chart_commands("trade", 3) & {"Buy", "Sail"} == {"Sail"}
