"""The enemy's answer to a turn: whom each foe sets on, and what that costs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.ai.ground.foresight.harm import Harm, Life

Blows = dict[int, Harm]
"""One foe's whole turn, by the id of each unit that suffers: its mark first."""

_AS_GOOD_AS_DEAD = 0.2


class Fate(NamedTuple):
    harm: Harm
    worth: float
    vigour: float


def worst_reply(
    choices: Sequence[Sequence[Blows]], lives: Mapping[int, Life], fates: dict[int, Fate]
) -> dict[int, Fate]:
    """Either each foe does the worst that it can by itself, or they gang up on whoever is most exposed."""
    replies = [_reply(choices, lives, fates, None)]
    piled: dict[int, Harm] = {}
    for choice in choices:
        for blows in choice:
            mark = next(iter(blows))
            piled[mark] = piled.get(mark, fates[mark].harm).plus(blows[mark])
    left = {mark: lives[mark].after(harm)[1] for mark, harm in piled.items() if harm.spared == 1}
    if (
        left
        and left[exposed := min(left, key=left.__getitem__)] < replies[0][exposed].vigour - _AS_GOOD_AS_DEAD
    ):
        replies.append(_reply(choices, lives, fates, exposed))
    return min(replies, key=lambda reply: sum(fate.worth for fate in reply.values()))


def _reply(
    choices: Sequence[Sequence[Blows]], lives: Mapping[int, Life], fates: dict[int, Fate], mark: int | None
) -> dict[int, Fate]:
    fates = dict(fates)
    for choice in choices:
        if mark is not None and fates[mark].vigour > _AS_GOOD_AS_DEAD:
            choice = [b for b in choice if mark in b or any(h.spared < 1 for h in b.values())] or choice
        most, worst = 0.0, {}
        for blows in choice:
            loss, struck = 0.0, {}
            for number, blow in blows.items():
                harm = fates[number].harm.plus(blow)
                struck[number] = fate = Fate(harm, *lives[number].after(harm))
                loss += fates[number].worth - fate.worth
            if loss > most:
                most, worst = loss, struck
        fates |= worst
    return fates
