"""Carrying out a move, under the eyes of whoever stands guard."""

from collections.abc import Iterator

from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle
from game.rules.ground.combat.attack import attack
from game.rules.ground.combat.reach import reach_of, reaches
from game.rules.ground.combat.stamina import tire
from game.rules.ground.events import Stepped
from game.rules.ground.movement import route_to
from game.rules.ground.play import Play
from game.rules.ground.terrain.falls import tread
from game.rules.ground.terrain.survey import Step
from game.rules.ground.traits.cues import cue
from game.rules.ground.unit import Unit


def walk(play: Play, unit: Unit, cell: Cell) -> None:
    for guard in stride(play, unit, cell):
        attack(play, guard, unit, occasion="guard")
    cue(play, "moved", unit)


def stride(play: Play, unit: Unit, cell: Cell) -> Iterator[Unit]:
    """Walk, pausing for each guard that may strike. None does while the walker is passing a friend."""
    battle = play.battle
    field, last_clear = battle.field, unit.cell
    route = route_to(battle, unit, cell)
    assert route
    set_out(play, unit)
    for step in route.steps:
        passing = battle.unit_at(step.cell) is not None
        take_step(play, unit, step)
        if passing:
            continue
        for guard in guards_alerted(battle, unit, last_clear):
            if guard.fighting and unit.fighting and unit.cell == step.cell:
                guard.guarding = False
                yield guard
        if not unit.fighting or unit.cell != step.cell or battle.rooted(unit) or battle.field is not field:
            return  # struck down, knocked aside or held, or the path is no longer what it was
        last_clear = step.cell


def set_out(play: Play, unit: Unit) -> None:
    if unit.moved_last_turn and not unit.moved:
        tire(play, unit, "march")
    unit.moved = True


def take_step(play: Play, unit: Unit, step: Step) -> None:
    unit.cell = step.cell
    play.tell(Stepped(unit.id, step.cell))
    tire(play, unit, "climb", step.climb)
    tire(play, unit, "wade", step.wade)
    tread(play, unit)


def guards_alerted(battle: Battle, walker: Unit, came_from: Cell) -> list[Unit]:
    """The enemies on guard into whose reach the walker has just come."""
    return [
        guard
        for guard in battle.enemies_of(walker)
        if guard.guarding
        and reaches(battle, reach := reach_of(battle, guard), guard.cell, walker.cell)
        and not reaches(battle, reach, guard.cell, came_from)
    ]
