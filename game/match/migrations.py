"""Brings the saves and replays of older releases up to today's format.

To change the format: add a step here, add a frozen sample of the new version for each theatre to the
tests, and leave the old samples as they are.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

import msgspec

from game.match.changes import Change, Json, as_json, changed, changes

Migration = Callable[[Json], Json]

STEPS: tuple[Migration, ...] = ()
"""The first takes a whole file's data from version 1 to 2, the next from 2 to 3, and so on."""


def current_version() -> int:
    return len(STEPS) + 1


def migrated(document: Json) -> Json:
    for step in STEPS[document["version"] - 1 :]:
        document = step(document) | {"version": document["version"] + 1}
    return document


def with_each_state(game: Json, convert: Callable[[Json], Json]) -> Json:
    """For a step that changes the state's shape: converts the present state and every earlier one."""
    states = [game["state"]]
    for step in reversed(game["steps"]):
        back: Sequence[Change] = msgspec.convert(step["back"], list[Change])
        states.append(changed(states[-1], back))
    converted = [convert(as_json(state)) for state in reversed(states)]
    steps = [
        step | {"back": as_json(list(changes(after, before)))}
        for step, (before, after) in zip(game["steps"], pairwise(converted), strict=True)
    ]
    return game | {"state": converted[-1], "steps": steps}
