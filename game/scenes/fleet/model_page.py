"""The panel in which a shipyard shows one of its models."""

from game import ui
from game.rules.fleet.register import Listing
from game.scenes.fleet import sheet, wording
from game.ui.theme import BRIGHT, OUTLINE
from game.words import tr


def model_page(listing: Listing, side: int, craft: int, *below: ui.Child) -> ui.Node:
    picture = sheet.portrait(listing, side, craft, most=2.4).pad(6, 4)
    return ui.Panel(
        ui.Stack(ui.Fill(OUTLINE), picture).tall(136),
        ui.Paragraph(tr(listing.lore), 14, BRIGHT).tall(57),
        *below,
        title=tr(listing.name),
        note=wording.ship_class(listing),
        inset=(14, 10),
    )
