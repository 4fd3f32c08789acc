"""What each known port was last seen to ask and pay."""

from collections.abc import Iterable

from game import ui
from game.render.palette import Colour
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.goods import known_markets
from game.rules.sea.trade.market import asking, bidding
from game.scenes.parts.shop import shop_panel
from game.scenes.sea.pictures import ware
from game.scenes.sea.port.market import GOODS_SHOWN
from game.scenes.sea.port.visit import Visit
from game.ui.theme import ACCENT, BRIGHT, FAINT, GLEAM, GOOD, RAISED
from game.words import tr

_NAMES_WIDTH = 262


def prices_tab(visit: Visit) -> ui.Node:
    title, towns, tuning = tr("Known prices"), known_markets(visit.view), visit.catalogue.tuning.market
    note = tr("What a crate costs / fetches. Green is the cheapest to buy, and amber the best to sell.")
    if not towns:
        nothing = ui.Note(tr("You know of no port that is open to you."), 15)
        return shop_panel(title, note, nothing.align(ui.CENTRE).grow())
    across, down = visit.pager("goods", GOODS_SHOWN), visit.pager("ports", 10)
    goods = across.shown(list(visit.catalogue.goods))
    cheapest = {good: min(asking(tuning, town.market[good]) for town in towns) for good in goods}
    dearest = {good: max(bidding(tuning, town.market[good]) for town in towns) for good in goods}

    def price(amount: int, best: int, colour: Colour) -> ui.Node:
        stands_out = amount == best and len(towns) > 1
        return ui.Chip(str(amount), colour) if stands_out else ui.Note(str(amount)).align(ui.CENTRE)

    def prices(town: Town, good: str) -> ui.Node:
        ask = price(asking(tuning, town.market[good]), cheapest[good], GOOD)
        bid = price(bidding(tuning, town.market[good]), dearest[good], ACCENT)
        return ui.Row(ask.grow(), ui.Text("/", 14, FAINT), bid.grow(), gap=0).size(96, 30).align(ui.CENTRE)

    def row(town: Town) -> ui.Node:
        cells = _row(_port(visit, town), (prices(town, good) for good in goods))
        return ui.Stack(towns.index(town) % 2 == 0 and ui.Fill(RAISED), cells)

    head = _row(ui.Row(across.buttons(12)).pad(y=3), (_good(visit, good) for good in goods))
    return shop_panel(title, note, head, down.grid(towns, row, gap=0).grow(), pager=down)


def _row(first: ui.Node, cells: Iterable[ui.Node]) -> ui.Node:
    return ui.Row(first.wide(_NAMES_WIDTH), ui.Grid(cells, GOODS_SHOWN, gap=0).grow(), gap=0)


def _good(visit: Visit, good: str) -> ui.Node:
    name = ui.Bold(tr(visit.catalogue.goods[good].name))
    return ui.Row(ui.Image(ware("goods", good), 32), name, gap=4).align(ui.CENTRE)


def _port(visit: Visit, town: Town) -> ui.Node:
    here = visit.town is not None and town.id == visit.town.id
    name = ui.Bold(tr(town.name), 15, GLEAM if here else BRIGHT)
    age = ui.Note(tr("here") if here and visit.ship else visit.age(town), 12)
    return ui.Row(ui.Badge(town.side or 0).pad(left=8), name.grow(), age.pad(right=8), gap=8)
