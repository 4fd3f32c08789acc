"""What marked attacks will do to whoever stays on them."""

from fractions import Fraction

from game.ai.ground.hazards import brinks
from game.ai.ground.means import does, throw_of
from game.ai.ground.profile import HIT_POINT
from game.ai.ground.thin_ground import sinks_by_a_blast
from game.rules.core.grid import Cell, heading
from game.rules.ground.battle import Battle, MarkedAttack
from game.rules.ground.combat.marked_attacks import due, marked_in, marks_on
from game.rules.ground.commands import Use
from game.rules.ground.effects import Damage, Pull
from game.rules.ground.legality import Aimed
from game.rules.ground.unit import Unit

STAYS = Fraction(1, 2)
"""The share of a mark's harm that counts against those with a turn to step off it, which costs an action."""
_OTHER_EFFECTS, _KILL = 3 * HIT_POINT, 15 * HIT_POINT


def is_delayed(battle: Battle, action: Aimed) -> bool:
    return isinstance(action, Use) and battle.catalogue.power(action.power).marked


def marking_range(battle: Battle, unit: Unit) -> int:
    """Of its spells: 0 if none is marked."""
    spells = map(battle.catalogue.power, battle.spells(unit))
    return max((spell.range or spell.radius for spell in spells if spell.marked), default=0)


def loss_on(battle: Battle, unit: Unit, cell: Cell) -> int:
    """For its side, if the unit is there when the present turn ends."""
    return sum(_loss(battle, unit, cell, attack) for attack in marks_on(battle, cell))


def _loss(battle: Battle, unit: Unit, cell: Cell, attack: MarkedAttack) -> int:
    effects = battle.catalogue.power(attack.power).effects
    source = attack.centre if attack.unit is None else battle.units[attack.unit].cell
    spans = (effect.amount for effect in effects if isinstance(effect, Damage))
    damage = sum(max(0, (span.least + span.most) // 2 - battle.armour_value(unit)) for span in spans)
    if (throw := throw_of(effects)) and not battle.flies(unit):
        away = heading(source if cell == attack.centre else attack.centre, cell)
        if does(effects, Pull):
            away = heading(cell, source)
        damage += brinks(battle, cell, throw).get(away, 0)
    elif damage and sinks_by_a_blast(battle, unit, cell, stays=attack not in due(battle)):
        damage = unit.hp
    if (fall := battle.catalogue.collapse(attack.power)) and battle.field[cell].terrain == attack.power:
        damage += (
            fall.levels * battle.catalogue.tuning.height.fall_damage_per_level * (not battle.flies(unit))
        )
    loss = min(damage, unit.hp) * HIT_POINT + _KILL * (damage >= unit.hp) + _OTHER_EFFECTS
    has_a_turn_first = unit.side != battle.turn and marked_in(battle, attack) == battle.turn
    return int(loss * STAYS) if has_a_turn_first and not battle.rooted(unit) else loss
