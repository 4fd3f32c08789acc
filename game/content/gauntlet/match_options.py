"""The match options of a gauntlet. It has no map: its scenario is the player's captain."""

from game.content.duel.catalogue import load_catalogue
from game.content.match_options.kinds import OneOf
from game.content.match_options.table import MatchOption, OptionTable
from game.rules.gauntlet.road import captains
from game.rules.gauntlet.run import PLAYER
from game.words import tr_later


def _names() -> dict[str, str]:
    armoury = load_catalogue()
    return {key: armoury.rivals[key].name for key in captains(armoury)}


CAPTAIN = MatchOption[str](
    key="captain",
    label=tr_later("Captain"),
    help=tr_later("Whose ship and cards run the gauntlet."),
    kind=OneOf(_names),
    usual=lambda captain, side: captain,
    usually="the first",
)
TABLE = OptionTable[str](
    options=(CAPTAIN,),
    sides=lambda captain: (PLAYER,),
    apply=lambda captain, choices: str(CAPTAIN.chosen(choices, captain)),
    adjust=lambda state, choices: None,
)
