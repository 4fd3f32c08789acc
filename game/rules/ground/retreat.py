"""Leaving the field alive: by an exit, or as a captive."""

from game.rules.core.dice import LOWEST
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle, other
from game.rules.ground.combat import stamina
from game.rules.ground.combat.aftermath import settle
from game.rules.ground.events import Broke, Captured, Fled
from game.rules.ground.growth import share_capture
from game.rules.ground.morale import rally, stands_firm
from game.rules.ground.movement import journeys
from game.rules.ground.play import Play
from game.rules.ground.terrain.footing import on_edge
from game.rules.ground.unit import Unit
from game.rules.ground.walk import set_out, take_step, walk


def has_breath_to_flee(battle: Battle, unit: Unit) -> bool:
    return not unit.exhausted and unit.stamina >= stamina.cost(battle, unit, "flee")


def can_flee(battle: Battle, unit: Unit) -> bool:
    """From where it stands."""
    return has_breath_to_flee(battle, unit) and not battle.rooted(unit) and on_edge(battle.field, unit.cell)


def way_out(battle: Battle, unit: Unit, moves: int) -> tuple[Cell, ...]:
    """Where each move ends on the easiest run to the edge, if that leaves it the breath to flee."""
    if not moves or not has_breath_to_flee(battle, unit):
        return ()
    ways = journeys(battle, unit, moves)
    exits = [(route.effort, cell) for cell, route in ways.items() if on_edge(battle.field, cell)]
    if not exits:
        return ()
    goal, trial = min(exits)[1], Play(battle.copy(), LOWEST)
    runner = trial.battle.units[unit.id]
    set_out(trial, runner)
    for step in ways[goal].steps:
        take_step(trial, runner, step)
    return (*ways[goal].stops, goal) if can_flee(trial.battle, runner) else ()


def flee(play: Play, unit: Unit) -> None:
    stamina.tire(play, unit, "flee")
    unit.fate, unit.guarding, unit.conditions = "fled", False, ()
    play.tell(Fled(unit.id))


def capture(play: Play, unit: Unit) -> None:
    unit.fate, unit.guarding, unit.conditions = "captured", False, ()
    play.tell(Captured(unit.id))
    share_capture(play.battle, unit, other(unit.side))


def break_ranks(play: Play, side: int) -> None:
    """Whoever is within a move of the edge flees, and the rest give up: nobody has to be chased."""
    battle = play.battle
    play.tell(Broke(side))
    for unit in battle.fighters(side):
        if unit.fighting and not stands_firm(battle, unit):
            _run(play, unit)
            if unit.fighting:
                (flee if can_flee(battle, unit) else capture)(play, unit)
    rally(battle, side)


def _run(play: Play, unit: Unit) -> None:
    if not can_flee(play.battle, unit) and (stops := way_out(play.battle, unit, 1)):
        walk(play, unit, stops[0])
        settle(play)
