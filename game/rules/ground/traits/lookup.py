"""The one place that says which traits a unit has, and what they add up to."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from game.rules.core.grid import Cell, disc, distance
from game.rules.ground.terrain.footing import dry
from game.rules.ground.traits.index import ANY, DEALING, PLACED, TAKING, Borne, Index, index_of, recent
from game.rules.ground.traits.testing import Encounter, Setting, passes
from game.rules.ground.traits.vocabulary import (
    ATTACKERS_TERMS,
    DEFENDERS_TERMS,
    Change,
    Resist,
    Roll,
    State,
    Term,
)
from game.rules.ground.unit import Unit


class Part(NamedTuple):
    """What one trait adds to one term of an attack."""

    name: str
    term: Term
    by: int


def borne(battle: Setting, unit: Unit, question: str) -> Sequence[Borne]:
    """Its own, and those of its conditions, the ground and auras, whether or not their tests hold."""
    # This is the AI's most frequent call, so the usual case saves a call of its own.
    index = recent[0] if recent and recent[0].catalogue is battle.catalogue else index_of(battle.catalogue)
    if question not in index.asked:
        return ()
    own = index.characters[unit.character].own
    found = own.get(question, ())
    for condition in unit.conditions:
        found += index.conditions[condition.name].own.get(question, ())
    if question in index.underfoot and "flying" not in own and not dry(plot := battle.field[unit.cell]):
        found += index.terrains[plot.terrain].get(question, ())
    if question in index.lent and (lenders := _lenders(index, battle)):
        found += _lent(index, lenders, unit, question)
    return found


class BorneByCell(dict[Cell, Sequence[Borne]]):
    """What `borne` would say with the unit on each cell. It is asked only once for all the plain ones."""

    def __init__(self, battle: Setting, unit: Unit, question: str) -> None:
        self._battle, self._ghost, self._question = battle, copy(unit), question
        self._index = index = index_of(battle.catalogue)
        self._in_auras = {
            cell
            for lender in _lenders(index, battle)
            for one in _auras(index, lender, question)
            if one.trait.aura
            for cell in disc(lender.cell, one.trait.aura.cells)
        }
        self._underfoot = question in index.underfoot
        self._plain: Sequence[Borne] | None = None

    def __missing__(self, cell: Cell) -> Sequence[Borne]:
        special = cell in self._in_auras or (
            self._underfoot and self._index.terrains.get(self._battle.field[cell].terrain)
        )
        if not special and self._plain is not None:
            return self._plain
        self._ghost.cell = cell
        found = self[cell] = borne(self._battle, self._ghost, self._question)
        if not special:
            self._plain = found
        return found


def _lent(index: Index, lenders: list[Unit], unit: Unit, question: str) -> tuple[Borne, ...]:
    """The same aura from two neighbours counts once."""
    found = {}
    for lender in lenders:
        for one in _auras(index, lender, question) if lender.id != unit.id else ():
            aura, who = one.trait.aura, "friends" if lender.side == unit.side else "enemies"
            if aura and aura.who == who and distance(lender.cell, unit.cell) <= aura.cells:
                found[one.key] = one
    return tuple(found.values())


def _lenders(index: Index, battle: Setting) -> list[Unit]:
    """All who may have an aura."""
    units = battle.units
    places = index.lenders([unit.character for unit in units])
    if index.lent_by_conditions:
        places = places + [unit.id for unit in units if unit.conditions]
    return [units[at] for at in places if units[at].fighting] if places else []


def _auras(index: Index, lender: Unit, question: str) -> tuple[Borne, ...]:
    auras = index.characters[lender.character].lent.get(question, ())
    for condition in lender.conditions:
        auras += index.conditions[condition.name].lent.get(question, ())
    return auras


def in_force(battle: Setting, unit: Unit, question: str, met: Encounter | None = None) -> Sequence[Borne]:
    """Those that are not used up, and whose tests hold."""
    found = borne(battle, unit, question)
    return found and _holding(battle, unit, found, met)


def _holding(battle: Setting, unit: Unit, found: Sequence[Borne], met: Encounter | None) -> list[Borne]:
    return [
        one
        for one in found
        if not (one.trait.once and used_up(unit, one))
        and all(passes(battle, test, unit, met) for test in one.trait.tests)
    ]


def used_up(unit: Unit, one: Borne) -> bool:
    return one.key in unit.used_this_turn or one.key in unit.used


def use_up(unit: Unit, one: Borne) -> None:
    if one.trait.once == "turn":
        unit.used_this_turn += (one.key,)
    elif one.trait.once == "battle":
        unit.used += (one.key,)


def is_(battle: Setting, unit: Unit, state: State) -> bool:
    return bool(in_force(battle, unit, state))


def resists(battle: Setting, unit: Unit, condition: str) -> bool:
    steps = (step for one in in_force(battle, unit, "resist") for step in one.trait.then)
    return any(isinstance(step, Resist) and step.condition == condition for step in steps)


def change(battle: Setting, unit: Unit, term: Term, drain: str = "") -> int:
    """By what holds always. `drain` says which cost in stamina."""
    if not (found := borne(battle, unit, term)):
        return 0
    total = 0
    for one in _holding(battle, unit, found, None):
        for step in one.trait.then:
            if isinstance(step, Change) and step.what == term:
                total += step.by * (step.of == drain if step.of else drain != "flee")
    return total


def parts_of(traits: Sequence[Borne], roll: Roll) -> list[Part]:
    """What these traits of the attacker, or of the defender, add to an attack."""
    return [
        Part(one.name, step.what, step.by)
        for one in traits
        for step in one.trait.then
        if isinstance(step, Change) and (one.trait.when == roll or _counts(step.what, roll))
    ]


def _counts(term: Term, roll: Roll) -> bool:
    return term in (ATTACKERS_TERMS if roll == "attacking" else DEFENDERS_TERMS)


def hit_sets_off(battle: Setting, attacker: Unit, target: Unit) -> bool:
    """Some trait may act on a hit, or on the death that it may bring."""
    if borne(battle, attacker, DEALING) or borne(battle, target, TAKING):
        return True
    return "friend_falls" in index_of(battle.catalogue).asked and any(
        one.side == target.side and one.fighting and borne(battle, one, "friend_falls")
        for one in battle.units
    )


def miss_sets_off(battle: Setting, attacker: Unit, target: Unit) -> bool:
    own = borne(battle, attacker, "miss") or borne(battle, attacker, "cast")
    return bool(own or borne(battle, target, "dodged"))


def placed_anywhere(battle: Setting, unit: Unit) -> bool:
    """Its traits may not be the same on every cell."""
    index = index_of(battle.catalogue)
    if PLACED not in index.asked:
        return False
    if borne(battle, unit, PLACED) or index.any_underfoot(battle.field):
        return True
    return any(_auras(index, lender, ANY) for lender in _lenders(index, battle))


def traits_on(battle: Setting, unit: Unit) -> list[Borne]:
    """All that it bears, and the auras that it gives to others."""
    index = index_of(battle.catalogue)
    auras = _auras(index, unit, ANY)
    return list({one.key: one for one in (*borne(battle, unit, ANY), *auras)}.values())
