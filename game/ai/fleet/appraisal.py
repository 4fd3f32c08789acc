"""The board as one side sizes it up: what each unit could do from each square, and at what risk."""

from functools import cached_property

from game.ai.fleet.harm import harm
from game.ai.fleet.screening import escort_duties, incoming, strikes
from game.ai.fleet.temper import Temper
from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Escort, Intercept
from game.rules.fleet.gunnery import interception_chance
from game.rules.fleet.scenario import opponent
from game.rules.fleet.squares import destinations
from game.rules.fleet.unit import Unit

# Shares of a unit's price, which make a square better or worse.
_EAGERNESS = 0.012
"""For each square nearer the enemy, times the round, so that a stand-off ends."""
_CENTRE = 0.03
_NEBULA = 0.015
_KEEP_LOCK = 0.25
_INERTIA = 0.002


class Appraisal:
    def __init__(self, view: View, temper: Temper) -> None:
        self.view, self._temper, self._tuning = view, temper, view.register.tuning
        self._friends = view.battle.on_board(view.side)
        self.enemies = view.battle.on_board(opponent(view.side))
        due = strikes(view)
        self.incoming = incoming(view, due)
        self._duties = escort_duties(view, due)

    def best_square(self, unit: Unit) -> Cell:
        view, listing = self.view, self.view.listing(unit)
        cells = destinations(view, unit)
        if not cells or not self.enemies:
            return unit.cell
        price, centre = listing.price * unit.craft, view.battle.scenario.centre()
        locking = any(lock.turns > 1 or unit.turn == "acting" for lock in unit.locks)
        quarry = min(self.enemies, key=lambda enemy: king_moves(unit.cell, enemy.cell)).cell

        def merit(cell: Cell) -> float:
            # The second term straightens the course: king moves alone make many squares equally near.
            far = king_moves(cell, quarry) + (abs(cell[0] - quarry[0]) + abs(cell[1] - quarry[1])) / 10
            share = -_EAGERNESS * view.battle.round * far
            share += _CENTRE * (cell in centre and not listing.rules.bay)
            share += _NEBULA * (view.battle.terrain(cell) == "nebula")
            share += (_INERTIA + _KEEP_LOCK * locking) * (cell == unit.cell)
            gain = max(self.offence(unit, cell), self.duty(unit, cell)[0])
            risk = self._temper.caution * self._danger(unit, cell) if self._temper.caution else 0
            return price * share + gain - risk

        return max([unit.cell, *cells], key=merit)

    def offence(self, unit: Unit, cell: Cell) -> float:
        """Each of its two attacks at the enemy that suits it best."""
        listing, first, second = self.view.listing(unit), 0.0, 0.0
        for enemy, distance in self._in_range(cell):
            one, two = harm(self._tuning, listing, self.view.listing(enemy), distance)
            appeal = self._appeal[enemy.id]
            first, second = max(first, one * appeal), max(second, two * appeal)
        return (first + second) * unit.craft

    def duty(self, unit: Unit, cell: Cell) -> tuple[float, Intercept | Escort]:
        """The best that a squadron could do there instead of attacking, with its worth."""
        best: tuple[float, Intercept | Escort] = (0, Intercept(unit.id))
        if self.view.listing(unit).ship_class != "fighter":
            return best
        if cell in self.incoming:
            best = (self.incoming[cell] * interception_chance(self.view, unit) / 100, best[1])
        for ship, saved in self._duties.items():
            gain = saved * unit.craft / self.view.listing(unit).rules.group
            if self.view.battle.unit(ship).cell == cell and gain > best[0]:
                best = (gain, Escort(unit.id, ship))
        return best

    def priority(self, enemy: Unit) -> int:
        """In percent: more for what hits hard for its price, and for what has yet to fire this round."""
        if not self._temper.weighs_threats:
            return 100
        listing = self.view.listing(enemy)
        rates = [sum(harm(self._tuning, listing, self.view.listing(one), 0)) for one in self._friends]
        menace = max(rates, default=0) / listing.price
        return int(
            (50 + 150 * menace) * (1.2 if enemy.turn == "waiting" else 1) * (1.2 if enemy.locks else 1)
        )

    @cached_property
    def _appeal(self) -> dict[int, float]:
        """The wounded are worth going after."""
        return {enemy.id: 1.5 - self.view.life(enemy) / 200 for enemy in self.enemies}

    @cached_property
    def _squares(self) -> dict[Cell, list[Unit]]:
        squares: dict[Cell, list[Unit]] = {}
        for enemy in self.enemies:
            squares.setdefault(enemy.cell, []).append(enemy)
        return squares

    def _in_range(self, cell: Cell) -> list[tuple[Unit, int]]:
        return [
            (enemy, distance)
            for square, enemies in self._squares.items()
            if (distance := king_moves(cell, square)) <= 1
            for enemy in enemies
        ]

    def _danger(self, unit: Unit, cell: Cell) -> float:
        """The fire that can be brought on it there, shared with the friends nearby."""
        listing, total = self.view.listing(unit), 0.0
        for square, enemies in self._squares.items():
            distance = king_moves(cell, square)
            for enemy in enemies:
                theirs = self.view.listing(enemy)
                if (gap := max(0, distance - theirs.rules.moves)) <= 1:
                    total += sum(harm(self._tuning, theirs, listing, gap)) * enemy.craft
        company = sum(king_moves(cell, one.cell) <= 1 for one in self._friends if one is not unit)
        return total / (1 + company)
