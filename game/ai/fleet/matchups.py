"""How models match up, by the ratings, and so what a fleet is worth against another."""

from collections.abc import Sequence
from math import sqrt

from game.ai.fleet.harm import harm
from game.ai.fleet.profile import LevelProfile
from game.rules.fleet.register import Listing
from game.rules.fleet.tuning import Tuning

Force = Sequence[tuple[Listing, float]]
"""Models, each with its number of craft."""

_FIGHT = 5
"""The turns for which a ship hopes to fire, over which its salvos are spread."""
_AT_ONCE, _LOCKED = 0.6, 0.35
"""The shares of salvos that arrive."""
_BOMBING = 0.2
"""The share of their salvos that small craft get to fire at full strength."""
_MOST_LOCKS = 2
"""That a ship lives to complete."""


def strength(tuning: Tuning, profile: LevelProfile, listing: Listing, against: Force) -> float:
    """Of one craft. By the square law it is the root of what it deals times what it takes."""
    total = sum(target.price * craft for target, craft in against)
    dealt = menace(tuning, listing, against, profile)
    taken = sum(sum(_rates(tuning, foe, listing, locks=True)) * craft for foe, craft in against) / total
    return sqrt(dealt * listing.price / max(taken, 1e-3))


def menace(tuning: Tuning, firer: Listing, against: Force, profile: LevelProfile) -> float:
    """The credits' worth that one craft destroys in a turn. Each attack leans to the targets it suits."""
    plain, squared = [0.0] * 3, [0.0] * 3
    for target, craft in against:
        rates = _rates(tuning, firer, target, profile.locks)
        for attack, rate in enumerate(rates if profile.splits_fire else (sum(rates),)):
            plain[attack] += rate * target.price * craft
            squared[attack] += rate * rate * target.price * craft
    return sum(square / total for square, total in zip(squared, plain, strict=True) if total)


def _rates(tuning: Tuning, firer: Listing, target: Listing, locks: bool) -> tuple[float, float, float]:
    """Of the two attacks and of salvos, in credits a turn. Slow ships must often fire from next door."""
    close, far = (harm(tuning, firer, target, at, tuning.fire.crossfire_chance // 2) for at in (0, 1))
    closing = min(1, 0.2 + 0.25 * firer.rules.moves)
    one, two, salvo, locked = (a * closing + b * (1 - closing) for a, b in zip(close, far, strict=True))
    salvos = min(_FIGHT, max((weapon.salvos for weapon in firer.weapons), default=0))
    better = max(0, min(locked, target.price * target.rules.group) * _LOCKED - salvo * _AT_ONCE)
    gained = better * min(_MOST_LOCKS, salvos) * (locks and not firer.rules.bay)
    return one, two, (salvo * _AT_ONCE * salvos * (_BOMBING if firer.rules.bay else 1) + gained) / _FIGHT
