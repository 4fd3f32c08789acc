"""Everything about one attack that is known before the dice. Forecast and roll both start here."""

from typing import NamedTuple

from game.rules.ground.battle import Battle
from game.rules.ground.combat.reach import reach_of
from game.rules.ground.combat.to_hit import Bonus, Dodge, Odds, bonus_of, dodge_of, odds
from game.rules.ground.effects import Damage, Effect, Span
from game.rules.ground.terrain.sight import has_cover
from game.rules.ground.unit import Unit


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

    def damage(self, rolled: int, critical: bool = False) -> int:
        damage = (rolled + self.strength) * self.height_percent // 100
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
    most = tuning.height.most_levels
    above = max(-most, min(most, field[attacker.cell].floor - field[target.cell].floor))
    melee = reach_of(battle, attacker, power).manner == "melee"
    bonus = bonus_of(battle, attacker, power, above)
    if target.exhausted:
        bonus = bonus._replace(opening=tuning.hit.opening)
    dodge = dodge_of(battle, target, not melee and has_cover(catalogue, field, attacker.cell, target.cell))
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
        height_percent=100 + above * tuning.height.damage_percent_per_level,
        critical_percent=tuning.hit.critical_damage_percent,
        armour=battle.armour_value(target),
        effects=effects,
    )


def _payload(battle: Battle, attacker: Unit, power: str) -> tuple[Span | None, tuple[Effect, ...]]:
    if not power:
        weapon = battle.weapon(attacker)
        return weapon.damage, weapon.effects
    effects = battle.catalogue.power(power).effects
    for at, effect in enumerate(effects):
        if isinstance(effect, Damage):
            return effect.amount, effects[:at] + effects[at + 1 :]
    return None, effects
