"""The units on the board as a few plain numbers, and what each could do to each enemy in its next turn."""

from collections import Counter
from functools import lru_cache

from game.ai.fleet.harm import Harm, harm
from game.ai.fleet.lanes import lanes_of
from game.ai.fleet.profile import LevelProfile
from game.rules.fleet.battle import View
from game.rules.fleet.combat.gunnery import salvos_left
from game.rules.fleet.combat.integrity import GRAIN, likely_build
from game.rules.fleet.combat.situation import fighting_craft, is_scattered
from game.rules.fleet.commanders import order_in_force
from game.rules.fleet.legality import moves_of
from game.rules.fleet.register import Listing
from game.rules.fleet.tuning import Tuning
from game.rules.fleet.unit import Unit

USUAL_CHANCE = 50
"""Against which a few points more or less to hit are weighed."""
_SCATTERED = 0.4
"""What is left of a craft's worth when its squadron is scattered."""

_SOUND = 0.87
"""The share of a ship's worth that it keeps until the last blow, as it fires at full strength."""
_AT_ONCE, _LOCKED = 0.5, 0.08
"""The shares of a salvo that count for one turn. Racks run out, locks take time, and some are shot down."""
_FOCUS = 2
"""How much more than its share of the fire a unit must be able to take, to be as likely to last as not."""


class Piece:
    def __init__(self, view: View, profile: LevelProfile, unit: Unit, square: int) -> None:
        self.unit, self.square = unit, square
        self.listing = listing = view.listing(unit)
        self.ship, self.fighter = not listing.rules.bay, listing.ship_class == "fighter"
        self.craft, self.scattered = fighting_craft(view, unit), is_scattered(view, unit)
        self.shaken = view.register.tuning.fire.shaken_chance * unit.shaken
        self.waiting = unit.turn != "done"
        build = likely_build(listing)
        life = build.points(build.at_most(unit.condition)) / ((build.shields + build.hull) * GRAIN)
        self.left = life * listing.price
        """The credits' worth of damage that destroys it."""
        busy = [lock.slot for lock in unit.locks]
        self.armed = any(
            one.salvos and one.slot not in busy and salvos_left(unit, one) for one in listing.weapons
        )
        """It has a salvo to fire or lock."""
        resting = listing.rules.ponderous and unit.last_moved == view.battle.round - self.waiting
        pinned = any(lock.turns > 1 for lock in unit.locks)
        self.moves = 0 if resting or pinned else moves_of(view, unit)
        """As far as it is expected to go in its next turn."""
        self.elusive = (
            order_in_force(view, unit.side).agility + self.scattered * view.register.tuning.scattered_agility
        )
        small = profile.craft_worth * (_SCATTERED if self.scattered else 1)
        self.appeal: float = (1 - _SOUND + _SOUND * life) ** -0.7 if self.ship else small
        """What a credit's worth of damage to it is worth."""
        self.blows: dict[Piece, tuple[float, float]] = {}
        """The credits' worth that it would do to each enemy, from that one's square and from the next."""
        self.reach: dict[Piece, float] = {}
        """The worth of its next attack on each enemy that it can get at."""
        self.pressure = 0.0
        """The damage that it must expect in a round where it is."""

    def lasting(self, spared: float = 1) -> float:
        """Its chance of seeing another turn, under that share of the pressure."""
        return 1 / (1 + (_FOCUS * spared * self.pressure / self.left) ** 2)


class Survey:
    def __init__(self, view: View, profile: LevelProfile) -> None:
        battle = view.battle
        self.view, self.profile, self.tuning = view, profile, view.register.tuning
        self.lanes = lanes = lanes_of(battle.scenario.width, battle.scenario.height)
        chances = {"nebula": -self.tuning.nebula_agility, "gravity_well": self.tuning.gravity_well_chance}
        self.terrain = [battle.terrain(cell) for cell in lanes.cells]
        self.exposure = [chances.get(kind, 0) for kind in self.terrain]
        """What each square adds to the chance of hitting what is in it."""
        self.pieces = {
            one.id: Piece(view, profile, one, lanes.numbers[one.cell]) for one in battle.units if one.on_board
        }
        self.friends = [one for one in self.pieces.values() if one.unit.side == view.side]
        self.enemies = [one for one in self.pieces.values() if one.unit.side != view.side]
        self.crowds = Counter(one.square for one in self.friends)
        for firers, targets in ((self.friends, self.enemies), (self.enemies, self.friends)):
            self._match(firers, targets, locks=profile.locks or firers is self.enemies)
        for firers, targets in ((self.friends, self.enemies), (self.enemies, self.friends)):
            for firer in firers:
                self._spread_fire(firer, targets)

    def _match(self, firers: list[Piece], targets: list[Piece], locks: bool) -> None:
        """Half of all shots are taken to have crossfire."""
        tuning, crossfire = self.tuning, self.tuning.fire.crossfire_chance // 2
        for target in targets:
            bonus, theirs = crossfire + self.exposure[target.square] - target.elusive, target.listing
            for firer in firers:
                close, far = _blows(tuning, firer.listing, theirs, bonus - firer.shaken, firer.armed, locks)
                firer.blows[target] = close * firer.craft, far * firer.craft

    def _spread_fire(self, firer: Piece, targets: list[Piece]) -> None:
        distances, total = self.lanes.distances[firer.square], 0.0
        for target in targets:
            if (gap := distances[target.square] - firer.moves) <= 1:
                gain = firer.reach[target] = min(firer.blows[target][gap > 0], target.left) * target.appeal
                total += gain * gain
        for target, gain in firer.reach.items():
            if gain:
                target.pressure += gain / target.appeal * gain * gain / total


def salvo_worth(blow: Harm, distance: int, locks: bool) -> float:
    """What a rack counts for in one turn."""
    return max(_AT_ONCE * blow.salvo, _LOCKED * blow.locked * (1.3 - 0.3 * distance) * locks)


@lru_cache(maxsize=32768)
def _blows(
    tuning: Tuning, firer: Listing, target: Listing, bonus: int, armed: bool, locks: bool
) -> tuple[float, ...]:
    blows = (harm(tuning, firer, target, distance, bonus) for distance in (0, 1))
    return tuple(one.first + one.second + armed * salvo_worth(one, at, locks) for at, one in enumerate(blows))
