"""How a unit shares its weapons among the enemies in range."""

from math import erf, prod, sqrt
from typing import NamedTuple

from game.ai.fleet.harm import worth
from game.ai.fleet.salvo_choice import salvo_choices
from game.ai.fleet.screening import Screens
from game.ai.fleet.survey import USUAL_CHANCE, Piece, Survey
from game.rules.fleet.classes import ATTACK_II
from game.rules.fleet.combat.gunnery import Aim, aim, expected_damage, reach
from game.rules.fleet.combat.integrity import GRAIN, likely_build
from game.rules.fleet.combat.situation import shakes, situation
from game.rules.fleet.combat.targeting import ready_weapons
from game.rules.fleet.commands import Shot

_LAST_BLOW = 0.25
"""The share of its price that destroying a ship adds, beyond the damage."""
_YET_TO_FIRE = 0.15
"""And what it adds more, before the ship's turn."""
_DOUBT = 0.08
"""How far a ship's true points may be from the middle of its ratings, as a share."""
_SPOILING = {True: 0.6, False: 0.45}
"""How much shaking an enemy counts, by whether it has yet to act. A friend might have done it anyway."""
_ARRIVING = 0.3
"""The share of a salvo that is expected to arrive."""
_SLIM = 0.01
"""The least chance that is reckoned with."""


class _Blow(NamedTuple):
    against_shields: float
    against_hull: float
    damage: float
    scatter: float
    """The variance of the damage, over its square."""
    miss: float
    """The chance that no roll hits."""


class _Target:
    def __init__(self, survey: Survey, screens: Screens, piece: Piece, firer: Piece) -> None:
        self.piece, self._build = piece, likely_build(piece.listing)
        integrity = self._build.at_most(piece.unit.condition)
        self._whole = (self._build.shields + self._build.hull) * GRAIN
        self._left, self._shields = self._build.points(integrity), integrity.shields
        self._rate, self._prize = piece.appeal * piece.listing.price / self._whole, 0.0
        self._shaking = 0.0
        if shakes(survey.view, firer.unit, piece.unit):
            spoilt = survey.tuning.fire.shaken_chance / USUAL_CHANCE * _SPOILING[piece.waiting]
            self._shaking = max(piece.reach.values(), default=0) * spoilt
        self.blows: dict[int, _Blow] = {}
        """Those that are aimed at it, by their place in the order of fire."""
        if survey.profile.looks_ahead:
            self._look_ahead(survey, screens)

    def _look_ahead(self, survey: Survey, screens: Screens) -> None:
        """Destroying it breaks its locks; thinning a screen lets salvos by; a doomed ship can be left."""
        piece = self.piece
        locked = sum(one.credits for one in screens.strikes if one.firer == piece.unit.id) * bool(
            piece.unit.locks
        )
        self._prize = _ARRIVING * locked + piece.ship * piece.listing.price * (
            _LAST_BLOW + _YET_TO_FIRE * piece.waiting
        )
        self._rate += _ARRIVING * locked / self._left / 2
        for strike in screens.strikes:
            if strike.target is piece:
                self._rate *= 1 - _ARRIVING * min(1, strike.credits / piece.appeal / piece.left) ** 2
            elif strike.due and strike.target in survey.enemies and strike.target.square == piece.square:
                guards = piece.unit.intercepting and not piece.waiting
                self._rate += (
                    guards * strike.credits * survey.tuning.intercept_chance_per_fighter / 100 / self._whole
                )

    def gain(self, place: int, blow: _Blow) -> float:
        """What one more blow adds."""
        return self.value({**self.blows, place: blow}) - self.value(self.blows)

    def value(self, blows: dict[int, _Blow]) -> float:
        harm, variance = self._harm(blows)
        kill = (1 + erf((harm - self._left) / sqrt(2 * variance))) / 2 if self._prize else 0
        shaken = (1 - prod(one.miss for one in blows.values())) * (harm < self._left)
        return self._rate * min(harm, self._left) + self._prize * kill + self._shaking * shaken

    @property
    def struck(self) -> float:
        """In credits."""
        return self._harm(self.blows)[0] / self._whole * self.piece.listing.price

    def _harm(self, blows: dict[int, _Blow]) -> tuple[float, float]:
        shields, harm, variance = float(self._shields), 0.0, (_DOUBT * self._left) ** 2
        for _, (on_shields, on_hull, damage, scatter, _) in sorted(blows.items()):
            if self.piece.ship:
                drained = min(shields, damage * on_shields)
                shields -= drained
                dealt = drained + (damage - drained / on_shields) * on_hull
            else:
                to_destroy = (self._build.shields / on_shields + self._build.hull / on_hull) * GRAIN
                dealt = damage / to_destroy * self._whole
            harm += dealt
            variance += dealt * dealt * scatter
        return harm, variance


def volley(survey: Survey, screens: Screens, piece: Piece) -> tuple[Shot, ...]:
    """Attack II is left out if holding it would save more than it would destroy."""
    distances = survey.lanes.distances[piece.square]
    near = [one for one in survey.enemies if distances[one.square] <= 1]
    choices = [near] if survey.profile.splits_fire else [[one] for one in near]
    plans = (_plan(survey, screens, piece, targets) for targets in choices if targets)
    return max(plans, key=lambda plan: plan[0], default=(0, ()))[1]


def _plan(
    survey: Survey, screens: Screens, piece: Piece, enemies: list[Piece]
) -> tuple[float, tuple[Shot, ...]]:
    view, unit, weapons = survey.view, piece.unit, ready_weapons(survey.view, piece.unit)
    targets = {_Target(survey, screens, one, piece): situation(view, unit, one.unit) for one in enemies}
    aims = {
        place: {
            target: one
            for target, laid in targets.items()
            if (one := aim(view, unit, gun, target.piece.unit, laid=laid)).distance <= reach(gun.kind)
        }
        for place, gun in enumerate(weapons)
        if not gun.salvos
    }
    chosen = _shared(
        {place: {at: _blow(one) for at, one in found.items()} for place, found in aims.items() if found}
    )
    second = [place for place in chosen if weapons[place].attack == ATTACK_II]
    if piece.ship and screens.holding(piece) > sum(
        worth(aims[at][chosen[at]]) * chosen[at].piece.appeal for at in second
    ):
        for place in second:
            del chosen.pop(place).blows[place]
    merit = sum(target.value(target.blows) - target.value({}) for target in targets)
    shots = [
        Shot(unit.id, weapons[place].slot, target.piece.unit.id) for place, target in sorted(chosen.items())
    ]
    struck, allowed = {target.piece: target.struck for target in targets}, [one.unit.id for one in enemies]
    for rack in (one for one in weapons if one.salvos):
        gains = {
            shot: gain
            for shot, gain in salvo_choices(survey, screens, piece, rack, struck).items()
            if shot.target in allowed
        }
        if gains and gains[best := max(gains, key=gains.__getitem__)] > 0:
            merit, shots = merit + gains[best], [*shots, best]
    return merit, tuple(shots)


def _blow(aimed: Aim) -> _Blow:
    kind, chance = aimed.tuning.kinds[aimed.weapon.kind], aimed.chance.middle / 100
    scatter = (1 - chance) / max(_SLIM, chance * aimed.tuning.fire.rolls)
    return _Blow(
        kind.against_shields / 100,
        kind.against_hull / 100,
        expected_damage(aimed),
        scatter,
        (1 - chance) ** aimed.tuning.fire.rolls,
    )


def _shared(choices: dict[int, dict[_Target, _Blow]]) -> dict[int, _Target]:
    """Each gun picks a target, the lightest first, and then thinks again knowing the others' picks."""
    chosen: dict[int, _Target] = {}
    order = sorted(choices, key=lambda place: max(one.damage for one in choices[place].values()))
    for place in order * min(2, len(order)):
        if place in chosen:
            del chosen[place].blows[place]
        merits = {target: target.gain(place, blow) for target, blow in choices[place].items()}
        best = chosen[place] = max(merits, key=merits.__getitem__)
        best.blows[place] = choices[place][best]
    return chosen
