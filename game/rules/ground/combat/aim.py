"""Everything about one attack that is known before the dice. Forecast and roll both start here."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.ground.battle import Battle
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.combat.to_hit import (
    Bonus,
    Dodge,
    Odds,
    bonus_of,
    dodge_of,
    height_percent,
    levels_above,
    odds,
)
from game.rules.ground.effects import Damage, Effect, Span
from game.rules.ground.terrain.sight import has_cover
from game.rules.ground.traits.index import Borne
from game.rules.ground.traits.lookup import Part, borne, in_force, parts_of
from game.rules.ground.traits.testing import Encounter
from game.rules.ground.unit import Unit

_NOTHING_ADDED = {"bonus": 0, "dodge": 0, "damage": 0, "armour": 0}


class Aim(NamedTuple):
    attacker: int
    target: int
    power: str
    bonus: Bonus
    dodge: Dodge
    odds: Odds
    span: Span | None
    """What is rolled for damage; a spell may have none."""
    strength: int
    height_percent: int
    critical_percent: int
    armour: int
    effects: tuple[Effect, ...]
    """What else a hit does."""
    parts: tuple[Part, ...] = ()
    """What each trait adds. The figures above include it, but for damage."""
    extra_damage: int = 0

    def damage(self, rolled: int, critical: bool = False) -> int:
        damage = max(0, rolled + self.strength + self.extra_damage) * self.height_percent // 100
        if critical:
            damage = damage * self.critical_percent // 100
        return max(0, damage - self.armour)

    def damage_range(self, critical: bool = False) -> tuple[int, int]:
        if self.span is None:
            return 0, 0
        return self.damage(self.span.least, critical), self.damage(self.span.most, critical)


def aim(battle: Battle, attacker: Unit, target: Unit, power: str = "") -> Aim:
    """With the aimed spell `power`, or with the weapon."""
    catalogue, field, tuning = battle.catalogue, battle.field, battle.catalogue.tuning
    floor = field[attacker.cell].floor
    above = levels_above(battle, floor, target.cell)
    melee = reach_of(battle, attacker, power).manner == "melee"
    parts: tuple[Part, ...] = ()
    added = _NOTHING_ADDED
    if borne(battle, attacker, "attacking") or borne(battle, target, "defending"):
        attacking, defending = traits_in(battle, attacker, target, power)
        parts = (*parts_of(attacking, "attacking"), *parts_of(defending, "defending"))
        added = {term: sum(part.by for part in parts if part.term == term) for term in added}
    bonus = bonus_of(battle, attacker, power, above, added["bonus"])
    if target.exhausted:
        bonus = bonus._replace(opening=tuning.hit.opening)
    covered = not melee and has_cover(catalogue, field, attacker.cell, target.cell)
    dodge = dodge_of(battle, target, covered, added["dodge"])
    span, effects = _payload(battle, attacker, power)
    return Aim(
        attacker.id,
        target.id,
        power,
        bonus,
        dodge,
        odds(
            tuning.hit,
            attacker.build.base,
            bonus.total,
            dodge.total,
            attacker_exhausted=attacker.exhausted,
            defender_exhausted=target.exhausted,
        ),
        span,
        strength=attacker.build.strength if melee else 0,
        height_percent=height_percent(battle, floor, target.cell),
        critical_percent=tuning.hit.critical_damage_percent,
        armour=max(0, battle.armour(target).value + added["armour"]),
        effects=effects,
        parts=parts,
        extra_damage=added["damage"],
    )


def encounters(battle: Battle, attacker: Unit, target: Unit, power: str) -> tuple[Encounter, Encounter]:
    """An attack as the attacker's traits see it, and as the target's do."""
    melee = reach_of(battle, attacker, power).manner == "melee"
    return Encounter(target, melee, bool(power)), Encounter(attacker, melee, bool(power))


def traits_in(
    battle: Battle, attacker: Unit, target: Unit, power: str
) -> tuple[Sequence[Borne], Sequence[Borne]]:
    """Those of each party that change the attack."""
    dealt, taken = encounters(battle, attacker, target, power)
    return in_force(battle, attacker, "attacking", dealt), in_force(battle, target, "defending", taken)


def _payload(battle: Battle, attacker: Unit, power: str) -> tuple[Span | None, tuple[Effect, ...]]:
    if not power:
        weapon = battle.weapon(attacker)
        return weapon.damage, weapon.effects
    effects = battle.catalogue.power(power).effects
    for at, effect in enumerate(effects):
        if isinstance(effect, Damage) and effect.on != "self":
            return effect.amount, effects[:at] + effects[at + 1 :]
    return None, effects
