"""From a file and the match options that were typed for it, to what a game is opened from."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from game.content.games import load_game
from game.content.loaded import LoadedMap
from game.content.match_options.kinds import Value
from game.match.match_options import PLAYER, OptionSheet, Typed, early
from game.match.theatres import spec_of

_FOE = 2


class Agreement(NamedTuple):
    loaded: LoadedMap[Any]
    """Its scenario is as the options leave it."""
    choices: dict[str, Value]
    """For `Match.agree`."""


def sheet_of(loaded: LoadedMap[Any]) -> OptionSheet[Any]:
    return OptionSheet(spec_of(loaded.theatre).match_options, loaded.scenario)


def agree_on(
    path: Path, typed: Typed, conquest: bool = False, difficulty: str = "", foe: str = ""
) -> Agreement:
    """The last three are `load_game`'s. Raises BadFile and BadOption."""
    loaded = load_game(path, conquest, difficulty, early(typed, PLAYER, _FOE) or foe)
    sheet = sheet_of(loaded)
    choices = sheet.read(typed)
    return Agreement(replace(loaded, scenario=sheet.scenario(choices)), choices)
