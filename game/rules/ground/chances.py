"""The exact chance of each death, exhaustion and rout, from playing the real orders under every roll.

There are too many rolls to play one by one, so they are taken in ranges. If the lowest rolls of the ranges
and the highest give the same course of events, so do all between. If not, the roll that parted them is split.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from game.rules.ground import events as ev
from game.rules.ground.battle import Battle
from game.rules.ground.morale import will_break
from game.rules.ground.play import Play
from game.rules.ground.scenario import SIDES
from game.rules.ground.traits.lookup import traits_on
from game.rules.ground.traits.vocabulary import Wounded

_MOST_SPLITS = 200
"""A forecast has to keep up with the pointer."""
_NEVER = Fraction(0)

_Ranges = dict[int, tuple[int, int]]
"""The least and most of some rolls, by their order. The others may be anything."""


class Chance(NamedTuple):
    unit: int
    dies: Fraction = _NEVER
    exhausted: Fraction = _NEVER
    """It lives, and has lost the last of its stamina."""


class Chances(NamedTuple):
    """With misses, criticals, guards, counterattacks, falls and traits."""

    units: tuple[Chance, ...] = ()
    breaks: tuple[tuple[int, Fraction], ...] = ()
    """The sides that may be brought to their breaking point."""
    counter: Fraction = _NEVER
    """That a counterattack is drawn."""
    exact: bool = True

    def of(self, unit: int) -> Chance:
        return next((one for one in self.units if one.unit == unit), Chance(unit))


class _Roll(NamedTuple):
    least: int
    most: int
    event: int
    """How many had been told before it. The next is its result."""


@dataclass
class _Corner:
    """Dice that roll the lowest of each range, or the highest."""

    ranges: _Ranges
    high: bool
    events: list[ev.Event] = field(default_factory=list)
    rolls: list[_Roll] = field(default_factory=list)

    def roll(self, least: int, most: int) -> int:
        self.rolls.append(_Roll(least, most, len(self.events)))
        return self.ranges.get(len(self.rolls) - 1, (least, most))[self.high]


class _Trial(NamedTuple):
    play: Play
    rolls: list[_Roll]
    course: list[Hashable]


def chances(before: Battle, battle: Battle, orders: Callable[[Play], object]) -> Chances:
    """Of what `orders` does to a copy of the battle. Whatever has changed since `before` counts as sure."""
    wounds = _wound_thresholds(battle)

    def trial(ranges: _Ranges, *, high: bool) -> _Trial:
        dice = _Corner(ranges, high)
        orders(play := Play(battle.copy(), dice, dice.events))
        return _Trial(play, dice.rolls, [*_course(battle, play, wounds)])

    first = trial({}, high=False)
    unsettled = deque([(Fraction(1), _Ranges(), first, trial({}, high=True) if first.rolls else first)])
    ends, splits, exact = [], 0, True
    while unsettled:
        share, ranges, low, high = unsettled.popleft()
        if (cut := _cut(ranges, low, high)) is None:
            ends.append((share, low.play))
        elif (splits := splits + 1) > _MOST_SPLITS:
            ends += [(share / 2, low.play), (share / 2, high.play)]
            exact = False
        else:
            number, last = cut
            least, most = ranges.get(number, low.rolls[number][:2])
            lower, upper = ranges | {number: (least, last)}, ranges | {number: (last + 1, most)}
            part = share * Fraction(last - least + 1, most - least + 1)
            unsettled.append((part, lower, low, trial(lower, high=True)))
            unsettled.append((share - part, upper, trial(upper, high=False), high))
    return _summed(before, ends)._replace(exact=exact)


def _wound_thresholds(battle: Battle) -> set[int]:
    """The percentages of hit points that some trait asks about, or may come to."""
    catalogue = battle.catalogue
    traits = [one.trait for unit in battle.fighters() for one in traits_on(battle, unit)]
    traits += (trait for kind in catalogue.conditions.values() for trait in kind.traits)
    traits += (trait for kind in catalogue.terrains.values() for trait in kind.traits)
    return {test.percent for trait in traits for test in trait.tests if isinstance(test, Wounded)}


def _course(battle: Battle, play: Play, wounds: set[int]) -> Iterator[Hashable]:
    hp: dict[int, int] = {}
    for event in play.events:
        if isinstance(event, ev.Hurt) or (isinstance(event, ev.Restored) and event.what == "hp"):
            whole = play.battle.units[event.unit].build.hp
            was = hp.get(event.unit, battle.units[event.unit].hp if event.unit < len(battle.units) else whole)
            now = hp[event.unit] = event.hp if isinstance(event, ev.Hurt) else was + event.amount
            yield _gist(event), sum(100 * now <= percent * whole for percent in wounds)
        else:
            yield _gist(event)


def _gist(event: ev.Event) -> Hashable:
    """As much of an event as can change what follows it."""
    match event:
        case ev.Hurt():
            return ev.Hurt, event.unit, event.amount > 0, event.hp > 0
        case ev.Restored():
            return ev.Restored, event.unit, event.amount > 0
        case ev.Tired():
            return ev.Tired, event.unit, event.stamina > 0
        case ev.Attacked():
            return ev.Attacked, event.unit, event.hit, event.critical
        case ev.ShellFired():
            return ev.ShellFired, event.hit
        case ev.ObstacleHit():
            return ev.ObstacleHit, event.cell, event.broke
        case ev.PlotChanged():
            return ev.PlotChanged, event.cell
    return event


def _cut(ranges: _Ranges, low: _Trial, high: _Trial) -> tuple[int, int] | None:
    """The roll to split, and the last number of its lower part. None if the two end alike."""
    pairs = enumerate(zip_longest(low.course, high.course))
    parting = next((at for at, (one, other) in pairs if one != other), len(low.course))
    spans = {
        number: span
        for number, roll in enumerate(low.rolls)
        if roll.event <= parting and (span := ranges.get(number, roll[:2]))[0] < span[1]
    }
    events = low.play.events
    results = {number: events[at] for number in spans if (at := low.rolls[number].event) < len(events)}
    results = {number: event for number, event in results.items() if not isinstance(event, ev.Attacked)}
    mixed = [number for number, event in results.items() if _given_and_taken(events, event)]
    if not spans or (not mixed and _among_units(low) == _among_units(high)):
        return None
    if not mixed and (decided := _decided(low, high, parting)):
        return decided
    about = _subject(events[parting]) if parting < len(events) else None
    number = max(mixed or [number for number in results if _subject(results[number]) == about] or spans)
    return number, sum(spans[number]) // 2


def _decided(low: _Trial, high: _Trial, parting: int) -> tuple[int, int] | None:
    """A roll to hit says itself where it turns."""
    numbers = [number for number, roll in enumerate(low.rolls) if roll.event == parting]
    if not numbers or parting >= min(len(low.course), len(high.course)):
        return None
    match low.play.events[parting], high.play.events[parting]:
        case ev.Attacked() as one, ev.Attacked() as other:
            return (numbers[-2], one.chance) if one.hit != other.hit else (numbers[-1], one.critical_chance)
        case ev.ShellFired() as shell, ev.ShellFired():
            return numbers[-1], shell.threshold - 1
    return None


def _given_and_taken(events: list[ev.Event], event: ev.Event) -> bool:
    """A high roll to restore works against a high roll to hurt, so the two ends would not be the extremes."""
    if not isinstance(event, ev.Restored) or event.what == "mana":
        return False
    taking = ev.Hurt if event.what == "hp" else ev.Tired
    return any(isinstance(other, taking) and _subject(other) == event.unit for other in events)


def _among_units(trial: _Trial) -> list[Hashable]:
    """Whether a crate breaks does not matter until somebody is thrown at it."""
    told = zip(trial.play.events, trial.course, strict=True)
    return [gist for event, gist in told if not isinstance(event, ev.ObstacleHit | ev.PlotChanged)]


def _subject(event: ev.Event) -> object:
    return event.cell if isinstance(event, ev.ObstacleHit) else getattr(event, "unit", None)


def _summed(before: Battle, ends: list[tuple[Fraction, Play]]) -> Chances:
    steady = [side for side in SIDES if not will_break(before, side)]
    totals: dict[tuple[str, int], Fraction] = {}
    for share, play in ends:
        for what in _befell(before, play, steady):
            totals[what] = totals.get(what, _NEVER) + share
    units = sorted({number for what, number in totals if what in ("dies", "exhausted")})
    return Chances(
        tuple(
            Chance(u, totals.get(("dies", u), _NEVER), totals.get(("exhausted", u), _NEVER)) for u in units
        ),
        tuple((side, totals["breaks", side]) for side in steady if ("breaks", side) in totals),
        totals.get(("counter", 0), _NEVER),
    )


def _befell(before: Battle, play: Play, steady: list[int]) -> Iterator[tuple[str, int]]:
    for was in before.fighters():
        now = play.battle.units[was.id]
        if now.fate == "dead":
            yield "dies", was.id
        elif now.fighting and now.exhausted and not was.exhausted:
            yield "exhausted", was.id
    yield from (("breaks", side) for side in steady if will_break(play.battle, side))
    if any(isinstance(event, ev.Attacked) and event.occasion == "counter" for event in play.events):
        yield "counter", 0
