"""How models match up, by the ratings: how fast each destroys another, and so what a fleet is worth."""

from collections.abc import Sequence
from functools import lru_cache

from game.ai.fleet.harm import worth
from game.rules.fleet.classes import ATTACK_I
from game.rules.fleet.combat.gunnery import Aim
from game.rules.fleet.register import Listing
from game.rules.fleet.tuning import Tuning

Blows = tuple[float, float, float]
"""The craft that one craft destroys in a turn: by the guns of Attack I, those of Attack II, and salvos."""
Force = Sequence[tuple[Listing, float]]
"""Models, each with its number of craft."""

_SALVOS_THROUGH = 0.5
_FIGHT = 4
"""The turns for which a ship hopes to fire, over which its salvos are spread."""


@lru_cache(maxsize=8192)
def blows(tuning: Tuning, firer: Listing, target: Listing, in_nebula: bool) -> tuple[Blows, Blows]:
    """From the target's square, and from the next."""

    def at(distance: int) -> Blows:
        parts = [0.0, 0.0, 0.0]
        for weapon in firer.weapons:
            craft = worth(Aim(tuning, firer, 1, weapon, target, distance, in_nebula)) / target.price
            parts[2 if weapon.salvos else weapon.attack != ATTACK_I] += craft
        return parts[0], parts[1], parts[2]

    return at(0), at(1)


@lru_cache(maxsize=4096)
def _rates(tuning: Tuning, firer: Listing, target: Listing, salvos: int | None) -> Blows:
    """In credits a turn, over a whole fight. Slow ships must often fire from next door."""
    close, far = blows(tuning, firer, target, False)
    closing = min(1, 0.2 + 0.3 * firer.rules.moves)
    one, two, salvo = (
        (a * closing + b * (1 - closing)) * target.price for a, b in zip(close, far, strict=True)
    )
    if salvos is None:
        salvos = max((weapon.salvos for weapon in firer.weapons), default=0)
    return one, two, salvo * _SALVOS_THROUGH * min(1, salvos / _FIGHT)


def menace(tuning: Tuning, firer: Listing, against: Force, salvos: int | None = None) -> float:
    """The credits' worth that one craft destroys in a turn. Each attack leans to the targets it suits.

    `salvos` is how many it has left, if not all.
    """
    plain, squared = [0.0] * 3, [0.0] * 3
    for target, craft in against:
        for attack, rate in enumerate(_rates(tuning, firer, target, salvos)):
            plain[attack] += rate * target.price * craft
            squared[attack] += rate * rate * target.price * craft
    return sum(square / total for square, total in zip(squared, plain, strict=True) if total)
