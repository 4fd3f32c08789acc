"""A rough copy of the battle, in which a round takes a fraction of a millisecond.

It is drawn from the view alone. Every shot does its average, by the ratings; new locks, escorts and the
reserves are left out. Both fleets keep with their flagships, and fall on whatever comes near. Raiders
range freely, and fire from next door.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from math import sqrt

from game.ai.fleet.lanes import lanes_of
from game.ai.fleet.screening import strikes
from game.ai.fleet.sketch_units import SketchUnit, pieces_of
from game.ai.policy import Thinking
from game.rules.core.grid import Cell
from game.rules.fleet.battle import View
from game.rules.fleet.classes import CAPITAL_SLOTS
from game.rules.fleet.scenario import SIDES, opponent
from game.rules.fleet.score import centre_points, score
from game.rules.fleet.turns import lead

_OUR_LEASH, _THEIR_LEASH = 2, 3
"""How far from its flagship a unit goes for a target. The enemy is feared to be the bolder."""
_CENTRE = 0.5
"""A point for the centre beside a credit's worth of ships, while the round limit is out of sight."""
_FADING = 0.25
"""A ship with less life than this might be gone already, had the dice fallen otherwise."""
_LANDING = 0.5
"""The share of salvos that a gunner expects to land, and of the enemy's that a squadron expects to draw."""
_SALVO = 2
"""Its place in `Blows`."""


def sketch_of(view: View) -> Thinking["Sketch"]:
    return Sketch(view, (yield from pieces_of(view)))


class Sketch:
    def __init__(self, view: View, pieces: list[SketchUnit]) -> None:
        scenario, tuning = view.battle.scenario, view.register.tuning
        self.lanes, self._side = lanes_of(view.battle), view.side
        self.score_lead: float = score(view, view.side).total - score(view, opponent(view.side)).total
        self._round, self._last_round = view.battle.round, scenario.round_limit
        self._centre = {self.lanes.numbers[cell] for cell in scenario.centre()}
        self._centre_points, self._centre_lead = centre_points(view), 0
        self._per_fighter = tuning.intercept_chance_per_fighter / 100
        self._held = tuning.held_fire_chance / 100
        self._fleets = {side: [piece for piece in pieces if piece.side == side] for side in SIDES}
        self._slots = [0] * len(self.lanes.cells)
        for piece in pieces:
            self._slots[piece.square] += piece.slots
        self._salvos: list[tuple[int, float]] = []
        by_id = {piece.id: piece for piece in pieces}
        for strike in strikes(view):
            self._launch(by_id[strike.target.id], strike.credits / by_id[strike.target.id].price)

    @property
    def fleet(self) -> list[SketchUnit]:
        """The side's own, with the flagship first."""
        return self._fleets[self._side]

    def copy(self) -> "Sketch":
        twin = copy(self)
        twin._fleets = {side: list(map(copy, fleet)) for side, fleet in self._fleets.items()}
        twin._slots, twin._salvos = self._slots.copy(), self._salvos.copy()
        return twin

    def take_turn(self, pieces: Iterable[SketchUnit], orders: Mapping[int, Cell | None]) -> None:
        """A piece goes where it is ordered, or with None stays as it is. The rest use their judgement."""
        for piece in pieces:
            piece.waiting = piece.guarding = False
            foes = self._fleets[opponent(piece.side)]
            if piece.life <= 0 or not foes:
                continue
            if piece.id not in orders:
                self._advance(piece, foes)
            elif (cell := orders[piece.id]) is not None:
                piece.carrier = None
                self._move(piece, self.lanes.numbers[cell])
            if piece.carrier is None:
                piece.guarding = piece.fighter and self.should_guard(piece)
                if not piece.guarding:
                    self._fire(piece, foes)

    def play_on(self, rounds: int) -> Thinking[float]:
        """From the enemy's turn, through so many rounds after this. Returns the side's lead, in credits."""
        side, horizon = opponent(self._side), self._round + rounds
        standings = []
        while all(self._fleets.values()):
            if pieces := self._next_square(side) or self._next_square(opponent(side)):
                self.take_turn(pieces, {})
                side = opponent(pieces[0].side)
                continue
            self._end_round()
            yield
            if self._round == self._last_round:
                return self.score_lead + self._centre_lead
            if self._round == horizon:
                break
            standings = [self._standing()]
            self._round += 1
            side = lead(self._round)
        # Two rounds' standings, as much depends on who happened to fire last.
        standings.append(self._standing())
        return sum(standings) / len(standings)

    def _standing(self) -> float:
        theirs = self._fleets[opponent(self._side)]
        return _strength(self.fleet) - _strength(theirs) + _CENTRE * self._centre_lead

    def should_guard(self, squadron: SketchUnit) -> bool:
        """Whether intercepting where it is saves more than its guns would do."""
        engaged = any(foe.square == squadron.square for foe in self._fleets[opponent(squadron.side)])
        return self._saved(squadron, squadron.square) > engaged * squadron.menace * squadron.life

    def held_fire(self, ship: SketchUnit) -> float:
        """The credits that it would save by holding Attack II, beside the friends that already hold."""
        if not (coming := self._coming(ship.side, ship.square)):
            return 0
        friends = (one for one in self._fleets[ship.side] if one.square == ship.square and one is not ship)
        holders = sum(one.holding and not one.waiting for one in friends)
        return self._held * sum(coming) / len(coming) * float((1 - self._held) ** (holders / len(coming)))

    def _next_square(self, side: int) -> list[SketchUnit]:
        """The strongest that is close to the enemy; or else the weakest, while the rest wait and see."""
        squares: dict[int, list[SketchUnit]] = {}
        for piece in self._fleets[side]:
            if piece.waiting:
                squares.setdefault(piece.square, []).append(piece)
        if len(squares) <= 1:
            return next(iter(squares.values()), [])
        foes = {foe.square for foe in self._fleets[opponent(side)]}

        def urgency(square: int) -> float:
            distances = self.lanes.distances[square]
            power = sum([piece.menace * (piece.life if piece.small else 1) for piece in squares[square]])
            return power if min([distances[at] for at in foes]) <= _OUR_LEASH else -power

        return squares[max(squares, key=urgency)]

    def _advance(self, piece: SketchUnit, foes: list[SketchUnit]) -> None:
        if piece.rested > self._round:
            return
        flagship, moves = self._fleets[piece.side][0], piece.moves
        if (goal := self._errand(piece, flagship, foes)) is not None:
            piece.carrier = None
            if piece.raider and flagship.raider:
                goal = self.lanes.beside(piece.square, goal, moves, foes[0].square)
        elif piece.carrier is not None:
            return
        elif piece is flagship or flagship.waiting:
            goal, moves = (
                min([foe.square for foe in foes], key=self.lanes.distances[piece.square].__getitem__),
                1,
            )
        else:
            goal = flagship.square
        for square in self.lanes.towards(piece.square, goal, moves):
            if self._move(piece, square):
                return

    def _errand(self, piece: SketchUnit, flagship: SketchUnit, foes: list[SketchUnit]) -> int | None:
        """The square of a friend to screen, or of the best target that it could bring under fire."""
        distances, moves = self.lanes.distances[piece.square], piece.moves
        if piece.fighter and self._salvos:
            hunted = max(self._fleets[piece.side], key=lambda one: one.doom * one.price).square
            if distances[hunted] <= moves and self._saved(piece, hunted) > piece.menace * piece.life:
                return hunted
        leash = (_OUR_LEASH if piece.side == self._side else _THEIR_LEASH) - (not flagship.waiting)
        unleashed = piece is flagship or flagship.raider
        from_flagship, best, goal = self.lanes.distances[flagship.square], 0.0, None
        for foe in foes:
            square = foe.square
            gap = distances[square] - moves
            if gap > 1 or foe.carrier is not None:
                continue
            if unleashed or from_flagship[square] <= leash or distances[square] <= 1:
                one, two, salvo = piece.blows[foe.model][0][gap > 0]
                if (gain := (one + two + salvo if piece.salvos else one + two) * foe.pull) > best:
                    best, goal = gain, square
        return goal

    def _move(self, piece: SketchUnit, square: int) -> bool:
        """False if there is no room."""
        if square == piece.square:
            return True
        if piece.slots:
            if self.lanes.asteroids[square] or self._slots[square] + piece.slots > CAPITAL_SLOTS:
                return False
            self._slots[piece.square] -= piece.slots
            self._slots[square] += piece.slots
            piece.rested = self._round + 1 + piece.ponderous
        piece.square = square
        if not piece.small:
            for other in self._fleets[piece.side]:
                if other.carrier == piece.id:
                    other.square = square
        return True

    def _fire(self, piece: SketchUnit, foes: list[SketchUnit]) -> None:
        distances, nebula, table = self.lanes.distances[piece.square], self.lanes.nebula, piece.blows
        near = [
            (foe, table[foe.model][nebula[foe.square]][distances[foe.square]])
            for foe in foes
            if distances[foe.square] <= 1 and foe.carrier is None
        ]
        piece.holding = not piece.small
        if not near:
            return
        guns = piece.life if piece.small else min(1, (1 + piece.life / _FADING) / 2)
        for attack in range(_SALVO + (piece.salvos > 0)):
            best, target, dealt = 0.0, None, 0.0
            for foe, parts in near:
                if blow := parts[attack] * guns:
                    left = foe.life - foe.doom * _LANDING
                    if (gain := (blow if blow < left else left) * foe.pull) > best:
                        best, target, dealt = gain, foe, blow
            if target is None:
                continue
            if piece.small and target.holding:
                target.holding = False
                self._hit(piece, target.blows[piece.model][0][distances[target.square]][1])
                if piece.life <= 0:
                    return
            if attack == _SALVO:
                piece.salvos -= 1
                self._launch(target, dealt)
            else:
                piece.holding &= not attack
                self._hit(target, dealt)

    def _hit(self, piece: SketchUnit, blow: float) -> None:
        lost = min(blow, piece.life) if piece.small else blow >= piece.life
        self.score_lead += lost * piece.price * (-1 if piece.side == self._side else 1)
        piece.life -= blow
        if piece.life > 0:
            piece.weigh()
            return
        self._slots[piece.square] -= piece.slots
        for docked in self._fleets[piece.side]:
            if docked.carrier == piece.id:
                docked.life = 0
        self._fleets[piece.side] = [one for one in self._fleets[piece.side] if one.life > 0]

    def _launch(self, target: SketchUnit, blow: float) -> None:
        self._salvos.append((target.id, blow))
        target.doom += blow

    def _saved(self, squadron: SketchUnit, square: int) -> float:
        """The credits that it would save by intercepting there."""
        return sum(self._coming(squadron.side, square)) * min(1, squadron.life * self._per_fighter)

    def _coming(self, side: int, square: int) -> list[float]:
        """What each salvo, in flight or still to come, would cost the ships there, past the interceptors."""
        ships = [one for one in self._fleets[side] if one.square == square and not one.small]
        if not ships:
            return []
        coming = [blow * ship.price for target, blow in self._salvos for ship in ships if ship.id == target]
        distances, through = self.lanes.distances[square], self._through(side, square)
        for foe in self._fleets[opponent(side)]:
            if foe.salvos and foe.waiting and distances[foe.square] <= foe.moves + 1:
                salvo = foe.blows[ships[0].model][0][1][_SALVO] * (foe.life if foe.small else 1)
                coming.append(_LANDING * salvo * ships[0].price)
        return [credits * through for credits in coming]

    def _through(self, side: int, square: int) -> float:
        """The share of salvos that gets past the interceptors."""
        through = 1.0
        for piece in self._fleets[side]:
            if piece.guarding and piece.square == square:
                through *= max(0, 1 - piece.life * self._per_fighter)
        return through

    def _end_round(self) -> None:
        pieces = {piece.id: piece for fleet in self._fleets.values() for piece in fleet}
        for number, blow in self._salvos:
            if (target := pieces.get(number)) and target.life > 0:
                target.doom, through = 0, self._through(target.side, target.square)
                for ship in self._fleets[target.side]:
                    if ship.holding and ship.square == target.square:
                        ship.holding, through = False, through * (1 - self._held)
                        break
                self._hit(target, blow * through)
        self._salvos, holders = [], set()
        for piece in pieces.values():
            piece.waiting = True
            if piece.square in self._centre and not piece.small and piece.life > 0:
                holders.add(piece.side)
        if len(holders) == 1:
            self._centre_lead += self._centre_points * (1 if self._side in holders else -1)


def _strength(fleet: list[SketchUnit]) -> float:
    """By the square law: a fleet lasts as its life and kills as its guns, so it is worth the root of both."""
    guns = life = 0.0
    for piece in fleet:
        guns += piece.menace * (piece.life if piece.small else (1 + piece.life) / 2)
        life += piece.price * piece.life
    return 2 * sqrt(guns * life)
