"""The board as one side sizes it up: what each unit could do from each square, and at what risk."""

from collections import Counter
from functools import cached_property

from game.ai.fleet.harm import Attacks, harm
from game.ai.fleet.profile import LevelProfile
from game.ai.fleet.screening import escort_duties, incoming, strikes
from game.rules.core.grid import Cell, king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.classes import CLASSES
from game.rules.fleet.combat.gunnery import interception_chance
from game.rules.fleet.commands import Escort, Intercept
from game.rules.fleet.register import Listing
from game.rules.fleet.scenario import opponent
from game.rules.fleet.squares import destinations
from game.rules.fleet.unit import Unit

# Shares of a unit's price, which make a square better or worse.
_CENTRE = 0.03
_NEBULA = 0.015
_KEEP_LOCK = 0.25
_INERTIA = 0.002

_FAR = 2
"""The distance from which no weapon is worth firing."""


class Appraisal:
    def __init__(self, view: View, profile: LevelProfile) -> None:
        self.view, self._profile, self._tuning = view, profile, view.register.tuning
        self._friends = view.battle.on_board(view.side)
        self.enemies = view.battle.on_board(opponent(view.side))
        self._due = due = strikes(view)
        self._company = Counter(unit.cell for unit in self._friends)
        self._known_bearings: dict[Cell, tuple[list[int], int]] = {}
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

        prospects, risks = self._prospects(unit), self._risks(unit) if self._profile.caution else []
        ship, screens = not listing.rules.bay, listing.ship_class == "fighter" and bool(self._due)

        def merit(cell: Cell) -> float:
            across, down = abs(cell[0] - quarry[0]), abs(cell[1] - quarry[1])
            # The second term straightens the course: king moves alone make many squares equally near.
            share = -self._profile.eagerness * view.battle.round * (max(across, down) + (across + down) / 10)
            share += _CENTRE * (ship and cell in centre)
            share += _NEBULA * (view.battle.terrain(cell) == "nebula")
            share += (_INERTIA + _KEEP_LOCK * locking) * (cell == unit.cell)
            distances, company = self._bearings(cell)
            gain = max(_best_attacks(prospects, distances), self.duty(unit, cell)[0] if screens else 0)
            danger = sum(risk[far] for risk, far in zip(risks, distances, strict=False) if far < len(risk))
            sharing = company + (king_moves(cell, unit.cell) > 1)
            return price * share + gain - self._profile.caution * danger / sharing

        return max([unit.cell, *cells], key=merit)

    def offence(self, unit: Unit, cell: Cell) -> float:
        """Each of its two attacks at the enemy that suits it best."""
        distances = self._bearings(cell)[0]
        return _best_attacks(self._prospects(unit), distances) if min(distances, default=_FAR) < _FAR else 0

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

    @cached_property
    def _squares(self) -> dict[Cell, list[tuple[Unit, Listing, float]]]:
        """The enemies, each with its appeal: the wounded are worth going after."""
        squares: dict[Cell, list[tuple[Unit, Listing, float]]] = {}
        for enemy in self.enemies:
            appeal = 1.5 - (enemy.condition.shields + enemy.condition.hull) / 400
            squares.setdefault(enemy.cell, []).append((enemy, self.view.listing(enemy), appeal))
        return squares

    def _bearings(self, cell: Cell) -> tuple[list[int], int]:
        """How far each enemy square is, and how many friends are near enough to share the fire."""
        if cell not in self._known_bearings:
            company = sum(count for at, count in self._company.items() if king_moves(cell, at) <= 1)
            self._known_bearings[cell] = [king_moves(cell, square) for square in self._squares], company
        return self._known_bearings[cell]

    def _prospects(self, unit: Unit) -> list[list[Attacks]]:
        """For each enemy square, the best that the unit could do to it from within, and from next door."""
        listing, prospects = self.view.listing(unit), []
        for enemies in self._squares.values():
            by_distance = []
            for distance in range(_FAR):
                first = second = 0.0
                for _, theirs, appeal in enemies:
                    one, two = harm(self._tuning, listing, theirs, distance)
                    first, second = max(first, one * appeal), max(second, two * appeal)
                by_distance.append((first * unit.craft, second * unit.craft))
            prospects.append(by_distance)
        return prospects

    def _risks(self, unit: Unit) -> list[list[float]]:
        """For each enemy square and each distance from it, the fire that could move up and hit the unit."""
        listing, risks = self.view.listing(unit), []
        for enemies in self._squares.values():
            risk = [0.0] * (_FAR + CLASSES["fighter"].moves)
            for enemy, theirs, _ in enemies:
                guns = enemy.craft * (1 if enemy.turn == "waiting" else self._profile.foresight)
                close = sum(harm(self._tuning, theirs, listing, 0)) * guns
                for distance in range(theirs.rules.moves + 1):
                    risk[distance] += close
                risk[theirs.rules.moves + 1] += sum(harm(self._tuning, theirs, listing, 1)) * guns
            risks.append(risk)
        return risks


def _best_attacks(prospects: list[list[Attacks]], distances: list[int]) -> float:
    first = second = 0.0
    for by_distance, distance in zip(prospects, distances, strict=True):
        if distance < _FAR:
            one, two = by_distance[distance]
            first, second = max(first, one), max(second, two)
    return first + second
