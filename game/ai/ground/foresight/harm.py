"""Blows that have not been rolled yet, and what a unit is still worth once they have been."""

from math import sqrt
from typing import NamedTuple

from game.ai.ground.errands import stake_in
from game.ai.ground.means import menace
from game.ai.ground.profile import HIT_POINT
from game.rules.ground.battle import Battle
from game.rules.ground.combat.aim import Aim
from game.rules.ground.unit import Unit

_ALIVE, _HEALTHY = 1.6, 0.8
"""In turns of its own blows: what it is worth that a unit lives at all, and that it is unhurt."""
_BREATH = 0.04 * HIT_POINT
_LAST_BREATHS = 5
_SPENT = 0.3
"""What exhaustion leaves of a unit's blows."""


class Harm(NamedTuple):
    """Kept as odds, so that one look ahead stands for every way in which the dice can fall."""

    mean: float = 0
    """Of the damage. Healing counts against it."""
    variance: float = 0
    breath: float = 0
    spared: float = 1
    """The chance of not being drowned."""

    def plus(self, more: "Harm", times: float = 1) -> "Harm":
        mean, variance, breath, spared = more
        if spared < 1:  # one try at most is counted, since a ledge is rarely there for a second
            spared = 1 - (1 - spared) * min(times, 1)
        return Harm(
            self[0] + mean * times, self[1] + variance * times, self[2] + breath * times, self[3] * spared
        )


UNHARMED = Harm()


def harm_of(aimed: Aim, more: float = 0, breath: float = 0) -> Harm:
    """Of one roll to hit. A hit also does `more` damage, and takes so much breath."""
    hit, critical = aimed.odds.hit / 100, aimed.odds.critical / 100
    plain, doubled = sum(aimed.damage_range()) / 2 + more, sum(aimed.damage_range(critical=True)) / 2 + more
    mean = hit * (plain + (doubled - plain) * critical)
    square = hit * (plain * plain * (1 - critical) + doubled * doubled * critical)
    return Harm(mean, max(0, square - mean * mean) + hit, breath * hit)


class Life:
    def __init__(self, battle: Battle, unit: Unit) -> None:
        self._hp, self._most, self._stamina = unit.hp, unit.build.hp, unit.stamina
        self._menace = menace(battle, unit)
        self._stake = stake_in(battle, unit) / 100 if unit.role == "leader" else 1

    def after(self, harm: Harm) -> tuple[float, float]:
        """What it is worth, and what share of its present blows it can still be expected to deal."""
        mean, variance, breath, spared = harm
        hp, spread = self._hp - mean, 1.8 * sqrt(variance) + 0.5
        alive = (hp - 0.5 + spread) / (2 * spread)
        if alive <= 0:
            return 0, 0
        if alive < 1:
            hp = alive * (hp + spread) / 2
        else:
            alive, hp = 1, min(hp, self._most)
        stamina, vigour = max(0, self._stamina - breath), spared
        if stamina < _LAST_BREATHS and self._stamina:
            vigour *= _SPENT + (1 - _SPENT) * stamina / min(_LAST_BREATHS, self._stamina)
        health = hp / self._most
        turns = _ALIVE * alive + _HEALTHY * health * (1.5 - health / 2)
        worth = spared * (hp * HIT_POINT + alive * stamina * _BREATH) + vigour * turns * self._menace
        return worth * self._stake, vigour * alive
