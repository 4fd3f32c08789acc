"""How `hard` shares a square's weapons among the targets, so as to leave few of them all but destroyed."""

from collections.abc import Sequence
from math import erf, sqrt
from typing import NamedTuple

from game.ai.fleet.matchups import Force, menace
from game.ai.fleet.screening import stopped
from game.ai.fleet.sketch_units import force_of, salvos_of
from game.ai.policy import Thinking
from game.rules.core.grid import king_moves
from game.rules.fleet.battle import View
from game.rules.fleet.combat.gunnery import Aim, aim, expected_damage, reach, salvo_aim, salvos_left
from game.rules.fleet.combat.integrity import GRAIN, likely_build
from game.rules.fleet.combat.targeting import ready_weapons
from game.rules.fleet.commands import Shot
from game.rules.fleet.register import ListedWeapon
from game.rules.fleet.scenario import opponent
from game.rules.fleet.unit import Unit

_HARMLESS = 0.15
"""A share of the price, added to every menace: what does no harm still counts in the score."""
_YET_TO_FIRE = 0.3
"""How much more it is worth to destroy a unit before its turn."""
_LAST_BLOW = 0.4
"""The share of a ship's worth that goes only with the last of its hull, as it fires at full strength."""
_DOUBT = 0.08
"""How far a ship's true points may be from the middle of its ratings, as a share."""
_GATHERING = 0.25
"""How much more a ship draws a weapon when others are about to destroy it."""
_PASSES = 2
_SLIM = 0.01
"""The least chance that is reckoned with."""
_LANDING = 0.6
"""The share of salvos that gets past held fire, and past the screens that are yet to form."""
_THRIFT = 0.4
"""A sound ship keeps a salvo that would do less than this share of its best against the enemy's fleet."""
_LAST_SALVOS = 2
_SOUND = 70
"""The percentage of life above which a unit should live to fire again."""
_SCREENED = 0.5


class _Blow(NamedTuple):
    against_shields: float
    against_hull: float
    damage: float
    scatter: float
    """The variance of the damage, over its square."""


class _Target:
    def __init__(self, view: View, unit: Unit, fleet: Force) -> None:
        listing = view.listing(unit)
        self.unit, self._small, self._build = unit, listing.rules.bay is not None, likely_build(listing)
        integrity = self._build.at_most(unit.condition)
        self._whole = (self._build.shields + self._build.hull) * GRAIN
        self._left, self._shields = self._build.points(integrity), integrity.shields
        threat = menace(view.register.tuning, listing, fleet, salvos_of(view, unit))
        self._worth = _HARMLESS * listing.price + threat
        self._silencing = _YET_TO_FIRE * (unit.turn == "waiting")
        self.blows: dict[int, _Blow] = {}
        """Those that are aimed at it, by their place in the order of fire."""

    def gain(self, place: int, blow: _Blow) -> float:
        """What one more blow adds."""
        return self._value({**self.blows, place: blow}) - self._value(self.blows)

    def appeal(self, place: int, blow: _Blow) -> float:
        """As `gain`, but each blow has its share of the last, so that weapons gather on one ship."""
        if self._small:
            return self.gain(place, blow)
        before = sum(one.damage * one.against_hull for one in self.blows.values())
        harm = min(blow.damage * blow.against_hull, max(0, self._left - before))
        rate = (1 - _LAST_BLOW) / self._whole + (_LAST_BLOW + self._silencing) / self._left
        return self._worth * harm * rate * (1 + _GATHERING * before / self._left)

    def _value(self, blows: dict[int, _Blow]) -> float:
        shields, harm, variance = float(self._shields), 0.0, (_DOUBT * self._left) ** 2
        for _, (on_shields, on_hull, damage, scatter) in sorted(blows.items()):
            if self._small:
                to_destroy = (self._build.shields / on_shields + self._build.hull / on_hull) * GRAIN
                dealt = damage / to_destroy * self._whole
            else:
                drained = min(shields, damage * on_shields)
                shields -= drained
                dealt = drained + (damage - drained / on_shields) * on_hull
            harm += dealt
            variance += dealt * dealt * scatter
        share = min(harm, self._left) / self._whole
        if self._small:
            return self._worth * share * (1 + self._silencing)
        kill = (1 + erf((harm - self._left) / sqrt(2 * variance))) / 2
        return self._worth * (share * (1 - _LAST_BLOW) + kill * (_LAST_BLOW + self._silencing))


_Choices = dict[int, dict[_Target, _Blow]]
"""What each weapon, by its place in the order of fire, would do to each target that it may have."""


def volleys(view: View, units: Sequence[Unit]) -> Thinking[list[tuple[Unit, tuple[Shot, ...]]]]:
    """In the order of fire: ions, and then the heaviest, so that light guns are left to finish off."""
    fleet, targets = force_of(view, view.side), []
    for enemy in view.battle.on_board(opponent(view.side)):
        if any(king_moves(unit.cell, enemy.cell) <= 1 for unit in units):
            yield
            targets.append(_Target(view, enemy, fleet))
    units = sorted(units, key=lambda unit: _precedence(view, unit))
    weapons = [(unit, weapon) for unit in units for weapon in ready_weapons(view, unit)]
    guns: _Choices = {}
    salvos: _Choices = {}
    for place, (unit, weapon) in enumerate(weapons):
        yield
        (salvos if weapon.salvos else guns)[place] = _choices(view, unit, weapon, targets)
    # Guns count on no salvo: it may yet be shot down, and its target fires until it lands.
    chosen = yield from _shared(guns)
    for place, salvo in enumerate(view.battle.salvos, len(weapons)):
        for target in targets:
            if target.unit.id == salvo.target:
                target.blows[place] = _blow(view, salvo_aim(view, salvo), target.unit)
    chosen |= yield from _shared(salvos)
    shots: dict[int, list[Shot]] = {}
    for place, target in sorted(chosen.items()):
        unit, weapon = weapons[place]
        shots.setdefault(unit.id, []).append(Shot(unit.id, weapon.slot, target.unit.id))
    return [(view.battle.unit(unit), tuple(volley)) for unit, volley in shots.items()]


def _precedence(view: View, unit: Unit) -> tuple[bool, int]:
    listing = view.listing(unit)
    return all(weapon.kind != "ion" for weapon in listing.weapons), -listing.price * unit.craft


def _choices(view: View, unit: Unit, weapon: ListedWeapon, targets: list[_Target]) -> dict[_Target, _Blow]:
    near = [one for one in targets if king_moves(unit.cell, one.unit.cell) <= reach(weapon.kind)]
    aims = {target: aim(view, unit, weapon, target.unit) for target in near}
    if aims and weapon.salvos and view.life(unit) > _SOUND:
        # It keeps its salvos for the largest targets there are, and its last until the screen is down.
        enemies = view.battle.on_board(opponent(view.side))
        least = _THRIFT * max(aim(view, unit, weapon, enemy).class_percent for enemy in enemies)
        scarce = salvos_left(unit, weapon) <= _LAST_SALVOS
        aims = {
            target: aimed
            for target, aimed in aims.items()
            if aimed.class_percent >= least and not (scarce and stopped(view, target.unit) > _SCREENED)
        }
    return {target: _blow(view, aimed, target.unit) for target, aimed in aims.items()}


def _blow(view: View, aimed: Aim, target: Unit) -> _Blow:
    kind, chance = aimed.tuning.kinds[aimed.weapon.kind], aimed.chance.middle / 100
    landing = _LANDING * (1 - stopped(view, target)) if aimed.weapon.salvos else 1
    scatter = (1 - chance) / max(_SLIM, chance * aimed.tuning.fire.rolls) + 1 / max(_SLIM, landing) - 1
    damage = expected_damage(aimed) * landing
    return _Blow(kind.against_shields / 100, kind.against_hull / 100, damage, scatter)


def _shared(choices: _Choices) -> Thinking[dict[int, _Target]]:
    """Each weapon picks a target, the lightest first, and then thinks again knowing the others' picks."""
    chosen: dict[int, _Target] = {}
    weights = {place: max(one.damage for one in blows.values()) for place, blows in choices.items() if blows}
    for merit in (_Target.appeal, *[_Target.gain] * _PASSES):
        for place in sorted(weights, key=weights.__getitem__):
            yield
            if place in chosen:
                del chosen[place].blows[place]
            merits = {target: merit(target, place, blow) for target, blow in choices[place].items()}
            best = chosen[place] = max(merits, key=merits.__getitem__)
            best.blows[place] = choices[place][best]
    return chosen
