"""The salvos that are on their way, and what it is worth to stop them or to see them through."""

from typing import NamedTuple

from msgspec import structs

from game.ai.fleet.harm import harm, worth
from game.ai.fleet.survey import Piece, Survey
from game.rules.fleet.combat.gunnery import (
    Aim,
    aim,
    holds_for,
    interception_chance,
    salvo_aim,
    splash_aim,
    weapon_in,
)

_UNANNOUNCED = 0.2
"""The chance that an enemy fires a salvo at once, and at the ship that it is expected to."""
_ESCORT_EFFECT = 0.25
"""The share of the interceptors that a whole squadron is hoped to shoot down, as an escort."""


class Strike(NamedTuple):
    firer: int
    target: Piece
    credits: float
    """If it gets through."""
    due: bool
    """It lands this round."""


class Screens:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._view = survey, survey.view
        view, pieces = survey.view, survey.pieces
        self.strikes: list[Strike] = []
        for salvo in view.battle.salvos:
            target = pieces[salvo.target]
            self.strikes.append(Strike(salvo.unit, target, self.impact(salvo_aim(view, salvo), target), True))
        for piece in pieces.values():
            for lock in piece.unit.locks:
                # The weapon may be one that the catalogue leaves out, but a lock has given it away.
                target, weapon = pieces[lock.target], weapon_in(piece.listing, lock.slot)
                aimed = structs.replace(aim(view, piece.unit, weapon, target.unit, locked=True), distance=0)
                due = lock.turns == 1 and piece.unit.turn == "waiting"
                self.strikes.append(Strike(piece.unit.id, target, self.impact(aimed, target), due))
        self.incoming: dict[int, list[float]] = {}
        """What each salvo would do that lands in the side's squares this round, past its interceptors."""
        for strike in self.strikes:
            if strike.due and strike.target.unit.side == view.side:
                self._expect(strike.target, strike.credits)
        if survey.profile.looks_ahead:
            self._foresee()

    def impact(self, aimed: Aim, target: Piece, spoken_for: float = 0) -> float:
        """With its splash, and less what others are already expected to do to the target."""
        chance = max(1, aimed.chance.middle) / 100
        whole, left = worth(aimed) / chance, max(0, target.left - spoken_for)
        # Few of an unlocked salvo's rolls hit, so less of it is lost on a small target.
        credits = min(whole * chance, left * min(1, 2 * chance)) * target.appeal
        for one in self._beside(target):
            if one.ship and one is not target:
                share = worth(structs.replace(splash_aim(aimed, one.listing), locked=True))
                credits += min(share, one.left) * chance * one.appeal
        return credits

    def past_interceptors(self, target: Piece) -> float:
        """The share of salvos at it that the squadrons already intercepting there would let by."""
        return self.past_interceptors_in(target.square, self._beside(target))

    def past_interceptors_in(self, square: int, fleet: list[Piece]) -> float:
        through = 1.0
        for one in fleet:
            if one.unit.intercepting and one.square == square and not one.waiting:
                through *= 1 - interception_chance(self._view, one.unit) / 100
        return through

    def past_held_fire(self, target: Piece) -> float:
        holders = sum(
            one.ship and (one.waiting or holds_for(self._view, one.unit, "salvos"))
            for one in self._beside(target)
        )
        return float((1 - self._survey.tuning.held_fire_chance / 100) ** holders)

    def intercepting(self, squadron: Piece, square: int) -> float:
        """What it would save there."""
        return sum(self.incoming.get(square, ())) * interception_chance(self._view, squadron.unit) / 100

    def escorting(self, squadron: Piece) -> dict[Piece, float]:
        """What it would save for each of the side's ships that has no escort."""
        escorted = {one.unit.escorting for one in self._survey.friends if not one.waiting}
        duties: dict[Piece, float] = {}
        for strike in self.strikes:
            ship = self._survey.pieces.get(strike.firer)
            if (
                strike.due
                and ship
                and ship.ship
                and ship.unit.side == self._view.side
                and strike.firer not in escorted
            ):
                effect = _ESCORT_EFFECT * squadron.craft / squadron.listing.rules.group
                duties[ship] = (
                    duties.get(ship, 0)
                    + strike.credits * (1 - self.past_interceptors(strike.target)) * effect
                )
        return duties

    def holding(self, ship: Piece) -> float:
        """What it would save by holding Attack II, beside the friends that already do."""
        if not (coming := self.incoming.get(ship.square)):
            return 0
        chance = self._survey.tuning.held_fire_chance / 100
        others = (one for one in self._beside(ship) if one is not ship and not one.waiting)
        holders = sum(holds_for(self._view, one.unit, "salvos") for one in others)
        return chance * sum(coming) / len(coming) * float((1 - chance) ** (holders / len(coming)))

    def _beside(self, piece: Piece) -> list[Piece]:
        fleet = self._survey.friends if piece.unit.side == self._view.side else self._survey.enemies
        return [one for one in fleet if one.square == piece.square]

    def _expect(self, target: Piece, credits: float) -> None:
        self.incoming.setdefault(target.square, []).append(credits * self.past_interceptors(target))

    def _foresee(self) -> None:
        """Enemies that have yet to act may fire a salvo at once, at the ship that tempts them most."""
        survey = self._survey
        for enemy in survey.enemies:
            if enemy.armed and enemy.waiting and enemy.reach:
                target = max(enemy.reach, key=enemy.reach.__getitem__)
                blow = harm(survey.tuning, enemy.listing, target.listing, 0, 0).salvo * enemy.craft
                self._expect(target, min(blow, target.left) * target.appeal * _UNANNOUNCED)
