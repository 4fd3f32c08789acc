"""What one model can do to another in a turn, in credits' worth, by the middle of the ratings."""

from functools import lru_cache

from game.rules.fleet.classes import ATTACK_I, ATTACK_II
from game.rules.fleet.combat.gunnery import Aim, expected_damage
from game.rules.fleet.combat.integrity import GRAIN
from game.rules.fleet.register import Listing
from game.rules.fleet.tuning import Tuning

Attacks = tuple[float, float]
"""The harm of Attack I, and of Attack II."""

_SALVO_SHARE = 0.6
"""Salvos run out, and some are shot down."""


def worth(aim: Aim) -> float:
    """Against a target that is neither fresh nor stripped of its shields."""
    kind, target = aim.tuning.kinds[aim.weapon.kind], aim.target
    to_destroy = target.shields.middle / kind.against_shields + target.hull.middle / kind.against_hull
    return expected_damage(aim) / (100 * GRAIN * to_destroy) * target.price


@lru_cache(maxsize=8192)
def harm(tuning: Tuning, firer: Listing, target: Listing, distance: int) -> Attacks:
    """By one craft."""
    attacks = {ATTACK_I: 0.0, ATTACK_II: 0.0}
    for weapon in firer.weapons:
        aim = Aim(tuning, firer, 1, weapon, target, distance, in_nebula=False)
        attacks[weapon.attack] += worth(aim) * (_SALVO_SHARE if weapon.salvos else 1)
    return attacks[ATTACK_I], attacks[ATTACK_II]
