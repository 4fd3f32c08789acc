"""What each known port was last seen to ask and pay."""

from pygame import Rect

from game.rules.sea.trade.goods import known_markets
from game.rules.sea.trade.market import asking, bidding
from game.scenes.sea.port.market import GOODS_SHOWN
from game.scenes.sea.port.pictures import ware
from game.scenes.sea.port.visit import Visit, pager
from game.ui import kit
from game.ui.canvas import CENTRE, RIGHT
from game.ui.grid import grid
from game.ui.theme import ACCENT, BRIGHT, FAINT, GLEAM, GOOD, QUIET, RAISED
from game.words import tr

_PORTS = 10


def draw_prices(visit: Visit, rect: Rect) -> None:
    canvas, tuning = visit.canvas, visit.catalogue.tuning.market
    note = tr("What a crate costs / fetches. Green is the cheapest to buy, and amber the best to sell.")
    inside, towns = visit.panel(rect, tr("Known prices"), note), known_markets(visit.view)
    if not towns:
        canvas.text(tr("You know of no port that is open to you."), inside.center, 15, QUIET, align=CENTRE)
        return
    goods = visit.page("goods", list(visit.catalogue.goods), GOODS_SHOWN, (inside.left + 110, inside.top))
    columns = grid(Rect(inside.left + 262, inside.top, inside.width - 262, 32), GOODS_SHOWN, 1, 0)
    shown = visit.page("ports", towns, _PORTS, pager(rect))
    rows = grid(Rect(inside.left, inside.top + 38, inside.width, inside.height - 38), 1, _PORTS, 0)
    for number, (town, row) in enumerate(zip(shown, rows, strict=False)):
        here = visit.town is not None and town.id == visit.town.id
        if number % 2 == 0:
            canvas.fill(RAISED, row)
        kit.badge(canvas, town.side or 0, (row.left + 14, row.centery))
        canvas.text(
            tr(town.name), (row.left + 28, row.centery), 15, GLEAM if here else BRIGHT, "bold", fit=142
        )
        age = tr("here") if here and visit.ship else visit.age(town)
        canvas.text(age, (row.left + 254, row.centery), 12, QUIET, align=RIGHT, fit=80)
    for good, column in zip(goods, columns, strict=False):
        canvas.image(ware("goods", good), Rect(column.left + 8, column.top, 32, 32))
        name = tr(visit.catalogue.goods[good].name)
        canvas.text(name, (column.left + 45, column.centery), 14, BRIGHT, "bold", fit=column.width - 46)
        cheapest = min(asking(tuning, town.market[good]) for town in towns)
        dearest = max(bidding(tuning, town.market[good]) for town in towns)
        for town, row in zip(shown, rows, strict=False):
            ask, bid = asking(tuning, town.market[good]), bidding(tuning, town.market[good])
            canvas.text("/", (column.centerx, row.centery), 14, FAINT, align=CENTRE)
            for price, best, colour, shift in ((ask, cheapest, GOOD, -24), (bid, dearest, ACCENT, 24)):
                if price == best and len(towns) > 1:
                    kit.chip(canvas, str(price), (column.centerx + shift, row.centery), colour)
                else:
                    canvas.text(str(price), (column.centerx + shift, row.centery), 14, QUIET, align=CENTRE)
