"""Guards, patrols and leaders keep to their posts until something rouses them."""

from game.ai.ground.errands import calls_to_arms
from game.ai.ground.marks import marking_range
from game.rules.core.dice import Dice
from game.rules.core.grid import disc, distance
from game.rules.ground.battle import Battle, View
from game.rules.ground.combat.marked_attacks import marks_on
from game.rules.ground.combat.reach import reaches
from game.rules.ground.combat.threat import arsenal
from game.rules.ground.commands import Action, Guard, Move
from game.rules.ground.forecast import forecast
from game.rules.ground.movement import routes
from game.rules.ground.terrain.thin_ground import under_weight
from game.rules.ground.unit import Unit

_ALARM = 6
"""An enemy this near is noticed, whatever it carries."""
_EARSHOT = 5
_BEAT = 2
"""How far from its post a patrol walks."""


def at_ease(battle: Battle, unit: Unit) -> bool:
    """Nothing is remembered: a unit that has been roused shows it by its place or its breath."""
    if unit.role == "attack" or calls_to_arms(battle, unit.side):
        return False
    strayed = distance(unit.cell, unit.post) > (_BEAT if unit.role == "patrol" else 0)
    if strayed or unit.stamina < unit.build.stamina or battle.field[unit.cell].fire:
        return False
    if marks_on(battle, unit.cell) or under_weight(battle, unit, unit.cell):
        return False
    hurt = (friend for friend in battle.units if friend.side == unit.side and friend.hp < friend.build.hp)
    if any(distance(cell, unit.cell) <= _EARSHOT for friend in hurt for cell in (friend.cell, friend.post)):
        return False
    return not _shelled(battle, unit) and not any(
        _alarming(battle, unit, enemy) for enemy in battle.enemies_of(unit)
    )


def keep_post(battle: Battle, unit: Unit, dice: Dice) -> Action:
    """A patrol strolls every other turn, and only where that takes no breath."""
    if unit.role == "patrol" and not (unit.moved or unit.moved_last_turn):
        beat = [cell for cell in routes(battle, unit) if distance(cell, unit.post) <= _BEAT]
        while beat:
            cell = beat.pop(dice.roll(0, len(beat) - 1))
            walk = forecast(View(unit.side, battle), Move(unit.id, cell))
            if (
                not walk.stamina
                and not walk.results
                and not (
                    battle.field[cell].frost or marks_on(battle, cell) or under_weight(battle, unit, cell)
                )
            ):
                return Move(unit.id, cell)
    return Guard(unit.id)


def _shelled(battle: Battle, unit: Unit) -> bool:
    """Within earshot the ground has been blasted, or the enemy has marked it, even if nobody was hurt."""
    heard = {cell for cell in disc(unit.cell, _EARSHOT) if cell in battle.field}
    foes = {enemy.id for enemy in battle.units if enemy.side != unit.side}
    if any(attack.unit in foes and heard.intersection(attack.cells) for attack in battle.marked):
        return True
    return any(battle.field[cell].scar != battle.scenario.field[cell].scar for cell in heard)


def _alarming(battle: Battle, unit: Unit, enemy: Unit) -> bool:
    """Near, or within shot of either of them."""
    away = distance(unit.cell, enemy.cell)
    return away <= max(_ALARM, marking_range(battle, unit)) or any(
        reaches(battle, reach, shooter.cell, mark.cell)
        for shooter, mark in ((enemy, unit), (unit, enemy))
        for reach in arsenal(battle, shooter)
    )
