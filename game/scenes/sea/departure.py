"""From the player's choices to a match."""

from collections.abc import Mapping

from game.content.loaded import LoadedMap
from game.match.billing import billing_of
from game.match.match import Match
from game.match.sea import STAGING, SeaMatch
from game.rules.sea.scenario import Scenario


def departure(loaded: LoadedMap[Scenario], levels: Mapping[int, str], seed: int) -> SeaMatch:
    """`levels` names the AI of each faction that no person plays."""
    return Match(STAGING, STAGING.open(loaded.scenario, seed), levels, seed, billing_of(loaded))
