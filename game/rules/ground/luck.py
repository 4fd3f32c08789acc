"""Rehearsing one thing under enough different rolls to know its best and worst."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from math import prod
from typing import NamedTuple

from game.rules.core.dice import HIGHEST, LOWEST, Roller
from game.rules.core.grid import Cell
from game.rules.ground.events import Died, Fell, Hurt, ObstacleHit, Shoved
from game.rules.ground.play import Play

Rehearsal = Callable[[Roller], Play]

_MOST_PLAYS = 300
"""A forecast has to keep up with the pointer."""


class Spread(NamedTuple):
    plays: list[Play]
    """Those of the lowest rolls and of the highest come first."""
    rough: bool = False
    """Traits gave it more ways to go than could be tried."""


def extremes(rehearsal: Rehearsal) -> Spread:
    plays = [rehearsal(LOWEST), rehearsal(HIGHEST)]
    return Spread(plays, any(play.tangled for play in plays))


def spread(rehearsal: Rehearsal) -> Spread:
    (low, high), tangled = extremes(rehearsal)
    plays = [low, high]
    if not tangled and _knocked(low, high):
        plays += _all_but_one(rehearsal)
    if not any(play.tangled for play in plays):
        return Spread(plays)
    if every := _every_roll(rehearsal):
        return Spread([low, high, *every])
    return Spread([low, high, *_all_but_one(rehearsal)], rough=True)


@dataclass
class _Counting:
    """Rolls so far above the least as `above` says, and after those the least."""

    above: list[int]
    faces: list[int] = field(default_factory=list)

    def roll(self, least: int, most: int) -> int:
        self.faces.append(most - least + 1)
        if len(self.above) < len(self.faces):
            self.above.append(0)
        return least + self.above[len(self.faces) - 1]


def _every_roll(rehearsal: Rehearsal) -> list[Play]:
    """Nothing, if there are too many."""
    plays: list[Play] = []
    above: list[int] = []
    while len(plays) < _MOST_PLAYS:
        dice = _Counting(above)
        plays.append(rehearsal(dice))
        if prod(dice.faces) > 4 * _MOST_PLAYS:
            break
        while above and above[-1] + 1 == dice.faces[len(above) - 1]:
            above.pop()
        if not above:
            return plays
        above[-1] += 1
    return []


def _knocked(low: Play, high: Play) -> bool:
    """The worst for a unit may need a low roll elsewhere: a wall that holds is one to be thrown against."""
    knocked = any(
        isinstance(event, Shoved | Fell) or (isinstance(event, Hurt) and event.cause == "slam")
        for event in (*low.events, *high.events)
    )
    return knocked and _turning_points(low) != _turning_points(high)


def _all_but_one(rehearsal: Rehearsal) -> list[Play]:
    plays = []
    for usual, odd in ((LOWEST, HIGHEST), (HIGHEST, LOWEST)):
        for exception in count():
            dice = _AllButOne(usual, odd, exception)
            plays.append(rehearsal(dice))
            if dice.rolled <= exception + 1:
                break
    return plays


@dataclass
class _AllButOne:
    usual: Roller
    odd: Roller
    exception: int
    rolled: int = 0

    def roll(self, least: int, most: int) -> int:
        self.rolled += 1
        return (self.odd if self.rolled == self.exception + 1 else self.usual).roll(least, most)


def _turning_points(play: Play) -> list[tuple[int, int | Cell]]:
    """Who dies and what breaks, and when."""
    return [
        (moment, event.unit if isinstance(event, Died) else event.cell)
        for moment, event in enumerate(play.events)
        if isinstance(event, Died) or (isinstance(event, ObstacleHit) and event.broke)
    ]
