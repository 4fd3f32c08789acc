"""What is known of a hidden hand: the colours that it flies, and the cards shown in earlier duels."""

from collections import Counter

from game.rules.duel.bout import Duel
from game.rules.duel.cards import Card
from game.rules.duel.colours import Colour

REMEMBERED = 6


def played_by(duel: Duel, side: int) -> list[Card]:
    """Those that both sides have seen."""
    slots = [one.slot_of(side) for one in duel.rounds]
    if duel.led is not None and side == duel.leader and not duel.led_face_down:
        slots.append(duel.led)
    return [card for slot in slots if (card := duel.usable(side, slot))]


def still_to_come(duel: Duel, side: int) -> list[Card]:
    """The cards that the side has shown before, and not yet in this duel."""
    played = {card.kind for card in played_by(duel, side)}
    return [card for card in duel.combatant(side).shown if card.kind not in played]


def colours_to_come(duel: Duel, side: int) -> list[Colour] | None:
    """Of the side's cards that have not been turned up, or None if it flies no colours."""
    flown = duel.combatant(side).flown
    if flown is None:
        return None
    played = Counter(card.colour for card in played_by(duel, side))
    return list((Counter(flown) - played).elements())


def suspected(duel: Duel, side: int) -> list[Card]:
    """Those of `still_to_come` that fit the colours which the side flies."""
    colours = colours_to_come(duel, side)
    return [card for card in still_to_come(duel, side) if colours is None or card.colour in colours]


def shown_after(duel: Duel, side: int) -> tuple[Card, ...]:
    """What its foe remembers of the side from now on, the latest first. Cards that lie face up need none."""
    if duel.combatant(side).face_up:
        return ()
    latest = {card.kind: card for card in played_by(duel, side)}
    return (*latest.values(), *still_to_come(duel, side))[:REMEMBERED]
