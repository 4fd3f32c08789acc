"""A port's prices as they will have drifted since they were seen, beside it on the chart."""

from game import ui
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.market import asking, bidding, expected
from game.rules.sea.world import View
from game.scenes.parts.forecast import card
from game.scenes.sea import wording
from game.scenes.sea.contest.panels import port_remarks
from game.scenes.sea.pictures import ware
from game.ui.theme import GLEAM, GOOD, QUIET, SIDE_TEXT
from game.words import tr, tr_n


def price_panel(view: View, town: Town) -> ui.Node:
    world, market = view.world, view.world.catalogue.tuning.market
    age = world.round - view.last_seen(town)
    town = expected(market, town, age)
    owner = wording.faction(world, town.side) if town.side else tr("Free port")
    if not town.open_to(view.side):
        owner = tr("{owner}: closed to you", owner=owner)
    rows = [_priced(ui.Space(), ui.Caption(tr("Asks")), ui.Caption(tr("Pays")))]
    for good, stall in town.market.items():
        cheap, wanted = good in town.exports, good in town.imports
        remark = ui.Text(tr("cheap"), 11, GOOD) if cheap else ui.Text(tr("wanted") * wanted, 11, GLEAM)
        name = ui.Text(tr(world.catalogue.goods[good].name), 13)
        asks = ui.Bold(str(asking(market, stall)), 13, GOOD if cheap else QUIET)
        pays = ui.Bold(str(bidding(market, stall)), 13, GLEAM if wanted else QUIET)
        what = ui.Row(ui.Image(ware("goods", good), 20), name.grow(), remark.wide(50), gap=4)
        rows.append(_priced(what, asks, pays))
    seen = tr_n("Last seen {n} round ago", "Last seen {n} rounds ago", age) if age else tr("Today’s prices")
    date = ui.Note(seen, 11).align(ui.CENTRE).pad(top=3)
    whose = ui.Bold(owner, 13, SIDE_TEXT[town.side or 0])
    return card(
        tr(town.name),
        tr("Capital") if town.capital else "",
        whose,
        *port_remarks(view, town),
        *rows,
        date,
        width=264,
    )


def _priced(what: ui.Node, asks: ui.Node, pays: ui.Node) -> ui.Node:
    return ui.Row(what.grow(), asks.align(ui.RIGHT).wide(44), pays.align(ui.RIGHT).wide(44), gap=2)
