"""Which card a monster plays. Its habit leaves it no choice, so whoever reads it can plan the whole duel."""

from game.rules.duel.bout import Duel
from game.rules.duel.clash import decide, gain_with


def habitual_slot(duel: Duel) -> int | None:
    """For the side to play, or None if it is free to choose. Between equals it takes the leftmost."""
    side = duel.to_play
    habit = duel.combatant(side).binding_habit
    if habit is None:
        return None
    slots = duel.unplayed(side)
    cards = {slot: card for slot in slots if (card := duel.usable(side, slot))}
    if len(cards) < 2:
        return next(iter(cards), slots[0])
    # As the card's corner shows it in this round.
    levels = {
        slot: card.level.total + gain_with(duel, side, slot, "drawn", order=False, face_down=False).level
        for slot, card in cards.items()
    }
    match habit.leads if duel.led is None else habit.answers:
        case "leftmost":
            return min(levels)
        case "highest":
            return max(levels, key=levels.__getitem__)
        case "lowest":
            return min(levels, key=levels.__getitem__)
        case "winning":
            return min(levels, key=lambda slot: (decide(duel, slot).winner != side, levels[slot]))
