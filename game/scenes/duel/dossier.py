"""What is known of a side beyond its hand: its order or its habit, and the cards that it has shown."""

from collections.abc import Sequence

from game import ui
from game.rules.duel.bout import Combatant
from game.rules.duel.cards import Card
from game.scenes.duel import trick_wording
from game.scenes.duel.tokens import Token
from game.scenes.duel.wording import card_tip
from game.ui.theme import BRIGHT, FAINT, GLEAM, GOOD
from game.words import tr


def dossier(
    one: Combatant, shown: Sequence[Card] = (), *, order_given: bool = False, carried: int = 0
) -> ui.Child:
    """`carried` are the levels that the last round left to its next card."""
    rows = conduct(one, order_given=order_given)
    if shown:
        rows.append(_seen(one, shown))
    if carried:
        rows.append(ui.Bold(tr("This round's card has Lv {change}", change=format(carried, "+")), 13, GOOD))
    return ui.Panel(*rows, gap=0, inset=(11, 5), solid=False) if rows else None


def conduct(one: Combatant, *, order_given: bool = False) -> list[ui.Node]:
    rows: list[ui.Node] = []
    if habit := one.habit:
        lines = [trick_wording.habit_line(habit)] * bool(one.binding_habit)
        lines += [trick_wording.rule_line(habit)] * bool(habit.tricks)
        if lines:
            words = ui.Column(
                ui.Bold(tr(habit.name), 14, GLEAM), *(ui.Paragraph(line, 13) for line in lines), gap=0
            )
            rows.append(words.tip(f"habit {one.side}", trick_wording.habit_tip(habit)))
    if (order := one.order) and not one.binding_habit:
        what = tr("It has been given.") if order_given else trick_wording.lines(order.tricks)
        name, colour = tr("Order: {order}", order=tr(order.name)), FAINT if order_given else GLEAM
        words = ui.Column(ui.Bold(name, 14, colour), ui.Note(what, 13), gap=-1)
        rows.append(words.tip(f"order {one.side}", trick_wording.order_tip(order)))
    return rows


def _seen(one: Combatant, shown: Sequence[Card]) -> ui.Node:
    def seen(place: int, card: Card) -> ui.Node:
        mark = ui.Row(Token(card.colour, 8), ui.Bold(str(card.level.total), 14, BRIGHT), gap=2)
        return mark.tip(f"seen {one.side} {place}", card_tip(card))

    return ui.Row(ui.Note(tr("Seen before"), 13), *map(seen, range(len(shown)), shown), gap=7).tall(21)
