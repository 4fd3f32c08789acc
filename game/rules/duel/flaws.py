"""What would make a duel, read from a file, an impossible one."""

from collections.abc import Iterable, Iterator

from game.rules.duel.bout import HAND, Combatant, Duel, DuelView
from game.rules.duel.cards import Card
from game.rules.duel.commands import DuelCommand, PlayCard
from game.rules.duel.play import after, check_play, play_of
from game.rules.duel.quick import CHOOSING_ORDER, SIDES, State


def duel_flaws(duel: Duel) -> Iterator[str]:
    """For a duel or a report. Each check may rely on those before it."""
    if duel.attacker.side == duel.defender.side:
        yield "a side duels with itself"
    for combatant in (duel.attacker, duel.defender):
        if len(combatant.cards) != HAND:
            yield f"{combatant.name} has {len(combatant.cards)} card slots"
        if len(combatant.flown or ()) > HAND:
            yield f"{combatant.name} flies more colours than a hand has cards"
        yield from _combatant_flaws(combatant, combatant.cards)
    again = Duel(duel.attacker, duel.defender, duel.stakes)
    for slot, order, face_down in _moves(duel):
        command: DuelCommand = PlayCard(slot, order, face_down)
        if slot in range(HAND) and not face_down and not again.usable(again.to_play, slot):
            command = play_of(again, again.to_play, slot)
        if check_play(DuelView(again.to_play, again), command):
            yield f"the card in slot {slot} was played when it could not be"
            return
        again = after(again, command)
    if again != duel:
        yield "a round of the duel did not go as its cards decide"


def flaws(state: State) -> Iterator[str]:
    catalogue = state.catalogue
    if not catalogue.cards or any(card.type not in catalogue.types for card in catalogue.cards.values()):
        yield "the data has no cards, or one of an unknown type"
    for rival in catalogue.rivals.values():
        if rival.order not in (None, *catalogue.orders) or rival.habit not in (None, *catalogue.habits):
            yield f"{rival.name} has an order or a habit that is not in the data"
    for side in SIDES:
        entrant = state.scenario.entrant(side)
        if entrant.combatant.side != side:
            yield f"{entrant.combatant.name} is on side {entrant.combatant.side} instead of {side}"
        yield from _combatant_flaws(entrant.combatant, entrant.aboard)
        hand = state.hands.get(side, ())
        if len(hand) > HAND or any(card not in entrant.aboard for card in hand):
            yield f"{entrant.combatant.name} holds cards that are not aboard, or too many"
    if set(state.hands) != set(CHOOSING_ORDER[: len(state.hands)]):
        yield "the hands were chosen out of turn"
    if (state.duel.sides if state.duel else None) != (SIDES if len(state.hands) == len(SIDES) else None):
        yield "the duel does not match the hands that were chosen"
    if state.duel:
        yield from duel_flaws(state.duel)


def _moves(duel: Duel) -> Iterator[tuple[int, bool, bool]]:
    """Each slot that was played: whether with the order, and whether face down."""
    for one in duel.rounds:
        yield one.led, one.orders[0], one.face_down
        yield one.answered, one.orders[1], False
    if duel.led is not None:
        yield duel.led, duel.led_order, duel.led_face_down


def _combatant_flaws(combatant: Combatant, cards: Iterable[Card | None]) -> Iterator[str]:
    name = combatant.name
    if not 0 <= combatant.durability <= combatant.full_durability or combatant.full_durability < 1:
        yield f"{name} has {combatant.durability} of {combatant.full_durability} durability"
    if min(combatant.power, combatant.armour) < 0:
        yield f"{name} has the power {combatant.power} and the armour {combatant.armour}"
    for card in (*cards, *combatant.shown):
        if card and not 0 <= card.durability <= card.full_durability:
            yield f"{name}'s {card.name} has {card.durability} of {card.full_durability} durability"
