"""The book of fleet battles. It is written from the sealed register, and so can give no number away."""

from functools import partial
from itertools import chain

from pygame import Rect

from game.content.fleet.catalogue import catalogue_with
from game.content.mods.stack import in_use
from game.render.fleet.sky import stock_tile
from game.render.fleet.sprites import commander_picture
from game.rules.fleet.catalogue import Commander
from game.rules.fleet.register import Listing, register_of
from game.rules.fleet.scenario import Terrain
from game.rules.fleet.tuning import RATINGS
from game.scenes.encyclopedia.article import Article, Book, Rating, picture, rules
from game.scenes.fleet import sheet, wording
from game.scenes.fleet.how_to_play import PAGES, illustration
from game.ui.canvas import Canvas
from game.words import tr, tr_later

_TERRAINS: dict[Terrain, str] = {
    "nebula": tr_later("Nebula"),
    "asteroids": tr_later("Asteroids"),
    "debris": tr_later("Debris"),
    "gravity_well": tr_later("Gravity well"),
}


def book() -> Book:
    register = register_of(catalogue_with(in_use()), sealed=True)
    sections: Book = {}
    for side, (name, faction) in enumerate(register.factions.items()):
        models = [_model(one, side % 2 + 1) for one in register.models.values() if one.faction == name]
        lore = Article(
            f"fleet/{name}", tr(faction.name), models[-1].picture if models else None, [tr(faction.lore)]
        )
        sections[tr(faction.name)] = [lore, *models]
    tuning = register.tuning
    terrains = [
        Article(
            f"fleet/terrain {kind}",
            tr(name),
            picture(stock_tile, kind),
            [wording.terrain(tuning, kind, tuning.asteroid_hits)],
        )
        for kind, name in _TERRAINS.items()
    ]
    if register.commanders:
        sections[tr("Commanders")] = [_commander(*each) for each in register.commanders.items()]
    return sections | {
        tr("Terrain"): terrains,
        tr("Rules"): rules("fleet", chain(*PAGES.values()), illustration),
    }


def _commander(name: str, commander: Commander) -> Article:
    orders = [f"{tr(order.name)}: {wording.effects(order)}." for order in commander.orders]
    face = picture(commander_picture, name, 1)
    return Article(
        f"fleet/commander {name}", tr(commander.name), face, [tr(commander.lore), *orders], tr("Commander")
    )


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
