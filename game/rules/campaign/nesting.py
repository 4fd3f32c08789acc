"""The battle inside a campaign, as its own theatre knows it."""

from game.rules.campaign.war import Fight, State
from game.rules.core.contract import WILD, Decision, Outcome
from game.rules.duel import quick as duel
from game.rules.duel import theatre as duel_rules
from game.rules.fleet import battle as fleet
from game.rules.fleet import theatre as fleet_rules
from game.rules.ground import battle as ground
from game.rules.ground import theatre as ground_rules
from game.rules.sea import world as sea


def chart_state(state: State) -> sea.State:
    assert state.world
    return sea.State(state.world, state.dice)


def field_state(state: State) -> ground.State:
    assert state.field
    return ground.State(state.field, state.dice)


def board_state(state: State) -> fleet.State:
    assert state.board
    return fleet.State(state.models, state.board, state.dice, state.integrity)


def duel_state(state: State) -> duel.State:
    """A copy: a bout never changes, and is replaced whole."""
    bout = state.bout
    assert bout
    return duel.State(state.progress.story.armoury, bout.scenario, state.dice, dict(bout.hands), bout.duel)


def battle_pending(state: State) -> Decision | Outcome:
    """Of the battle's own sides, 1 and 2."""
    if state.field:
        return ground_rules.pending(field_state(state))
    if state.bout:
        return duel_rules.pending(duel_state(state))
    return fleet_rules.pending(board_state(state))


def commander(fight: Fight, inner: int) -> int:
    """The side of the campaign that decides for one of the battle's."""
    side = fight.sides[inner - 1]
    return WILD if side in fight.delegated else side
