"""What a side may know of a duel: its own cards, those that lie face up, and those that were played."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.duel.bout import Combatant, Duel, DuelView
from game.rules.duel.cards import Card, card_of, ship_cards
from game.rules.duel.catalogue import Catalogue
from game.rules.duel.events import CardPlayed, DuelEvent, DuelOpened, RoundDecided

ONLOOKER = -1
"""A side that is in no duel."""


def view_of(duel: Duel, side: int) -> DuelView:
    """A back hides even whether there is a card in the slot."""
    return DuelView(side, _with_backs(DuelView(side, duel), lambda _: None))


def events_for(events: Iterable[DuelEvent], side: int) -> list[DuelEvent]:
    return [DuelOpened(view_of(e.duel, side).duel) if isinstance(e, DuelOpened) else e for e in events]


def report_of(duel: Duel) -> Duel:
    """The battle report: both combatants and every round. Anyone may read it."""
    return view_of(duel, ONLOOKER).duel


def imagine_duel(view: DuelView, catalogue: Catalogue, dice: Dice) -> Duel:
    """A whole duel that fits the view, with a card drawn by lot behind each back."""
    kinds = ship_cards(catalogue) or sorted(catalogue.cards)
    return _with_backs(view, lambda holder: card_of(catalogue, dice.pick(kinds), combat_power=holder.power))


def revealed_in(view: DuelView) -> set[tuple[int, int]]:
    """The side and slot of each of the others' cards that can be seen."""
    return {
        (side, slot)
        for side in view.duel.sides
        for slot in range(len(view.duel.combatant(side).cards))
        if side != view.side and not view.face_down(side, slot)
    }


def follow(view: DuelView, event: DuelEvent) -> DuelView:
    """The view as it is after one more of its side's events."""
    duel = view.duel
    match event:
        case CardPlayed(side, slot, card):
            holder = duel.combatant(side)
            holder = replace(holder, cards=(*holder.cards[:slot], card, *holder.cards[slot + 1 :]))
            duel = replace(duel, **{"attacker" if side == duel.attacker.side else "defender": holder})
            return DuelView(view.side, replace(duel, led=slot) if duel.led is None else duel)
        case RoundDecided(decided):
            return DuelView(view.side, replace(duel, rounds=(*duel.rounds, decided), led=None))
        case DuelOpened(opened):
            return DuelView(view.side, opened)
    return view


def _with_backs(view: DuelView, behind: Callable[[Combatant], Card | None]) -> Duel:
    def dealt(holder: Combatant) -> Combatant:
        cards = (
            behind(holder) if view.face_down(holder.side, slot) else card
            for slot, card in enumerate(holder.cards)
        )
        return replace(holder, cards=tuple(cards))

    return replace(view.duel, attacker=dealt(view.duel.attacker), defender=dealt(view.duel.defender))
