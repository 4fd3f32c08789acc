"""Whole games. A match raises `Refused` at any illegal command, so finishing one proves them all legal."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.match.ground import SPEC
from game.match.match import Match
from game.rules.core.contract import ROUND_LIMIT
from game.rules.ground.battle import State
from tests.ai.turns import decision, thinking_levels
from tests.boards import board, give

FIELD = """
    A . " " .  ~ .  1 2 X
    . . " T .  = .  1 2 .
    B . - . +  + o  . 1 Y
    . c . . +  + .  - . .
    C . s s w  ~ #  # . Z
"""
CAST = {"B": "mage", "C": "archer", "X": "mage", "Y": "brute", "Z": "bird"}


def game(levels, seed, **settings):
    state = board(FIELD, seed=seed, **CAST | settings)
    match = Match(SPEC, state, dict(enumerate(levels, start=1)), seed)
    return match.play_on(), match


@thinking_levels
@pytest.mark.parametrize("objective", ["rout", "slay", "reach", "survive", "hold"])
def test_games_are_legal_and_decisive(level, objective):
    settings = {"objective": objective, "objective_rounds": 3, "seekers": (1,), "Y": ("brute", "leader")}
    for seed in range(2):
        assert game((level, level), seed, **settings)[0].reason != ROUND_LIMIT


@thinking_levels
def test_it_beats_random_from_either_seat(level):
    cast = {"Y": "soldier", "Z": "archer"}
    assert [game((level, "random"), seed, **cast)[0].winner for seed in range(3)] == [1] * 3
    assert [game(("random", level), seed, **cast)[0].winner for seed in range(3)] == [2] * 3


@thinking_levels
def test_thinking_changes_nothing_and_remembers_nothing(level):
    state = board(FIELD, **CAST)
    first = decision(state, level)
    game((level, level), seed=9)
    assert decision(state, level) == first
    assert state == board(FIELD, **CAST)


def test_a_game_repeats_in_another_process_whatever_the_hash_seed():
    script = "from tests.ai.test_games import game; print(game(('normal', 'hard'), 5)[1].commands)"
    here = str(game(("normal", "hard"), 5)[1].commands)
    for hash_seed in ("1", "2"):
        elsewhere = subprocess.run(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            capture_output=True,
            text=True,
            check=True,
        )
        assert elsewhere.stdout.strip() == here


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_what_is_remembered_of_a_changing_field_alters_no_decision(level):
    """A copy of the catalogue is a stranger to every cache, so its game is surveyed afresh each time."""
    state = board(FIELD, **CAST)
    remembered = []
    while not state.battle.outcome:
        before = state.battle.copy()
        remembered.append((before, decision(state, level)))
        give(state, remembered[-1][1])
    assert state.battle.field != state.battle.scenario.field
    for battle, command in remembered:
        battle.catalogue = replace(battle.catalogue)
        assert decision(State(battle, state.dice), level) == command
