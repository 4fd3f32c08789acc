"""From the player's choices to a match."""

from collections.abc import Mapping

from game.content.loaded import LoadedMap
from game.match.game_info import info_of
from game.match.match import Match
from game.match.sea import SPEC, SeaMatch
from game.rules.sea.scenario import Scenario


def new_match(loaded: LoadedMap[Scenario], levels: Mapping[int, str], seed: int) -> SeaMatch:
    """`levels` names the AI of each faction that no person plays."""
    return Match(SPEC, SPEC.open(loaded.scenario, seed), levels, seed, info_of(loaded))
