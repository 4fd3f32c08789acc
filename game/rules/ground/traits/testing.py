"""Whether a trait's tests hold."""

from typing import NamedTuple, Protocol, assert_never

from game.rules.core.grid import distance
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.terrain.field import Field
from game.rules.ground.terrain.footing import beside, dry
from game.rules.ground.traits import vocabulary as words
from game.rules.ground.unit import Unit


class Setting(Protocol):
    """What traits need to know of a battle."""

    catalogue: Catalogue
    field: Field
    units: list[Unit]


class Encounter(NamedTuple):
    """The other party of a moment, and the attack between the two, if there is one."""

    other: Unit
    melee: bool = False
    spell: bool = False


def passes(battle: Setting, test: words.Test, bearer: Unit, met: Encounter | None) -> bool:
    unit = bearer
    if met and test.on == "other":
        unit, met = met.other, met._replace(other=bearer)
    if isinstance(test, words.Above | words.Within | words.Melee | words.Spell):
        return (met is not None and _between(battle, test, unit, met)) != test.negated
    match test:
        case words.Flanked():
            enemies = _others(battle, unit, met, friends=False)
            true = sum(beside(battle.field, unit.cell, enemy.cell) for enemy in enemies) >= 2
        case words.Near():
            others = _others(battle, unit, met, friends=test.who == "friends")
            true = sum(distance(unit.cell, one.cell) <= test.cells for one in others) >= test.count
        case words.Exhausted():
            true = unit.exhausted
        case words.Moved():
            true = unit.moved
        case words.Guarding():
            true = unit.guarding
        case words.Wounded():
            true = 100 * unit.hp <= test.percent * unit.build.hp
        case words.Standing():
            plot = battle.field[unit.cell]
            true = plot.terrain in test.terrains and not dry(plot)
        case words.Under():
            true = any(condition.name == test.condition for condition in unit.conditions)
        case _:
            assert_never(test)
    return true != test.negated


def _between(
    battle: Setting, test: words.Above | words.Within | words.Melee | words.Spell, unit: Unit, met: Encounter
) -> bool:
    if isinstance(test, words.Above):
        return battle.field[unit.cell].floor > battle.field[met.other.cell].floor
    if isinstance(test, words.Within):
        return distance(unit.cell, met.other.cell) <= test.cells
    return met.melee if isinstance(test, words.Melee) else met.spell


def _others(battle: Setting, unit: Unit, met: Encounter | None, *, friends: bool) -> list[Unit]:
    """The other party is taken as given, since it may be a copy that is imagined on another cell."""
    units = (met.other if met and one.id == met.other.id else one for one in battle.units)
    return [one for one in units if one.fighting and one.id != unit.id and (one.side == unit.side) == friends]
