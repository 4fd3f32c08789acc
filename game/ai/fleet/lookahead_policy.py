"""The `hard` level: it buys against the enemy's faction, looks ahead to move, and picks its targets."""

from game.ai.fleet import buying, fire_plan, greedy_policy, logistics, target_choice
from game.ai.fleet.appraisal import Appraisal
from game.ai.fleet.lookahead import Planner, SquarePlan
from game.ai.fleet.profile import NORMAL
from game.ai.fleet.sketch import sketch_of
from game.ai.fleet.sketch_units import life_of
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Command, EndTurn, Fire, Intercept, Launch, Ready
from game.rules.fleet.legality import why_not_move
from game.rules.fleet.purchase import why_not_a_fleet
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.squares import move_together, ready_units
from game.rules.fleet.unit import Unit

_ROUT = 4
"""When one fleet is worth so many times the other, all that is left is to get it over with."""


def decide(view: View, dice: Dice) -> Thinking[Command]:
    if view.battle.stage == "purchase":
        return (yield from buying.purchase(view, dice)) if why_not_a_fleet(view) else Ready()
    if view.battle.stage == "deployment":
        return Ready() if view.battle.on_board(view.side) else (yield from buying.deployment(view))
    if errand := logistics.merge(view) or buying.reinforcement(view):
        return errand
    units, square = ready_units(view), view.battle.square
    if not units:
        return EndTurn()
    if _is_rout(view):
        return (yield from greedy_policy.decide(NORMAL, view, dice))
    if not square or _may_move(view, units):
        plan = yield from Planner(view, (yield from sketch_of(view))).best_plan()
        if step := _next_step(view, plan):
            return step
        square, units = plan.square, [unit for unit in units if unit.id in plan.orders]
    flying = [unit for unit in units if unit.on_board]
    return (
        buying.merging(view, flying)
        or (yield from _fight(view, flying))
        or greedy_policy.blast(Appraisal(view, NORMAL), flying)
        or EndTurn(square)
    )


def _is_rout(view: View) -> bool:
    worths = dict.fromkeys(SIDES, 0.0)
    for unit in view.battle.units:
        if unit.in_play or unit.station == "reserve":
            worths[unit.side] += view.listing(unit).price * life_of(view, unit)
    return max(worths.values()) > _ROUT * min(worths.values())


def _may_move(view: View, units: list[Unit]) -> bool:
    """Moves come before fire, so once a unit has fired from the open square, the plan is carried out."""
    stayed = (unit for unit in view.battle.on_board(view.side) if unit.cell == view.battle.square)
    fired = any(unit.attacked and not unit.moved for unit in stayed)
    return not fired and any(not why_not_move(view, unit) for unit in units)


def _next_step(view: View, plan: SquarePlan) -> Command | None:
    """Carriers move before they launch, which takes their craft a little further."""
    going = [(view.battle.unit(unit), cell) for unit, cell in plan.orders.items() if cell]
    for _, cell in going:
        if (move := move_together(view, (unit for unit, to in going if to == cell), cell)).units:
            return move
    return next((Launch(unit.id) for unit, _ in going if not unit.on_board), None)


def _fight(view: View, units: list[Unit]) -> Thinking[Intercept | Fire | None]:
    """It screens and holds fire against salvos that the enemy has yet to fire, as well as those in flight."""
    sketch = yield from sketch_of(view)
    pieces = {piece.id: piece for piece in sketch.fleet}
    for unit in units:
        if pieces[unit.id].fighter and sketch.should_guard(pieces[unit.id]):
            return Intercept(unit.id)
    # It never locks a salvo, which would pin the ship to its square.
    for unit, shots in (yield from fire_plan.volleys(view, units)):
        saved = 0 if pieces[unit.id].small else sketch.held_fire(pieces[unit.id])
        if kept := target_choice.holding(view, unit, shots, saved):
            return Fire(kept)
    return None
