"""The best use of the actions that one unit has left: where to go, and what to do there."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.ai.ground.course import Course, set_course
from game.ai.ground.danger import Danger, size_up
from game.ai.ground.errands import errand_of
from game.ai.ground.hazards import under_fire
from game.ai.ground.masks import masks_of
from game.ai.ground.positions import Positions, caution_of
from game.ai.ground.profile import HIT_POINT, LevelProfile
from game.ai.ground.stands import Stands
from game.ai.ground.targets import Shortlist, on_arrival, shortlists
from game.ai.ground.worth import Appraiser
from game.ai.policy import Thinking
from game.rules.core.grid import Cell, distance, heading
from game.rules.ground.battle import Battle
from game.rules.ground.combat.reach import farthest
from game.rules.ground.commands import Action, CallSalvo, Guard, Move, Strike, Use
from game.rules.ground.legality import Aimed
from game.rules.ground.movement import Route, farther_and_farther
from game.rules.ground.unit import Unit

_STAY = Route(0, ())
_AGAIN_PERCENT, _SOMETHING_ELSE_PERCENT = 85, 50
"""What each further action on the spot is taken to be worth, next to the first."""
_CELLS_A_STEP = 24
_HAZARD = 4 * HIT_POINT
"""Ground this much worse than other ground is not walked onto, and is walked off, whatever the errand."""
_TRIES = 16
"""How many cells are appraised for each target."""


class UnitPlan(NamedTuple):
    worth: int
    first: Action


def best_plan(battle: Battle, unit: Unit, profile: LevelProfile) -> Thinking[UnitPlan]:
    course = yield from set_course(battle, unit, errand_of(battle, unit))
    caution = caution_of(battle, unit, profile, course)
    stride = battle.actions_left(unit) * battle.speed(unit)
    masks = yield from masks_of(battle)
    danger = (yield from size_up(battle, unit, stride, masks)) if caution else Danger(battle, unit, [], masks)
    planner = _Planner(
        battle, unit, profile, course, Positions(battle, unit, profile, course, danger, caution)
    )
    return (yield from planner.best())


class _Planner:
    def __init__(
        self, battle: Battle, unit: Unit, profile: LevelProfile, course: Course, positions: Positions
    ) -> None:
        self._battle, self._unit, self._profile = battle, unit, profile
        self._course, self._positions = course, positions
        self._actions = battle.actions_left(unit)
        self._barrier = course.barrier(unit.cell)
        self._appraiser = Appraiser(battle, unit, profile, self._barrier)
        self._retreat: int | None = None

    def best(self) -> Thinking[UnitPlan]:
        ranges = farther_and_farther(self._battle, self._unit)
        walks = next(islice(ranges, self._actions - 1, None))
        deed = yield from self._best_deed(walks)
        # Someone with a fight at hand does not look for a better one two moves away.
        if not (deed and walks and self._course.errand.quarry and not self._course.errand.prize):
            yield
            walks = next(ranges)
        yield
        return (yield from self._best_walk(walks, deed))

    def _best_deed(self, walks: dict[Cell, Route]) -> Thinking[UnitPlan | None]:
        battle, unit = self._battle, self._unit
        stride = (self._actions - 1) * battle.speed(unit)
        best, stands = None, None
        for shortlist in shortlists(battle, unit, stride, self._barrier):
            yield
            stands = stands or Stands(self._positions, walks)
            for action, origin in self._trials(shortlist, stands):
                yield
                worth = self._appraiser.worth(action, origin)
                if worth <= 0:
                    continue
                if origin == unit.cell:
                    plan = UnitPlan(self._on_the_spot(action, worth, stands), action)
                else:
                    route = walks[origin]
                    again = self._again(action, worth) * (self._actions - _moves(route) - 1)
                    plan = UnitPlan(worth + again + stands.worth(origin), self._set_out(origin, route))
                if best is None or plan.worth > best.worth:
                    best = plan
        return best

    def _trials(self, shortlist: Shortlist, stands: Stands) -> Iterator[tuple[Aimed, Cell]]:
        """The pairs of an action and a cell to take it from that are worth appraising."""
        battle, here, breadth = self._battle, self._unit.cell, self._profile.breadth
        most = 2 * breadth if shortlist.single else breadth
        at_hand = (a for a in shortlist.actions if shortlist.serves(battle, here, a.cell))
        yield from ((action, here) for action in islice(at_hand, None if shortlist.single else most))
        if not stands.walks:
            return
        if shortlist.personal:
            yield from on_arrival(battle, self._unit, shortlist, stands.walks)
        # What is aimed at the unit's own cell would be left behind by a move.
        elsewhere = (action for action in shortlist.actions[: 4 * most] if action.cell != here)
        choices = ((action, self._vantages(shortlist, action.cell, stands)) for action in elsewhere)
        for action, cells in islice((choice for choice in choices if choice[1]), most):
            yield from ((action, cell) for cell in cells)

    def _vantages(self, shortlist: Shortlist, target: Cell, stands: Stands) -> list[Cell]:
        """The best cell at each height, or for a shove, the best on each side."""
        battle, span, (x, y) = self._battle, farthest(self._battle, shortlist.reach), target

        def suits(cell: Cell) -> bool:
            near = -span <= cell[0] - x <= span and -span <= cell[1] - y <= span
            return (
                near and distance(cell, target) > shortlist.radius and shortlist.serves(battle, cell, target)
            )

        cells = stands.best_first(suits, _TRIES)
        if not shortlist.single:
            return list(islice(cells, 1))
        found: dict[Cell | int, Cell] = {}
        for cell in cells:
            found.setdefault(heading(cell, target) if shortlist.directed else battle.field[cell].floor, cell)
        return list(found.values())[: None if shortlist.directed else self._profile.breadth - 1]

    def _on_the_spot(self, action: Aimed, worth: int, stands: Stands) -> int:
        """Act here, and then either act again or keep the last action to step away."""
        again = self._again(action, worth)
        staying = worth + again * (self._actions - 1) + self._positions.worth(self._unit.cell)
        if self._retreat is None:
            away = next(stands.best_first(lambda _: True, _TRIES), None)
            self._retreat = stands.worth(away) if away else self._positions.worth(self._unit.cell)
        return max(staying, worth + self._retreat)

    def _again(self, action: Aimed, worth: int) -> int:
        battle, unit = self._battle, self._unit
        repeatable = isinstance(action, Strike)
        if isinstance(action, Use):
            power = battle.catalogue.power(action.power)
            supplied = action.power in battle.catalogue.spells or unit.pack.count(action.power) > 1
            repeatable = (
                supplied and 2 * power.mana <= unit.mana and power.target != "friend" and not power.marked
            )
        elif isinstance(action, CallSalvo):
            repeatable = battle.salvos[unit.side] > 1
        return worth * (_AGAIN_PERCENT if repeatable else _SOMETHING_ELSE_PERCENT) // 100

    def _best_walk(self, walks: dict[Cell, Route], deed: UnitPlan | None) -> Thinking[UnitPlan]:
        """Or the deed, if no walk beats it. An action left over is spent on guard."""
        positions, here = self._positions, self._unit.cell
        best, best_guard = deed, 0 if deed else positions.best_guard()
        if deed:
            walks = self._onward(walks, idle=False)
        else:
            walks = {here: _STAY} | walks
            walks = self._onward(walks, idle=True) or walks
        hopes = []
        for count, (cell, route) in enumerate(walks.items()):
            if count % (4 * _CELLS_A_STEP) == 0:
                yield
            hopes.append((positions.hope(cell) + best_guard * (_moves(route) < self._actions), cell))
        for count, (hope, cell) in enumerate(sorted(hopes, key=lambda pair: -pair[0]), start=1):
            if best and hope <= best.worth:
                break
            if count % _CELLS_A_STEP == 0:
                yield
            route = walks[cell]
            toll = positions.toll(route)
            there = (
                positions.worth_if_within(cell, hope - toll - best.worth) if best else positions.worth(cell)
            )
            if there is None:
                continue
            worth = there - toll - positions.ambush(cell)
            worth += positions.guard(cell) if best_guard and _moves(route) < self._actions else 0
            if best is None or worth > best.worth:
                best = UnitPlan(worth, self._set_out(cell, route) if route.steps else Guard(self._unit.id))
        return best or UnitPlan(0, Guard(self._unit.id))

    def _onward(self, walks: dict[Cell, Route], *, idle: bool) -> dict[Cell, Route]:
        """A unit that does not strike gives no ground. It may pause, but not under fire nor twice running."""
        battle, unit, course, ground = self._battle, self._unit, self._course, self._positions.ground
        if course.way is None or course.errand.prize or not course.errand.quarry:
            return walks  # cut off, it only keeps out of the line; a zone draws it by itself
        if unit.actions_spent and not unit.moved:
            return walks  # it has struck, and may fall back
        shot_at = under_fire(battle, unit)
        if unit.role == "leader":
            return {cell: route for cell, route in walks.items() if route.steps or not shot_at}
        may_pause = idle and (unit.moved or (unit.moved_last_turn and not shot_at))
        limit, underfoot = course.shortfall(unit.cell) + may_pause, ground(unit.cell)
        return {
            cell: route
            for cell, route in walks.items()
            if ground(cell) >= underfoot + (-_HAZARD if course.shortfall(cell) < limit else _HAZARD)
        }

    def _set_out(self, cell: Cell, route: Route) -> Move:
        return Move(self._unit.id, route.stops[0] if route.stops else cell)


def _moves(route: Route) -> int:
    return len(route.stops) + bool(route.steps)
