"""The board as one side sizes it up: what each unit could do from each square, and at what risk."""

from functools import cached_property
from typing import NamedTuple

from game.ai.fleet import hangars
from game.ai.fleet.harm import harm
from game.ai.fleet.objectives import goal_worths
from game.ai.fleet.profile import LevelProfile
from game.ai.fleet.screening import Screens
from game.ai.fleet.survey import USUAL_CHANCE, Piece, Survey, salvo_worth
from game.rules.core.grid import Cell
from game.rules.fleet.battle import View
from game.rules.fleet.combat.situation import crowding_of
from game.rules.fleet.commanders import order_in_force
from game.rules.fleet.commands import Dock, Escort, Intercept
from game.rules.fleet.legality import why_not_attack
from game.rules.fleet.squares import destinations
from game.rules.fleet.turns import lead

Duty = Intercept | Escort | Dock

_KEEP_LOCK = 0.3
"""The share of a locked salvo that is expected to arrive."""
_INERTIA = 0.002
"""Of a unit's price."""
_ALTERNATIVES = 4
"""The power by which an enemy's targets add up. It has but one attack, so its best counts for nearly all."""
_DEADLY, _LOST = 0.95, 0.15
"""Fire of that share of what is left of a ship may well destroy it, which costs so much more of its price."""
_SHELTER = 0.2
"""The share of the fire at a ship that comes as salvos, which debris blunts and neighbours share."""


class Choice(NamedTuple):
    merit: float
    cell: Cell
    gain: float
    """The part of the merit that it earns in this turn, by its attack or its duty."""
    duty: Duty | None
    """What it does there instead of attacking."""


class Appraisal:
    def __init__(self, view: View, profile: LevelProfile) -> None:
        self.view, self.profile = view, profile
        self.survey = Survey(view, profile)
        self._choices: dict[Piece, Choice] = {}

    @cached_property
    def screens(self) -> Screens:
        return Screens(self.survey)

    @cached_property
    def _initiative(self) -> float:
        """From -1 to 1: whether it will act before an enemy in the next round. Few ships make it surer."""
        ours = lead(self.view.battle.round + 1) == self.view.side
        ships = max(1, sum(one.ship for one in self.survey.friends))
        return self.profile.looks_ahead * (1 if ours else -1) / ships

    def choice(self, piece: Piece) -> Choice:
        """The best way for one of the side's units to spend what is left of its turn."""
        if piece not in self._choices:
            self._choices[piece] = max(self.choices(piece), key=lambda one: one.merit)
        return self._choices[piece]

    def choices(self, piece: Piece) -> list[Choice]:
        """One for each square that it can be in, beginning with its own."""
        profile, lanes = self.profile, self.survey.lanes
        cells = [piece.unit.cell, *destinations(self.view, piece.unit)]
        squares = [lanes.numbers[cell] for cell in cells]
        offence, duties = self._offence(piece, set(squares)), self._duties(piece)
        risks, places = self._risks(piece, squares), self._places(piece, squares)
        found = []
        for cell, square, risk, place in zip(cells, squares, risks, places, strict=True):
            best = Choice(place + (gain := offence.get(square, 0)) - profile.caution * risk, cell, gain, None)
            for gain, duty in duties.get(square, ()):
                merit = gain if isinstance(duty, Dock) else place + gain - profile.caution * risk
                best = Choice(merit, cell, gain, duty) if merit > best.merit else best
            found.append(best)
        return found

    def _offence(self, piece: Piece, squares: set[int]) -> dict[int, float]:
        """From each square: each attack at the enemy that suits it best, and the crossfire that it opens."""
        survey, lanes, tuning = self.survey, self.survey.lanes, self.survey.tuning
        if why_not_attack(self.view, piece.unit):
            return {}
        ordered = order_in_force(self.view, self.view.side).chance - piece.shaken
        best: dict[int, tuple[float, ...]] = {}
        ships = [one.square for one in survey.friends if one.ship and one is not piece]
        for enemy in survey.enemies:
            if not (near := squares.intersection(lanes.around[enemy.square])):
                continue
            flanks = {at for at in ships if lanes.distances[enemy.square][at] <= 1}
            plain = ordered + survey.exposure[enemy.square] - enemy.elusive
            for square in near:
                crossed, distance = len(flanks) > (square in flanks), square != enemy.square
                bonus = plain + tuning.fire.crossfire_chance * crossed - self._crowding(piece, square)
                one, two, _, _ = blow = harm(tuning, piece.listing, enemy.listing, distance, bonus)
                salvo = salvo_worth(blow, distance, self.profile.locks) if piece.armed else 0
                total = (one + two + salvo) * piece.craft
                scale = piece.craft * enemy.appeal * (min(1, 1.3 * enemy.left / total) if total else 0)
                parts = (one * scale, two * scale, salvo * scale)
                if not self.profile.splits_fire:
                    parts = (sum(parts), 0, 0)
                best[square] = tuple(map(max, best[square], parts)) if square in best else parts
        return {square: sum(parts) for square, parts in best.items()}

    def _crowding(self, piece: Piece, square: int) -> int:
        return self._crowdings[self.survey.crowds[square] + (square != piece.square)]

    @cached_property
    def _crowdings(self) -> list[int]:
        return [crowding_of(self.view, units) for units in range(len(self.survey.friends) + 2)]

    def _duties(self, piece: Piece) -> dict[int, list[tuple[float, Duty]]]:
        duties: dict[int, list[tuple[float, Duty]]] = {}
        if not piece.fighter:
            return duties
        unit = piece.unit.id
        for square in self.screens.incoming if self.profile.intercepts and not piece.scattered else ():
            duties[square] = [(self.screens.intercepting(piece, square), Intercept(unit))]
        for ship, gain in self.screens.escorting(piece).items() if not piece.scattered else ():
            duties.setdefault(ship.square, []).append((gain, Escort(unit, ship.unit.id)))
        for carrier, gain in hangars.dockings(self.survey, piece).items() if self.profile.merges else ():
            duties.setdefault(carrier.square, []).append((gain, Dock(unit, carrier.unit.id)))
        return duties

    def _risks(self, piece: Piece, squares: list[int]) -> list[float]:
        """The fire that could move up and hit it in each square."""
        survey, profile = self.survey, self.profile
        risks = [0.0] * len(squares)
        for enemy in survey.enemies:
            others = [gain for target, gain in enemy.reach.items() if target is not piece]
            weight = 1 if enemy.waiting else profile.foresight * (1 - self._initiative)
            close, far = (
                weight * self._drawn(min(blow, piece.left) * piece.appeal, others)
                for blow in enemy.blows[piece]
            )
            distances, moves = survey.lanes.distances[enemy.square], enemy.moves
            for number, square in enumerate(squares):
                if (gap := distances[square] - moves) <= 1:
                    risks[number] += far if gap > 0 else max(close, far)
        here, most = survey.exposure[piece.square], piece.left * piece.appeal
        fatal = most + _LOST * piece.listing.price * (piece.ship and profile.looks_ahead)
        for number, square in enumerate(squares):
            risk = risks[number] * max(0.2, 1 + (survey.exposure[square] - here) / USUAL_CHANCE)
            risks[number] = fatal if risk > _DEADLY * most else risk
        return risks

    def _drawn(self, blow: float, others: list[float]) -> float:
        """How much an enemy with these other targets gains by having this one too."""
        if not self.profile.looks_ahead:
            return blow / (1 + len(others) / 2)
        rest = sum([other**_ALTERNATIVES for other in others])
        return float((rest + blow**_ALTERNATIVES) ** (1 / _ALTERNATIVES) - rest ** (1 / _ALTERNATIVES))

    def _places(self, piece: Piece, squares: list[int]) -> list[float]:
        """What each square is worth apart from this turn's fire: goals, locks, weather and company."""
        survey, lanes, tuning = self.survey, self.survey.lanes, self.survey.tuning
        price, battle = piece.listing.price * piece.unit.craft, self.view.battle
        goals = goal_worths(survey, piece) if piece.ship else None
        stormy = {lanes.numbers[cell] for cell in battle.scenario.storm_cells(battle.round)}
        quarry = min(survey.enemies, key=lambda one: lanes.courses[piece.square][one.square], default=None)
        haste = price * self.profile.eagerness * battle.round
        places = []
        for square in squares:
            place = (goals[square] if goals else 0) - (
                haste * lanes.courses[quarry.square][square] if quarry else 0
            )
            if square in stormy:
                place -= piece.listing.price * piece.unit.formed * piece.appeal * tuning.storm_percent / 100
            if square == piece.square:
                place += _INERTIA * price + self._locks_at_stake(piece)
            places.append(place + self._company(piece, square))
        for extra in (self._next_turn(piece, squares), self._under_salvos(piece, squares)):
            places = [place + more for place, more in zip(places, extra, strict=True)]
        return places

    def _locks_at_stake(self, piece: Piece) -> float:
        if not piece.unit.locks:
            return 0
        own = (one for one in self.screens.strikes if one.firer == piece.unit.id and not one.due)
        return _KEEP_LOCK * sum(one.credits for one in own)

    def _company(self, piece: Piece, square: int) -> float:
        """The friends whose fire it would foul there, and the ships that would share its salvos."""
        survey, worth = self.survey, 0.0
        if not (others := survey.crowds[square] - (square == piece.square)):
            return 0
        fouling = (self._crowdings[others + 1] - self._crowdings[others]) / USUAL_CHANCE
        for one in survey.friends:
            if one.square == square and one is not piece:
                # Those that can move away lose less by it.
                worth -= fouling * max(one.reach.values(), default=0) * (0.5 if one.moves < 2 else 0.25)
                if one.ship and piece.ship:
                    worth -= (
                        (one.pressure + piece.pressure) * _SHELTER * survey.tuning.fire.splash_percent / 100
                    )
        return worth

    def _under_salvos(self, piece: Piece, squares: list[int]) -> list[float]:
        """A ship takes its salvos with it: into debris, under interceptors, or among its friends."""
        survey, found = self.survey, [0.0] * len(squares)
        if not piece.ship or not self.profile.weighs_threats:
            return found
        due = [one for one in self.screens.strikes if one.due and one.target.unit.side == self.view.side]
        blunted, splash = survey.tuning.debris_salvo_percent / 100, survey.tuning.fire.splash_percent / 100
        sheltered = blunted if survey.terrain[piece.square] == "debris" and blunted else 1
        own = sum(one.credits for one in due if one.target is piece) / sheltered
        for number, square in enumerate(squares):
            coming = own + _SHELTER * piece.pressure / 4
            if due and survey.crowds[square]:
                ships = sum(one.ship and one.square == square and one is not piece for one in survey.friends)
                coming += splash * (
                    own * ships
                    + sum(
                        one.credits for one in due if one.target.square == square and one.target is not piece
                    )
                )
                coming *= self.screens.past_interceptors_in(square, survey.friends)
            found[number] = -coming * (blunted if survey.terrain[square] == "debris" else 1)
        return found

    def _next_turn(self, piece: Piece, squares: list[int]) -> list[float]:
        """The best attack that it could make a turn later, and the crossfire that it gives."""
        survey, lanes, found = self.survey, self.survey.lanes, [0.0] * len(squares)
        if not self.profile.follow_up:
            return found
        moves = [
            1 if survey.terrain[square] == "gravity_well" else piece.listing.rules.moves for square in squares
        ]
        for enemy, blows in piece.blows.items():
            close, far = (
                min(blow, enemy.left) * enemy.appeal * self.profile.follow_up * (1 + self._initiative)
                for blow in blows
            )
            distances = lanes.distances[enemy.square]
            for number, square in enumerate(squares):
                if (gap := distances[square] - moves[number]) <= 1 and (
                    gain := far if gap > 0 else close
                ) > found[number]:
                    found[number] = gain
        if piece.ship:
            share = survey.tuning.fire.crossfire_chance / USUAL_CHANCE / 2
            for enemy in survey.enemies:
                distances = lanes.distances[enemy.square]
                if not any(
                    one.ship and one is not piece and distances[one.square] <= 1 for one in survey.friends
                ):
                    for number, square in enumerate(squares):
                        found[number] += share * enemy.pressure * (distances[square] <= 1)
        return found
