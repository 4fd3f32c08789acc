"""What only a port's owner can order: buildings and new ships."""

from functools import partial

from game import ui
from game.render.vessels import vessel_picture
from game.rules.sea.catalogue import ShipKind
from game.rules.sea.commands import Build, BuyShip
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.port import income
from game.scenes.parts.gold import offer_tile, priced_button
from game.scenes.parts.pictures import mark
from game.scenes.parts.shop import GAP, shop_panel
from game.scenes.sea.pictures import ware
from game.scenes.sea.port.outfit import raises
from game.scenes.sea.port.visit import Visit
from game.scenes.sea.realm.items import tip_of
from game.scenes.sea.wording import use_of
from game.ui.theme import RAISED, TRACK
from game.words import tr, tr_later

_ROWS = 5
_NOT_OURS = tr_later("This port is not yours, so you can order nothing here.")
_NUMBERS = {
    "durability": tr_later("Hull"),
    "hold": tr_later("Hold"),
    "power": tr_later("Power"),
    "armour": tr_later("Armour"),
    "range": tr_later("Range"),
    "speed": tr_later("Speed"),
    "sight": tr_later("Sight"),
    "berths": tr_later("Berths"),
}


def works_tab(visit: Visit) -> ui.Node:
    town, table, pager = visit.town, visit.catalogue.buildings, visit.pager("buildings", 1, 3)
    assert town
    takings = tr(
        "Bought outright, and ready at once. The town pays you {income} gold a round.",
        income=income(visit.world, town),
    )
    # Those that raise cards come first, so that each stands beside the one that builds on it.
    ordered = sorted(
        (name for name in table if table[name].for_sale),
        key=lambda name: (not table[name].level, bool(table[name].level and table[name].requires)),
    )
    columns = [ordered[at : at + _ROWS] for at in range(0, len(ordered), _ROWS)]
    offers = pager.grid(columns, lambda names: ui.Grid(map(partial(_building, visit, town), names), 1, _ROWS))
    note = takings if town.side == visit.view.side else tr(_NOT_OURS)
    return shop_panel(tr("Works"), note, offers.grow(), pager=pager)


def _building(visit: Visit, town: Town, name: str) -> ui.Node:
    building, tip = visit.catalogue.buildings[name], None
    about = use_of(visit.world, town, name) if town.side == visit.view.side else tr(building.about)
    if about != tr(building.about):
        tip = ui.Tip(tr(building.name), (tr(building.about),))
    elif building.types and visit.ship:
        tip = ui.Tip(tr(building.name), raises(visit, visit.ship, building))
    control = visit.order(f"build {name}", Build(town.id, name), tip=tip)
    terms = tr("Built") if name in town.buildings else building.price
    return offer_tile(control, ware("buildings", name), tr(building.name), about, terms)


def shipyard_tab(visit: Visit) -> ui.Node:
    town, pager = visit.town, visit.pager("ships", 1, 4)
    assert town
    room = tr(
        "You have {count} of {most} ships. A new one can be laden at once, and sails next turn.",
        count=len(visit.view.fleet),
        most=visit.catalogue.tuning.port.most_ships,
    )
    ships = pager.grid(list(visit.catalogue.ships), partial(_ship, visit, town), GAP)
    note = room if town.side == visit.view.side else tr(_NOT_OURS)
    return shop_panel(tr("Shipyard"), note, ships.grow(), pager=pager)


def _ship(visit: Visit, town: Town, name: str) -> ui.Node:
    kind = visit.catalogue.ships[name]
    cards = ", ".join(tr(visit.world.armoury.cards[card].name) for card in kind.cards)
    tip = tip_of(visit.catalogue, name, tr("It comes with a captain, and carries {cards}.", cards=cards))
    launch = visit.order(f"launch {name}", BuyShip(town.id, name), tip=tip)
    return ui.Plate(
        ui.Image(vessel_picture(name, visit.view.side).image).grow().pad(y=-8),
        ui.Heading(tr(kind.name), 20).align(ui.CENTRE),
        ui.Paragraph(tr(kind.about), 13).tall(44),
        ui.Grid((_number(kind, number) for number in _NUMBERS), columns=2, gap=GAP),
        priced_button(launch, tr("Buy"), kind.price).tall(36).pad(top=8, bottom=4),
        colour=RAISED,
        edge=TRACK,
        gap=2,
        inset=(10, 6),
    )


def _number(kind: ShipKind, name: str) -> ui.Node:
    icon = ui.Image(mark("embark" if name == "berths" else name), 20)
    return ui.Row(icon, ui.Note(tr(_NUMBERS[name]), 12).grow(), ui.Bold(str(getattr(kind, name))), gap=3)
