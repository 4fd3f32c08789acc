from msgspec.structs import replace

from game.rules.gauntlet.commands import SailOn, TakeCard, TakeRepair, TakeSkill
from tests.conformance import duel
from tests.gauntlet.roads import opened

SEEDS = range(2)
new_game, wanted = opened, duel.wanted


def wild_commands(dice):
    card = TakeCard(dice.pick(["gale", "tide", "bite"]), dice.pick([None, -1, 0, 6]))
    return [*duel.wild_commands(dice), SailOn(), TakeRepair(), TakeSkill(dice.pick(["joiner", ""])), card]


def tamper(state, side, dice):
    """As in a duel, and so are the cards aboard of every captain on the road."""
    duel.tamper(state, side, dice)
    road = tuple(
        one if one.entrant.combatant.face_up else replace(one, entrant=replace(one.entrant, aboard=()))
        for one in state.run.road
    )
    state.run = replace(state.run, road=road)


def spoil(state):
    state.run = replace(state.run, beaten=99)
