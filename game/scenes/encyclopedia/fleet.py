"""The book of fleet battles. It is written from the sealed register, and so can give no number away."""

from functools import partial

from pygame import Rect

from game.content.fleet.catalogue import catalogue_with
from game.content.mods.stack import in_use
from game.render.fleet.sprites import emblem
from game.rules.fleet.register import Listing, register_of
from game.rules.fleet.tuning import RATINGS
from game.scenes.encyclopedia.article import Article, Book, Rating, rules
from game.scenes.fleet import sheet, wording
from game.scenes.fleet.how_to_play import RULES
from game.ui.canvas import Canvas
from game.words import tr


def book() -> Book:
    register = register_of(catalogue_with(in_use()), sealed=True)
    sections: Book = {}
    for side, (name, faction) in enumerate(register.factions.items()):
        models = [_model(one, side % 2 + 1) for one in register.models.values() if one.faction == name]
        lore = Article(
            f"fleet/{name}", tr(faction.name), models[-1].picture if models else None, [tr(faction.lore)]
        )
        sections[tr(faction.name)] = [lore, *models]
    return sections | {tr("Rules"): rules("fleet", RULES, emblem)}


def _model(listing: Listing, side: int) -> Article:
    sealed = tr("The catalogue is sealed: each rating compares it with others of its class.")
    return Article(
        f"fleet/{listing.id}",
        tr(listing.name),
        partial(_draw, listing, side),
        [tr(listing.lore), sealed],
        wording.ship_class(listing),
        {
            tr("Price"): listing.price,
            tr("Command points"): listing.command_points,
            **{label: Rating(figure.rating, RATINGS) for _, label, figure in sheet.rating_rows(listing)},
            tr("Room for fighters"): listing.fighter_room,
            tr("Room for shuttles"): listing.shuttle_room,
            tr("Projectors"): listing.projectors,
        },
    )


def _draw(listing: Listing, side: int, canvas: Canvas, rect: Rect) -> None:
    sheet.picture(canvas, sheet.look_of(listing, side), rect, most=4)
