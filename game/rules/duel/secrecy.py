"""What a side may know of a duel: its own cards, those that lie face up, and those that were played."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.rules.core.dice import Dice
from game.rules.duel.bout import HAND, Combatant, Duel, DuelView
from game.rules.duel.cards import Card, card_of, ship_cards
from game.rules.duel.catalogue import Catalogue
from game.rules.duel.colours import Colour
from game.rules.duel.events import CardPlayed, CardTurned, DuelEvent, DuelOpened, RoundDecided
from game.rules.duel.memory import colours_to_come

ONLOOKER = -1
"""A side that is in no duel."""


def view_of(duel: Duel, side: int, catalogue: Catalogue | None = None) -> DuelView:
    """The backs do not tell which colour is in which slot, nor whether the order goes with a led one."""
    seen = _with_backs(DuelView(side, duel), lambda _: None)
    if duel.led_face_down and side != duel.leader:
        seen = replace(seen, led_order=False)
    return DuelView(side, seen, catalogue)


def events_for(events: Iterable[DuelEvent], side: int) -> list[DuelEvent]:
    return [_as_seen(event, side) for event in events]


def report_of(duel: Duel) -> Duel:
    """The battle report: both combatants and every round. Anyone may read it."""
    report = view_of(duel, ONLOOKER).duel
    return replace(
        report, attacker=replace(report.attacker, shown=()), defender=replace(report.defender, shown=())
    )


def imagine_duel(view: DuelView, catalogue: Catalogue, dice: Dice) -> Duel:
    """A whole duel that fits the view, with a card drawn by lot behind each back."""
    duel, kinds = view.duel, ship_cards(catalogue) or sorted(catalogue.cards)
    left = {side: hidden_colours(view, side) for side in duel.sides}

    def drawn(holder: Combatant) -> Card | None:
        fitting = kinds
        if (colours := left[holder.side]) is not None:
            colour = colours.pop(dice.roll(0, len(colours) - 1))
            if colour is None:
                return None
            fitting = [kind for kind in kinds if catalogue.cards[kind].colour == colour] or kinds
        return card_of(catalogue, dice.pick(fitting), combat_power=holder.power)

    whole = _with_backs(view, drawn)
    if duel.led_face_down and view.side != duel.leader and duel.has_order(duel.leader):
        return replace(whole, led_order=dice.pick((False, True)))
    return whole


def hidden_colours(view: DuelView, side: int) -> list[Colour | None] | None:
    """One for each of the side's backs, and None for an empty slot. None in all if it flies no colours."""
    colours, backs = colours_to_come(view.duel, side), sum(view.face_down(side, at) for at in range(HAND))
    return None if colours is None else [*colours, *[None] * backs][:backs]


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
        case CardPlayed(side, slot, card, order, face_down):
            duel = duel.with_card(side, slot, card)
            if duel.led is None:
                duel = replace(duel, led=slot, led_order=order, led_face_down=face_down)
        case CardTurned(side, slot, card, order):
            duel = replace(duel.with_card(side, slot, card), led_order=order)
        case RoundDecided(decided):
            duel = duel.with_round(decided)
        case DuelOpened(opened):
            duel = opened
    return replace(view, duel=duel)


def _as_seen(event: DuelEvent, side: int) -> DuelEvent:
    if isinstance(event, DuelOpened):
        return DuelOpened(view_of(event.duel, side).duel)
    if isinstance(event, CardPlayed) and event.face_down and event.side != side:
        return replace(event, card=None, order=False)
    return event


def _with_backs(view: DuelView, behind: Callable[[Combatant], Card | None]) -> Duel:
    def dealt(holder: Combatant) -> Combatant:
        cards = (
            behind(holder) if view.face_down(holder.side, slot) else card
            for slot, card in enumerate(holder.cards)
        )
        return replace(holder, cards=tuple(cards))

    return replace(view.duel, attacker=dealt(view.duel.attacker), defender=dealt(view.duel.defender))
