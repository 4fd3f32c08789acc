"""Small ground games for the tests of saves."""

import gzip
import json

from game.match import files
from game.match.ground import SPEC
from game.match.match import Match
from game.match.record import GameInfo
from game.rules.ground.commands import Move, Strike
from tests.boards import board


def skirmish(levels=None):
    match = Match(SPEC, board("A . . X\nB . . Y"), levels or {}, 1, GameInfo("Skirmish"))
    match.give(Move(0, (2, 0)))
    match.give(Strike(0, (3, 0)))
    match.give(Move(1, (1, 1)))
    return match


def saved(path, match=None):
    files.write(path, files.document("save", (match or skirmish()).record()))
    return path


def rewritten(path, edit):
    """As someone would with gunzip and an editor. `edit` gets the header, with the state and steps in it."""
    header, thumbnail, state, *steps = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    edit(data := header | {"state": state, "history": steps})
    state, steps = data.pop("state"), data.pop("history")
    lines = "".join(json.dumps(line) + "\n" for line in (data, thumbnail, state, *steps))
    path.write_bytes(gzip.compress(lines.encode()))
    return path
