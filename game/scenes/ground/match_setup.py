"""From the player's choices to a match."""

from collections.abc import Mapping

from game.content.ground.catalogue import load_catalogue
from game.content.loaded import LoadedMap
from game.match.game_info import info_of
from game.match.ground import SPEC, GroundMatch, players_side
from game.match.match import Match
from game.rules.ground.battle import other
from game.rules.ground.muster import Party, open_battle
from game.rules.ground.scenario import Scenario
from game.scenes.theatres import ai_seats


def new_match(
    ground: LoadedMap[Scenario], parties: Mapping[int, Party], opponent: str, seed: int
) -> GroundMatch:
    levels = ai_seats(opponent, other(players_side(ground.scenario)))
    state = open_battle(load_catalogue(), ground.scenario, parties, seed)
    return Match(SPEC, state, levels, seed, info_of(ground))
