"""What traits are worth while they are borne. What one does at once is rehearsed instead."""

from copy import copy

from game.ai.ground.means import menace, shoots
from game.ai.ground.profile import HIT_POINT
from game.rules.core.grid import Cell, distance
from game.rules.ground import effects as do
from game.rules.ground.battle import Battle
from game.rules.ground.scenario import SIDES
from game.rules.ground.traits.index import PLACED, Borne, traits_of
from game.rules.ground.traits.lookup import BorneByCell, placed_anywhere, used_up
from game.rules.ground.traits.testing import passes
from game.rules.ground.traits.vocabulary import (
    Be,
    Change,
    Exhausted,
    Guarding,
    Passive,
    Trait,
    Under,
    Wounded,
)
from game.rules.ground.unit import Condition, Unit

_IN_THE_FRAY = 5
"""Within so many cells of an enemy, a unit can expect to hit and be hit."""
_ROUNDS_AHEAD = 3
_A_POINT = {"bonus": 14, "dodge": 10, "damage": 100, "armour": 100, "range": 40, "stamina": -40}
"""What a point more of a term is worth for a round in the fray."""
_A_ROUND = {"turn_start": 66, "turn_end": 66, "moved": 50, "hit": 70, "struck": 60, "wounded": 60}
_SELDOM = 20
"""In percent: how often a moment comes in a round, less a share for its not having come yet."""
_BREATH, _SOMETHING = HIT_POINT // 4, HIT_POINT
_SAME_ANYWHERE = Exhausted | Guarding | Under | Wounded


def gap_of(battle: Battle, unit: Unit) -> int:
    return min((distance(unit.cell, enemy.cell) for enemy in battle.enemies_of(unit)), default=0)


def conditions_worth(battle: Battle, unit: Unit) -> int:
    """To its own side."""
    if not unit.conditions:
        return 0
    gap = gap_of(battle, unit)
    return sum(condition_worth(battle, unit, condition, gap) for condition in unit.conditions)


def condition_worth(battle: Battle, unit: Unit, condition: Condition, gap: int = 1) -> int:
    rounds = min(_ROUNDS_AHEAD, -(-condition.turns // len(SIDES)))
    traits = traits_of(battle.catalogue.conditions[condition.name])
    # Its tests may not hold when it comes to it.
    return sum(_worth(battle, unit, one, gap, rounds) // (2 if one.tests else 1) for one in traits)


class Footing:
    """What the traits that come with a place are worth to one unit: terrain, auras, and its own tests."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self._battle, self._ghost, self._start = battle, copy(unit), unit
        self.matters = placed_anywhere(battle, unit)
        self._borne = BorneByCell(battle, unit, PLACED)
        self._enemies = [enemy.cell for enemy in battle.enemies_of(unit)]
        self._settled: dict[str, bool] = {}
        self._worths: dict[tuple[str, int], int] = {}

    def worth(self, cell: Cell) -> int:
        total, gap = 0, None
        for one in self._borne[cell]:
            holds = self._settled.get(one.key)
            if holds is False or not (holds or self._holds(one, cell)):
                continue
            if gap is None:
                gap = min([distance(cell, enemy) for enemy in self._enemies], default=0)
            if (one.key, gap) not in self._worths:
                self._worths[one.key, gap] = _worth(self._battle, self._start, one.trait, gap, 1)
            total += self._worths[one.key, gap]
        return total

    def _holds(self, one: Borne, cell: Cell) -> bool:
        ghost, tests = self._ghost, [test for test in one.trait.tests if not test.needs_other]
        ghost.cell, ghost.moved = cell, self._start.moved or cell != self._start.cell
        holds = not used_up(ghost, one) and all(passes(self._battle, test, ghost, None) for test in tests)
        if all(isinstance(test, _SAME_ANYWHERE) for test in tests):
            self._settled[one.key] = holds
        return holds


def _worth(battle: Battle, unit: Unit, trait: Trait, gap: int, rounds: int) -> int:
    total = 0
    for step in trait.then:
        if isinstance(step, Passive):
            total += _passive(battle, unit, step, gap, rounds)
        else:
            total += _effect(battle, unit, step, rounds) * _A_ROUND.get(trait.when, _SELDOM) // 100
    return total


def _passive(battle: Battle, unit: Unit, step: Passive, gap: int, rounds: int) -> int:
    if isinstance(step, Be) and step.what == "rooted":
        return -rounds * _mobility(battle, unit, gap)
    if not isinstance(step, Change):
        return rounds * _SOMETHING
    if step.what == "speed":
        speed = battle.kind(unit).speed
        return rounds * _mobility(battle, unit, gap) * max(-speed, min(speed, step.by)) // (2 * speed)
    by = -step.by if step.on == "other" else step.by
    if step.what == "armour" and step.on != "other":
        by = max(by, -battle.armour(unit).value)
    return by * rounds * _A_POINT[step.what] * (3 if gap <= 1 else gap <= _IN_THE_FRAY) // 2


def _mobility(battle: Battle, unit: Unit, gap: int) -> int:
    stranded = gap > battle.weapon(unit).range and not shoots(battle, unit)
    return menace(battle, unit) // (2 if stranded else 10)


def _effect(battle: Battle, unit: Unit, effect: do.Effect, rounds: int) -> int:
    """Whatever falls on others is taken to fall as its bearer would wish."""
    if isinstance(effect, do.Surge):
        return sum(abs(_to_taker(battle, unit, inner, rounds)) for inner in effect.effects)
    gain = _to_taker(battle, unit, effect, rounds)
    return abs(gain) if effect.on == "other" else gain


def _to_taker(battle: Battle, unit: Unit, effect: do.Effect, rounds: int) -> int:
    if isinstance(effect, do.Afflict):
        return _SOMETHING * rounds * 2 * leaning(battle, effect.condition)
    if not isinstance(effect, do.Damage | do.Sap | do.Restore):
        return _SOMETHING * rounds * (-1 if isinstance(effect, do.Ignite | do.Crater) else 1)
    amount = rounds * (effect.amount.least + effect.amount.most) // 2
    what = "hp" if isinstance(effect, do.Damage) else effect.what
    left: int = getattr(unit, what)
    price = HIT_POINT if what == "hp" else _BREATH
    if isinstance(effect, do.Restore):
        most: int = getattr(unit.build, what)
        return min(amount, most - left) * price
    return -min(amount, left) * price


def leaning(battle: Battle, condition: str) -> int:
    """1 if a condition is on the whole good to have, and -1 if bad."""
    steps = [step for trait in traits_of(battle.catalogue.conditions[condition]) for step in trait.then]
    return 1 if sum(map(_leaning, steps)) > 0 else -1


def _leaning(step: do.Effect | Passive) -> int:
    if isinstance(step, Change):
        good = ((step.by > 0) != (step.what == "stamina")) != (step.on == "other")
    elif isinstance(step, Be):
        good = step.what != "rooted"
    else:
        good = step.on == "other" or not isinstance(step, do.Damage | do.Sap | do.Ignite)
    return 1 if good else -1
