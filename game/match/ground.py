"""Seating people and AIs at a ground battle."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict

from game.ai.ground.levels import MINDS
from game.match.match import Match
from game.match.series import Fixture, Game
from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.ground import theatre
from game.rules.ground.battle import State, View
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.commands import Command
from game.rules.ground.events import Event
from game.rules.ground.muster import open_battle, parties_of
from game.rules.ground.scenario import SIDES, Scenario
from game.rules.ground.tally import tally

GroundMatch = Match[State, View, Command, Event]


def ground_match(state: State, levels: Mapping[int, str], seed: int) -> GroundMatch:
    """`levels` names the AI of each side that no person plays."""
    seats = {side: MINDS[levels[side]] if side in levels else None for side in SIDES}
    return Match(theatre, state, seats, seed)


def players_side(scenario: Scenario) -> int:
    """Alone, a person takes the first side that brings a party."""
    return min(scenario.deploy, default=SIDES[0])


def play_fixture(catalogue: Catalogue, scenario: Scenario, fixture: Fixture) -> Game:
    """The seed also draws the party, so that a series tries every class."""
    parties = parties_of(catalogue, scenario, Dice.seeded(fixture.seed, 0, 0))
    state = open_battle(catalogue, scenario, parties, fixture.seed)
    match = ground_match(state, {side: fixture.level(side) for side in SIDES}, fixture.seed)
    outcome = match.play_on()
    assert isinstance(outcome, Outcome)
    counts: Counter[str] = Counter()
    for rolls in tally(match.view(SIDES[0]).battle, match.events[SIDES[0]]).values():
        counts.update(asdict(rolls))
    return Game(fixture, outcome, match.digest(), counts)
