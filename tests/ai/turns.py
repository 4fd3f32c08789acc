"""Letting an AI play on a tiny board."""

import pytest
from msgspec.structs import replace

from game.ai.ground.levels import POLICIES
from game.ai.policy import decided
from game.rules.core.dice import Dice
from game.rules.ground.commands import EndTurn, Ready
from tests.boards import CATALOGUE, give, pass_turns, unit, view

thinking_levels = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def decision(state, level, seed=0):
    return decided(POLICIES[level](view(state), Dice.seeded(seed)))


def turn(state, level):
    """Play one turn, or one deployment, and return its commands but the last."""
    commands = []
    while not state.battle.outcome:
        command = decision(state, level, state.battle.round)
        give(state, command)
        if isinstance(command, EndTurn | Ready):
            break
        commands.append(command)
    return commands


def rounds(state, level, count):
    """The side whose turn it is plays so many rounds, and the other does nothing."""
    commands = []
    for _ in range(count):
        commands += turn(state, level)
        if state.battle.outcome:
            break
        pass_turns(state)
    return commands


def altered(state, names, **changes):
    for name in names:
        for field, value in changes.items():
            setattr(unit(state, name), field, value)
    return state


def bare(state):
    """Without bombs and items."""
    for fighter in state.battle.units:
        fighter.pack = ()
    return state


def knowing(*spells, **new):
    """A catalogue whose mage has only these spells."""
    mage = replace(CATALOGUE.heroes["mage"], spells=(*spells, *new))
    return replace(CATALOGUE, heroes=CATALOGUE.heroes | {"mage": mage}, spells=CATALOGUE.spells | new)


def lane(start, length, end):
    """A row with `length` cells of grass between its two ends."""
    return " ".join([start, *"." * length, end])
