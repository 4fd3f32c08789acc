"""What a unit has to work with, read from effects so that a mod's spells are understood too."""

from types import UnionType

from game.rules.ground.battle import Battle
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.commands import Use
from game.rules.ground.effects import Effect, Pull, Push
from game.rules.ground.legality import check_means
from game.rules.ground.unit import Unit


def powers(battle: Battle, unit: Unit) -> dict[str, tuple[Effect, ...]]:
    """The effects of each spell, bomb and item that it can still pay for."""
    carried = ((name, battle.catalogue.power(name)) for name in (*battle.kind(unit).spells, *unit.pack))
    return {name: power.effects for name, power in carried if power.mana <= unit.mana}


def usable_now(battle: Battle, unit: Unit) -> list[Use]:
    patterns = (Use(unit.id, name, unit.cell) for name in powers(battle, unit))
    return [use for use in patterns if not check_means(battle, unit, use)]


def area_effects(battle: Battle, unit: Unit) -> tuple[Effect, ...]:
    """Everything that it can bring down on a cell of its choice."""
    return tuple(
        effect
        for name, effects in powers(battle, unit).items()
        if battle.catalogue.power(name).target == "cell"
        for effect in effects
    )


def does(effects: tuple[Effect, ...], what: type | UnionType) -> bool:
    return any(isinstance(effect, what) for effect in effects)


def throw_of(effects: tuple[Effect, ...]) -> int:
    """How many cells these can push or pull someone."""
    return max((effect.cells for effect in effects if isinstance(effect, Push | Pull)), default=0)


def longest_throw(battle: Battle, unit: Unit) -> int:
    return max(map(throw_of, (battle.weapon(unit).effects, *powers(battle, unit).values())))


def shoots(battle: Battle, unit: Unit) -> bool:
    return reach_of(battle, unit).manner != "melee"
