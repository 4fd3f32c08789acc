"""Blows that have not been rolled yet, and what a unit is still worth once they have been."""

from math import cbrt, sqrt
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.ground.errands import stake_in
from game.ai.ground.means import menace
from game.ai.ground.profile import HIT_POINT
from game.rules.ground.battle import Battle
from game.rules.ground.combat import stamina
from game.rules.ground.combat.aim import Aim
from game.rules.ground.unit import Unit

_ALIVE, _HEALTHY = 1.7, 1.3
"""In turns of its own blows: what it is worth that a unit lives at all, and that it is unhurt."""
USUAL_BLOW = 11
"""The damage of an ordinary hit, before armour."""
_LEAST_BLOW = 4
_LAST_BREATHS = 10
_OTHER_DRAINS = 1.3
"""All the stamina that a fight takes, for each point that hits do."""
_SPENT = 0.3
"""What exhaustion leaves of a unit's blows and spells."""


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
        turn = max(1, menace(battle, replace(unit, stamina=1)))
        self._whole = turn * (stake_in(battle, unit) / 100 if unit.role == "leader" else 1)
        """What a turn of its blows is worth, while it is fresh."""
        self._a_hit_point = HIT_POINT / turn + _HEALTHY / self._most
        blow = max(_LEAST_BLOW, USUAL_BLOW - battle.armour_value(unit))
        self._breath_a_hit_point = _OTHER_DRAINS * stamina.cost(battle, unit, "hit") / blow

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
        worth, vigour = self._whole * (_ALIVE * alive + self._a_hit_point * hp), spared * alive
        if (left := self._stamina - breath) <= 0:
            return spared * _SPENT * worth, vigour * (_SPENT if self._stamina else 1)
        fresh = 1 if left >= _LAST_BREATHS else left / min(_LAST_BREATHS, self._stamina)
        # It fights at full strength until its hit points or its stamina run out, and either may be first.
        lasting = hp / cbrt(1 + (hp * self._breath_a_hit_point / left) ** 3)
        hale = self._whole * (_ALIVE * alive * fresh + self._a_hit_point * lasting)
        return spared * (_SPENT * worth + (1 - _SPENT) * hale), vigour * (_SPENT + (1 - _SPENT) * fresh)
