"""Which square takes its turn and where its units go, found by playing each plan on in a sketch."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.ai.fleet.appraisal import Appraisal
from game.ai.fleet.profile import NORMAL
from game.ai.fleet.sketch import Sketch
from game.ai.policy import Thinking
from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.legality import why_not_move
from game.rules.fleet.scenario import opponent
from game.rules.fleet.squares import ready_units, waiting_squares
from game.rules.fleet.unit import Unit

Orders = dict[int, Cell | None]
"""Where each unit goes. With None it stays as it is, in its hangar too."""

_ROUNDS_AHEAD = 2
_SQUARES = 4
"""The most squares that are tried as the next to go."""
_LANDMARKS = 5
_EFFORT = 24_000
"""The most variations that are tried, times the square of the units in play, as that is what one costs."""
_SWIFT = 3
"""Craft with this many moves or more fly as one division."""

# Shares of a unit's price, for what the sketch leaves out.
_HASTE = 0.002
"""For each square from the enemy, times the round unless the side is ahead, so that stand-offs end."""
_HOMING = 0.01
"""For each square from the centre, times the round, unless the side is ahead: there it can wait and score."""
_STRAYING = 0.13
"""For each square from the flagship. Without it, small errors of the sketch scatter the fleet."""


class SquarePlan(NamedTuple):
    merit: float
    square: Cell
    orders: Orders


class Planner:
    def __init__(self, view: View, sketch: Sketch) -> None:
        self._view, self._sketch = view, sketch
        self._enemies = view.battle.on_board(opponent(view.side))
        self._ready = ready_units(view)
        self._plans: dict[frozenset[tuple[int, Cell | None]], SquarePlan] = {}

    def best_plan(self) -> Thinking[SquarePlan]:
        """It picks the square by two plain plans for each, and then keeps every variation that is better."""
        plans = []
        for square in self._squares():
            for orders in self._openings(square):
                plans.append((yield from self._tried(square, orders)))
        best = max(plans, key=lambda plan: plan.merit)
        effort = _EFFORT // (len(self._sketch.fleet) + len(self._enemies)) ** 2
        for change in islice(self._variations(best.square), effort):
            plan = yield from self._tried(best.square, best.orders | change)
            best = plan if plan.merit > best.merit else best
        return best

    def _squares(self) -> list[Cell]:
        """The dearest, and the cheapest, which may go just to make the enemy show its hand."""
        if square := self._view.battle.square:
            return [square]
        waiting = waiting_squares(self._view, self._view.side)
        squares = sorted(waiting, key=lambda at: -self._price(self._units(at)))
        return squares if len(squares) <= _SQUARES else [*squares[: _SQUARES - 1], squares[-1]]

    def _openings(self, square: Cell) -> Iterator[Orders]:
        """Everyone stays; or everyone does as the sketch would have them."""
        units = {unit.id: unit for unit in self._units(square)}
        yield dict.fromkeys(units)
        sketch = self._sketch.copy()
        pieces = [piece for piece in sketch.fleet if piece.id in units]
        sketch.take_turn(pieces, {})
        yield {
            piece.id: _order(units[piece.id], None if piece.carrier else sketch.lanes.cells[piece.square])
            for piece in pieces
        }

    def _variations(self, square: Cell) -> Iterator[Orders]:
        """All together, a step each way; all as `normal` would; those of one speed; and last each alone."""
        free = [unit for unit in self._units(square) if not why_not_move(self._view, unit)]
        steps = self._view.battle.scenario.within(square, 1)
        yield from self._sent([unit for unit in free if unit.on_board], steps)
        appraisal = Appraisal(self._view, NORMAL)
        wishes = [{unit.id: _order(unit, appraisal.best_square(unit))} for unit in free if unit.on_board]
        yield {unit: cell for wish in wishes for unit, cell in wish.items()}
        divisions: dict[int, list[Unit]] = {}
        for unit in free:
            divisions.setdefault(min(_SWIFT, self._view.listing(unit).rules.moves), []).append(unit)
        for moves, going in sorted(divisions.items()):
            yield from self._sent(going, steps if moves == 1 else [None, *self._landmarks(going)])
        yield from wishes

    def _sent(self, going: list[Unit], cells: Sequence[Cell | None]) -> Iterator[Orders]:
        """Those that cannot reach a square keep the orders that they had."""
        for cell in cells:
            yield {
                unit.id: _order(unit, cell)
                for unit in going
                if cell is None or king_moves(unit.cell, cell) <= self._view.listing(unit).rules.moves
            }

    def _landmarks(self, going: list[Unit]) -> list[Cell]:
        """The ways to the dearest squares of either side, and the way out of the enemy's reach."""
        battle, lanes, start = self._view.battle, self._sketch.lanes, going[0].cell
        moves = max(self._view.listing(unit).rules.moves for unit in going)
        occupied = dict.fromkeys(unit.cell for unit in battle.units if unit.on_board)
        goals = sorted(occupied, key=lambda cell: -self._price(battle.at(cell)))[:_LANDMARKS]
        ways = (lanes.towards(lanes.numbers[start], lanes.numbers[goal], moves) for goal in goals)
        within = battle.scenario.within(start, moves)
        refuge = max(within, key=lambda at: sum(king_moves(at, enemy.cell) for enemy in self._enemies))
        return [*(lanes.cells[way[0]] for way in ways), refuge]

    def _tried(self, square: Cell, orders: Orders) -> Thinking[SquarePlan]:
        key = frozenset(orders.items())
        if key not in self._plans:
            sketch = self._sketch.copy()
            pieces = [piece for piece in sketch.fleet if piece.id in orders]
            sketch.take_turn(pieces, orders)
            # As it turned out: a square may have had no room for them all.
            ends = {piece.id: sketch.lanes.cells[piece.square] for piece in pieces}
            merit = -sum(self._delay(self._view.battle.unit(unit), cell) for unit, cell in ends.items())
            for piece in sketch.fleet:
                astray = sketch.lanes.distances[piece.square][sketch.fleet[0].square]
                merit -= _STRAYING * astray * piece.price * (piece.life if piece.small else 1)
            merit += yield from sketch.play_on(_ROUNDS_AHEAD)
            self._plans[key] = SquarePlan(
                merit, square, {unit: cell and ends[unit] for unit, cell in orders.items()}
            )
        return self._plans[key]

    def _delay(self, unit: Unit, cell: Cell) -> float:
        gap = min((king_moves(cell, enemy.cell) for enemy in self._enemies), default=0)
        haste = _HASTE * (1 if self._sketch.score_lead > 0 else self._view.battle.round)
        astray = min(king_moves(cell, at) for at in self._view.battle.scenario.centre())
        pull = _HOMING * self._view.battle.round * astray * (self._sketch.score_lead <= 0)
        return self._price([unit]) * (haste * gap + pull)

    def _units(self, square: Cell) -> list[Unit]:
        return [unit for unit in self._ready if self._view.battle.square or unit.cell == square]

    def _price(self, units: Iterable[Unit]) -> int:
        return sum(self._view.listing(unit).price * unit.craft for unit in units)


def _order(unit: Unit, cell: Cell | None) -> Cell | None:
    return None if unit.on_board and cell == unit.cell else cell
