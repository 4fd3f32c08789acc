"""The book of card duels."""

from game.content.duel.catalogue import catalogue_with
from game.content.mods.stack import in_use
from game.render.cards import card_art
from game.render.effects import icon
from game.rules.duel.catalogue import CardKind, Catalogue
from game.rules.duel.colours import bane_of, prey_of
from game.scenes.duel.colour_names import colour_name
from game.scenes.duel.how_to_play import RULES
from game.scenes.encyclopedia.article import Article, Book, picture, rules
from game.words import tr


def book() -> Book:
    data = catalogue_with(in_use())
    sections = {
        tr(family.name): [_card(data, *entry) for entry in data.cards.items() if entry[1].type == name]
        for name, family in data.types.items()
    }
    return sections | {tr("Rules"): rules("duel", RULES, icon)}


def _card(data: Catalogue, name: str, card: CardKind) -> Article:
    return Article(
        f"duel/{name}",
        tr(card.name),
        picture(card_art, card.picture or card.type, card.colour),
        [tr("Only monsters have it.")] * data.types[card.type].wild,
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
