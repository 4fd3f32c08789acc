"""The chance to hit, in whole percent, and its parts. Every halving rounds down."""

from typing import NamedTuple

from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.tuning import HitTuning
from game.rules.ground.unit import Unit

# What armour leaves of the dexterity term, in quarters.
_ATTACKING_QUARTERS = {"light": 4, "medium": 2, "heavy": 1}
_DODGING_QUARTERS = {"light": 4, "medium": 2, "heavy": 0}


class Bonus(NamedTuple):
    level: int
    dexterity: int
    weapon_type: int
    accuracy: int
    height: int
    opening: int = 0
    """Against someone who is exhausted."""
    traits: int = 0

    @property
    def total(self) -> int:
        return sum(self)


class Dodge(NamedTuple):
    level: int
    dexterity: int
    construction: int
    cover: int
    traits: int = 0

    @property
    def total(self) -> int:
        return max(0, sum(self))


class Odds(NamedTuple):
    base: int
    """With `dodge`, as exhaustion leaves it."""
    bonus: int
    dodge: int
    hit: int
    critical: int
    counter: bool
    """A miss draws a counterattack, if the defender's weapon reaches."""


def odds(
    tuning: HitTuning,
    base: int,
    bonus: int,
    dodge: int,
    *,
    attacker_exhausted: bool = False,
    defender_exhausted: bool = False,
) -> Odds:
    """Dodge cancels the bonus, never the base."""
    if attacker_exhausted:
        base //= 2
    if defender_exhausted:
        dodge //= 2
    return Odds(
        base,
        bonus,
        dodge,
        hit=min(100, base + max(0, bonus - dodge)),
        critical=max(0, min(100, tuning.critical_chance + bonus - dodge)),
        counter=dodge > base + bonus,
    )


def levels_above(battle: Battle, floor: int, target: Cell) -> int:
    """As many as count."""
    most = battle.catalogue.tuning.height.most_levels
    return max(-most, min(most, floor - battle.field[target].floor))


def height_percent(battle: Battle, floor: int, target: Cell) -> int:
    """What height makes of the damage of something that comes from this floor."""
    return 100 + levels_above(battle, floor, target) * battle.catalogue.tuning.height.damage_percent_per_level


def bonus_of(battle: Battle, attacker: Unit, power: str, above: int, traits: int = 0) -> Bonus:
    """A spell has its own accuracy, and no weapon type."""
    catalogue, kind, weapon = battle.catalogue, battle.kind(attacker), battle.weapon(attacker)
    return Bonus(
        level=attacker.character.level * kind.attack_rate,
        dexterity=kind.dexterity * _ATTACKING_QUARTERS[battle.armour(attacker).weight] // 4,
        weapon_type=0 if power else catalogue.weapon_types[weapon.type].accuracy,
        accuracy=catalogue.power(power).accuracy if power else weapon.accuracy,
        height=above * catalogue.tuning.height.bonus_per_level,
        traits=traits,
    )


def dodge_of(battle: Battle, defender: Unit, covered: bool = False, traits: int = 0) -> Dodge:
    kind, armour = battle.kind(defender), battle.armour(defender)
    return Dodge(
        level=defender.character.level * kind.dodge_rate,
        dexterity=2 * kind.dexterity * _DODGING_QUARTERS[armour.weight] // 4,
        construction=armour.construction,
        cover=battle.catalogue.tuning.hit.cover if covered else 0,
        traits=traits,
    )
