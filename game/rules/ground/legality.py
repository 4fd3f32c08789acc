"""Whether a command may be given, and if not, why."""

from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.ground.battle import Battle, View
from game.rules.ground.combat import stamina
from game.rules.ground.combat.marked_attacks import has_marked
from game.rules.ground.combat.reach import Reach, out_of_reach, reach_of, salvo_reach
from game.rules.ground.commands import (
    Action,
    CallSalvo,
    Command,
    Concede,
    EndTurn,
    Flee,
    Guard,
    Move,
    Place,
    Ready,
    Strike,
    Use,
)
from game.rules.ground.movement import route_to
from game.rules.ground.retreat import has_breath_to_flee
from game.rules.ground.terrain.devices import aimed_from, check_device, device_at
from game.rules.ground.terrain.footing import blocked, can_stand, on_edge
from game.rules.ground.unit import Unit, full_pack

Aimed = Strike | Use | CallSalvo


def deciding_side(battle: Battle) -> int:
    return battle.deploying[0] if battle.deploying else battle.turn


def check(view: View, command: Command) -> Refusal | None:
    if why := check_moment(view, command):
        return why
    battle = view.battle
    if isinstance(command, Ready | EndTurn | Concede):
        return None
    unit = battle.units[command.unit]
    if isinstance(command, Place):
        return _check_place(battle, unit, command.cell)
    return check_means(battle, unit, command) or check_target(battle, unit, command)


def check_moment(view: View, command: Command) -> Refusal | None:
    """Is it the time for such a command, and the side's own unit?"""
    battle = view.battle
    if battle.outcome:
        return refusal("battle_over")
    if view.side != deciding_side(battle):
        return refusal("not_your_turn")
    if isinstance(command, Concede):
        return None
    if isinstance(command, Place | Ready) != bool(battle.deploying):
        return refusal("still_deploying" if battle.deploying else "already_deployed")
    if isinstance(command, Ready | EndTurn):
        return None
    if not 0 <= command.unit < len(battle.units):
        return refusal("no_such_unit", unit=command.unit)
    unit = battle.units[command.unit]
    if unit.side != view.side:
        return refusal("not_your_unit", name=unit.character.name)
    return None if unit.fighting else refusal("out_of_the_fight", name=unit.character.name)


def _check_place(battle: Battle, unit: Unit, cell: Cell) -> Refusal | None:
    occupant = battle.unit_at(cell)
    if not unit.in_party:
        return refusal("not_in_party", name=unit.character.name)
    if cell not in battle.scenario.deploy[unit.side]:
        return refusal("outside_zone")
    if occupant and not (occupant.in_party and occupant.side == unit.side):
        return refusal("occupied", name=occupant.character.name)
    return None


def check_means(battle: Battle, unit: Unit, action: Action) -> Refusal | None:
    """Could the unit do this at all, whatever the target?"""
    if isinstance(action, Flee):
        return _check_flight(battle, unit)
    if not battle.actions_left(unit):
        return refusal("spent_and_exhausted" if unit.exhausted else "no_actions", name=unit.character.name)
    match action:
        case Move() if battle.rooted(unit):
            return refusal("rooted", name=unit.character.name)
        case Guard() if unit.guarding:
            return refusal("already_guarding", name=unit.character.name)
        case CallSalvo() if not battle.salvos.get(unit.side):
            return refusal("no_salvos")
        case Use():
            return _check_power(battle, unit, action.power)
    return None


def _check_power(battle: Battle, unit: Unit, power: str) -> Refusal | None:
    if battle.catalogue.handling(power):
        if why := check_device(battle, unit, power):
            return why
    elif power not in battle.spells(unit) and power not in unit.pack:
        carried = power in full_pack(battle.catalogue, unit.character)
        return refusal("none_left") if carried else refusal("unknown_power", power=power)
    if battle.catalogue.power(power).marked and has_marked(battle, unit):
        return refusal("already_marked", name=unit.character.name)
    wanted = battle.catalogue.power(power)
    if unit.mana < wanted.mana:
        return refusal("no_mana", needed=wanted.mana, have=unit.mana)
    return None if unit.affords(wanted) else refusal("no_stamina", name=unit.character.name)


def _check_flight(battle: Battle, unit: Unit) -> Refusal | None:
    if not has_breath_to_flee(battle, unit):
        return refusal("too_tired_to_flee", needed=stamina.cost(battle, unit, "flee"), have=unit.stamina)
    if battle.rooted(unit):
        return refusal("rooted", name=unit.character.name)
    return None if on_edge(battle.field, unit.cell) else refusal("not_on_edge")


def check_target(battle: Battle, unit: Unit, action: Action) -> Refusal | None:
    if isinstance(action, Guard | Flee):
        return None
    if action.cell not in battle.field:
        return refusal("off_the_field")
    if isinstance(action, Move):
        return _check_move(battle, unit, action.cell)
    return check_victim(battle, unit, action) or out_of_reach(
        battle, reach_for(battle, unit, action), aimed_from(battle, unit, action), action.cell
    )


def reach_for(battle: Battle, unit: Unit, action: Aimed) -> Reach:
    if isinstance(action, CallSalvo):
        return salvo_reach(battle)
    return reach_of(battle, unit, action.power if isinstance(action, Use) else "")


def check_victim(battle: Battle, unit: Unit, action: Aimed) -> Refusal | None:
    """Is there something on the cell that this can be aimed at?"""
    if isinstance(action, CallSalvo):
        return None
    if isinstance(action, Use) and (use := battle.catalogue.handling(action.power)) and not use.range:
        return _check_own_cell(battle, action)
    wanted = battle.catalogue.power(action.power).target if isinstance(action, Use) else "enemy"
    if wanted == "cell":
        return None
    occupant, obstacle = battle.unit_at(action.cell), battle.field[action.cell].obstacle
    if isinstance(action, Strike) and obstacle and not occupant:
        kind = battle.catalogue.obstacles[obstacle.kind]
        if kind.unbreakable:
            return refusal("unbreakable", obstacle=kind.name)
        return None if kind.frail else refusal("too_sturdy", obstacle=kind.name)
    if not occupant or (occupant.side == unit.side) != (wanted == "friend"):
        return refusal(f"needs_{wanted}")
    return None


def _check_own_cell(battle: Battle, action: Use) -> Refusal | None:
    """Of a device that works where it stands."""
    if not (device := device_at(battle, action.cell)) or device[0] != action.power:
        return refusal("no_device", obstacle=battle.catalogue.obstacles[action.power].name)
    return refusal("already_worked") if action.cell in battle.worked else None


def _check_move(battle: Battle, unit: Unit, cell: Cell) -> Refusal | None:
    plot = battle.field[cell]
    if occupant := battle.unit_at(cell):
        return refusal("occupied", name=occupant.character.name)
    if plot.obstacle and blocked(battle.catalogue, plot):
        return refusal("occupied", name=battle.catalogue.obstacles[plot.obstacle.kind].name)
    if not can_stand(battle.catalogue, plot, battle.flies(unit)):
        terrain = battle.catalogue.terrains.get(plot.terrain)
        if terrain and not terrain.water:
            return refusal("no_footing", terrain=terrain.name)
        return refusal("deep_water")
    return None if route_to(battle, unit, cell) else refusal("no_path", speed=battle.speed(unit))
