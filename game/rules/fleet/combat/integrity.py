"""Shields and hull: how damage goes into them, and the percentages by which players see them."""

from msgspec import Struct

from game.rules.fleet.register import Listing
from game.rules.fleet.tuning import KindTuning

GRAIN = 100
"""Damage is counted in hundredths of a point, so that a fighter's share of one roll is not rounded away."""


class Condition(Struct, frozen=True, array_like=True):
    """What anyone can see: the craft left, and the percentages of the one that is taking the fire."""

    craft: int
    shields: int
    hull: int


class Integrity(Struct, frozen=True, array_like=True):
    """The same in hundredths of a point, which is sealed."""

    craft: int
    shields: int
    hull: int


class Build(Struct, frozen=True):
    """The points of one undamaged craft: the true ones, or a guess from its ratings."""

    shields: int
    hull: int

    def absorb(self, integrity: Integrity, damage: int, kind: KindTuning) -> Integrity:
        """What is left of a hit goes on from shields to hull, and from one craft to the next."""
        craft, shields, hull = integrity.craft, integrity.shields, integrity.hull
        while craft:
            if (drained := damage * kind.against_shields // 100) < shields:
                return Integrity(craft, shields - drained, hull)
            damage -= shields * 100 // kind.against_shields
            if (holed := damage * kind.against_hull // 100) < hull:
                return Integrity(craft, 0, hull - holed)
            damage -= hull * 100 // kind.against_hull
            craft, shields, hull = craft - 1, self.shields * GRAIN, self.hull * GRAIN
        return Integrity(0, 0, 0)

    def condition(self, integrity: Integrity) -> Condition:
        shields = _percent(integrity.shields, self.shields * GRAIN)
        return Condition(integrity.craft, shields, _percent(integrity.hull, self.hull * GRAIN))

    def at_most(self, condition: Condition) -> Integrity:
        """The soundest that a unit can be and show these percentages."""
        shields, hull = _most(condition.shields, self.shields), _most(condition.hull, self.hull)
        return Integrity(condition.craft, shields, hull)

    def at_least(self, condition: Condition) -> Integrity:
        shields, hull = _least(condition.shields, self.shields), _least(condition.hull, self.hull)
        return Integrity(condition.craft, shields, hull)

    def points(self, integrity: Integrity) -> int:
        """Shields and hull of the whole unit, in hundredths."""
        behind = max(0, integrity.craft - 1) * (self.shields + self.hull) * GRAIN
        return behind + integrity.shields + integrity.hull


def likely_build(listing: Listing) -> Build:
    return Build(listing.shields.middle, listing.hull.middle)


def life_percent(listing: Listing, formed: int, condition: Condition) -> int:
    """The one bar, for a unit of `formed` craft. It weighs shields against hull by their ratings."""
    build = likely_build(listing)
    return _percent(build.points(build.at_most(condition)), formed * (build.shields + build.hull) * GRAIN)


def _percent(part: int, whole: int) -> int:
    """100 only while untouched, and 0 only when gone."""
    if part == 0:
        return 0
    return 100 if part == whole else min(99, -(-part * 100 // whole))


def _most(percent: int, points: int) -> int:
    return points * GRAIN - 1 if percent == 99 else points * GRAIN * percent // 100


def _least(percent: int, points: int) -> int:
    return _most(percent, points) if percent in (0, 100) else points * GRAIN * (percent - 1) // 100 + 1
