"""From the player's choices to a match."""

from game.content.fleet.catalogue import load_catalogue
from game.content.fleet.match_options import usual_faction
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


def new_match(board: LoadedMap[Scenario], opponent: str, seed: int) -> FleetMatch:
    """With the usual factions and a sealed catalogue, which match options may change."""
    state = open_battle(load_catalogue(), board.scenario, {side: usual_faction(side) for side in SIDES}, seed)
    return Match(SPEC, state, ai_seats(opponent, SIDES[1]), seed, info_of(board))


def draw_up(match: FleetMatch) -> None:
    """Each person takes the suggested fleet and the automatic deployment."""
    for side in match.people:
        match.play_on()  # an AI in an earlier seat buys first
        match.give(suggested_fleet(match.view(side)))
        match.give(Ready())
        match.give(automatic_deployment(match.view(side)))
        match.give(Ready())
