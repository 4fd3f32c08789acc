"""Whether a troop may assault a cell, and how it would fare."""

from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from game.rules.core.grid import Cell
from game.rules.core.refusal import Refusal, refusal
from game.rules.core.salvo import chance_of_a_hit, unit_threshold
from game.rules.sea.chart import steps
from game.rules.sea.diplomacy.relations import check_war
from game.rules.sea.war.defence import Bonus, best_defender, bonus_of, support_threshold, supporter
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Unit, World


class AssaultOdds(NamedTuple):
    defender: Troop
    attack: int
    defence: int
    bonus: Bonus
    threshold: int
    """A roll of this or more costs the defender a hit point, and any other the attacker."""
    support: Unit | None
    chance: Fraction
    """Of winning, with the support's shot counted."""
    estimate: bool
    """It is into a town, which may have buildings that cannot be seen."""


def assault_odds(world: World, troop: Troop, cell: Cell) -> AssaultOdds | None:
    """From wherever the troop is. None if no foreign troop stands there."""
    defender = best_defender(world, (other for other in world.troops_at(cell) if other.side != troop.side))
    if defender is None:
        return None
    kinds, bonus = world.catalogue.troops, bonus_of(world, defender)
    attack, defence = kinds[troop.kind].attack, kinds[defender.kind].defence
    threshold, helper = unit_threshold(defence, bonus.total, attack), supporter(world, troop, defender)
    chance = _chance_to_win(threshold, troop.health, defender.health)
    if helper:
        grazed = chance_of_a_hit(support_threshold(world, helper, troop), 1)
        chance += grazed * (_chance_to_win(threshold, troop.health - 1, defender.health) - chance)
    estimate = world.town_at(cell) is not None
    return AssaultOdds(defender, attack, defence, bonus, threshold, helper, chance, estimate)


def check_assault(world: World, troop: Troop, cell: Cell) -> Refusal | None:
    kind = world.catalogue.troops[troop.kind]
    if not kind.attack:
        return refusal("cannot_assault")
    if troop.aboard is not None and not kind.amphibious:
        return refusal("aboard")
    if troop.attacked and not kind.blitz:
        return refusal("already_attacked")
    if not troop.moves:
        return refusal("no_moves")
    if steps(troop.cell, cell) != 1:
        return refusal("not_adjacent")
    foes = [other for other in world.troops_at(cell) if other.side != troop.side]
    return check_war(world, troop.side, foes[0].side) if foes else refusal("no_defender")


@lru_cache(maxsize=1024)
def _chance_to_win(threshold: int, ours: int, theirs: int) -> Fraction:
    """The last blow is the attacker's, and before it the attacker has taken fewer than would kill it."""
    hit = chance_of_a_hit(threshold, 1)
    ways = (comb(theirs - 1 + taken, taken) * (1 - hit) ** taken for taken in range(ours))
    return hit**theirs * sum(ways)
