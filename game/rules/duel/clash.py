"""Two cards meet: which wins, why, and what it costs the loser."""

from game.rules.duel.bout import Combatant, Duel, Layer, Round
from game.rules.duel.cards import Card
from game.rules.duel.catalogue import Stakes
from game.rules.duel.colours import prey_of


def compare(first: Card | None, second: Card | None, power_lead: int) -> tuple[int, Layer]:
    """Above 0 if the first wins and below if the second does, and the layer that decided it.

    `power_lead` is the first ship's combat power less the second's.
    """
    if first is None or second is None:
        return (0, "drawn") if first is second else (1 if first else -1, "empty")
    layers: tuple[tuple[int, Layer], ...] = (
        ((prey_of(first.colour) == second.colour) - (prey_of(second.colour) == first.colour), "colour"),
        (first.level.total - second.level.total, "level"),
        (power_lead, "power"),
    )
    return next(((lead, layer) for lead, layer in layers if lead), (0, "drawn"))


def damage(stakes: Stakes, winner: Combatant, loser: Combatant) -> int:
    return max(stakes.least_damage, winner.power - loser.armour // stakes.armour_divisor)


def decide(duel: Duel, led: int, answered: int) -> Round:
    """The next round, if these slots are played."""
    leader, other = duel.combatant(duel.leader), duel.combatant(duel.other(duel.leader))
    lead, layer = compare(
        duel.usable(leader.side, led), duel.usable(other.side, answered), leader.power - other.power
    )
    if not lead:
        return Round(leader.side, led, answered, None, layer, 0)
    winner, loser = (leader, other) if lead > 0 else (other, leader)
    return Round(leader.side, led, answered, winner.side, layer, damage(duel.stakes, winner, loser))
