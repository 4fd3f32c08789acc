"""Carrying out a command that has been checked."""

from typing import assert_never

from game.rules.core.grid import Cell
from game.rules.ground.battle import other
from game.rules.ground.combat.aftermath import settle
from game.rules.ground.combat.attack import attack, smash
from game.rules.ground.combat.fire_support import call_salvo
from game.rules.ground.combat.manoeuvres import stand_guard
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
from game.rules.ground.events import Placed, Wavered
from game.rules.ground.legality import deciding_side
from game.rules.ground.morale import will_break
from game.rules.ground.objectives import finish, judge
from game.rules.ground.play import Play
from game.rules.ground.powers import use
from game.rules.ground.retreat import capture, flee
from game.rules.ground.scenario import SIDES
from game.rules.ground.side_goals import reckon
from game.rules.ground.traits.cues import cue
from game.rules.ground.turns import begin_turn, end_turn
from game.rules.ground.unit import Unit
from game.rules.ground.walk import walk


def carry_out(play: Play, command: Command) -> None:
    battle = play.battle
    steady = [side for side in SIDES if not will_break(battle, side)]
    match command:
        case Place():
            _place(play, battle.units[command.unit], command.cell)
        case Ready():
            battle.deploying = battle.deploying[1:]
            if not battle.deploying:
                begin_turn(play)
        case EndTurn():
            end_turn(play)
        case Concede():
            for unit in battle.fighters(deciding_side(battle)):
                capture(play, unit)
            finish(play, [other(deciding_side(battle))], "concession")
        case _:
            act(play, command)
    if not battle.deploying:
        settle(play)
        judge(play)
        reckon(play)
    if not battle.outcome:
        play.events += [Wavered(side) for side in steady if will_break(battle, side)]


def begin(play: Play, action: Action) -> Unit:
    """Pay for an action, but for its stamina. Returns who takes it."""
    catalogue = play.battle.catalogue
    unit = play.culprit = play.battle.units[action.unit]
    if not isinstance(action, Flee):
        unit.actions_spent += 1
    if isinstance(action, Use):
        unit.mana -= catalogue.power(action.power).mana
        if action.power in catalogue.spells:
            cue(play, "cast", unit)
        elif action.power in unit.pack:
            at = unit.pack.index(action.power)
            unit.pack = unit.pack[:at] + unit.pack[at + 1 :]
    return unit


def act(play: Play, action: Action) -> None:
    unit = begin(play, action)
    match action:
        case Move():
            walk(play, unit, action.cell)
        case Strike():
            if target := play.battle.unit_at(action.cell):
                attack(play, unit, target)
            else:
                smash(play, unit, action.cell)
        case Use():
            use(play, unit, action.power, action.cell)
        case CallSalvo():
            call_salvo(play, unit, action.cell)
        case Guard():
            stand_guard(play, unit)
        case Flee():
            flee(play, unit)
        case _:
            assert_never(action)
    settle(play)


def _place(play: Play, unit: Unit, cell: Cell) -> None:
    displaced = play.battle.unit_at(cell)
    for member, to in ((displaced, unit.cell), (unit, cell)):
        if member:
            member.cell = member.post = to
            play.tell(Placed(member.id, to))
