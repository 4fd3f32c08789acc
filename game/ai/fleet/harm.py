"""What one model can do to another in a turn, in credits' worth, by the middle of the ratings."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from game.rules.fleet.battle import Situation
from game.rules.fleet.classes import ATTACK_I
from game.rules.fleet.combat.gunnery import Aim, expected_damage
from game.rules.fleet.combat.integrity import GRAIN
from game.rules.fleet.register import Listing
from game.rules.fleet.tuning import Tuning


class Harm(NamedTuple):
    first: float
    """By the guns of Attack I."""
    second: float
    salvo: float
    """If it is fired at once, and gets through."""
    locked: float


def worth(aim: Aim) -> float:
    """Against a target that is neither fresh nor stripped of its shields."""
    kind, target = aim.tuning.kinds[aim.weapon.kind], aim.target
    to_destroy = target.shields.middle / kind.against_shields + target.hull.middle / kind.against_hull
    return expected_damage(aim) / (100 * GRAIN * to_destroy) * target.price


@lru_cache(maxsize=65536)
def harm(tuning: Tuning, firer: Listing, target: Listing, distance: int, bonus: int) -> Harm:
    """By one craft, with so much added to its chances."""
    first = second = salvo = locked = 0.0
    for weapon in firer.weapons:
        aim = Aim(tuning, firer, 1, weapon, target, distance, Situation(order=bonus))
        if weapon.salvos:
            salvo, locked = salvo + worth(aim), locked + worth(structs.replace(aim, locked=True))
        elif weapon.attack == ATTACK_I:
            first += worth(aim)
        else:
            second += worth(aim)
    return Harm(first, second, salvo, locked)
