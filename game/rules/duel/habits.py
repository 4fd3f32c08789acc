"""Which card a monster plays. Its habit leaves it no choice, so whoever reads it can plan the whole duel."""

from game.rules.duel.bout import Duel
from game.rules.duel.clash import decide


def habitual_slot(duel: Duel) -> int | None:
    """For the side to play, or None if it is free to choose. Between equals it takes the leftmost."""
    side = duel.to_play
    habit = duel.combatant(side).binding_habit
    if habit is None:
        return None
    slots = duel.unplayed(side)
    levels = {slot: card.level.total for slot in slots if (card := duel.usable(side, slot))}
    if len(levels) < 2:
        return next(iter(levels), slots[0])
    match habit.leads if duel.led is None else habit.answers:
        case "leftmost":
            return min(levels)
        case "highest":
            return max(levels, key=levels.__getitem__)
        case "lowest":
            return min(levels, key=levels.__getitem__)
        case "winning":
            return min(levels, key=lambda slot: (decide(duel, slot).winner != side, levels[slot]))
