"""What a unit has to work with, read from effects so that a mod's spells are understood too."""

from types import UnionType

from game.rules.ground.battle import Battle
from game.rules.ground.combat.aim import Aim
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.commands import Use
from game.rules.ground.effects import Damage, Effect, Pull, Push, Sap, Surge, unfolded
from game.rules.ground.legality import check_means
from game.rules.ground.traits.lookup import borne
from game.rules.ground.unit import Unit


def powers(battle: Battle, unit: Unit) -> dict[str, tuple[Effect, ...]]:
    """The effects of each spell, bomb and item that it can still pay for, and that lands at once."""
    carried = ((name, battle.catalogue.power(name)) for name in (*battle.spells(unit), *unit.pack))
    return {name: power.effects for name, power in carried if unit.affords(power) and not power.marked}


def usable_now(battle: Battle, unit: Unit) -> list[Use]:
    patterns = (Use(unit.id, name, unit.cell) for name in dict.fromkeys((*battle.spells(unit), *unit.pack)))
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
    return max(map(throw_of, (blow_effects(battle, unit), *powers(battle, unit).values())))


def shoots(battle: Battle, unit: Unit) -> bool:
    return reach_of(battle, unit).manner != "melee"


def menace(battle: Battle, unit: Unit) -> int:
    """Roughly what it deals in a turn, to nobody in particular."""
    damage = battle.weapon(unit).damage
    blow = (damage.least + damage.most) // 2 + unit.build.strength + min(unit.mana, 12) // 2
    return blow * (unit.build.base // (1 + unit.exhausted)) * battle.actions_a_turn(unit)


def level_edge(battle: Battle) -> int:
    """Roughly what a level of height adds to a blow, in percent. A bonus gives both hits and criticals."""
    height = battle.catalogue.tuning.height
    return height.damage_percent_per_level + 2 * height.bonus_per_level


def breath_drained(effects: tuple[Effect, ...]) -> int:
    """The stamina that these take of their target, besides what any hit costs."""
    drains = (e for e in effects if isinstance(e, Sap) and e.what == "stamina" and e.on != "self")
    return sum((drain.amount.least + drain.amount.most) // 2 for drain in drains)


def blow_effects(battle: Battle, unit: Unit) -> tuple[Effect, ...]:
    """What a hit of its weapon may do to the target besides, by the weapon or by traits."""
    effects = battle.weapon(unit).effects
    for one in borne(battle, unit, "hit"):
        effects += tuple(effect for effect in one.trait.effects if effect.on == "other")
    return effects


def trait_damage(battle: Battle, aimed: Aim) -> int:
    """Roughly what the attacker's traits add to a hit, after the blow. Half of it, where they have tests."""
    total = 0
    for one in borne(battle, battle.units[aimed.attacker], "hit"):
        aimed_at_others = (e for e in one.trait.effects if e.on == "other" or isinstance(e, Surge))
        for effect in unfolded(aimed_at_others):
            if isinstance(effect, Damage) or (isinstance(effect, Sap) and effect.what == "hp"):
                mean = (effect.amount.least + effect.amount.most) // 2
                total += max(0, mean - aimed.armour * isinstance(effect, Damage)) // (
                    2 if one.trait.tests else 1
                )
    return total
