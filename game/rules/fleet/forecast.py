"""What a command would do, as far as the view can tell.

Damage is a percentage of the target's life bar. Under a sealed catalogue each figure is a range over all
that the ratings allow, and the true result lies inside it.
"""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.rules.fleet import commands as order
from game.rules.fleet.battle import View
from game.rules.fleet.combat.gunnery import (
    Aim,
    aim,
    answering_guns,
    blasting_guns,
    firing_order,
    hits_to_clear,
    interception_chance,
    splash_aim,
    weapon_in,
)
from game.rules.fleet.combat.integrity import Build, Condition, life_percent
from game.rules.fleet.combat.situation import splashed
from game.rules.fleet.hangar import Merger, merger
from game.rules.fleet.legality import check
from game.rules.fleet.purchase import Budget, basket_after, budget
from game.rules.fleet.register import Range
from game.rules.fleet.unit import Lock, Unit


class Toll(Struct, frozen=True):
    """What some weapons would do to a unit, as it now stands."""

    damage: Range
    """From the worst luck to the best. A salvo is taken to get through."""
    likely: Range
    """With average luck."""
    craft: Range
    """How many it would lose."""
    may_destroy: bool


class ShotForecast(Struct, frozen=True):
    shot: order.Shot
    aim: Aim
    """Has `chance`, its parts in `modifiers` and `target.agility`, `class_percent` and `range_percent`."""
    toll: Toll
    """Of this weapon alone."""
    lock_turns: int
    """0 unless it begins a lock."""
    splash: dict[int, Toll] = {}
    """Of a salvo, on the other ships that are now in the target's square."""

    @property
    def out_of_range(self) -> bool:
        return self.aim.range_percent < 100


class FireForecast(Struct, frozen=True):
    shots: list[ShotForecast]
    """In the order in which they fire."""
    tolls: dict[int, Toll]
    """By target, of all the guns together. Salvos land later, and are left out."""
    answers: dict[int, Toll]
    """By attacker, of the held fire that may meet it first."""


class MoveForecast(Struct, frozen=True):
    broken_locks: list[Lock]


class BlastForecast(Struct, frozen=True):
    hits: Range
    chance: Range
    hits_to_clear: int


class InterceptForecast(Struct, frozen=True):
    chance: int
    """Against each salvo that comes for a friend in its square."""


Forecast = Budget | FireForecast | MoveForecast | BlastForecast | InterceptForecast | Merger


def forecast(view: View, command: order.Command) -> Forecast | None:
    """None if the command would be refused, or has nothing to foretell."""
    if check(view, command):
        return None
    match command:
        case order.Buy() | order.Sell() | order.BuyFleet():
            return budget(view, basket_after(view, command))
        case order.Fire():
            return fire_forecast(view, command)
        case order.Move():
            units = map(view.battle.unit, command.units)
            # A lock that is complete as the turn begins has fired before the ship moves.
            locks = [lock for one in units for lock in one.locks if lock.turns > 1 or one.turn == "acting"]
            return MoveForecast(locks)
        case order.Blast():
            chances = blasting_guns(view, view.battle.unit(command.unit), command.cell).values()
            hits = Range(0, len(chances) * view.register.tuning.fire.rolls)
            return BlastForecast(hits, Range(min(chances), max(chances)), hits_to_clear(view, command.cell))
        case order.Intercept():
            return InterceptForecast(interception_chance(view, view.battle.unit(command.unit)))
        case order.Merge():
            return merger(view, [view.battle.unit(one) for one in command.units])
    return None


def fire_forecast(view: View, fire: order.Fire) -> FireForecast:
    battle, shots = view.battle, []
    guns: dict[int, list[Aim]] = {}
    answers: dict[int, Toll] = {}
    spent: set[int] = set()
    for one, volley in firing_order(view, fire.shots).items():
        unit = battle.unit(one)
        if held := _held_fire(view, unit, volley, spent):
            answers[one] = toll(view, unit, held)
        for shot in volley:
            target = battle.unit(shot.target)
            aimed = aim(view, unit, weapon_in(view.listing(unit), shot.slot), target, shot.lock)
            turns = aimed.distance + 1 if shot.lock else 0
            beside = splashed(view, target) if aimed.weapon.salvos else []
            splash = {
                one.id: toll(view, one, [splash_aim(aimed, view.listing(one))], aimed) for one in beside
            }
            shots.append(ShotForecast(shot, aimed, toll(view, target, [aimed]), turns, splash))
            if not aimed.weapon.salvos:
                guns.setdefault(target.id, []).append(aimed)
    tolls = {target: toll(view, battle.unit(target), aims) for target, aims in guns.items()}
    return FireForecast(shots, tolls, answers)


def _held_fire(view: View, unit: Unit, volley: Sequence[order.Shot], spent: set[int]) -> list[Aim]:
    """A ship's held guns fire once. Those that are sure to do so now are added to the `spent`."""
    held: list[Aim] = []
    for target in dict.fromkeys(shot.target for shot in volley if not shot.lock and shot.target not in spent):
        ship = view.battle.unit(target)
        if guns := answering_guns(view, ship, unit):
            if not (held and toll(view, unit, held).may_destroy):
                spent.add(target)
            held += [aim(view, ship, gun, unit) for gun in guns]
    return held


def toll(view: View, target: Unit, aims: Sequence[Aim], rolled_by: Aim | None = None) -> Toll:
    """A splash is `rolled_by` its salvo."""
    listing, life = view.listing(target), view.life(target)
    least = _after(view, target, aims, harsh=False, luck=lambda one: 100 if one.locked else 0)
    most = _after(view, target, aims, harsh=True, luck=lambda one: 100)
    low = _after(view, target, aims, harsh=False, luck=lambda one: (rolled_by or one).chance.least)
    high = _after(view, target, aims, harsh=True, luck=lambda one: (rolled_by or one).chance.most)

    def lost(condition: Condition) -> int:
        return life - life_percent(listing, target.formed, condition)

    craft = Range(target.craft - least.craft, target.craft - most.craft)
    return Toll(Range(lost(least), lost(most)), Range(lost(low), lost(high)), craft, most.craft == 0)


def _after(
    view: View, target: Unit, aims: Sequence[Aim], harsh: bool, luck: Callable[[Aim], int]
) -> Condition:
    """With every rating at the end that favours the attacker, or the target. `luck` percent of rolls hit."""
    listing, tuning = view.listing(target), view.register.tuning
    if harsh:
        build = Build(listing.shields.least, listing.hull.least)
        integrity = build.at_least(target.condition)
    else:
        build = Build(listing.shields.most, listing.hull.most)
        integrity = build.at_most(target.condition)
    integrity = view.integrity.get(target.id, integrity)
    for one in aims:
        blow = one.blow(one.weapon.damage.most if harsh else one.weapon.damage.least)
        damage = blow * tuning.fire.rolls * luck(one) // 100
        integrity = build.absorb(integrity, damage, tuning.kinds[one.weapon.kind])
    return build.condition(integrity)
