"""What is known of a side beyond its hand: its order or its habit, and the cards that it has shown."""

from collections.abc import Sequence

from game import ui
from game.rules.duel.bout import ROUNDS, Combatant, Duel
from game.rules.duel.cards import Card
from game.scenes.duel import trick_wording
from game.scenes.duel.tokens import Token
from game.scenes.duel.wording import card_tip
from game.ui.theme import BRIGHT, FAINT, GLEAM, GOOD
from game.words import tr


def dossier(
    one: Combatant, shown: Sequence[Card] = (), *, order_given: bool = False, notes: Sequence[str] = ()
) -> ui.Child:
    rows = conduct(one, order_given=order_given)
    if shown:
        rows.append(_seen(one, shown))
    rows += [ui.Bold(note, 13, GOOD) for note in notes]
    return ui.Panel(*rows, gap=0, inset=(11, 5), solid=False) if rows else None


def reminders(duel: Duel, side: int) -> list[str]:
    """What counts for the side in this round, and is on none of its cards."""
    if duel.result:
        return []
    notes = []
    if carried := duel.carried(side):
        notes.append(tr("This round's card has Lv {change}", change=format(carried, "+")))
    if len(duel.rounds) == ROUNDS - 1 and duel.has_order(side):
        notes.append(tr("The order goes with the last card"))
    ahead = duel.damage_dealt(side) - duel.damage_dealt(duel.other(side))
    if ahead > 0 and duel.points(side) == duel.points(duel.other(side)):
        notes.append(tr("Even in points, {n} ahead on damage", n=ahead))
    return notes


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
