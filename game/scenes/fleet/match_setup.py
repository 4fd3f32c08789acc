"""From the player's choices to a match."""

from collections.abc import Mapping

from game.content.fleet.catalogue import load_catalogue
from game.content.loaded import LoadedMap
from game.match.fleet import SPEC, FleetMatch
from game.match.game_info import info_of
from game.match.match import Match
from game.rules.fleet.commands import Ready
from game.rules.fleet.deployment import automatic_deployment
from game.rules.fleet.muster import open_battle
from game.rules.fleet.scenario import SIDES, Scenario
from game.rules.fleet.suggestion import suggested_fleet
from game.scenes.theatres import ai_seats


def usual_factions() -> dict[int, str]:
    factions = list(load_catalogue().factions)
    return {side: factions[number % len(factions)] for number, side in enumerate(SIDES)}


def new_match(
    board: LoadedMap[Scenario], factions: Mapping[int, str], opponent: str, seed: int, *, sealed: bool = True
) -> FleetMatch:
    state = open_battle(load_catalogue(), board.scenario, factions, seed, sealed)
    return Match(SPEC, state, ai_seats(opponent, SIDES[1]), seed, info_of(board))


def draw_up(match: FleetMatch) -> None:
    """Each person takes the suggested fleet and the automatic deployment."""
    for side in match.people:
        match.give(suggested_fleet(match.view(side)))
        match.give(Ready())
        match.give(automatic_deployment(match.view(side)))
        match.give(Ready())
