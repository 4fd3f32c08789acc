"""The few ways of spending a unit's turn that are worth weighing together with those of its friends."""

from collections.abc import Hashable, Iterator
from itertools import islice

from game.ai.ground.course import Course
from game.ai.ground.danger import Danger
from game.ai.ground.foresight.deeds import Deed, Rehearser
from game.ai.ground.foresight.harm import USUAL_BLOW, Harm, harm_of
from game.ai.ground.foresight.outlook import Go, Outlook
from game.ai.ground.foresight.threats import Shadow
from game.ai.ground.hazards import brinks, may_give_way
from game.ai.ground.marks import is_delayed
from game.ai.ground.means import level_edge, menace
from game.ai.ground.positions import Positions
from game.ai.ground.profile import HARD, HIT_POINT
from game.ai.ground.targets import Shortlist, on_arrival, shortlists
from game.ai.policy import Thinking
from game.rules.core.grid import Cell, distance, heading
from game.rules.ground.combat import stamina
from game.rules.ground.combat.aim import aim
from game.rules.ground.combat.reach import farthest, reach_of, reaches
from game.rules.ground.combat.threat import arsenal
from game.rules.ground.commands import Action, Guard, Move, Strike, Use
from game.rules.ground.legality import Aimed
from game.rules.ground.movement import Route, journeys
from game.rules.ground.terrain.footing import beside
from game.rules.ground.unit import Unit

_STAY = Route(0, ())
_CELLS_A_STEP = 32
_CENTRES, _VANTAGES, _RETREATS, _WALKS, _KEPT = 3, 2, 3, 3, 10
"""How many are tried: of an area's centres, of cells to act from, to fall back to and to walk to; of goes."""
_SEQUELS = 2
_SHARE = 0.3
"""Of each foe's attention, until it is known where the others stand."""
_BRINK = 0.5
"""The chance of being thrown from a brink, for a first guess."""
_READY = 0.55
"""Of the blows that it is placed to strike next turn."""
_UNFORESEEN = 0.2
"""Of that first guess, which still counts when the foes seem to have better marks."""
_BEYOND = 2
"""Whoever strays among further foes has their attention to itself."""
_GUARD = 0.35
"""Of a blow: the enemy may not come."""
_TIRED, _FLANK = 1.5, 2 * HIT_POINT
"""A foe is worth surrounding with no more stamina than so many times what that costs it."""
_KEEPS_ITS_EDGE = 1.0
"""The chance that it is still as far above or below its mark when its next turn comes."""


class Scout:
    """Finds the goes of one unit."""

    def __init__(self, outlook: Outlook, unit: Unit, course: Course) -> None:
        self._outlook, self._unit, self._course = outlook, unit, course
        self._battle = battle = outlook.battle
        self._actions, self._reach = battle.actions_left(unit), reach_of(battle, unit)
        self._positions = Positions(battle, unit, HARD, course, Danger(battle, unit, [], outlook.masks), 0)
        self._rehearser = Rehearser(battle, unit, course.barrier(unit.cell))
        self._strikers = [outlook.striker(foe, foe.cell) for foe in outlook.foes]
        self._guards = [
            (foe, reach, outlook.loss(unit.id, harm_of(aim(battle, foe, unit))))
            for foe in outlook.foes
            if foe.guarding and not reaches(battle, reach := reach_of(battle, foe), foe.cell, unit.cell)
        ]
        self._tired = [
            foe.cell
            for foe in outlook.foes
            if 0 < foe.stamina <= _TIRED * stamina.cost(battle, foe, "surrounded")
        ]
        self._undermined = not battle.flies(unit) and any(striker.undermines for striker in self._strikers)
        self._winded = stamina.cost(battle, unit, "hit") / USUAL_BLOW
        self._edge = _KEEPS_ITS_EDGE * level_edge(battle) / 100
        self._blow = menace(battle, unit) / battle.actions_a_turn(unit)
        self._range = max(reach.cells for reach in arsenal(battle, unit))
        self._speed, self._actions_a_turn = battle.speed(unit), battle.actions_a_turn(unit)
        self._shadows = [striker.shadow(unit) for striker in self._strikers]
        self._glimpses = [outlook.striker(foe, foe.cell).shadow(unit) for foe in outlook.beyond]
        self._perils: dict[tuple[float, bool], float] = {}
        self._walks: dict[Cell, Route] = {}
        self._merits: dict[Cell, float] = {}
        self._readinesses: dict[Cell, float] = {}
        self._promises: dict[Cell, float] = {}
        self._deeds: dict[Hashable, tuple[Deed, float]] = {}

    def goes(self) -> Thinking[list[Go]]:
        """The most promising first."""
        battle, unit, here = self._battle, self._unit, self._unit.cell
        yield from self._survey({here: _STAY} | journeys(battle, unit, max(1, self._actions - 1)))
        ranked = self._ranked()
        stands = [cell for cell in ranked if _moves(self._walks[cell]) < self._actions]
        stride = (self._actions - 1) * battle.speed(unit)
        options: dict[Cell, list[tuple[Deed, float]]] = {}
        for shortlist in shortlists(battle, unit, stride, self._course.barrier(here)):
            for action, origin in self._trials(shortlist, stands):
                deed, gain = self._deed(shortlist, action, origin)
                if gain > 0 or deed.shoves:
                    options.setdefault(origin, []).append((deed, gain))
                if not shortlist.single or shortlist.directed:
                    yield
            yield
        goes = [go for origin, deeds in options.items() for go in self._fights(origin, deeds, ranked)]
        if self._actions > 1 and (not goes or self._must_run(ranked)):
            yield from self._survey(journeys(battle, unit, self._actions))
            ranked = self._ranked()
        # Where friends draw the enemy's blows, a cell that would be rash alone may be the best.
        bold = sorted(ranked, key=lambda cell: -self._merits[cell] - self._readinesses[cell])
        havens = dict.fromkeys([*self._havens(ranked, _WALKS), *self._havens(bold, _WALKS)])
        return _varied(goes, self._outlook.zone) + [self._walk(cell) for cell in havens]

    def _survey(self, walks: dict[Cell, Route]) -> Thinking[None]:
        outlook, positions = self._outlook, self._positions
        for count, (cell, route) in enumerate(walks.items(), 1):
            if count % _CELLS_A_STEP == 0:
                yield
            if cell in self._walks:
                continue
            merit: float = positions.hope(cell) - positions.toll(route)
            merit -= sum(
                loss for foe, reach, loss in self._guards if reaches(self._battle, reach, foe.cell, cell)
            )
            ready = self._readinesses[cell] = self._readiness(cell)
            peril = outlook.caution * self._peril(cell, self._shadows)
            if self._glimpses:
                merit -= outlook.caution * _BEYOND * self._peril(cell, self._glimpses)
            merit, promise = merit - _UNFORESEEN * peril, merit + ready - peril
            promise += _FLANK * any(beside(self._battle.field, cell, foe) for foe in self._tired)
            self._walks[cell], self._merits[cell], self._promises[cell] = route, merit, promise

    def _readiness(self, cell: Cell) -> float:
        """For the blows that it could strike next turn, if nobody moved."""
        field = self._battle.field
        away, mark = self._outlook.nearest_foe(cell)
        moves = max(0, -(-(away - self._range) // self._speed))
        # It keeps its height only for blows that need no walk.
        above = 0 if moves else max(-2, min(2, field[cell].floor - field[mark].floor))
        return _READY * self._blow * max(0, self._actions_a_turn - moves) * max(0, 1 + self._edge * above)

    def _peril(self, cell: Cell, shadows: list[Shadow]) -> float:
        """Roughly. Only the cells that are kept are weighed against the enemy's real reach."""
        bit, damage, throw = self._outlook.masks.bit(cell), 0.0, 0
        for tiers, throws in shadows:
            for amount, cells in tiers:
                if cells & bit:
                    damage += amount * _SHARE
                    break
            for far, cells in throws:
                if far > throw and cells & bit:
                    throw = far
        damage += self._outlook.powder.get(cell, 0) * bool(damage)
        sinks = self._undermined and damage and may_give_way(self._battle, cell)
        key = damage, bool(sinks or (throw and brinks(self._battle, cell, throw)))
        if key not in self._perils:
            harm = Harm(damage, 3 * damage, damage * self._winded, 1 - _BRINK * key[1])
            self._perils[key] = self._outlook.loss(self._unit.id, harm)
        return self._perils[key]

    def _ranked(self) -> list[Cell]:
        return sorted(self._promises, key=self._promises.__getitem__, reverse=True)

    def _must_run(self, ranked: list[Cell]) -> bool:
        """It is badly hurt, or the zone is further than it can go and still strike."""
        zone = self._outlook.zone
        far = bool(zone or self._course.errand.prize) and not zone.intersection(ranked)
        return far or 2 * self._unit.hp < self._unit.build.hp

    def _havens(self, ranked: list[Cell], most: int) -> list[Cell]:
        """The best cells that are not side by side, the best in the zone, and the one that it is on."""
        cells: list[Cell] = []
        for cell in ranked:
            if len(cells) < most and all(distance(cell, kept) > 1 for kept in cells):
                cells.append(cell)
        in_zone = islice((cell for cell in ranked if cell in self._outlook.zone), 2)
        return list(dict.fromkeys([*cells, *in_zone, self._unit.cell]))

    def _trials(self, shortlist: Shortlist, stands: list[Cell]) -> Iterator[tuple[Aimed, Cell]]:
        """Each target from here, from the best cells and from the zone; for a shove, from each side."""
        battle, here, zone = self._battle, self._unit.cell, self._outlook.zone
        span, tried = farthest(battle, shortlist.reach), 0
        if shortlist.personal:
            yield from on_arrival(battle, self._unit, shortlist, (cell for cell in stands if cell != here))
        for action in shortlist.actions[: 6 * _CENTRES]:
            (x, y), seen, found = action.cell, set[Hashable](), 0
            if shortlist.serves(battle, here, action.cell):
                found += 1
                yield action, here
            elif tried >= _CENTRES and not shortlist.single:
                continue
            for cell in stands if action.cell != here and (shortlist.single or tried < _CENTRES) else ():
                if cell == here or abs(cell[0] - x) > span or abs(cell[1] - y) > span:
                    continue
                side = heading(cell, action.cell) if shortlist.directed and shortlist.single else None
                kind = side, cell in zone, battle.field[cell].floor
                wanted = kind not in seen or (len(seen) == 1 and found < _VANTAGES)
                clear = wanted and distance(cell, action.cell) > shortlist.radius
                if clear and shortlist.serves(battle, cell, action.cell):
                    seen.add(kind)
                    found += 1
                    yield action, cell
            tried += bool(found)
            if tried >= 2 * _CENTRES:
                return

    def _deed(self, shortlist: Shortlist, action: Aimed, origin: Cell) -> tuple[Deed, float]:
        """An area does the same from anywhere on one level, unless it catches the thrower or shoves."""
        placed = (
            shortlist.single
            or shortlist.directed
            or is_delayed(self._battle, action)
            or origin == self._unit.cell
        )
        key = action, origin if placed else self._battle.field[origin].floor
        if key not in self._deeds:
            deed = self._rehearser.deed(action, origin)
            self._deeds[key] = deed, self._outlook.gain(deed)
        return self._deeds[key]

    def _fights(self, origin: Cell, deeds: list[tuple[Deed, float]], ranked: list[Cell]) -> Iterator[Go]:
        unit, left = self._unit, self._actions - _moves(self._walks[origin])
        deeds.sort(key=lambda pair: -pair[1])
        retreats = []
        if origin == unit.cell and left > 1:
            retreats = self._havens([cell for cell in ranked if _moves(self._walks[cell]) == 1], _RETREATS)
        for deed, gain in deeds:
            chain, gains = [deed], [gain]
            while len(chain) < left and (more := self._next_deed(chain, deeds)) and more[1] > gains[-1]:
                chain.append(more[0])
                gains.append(more[1])
            first = deed.action if origin == unit.cell else self._set_out(origin)
            # Of two blows the better goes first, so that the other can make up for a miss.
            swapped = origin == unit.cell and gains[-1] > 2 * gain and not (deed.after or chain[-1].after)
            yield self._go(
                chain[-1].action if swapped else first, origin, chain, gains[-1], left - len(chain)
            )
            for cell in retreats:
                if cell != origin:
                    yield self._go(first, cell, chain[: left - 1], gains[: left - 1][-1], 0)

    def _next_deed(self, chain: list[Deed], deeds: list[tuple[Deed, float]]) -> tuple[Deed, float] | None:
        """And what all are then worth. A second effort costs more, and a second blow may kill."""
        able = (deed for deed, _ in deeds if self._follows(chain, deed))
        tried = list(islice(able, _SEQUELS))
        tried += islice((deed for deed in able if isinstance(deed.action, Strike)), 1)
        gains = ((deed, self._outlook.gain(*chain, deed)) for deed in tried)
        return max(gains, key=lambda pair: pair[1], default=None)

    def _follows(self, chain: list[Deed], deed: Deed) -> bool:
        """It can still be paid for, and its target is still there."""
        unit, catalogue, action = self._unit, self._battle.catalogue, deed.action
        if sum(earlier.effort for earlier in chain) >= unit.stamina:
            return False
        if any(unit.id in earlier.shoves for earlier in chain):
            return False  # it is no longer where it stood
        if any(number in earlier.shoves for earlier in chain for number in deed.harms) or not deed.harms:
            return False
        if not isinstance(action, Use):
            return isinstance(action, Strike)
        used = [d.action.power for d in (*chain, deed) if isinstance(d.action, Use)]
        if catalogue.power(action.power).marked and any(catalogue.power(name).marked for name in used[:-1]):
            return False
        carried = action.power in catalogue.spells or used.count(action.power) <= unit.pack.count(
            action.power
        )
        return carried and sum(catalogue.power(name).mana for name in used) <= unit.mana

    def _walk(self, cell: Cell) -> Go:
        first = Guard(self._unit.id) if cell == self._unit.cell else self._set_out(cell)
        return self._go(first, cell, [], 0, self._actions - _moves(self._walks[cell]))

    def _go(self, first: Action, end: Cell, deeds: list[Deed], gain: float, spare: int) -> Go:
        guard = _GUARD * self._blow * self._expects_callers(end) if spare else 0
        merit, promise = self._merits[end] + guard, self._promises[end] + guard + gain
        lead = _moves(self._walks[end]) if isinstance(first, Move) else 0
        return Go(
            self._unit.id,
            first,
            end,
            tuple(deeds),
            merit,
            self._readinesses[end],
            lead,
            self._peril(end, self._shadows),
            promise,
        )

    def _expects_callers(self, cell: Cell) -> bool:
        near = self._outlook.masks.within(cell, self._reach.cells)
        return any(
            sum(striker.strides[1:]) & near
            and not reaches(self._battle, self._reach, cell, striker.unit.cell)
            for striker in self._strikers
        )

    def _set_out(self, cell: Cell) -> Move:
        stops = self._walks[cell].stops
        return Move(self._unit.id, stops[0] if stops else cell)


def _moves(route: Route) -> int:
    return len(route.stops) + bool(route.steps)


def _varied(goes: list[Go], zone: frozenset[Cell]) -> list[Go]:
    """The best few, and the best of each sort: a poor go may be just what a friend's needs."""
    goes.sort(key=lambda go: -go.promise)
    kept, sorts = list[Go](), set[Hashable]()
    for go in goes:
        deed = go.deeds[0]
        sort = tuple(deed.harms), tuple(deed.shoves.values()), go.end in zone
        if len(kept) < _KEPT // 2 or (sort not in sorts and len(kept) < 2 * _KEPT):
            kept.append(go)
            sorts.add(sort)
    return kept
