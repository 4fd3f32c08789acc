"""The book of card duels."""

from game.content.duel.catalogue import catalogue_with
from game.content.mods.stack import in_use
from game.render.cards import card_art
from game.render.effects import icon
from game.rules.duel.catalogue import CardKind, Catalogue, Habit, Order
from game.rules.duel.colours import bane_of, prey_of
from game.scenes.duel.colour_names import colour_name
from game.scenes.duel.how_to_play import MORE_RULES, RULES
from game.scenes.duel.trick_wording import explained, habit_tip, order_tip
from game.scenes.encyclopedia.article import Article, Book, picture, rules
from game.words import tr


def book() -> Book:
    data = catalogue_with(in_use())
    sections = {
        tr(family.name): [_card(data, *entry) for entry in data.cards.items() if entry[1].type == name]
        for name, family in data.types.items()
    }
    return sections | {
        tr("Orders"): [_order(*entry) for entry in data.orders.items()],
        tr("Habits"): [_habit(*entry) for entry in data.habits.items()],
        tr("Rules"): rules("duel", (*RULES, *MORE_RULES), icon),
    }


def _order(name: str, order: Order) -> Article:
    return Article(
        f"duel/order {name}", tr(order.name), picture(icon, "leader"), order_tip(order).lines, tr("Order")
    )


def _habit(name: str, habit: Habit) -> Article:
    return Article(
        f"duel/habit {name}", tr(habit.name), picture(icon, "claw"), habit_tip(habit).lines, tr("Habit")
    )


def _card(data: Catalogue, name: str, card: CardKind) -> Article:
    return Article(
        f"duel/{name}",
        tr(card.name),
        picture(card_art, card.picture or card.type, card.colour),
        [*explained(card.tricks), *[tr("Only monsters have it.")] * data.types[card.type].wild],
        tr(data.types[card.type].name),
        {
            tr("Colour"): colour_name(card.colour),
            tr("Level"): card.level,
            tr("Beats"): colour_name(prey_of(card.colour)),
            tr("Loses to"): colour_name(bane_of(card.colour)),
            tr("Durability"): card.durability,
            tr("Price"): card.price,
        },
    )
