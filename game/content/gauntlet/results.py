"""The results of a player's gauntlets."""

import json
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct

from game.content.result_files import Count, ResultFiles, Seed, Words
from game.faults import Fault
from game.rules.gauntlet.run import Ending


class RunResult(Struct, frozen=True, kw_only=True):
    game: str
    """The same for every ending that was reached from saves of one gauntlet."""
    captain: Words
    ending: Ending
    beaten: Count
    foes: Count
    defeats: Count
    durability: Count
    seed: Seed
    modded: bool
    day: date

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.beaten, -self.defeats, self.durability


class Results(NamedTuple):
    best: list[RunResult]
    """One for each gauntlet: the best first, and between equals the earlier."""
    faults: tuple[Fault, ...]
    """Of the files that cannot be read. They are left as they are."""


_FILES = ResultFiles(
    folder="gauntlets",
    format="starkeel gauntlet",
    version=1,
    shape=RunResult,
    what="the result of a Starkeel gauntlet",
)


def keep_result(result: RunResult) -> None:
    """Nothing happens if it is kept already. Raises BadFile."""
    identity = sha256(json.dumps([result.game, result.merit]).encode()).hexdigest()[:16]
    _FILES.keep(identity, result)


def read_results() -> Results:
    found, faults = _FILES.read_all()
    best: dict[str, RunResult] = {}
    for result in sorted(found, key=lambda one: (one.merit, -one.day.toordinal()), reverse=True):
        best.setdefault(result.game, result)
    return Results(list(best.values()), faults)
