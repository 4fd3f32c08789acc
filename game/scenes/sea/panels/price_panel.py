"""A port's prices as they will have drifted since they were seen, beside it on the chart."""

from pygame import Rect

from game.rules.sea.towns.town import Town
from game.rules.sea.trade.market import asking, bidding, expected
from game.rules.sea.world import View
from game.scenes.sea import wording
from game.scenes.sea.panels.unit_panel import clear_of
from game.scenes.sea.port.pictures import ware
from game.ui import kit
from game.ui.canvas import CENTRE, RIGHT, Canvas, Point
from game.ui.theme import BRIGHT, GLEAM, GOOD, LABEL, QUIET, SIDE_TEXT
from game.words import tr, tr_n

_WIDTH, _ROW = 256, 22


def price_panel(canvas: Canvas, view: View, town: Town, beside: Point, unit: Point) -> None:
    world, market = view.world, view.world.catalogue.tuning.market
    age = world.round - view.last_seen(town)
    town = expected(market, town, age)
    rect = clear_of(canvas, (_WIDTH, 104 + _ROW * len(town.market)), beside, unit)
    kit.panel(canvas, rect, tr(town.name), tr("Capital") if town.capital else "")
    left, right = rect.left + 13, rect.right - 13
    owner = wording.faction(world, town.side) if town.side else tr("Free port")
    if not town.open_to(view.side):
        owner = tr("{owner}: closed to you", owner=owner)
    canvas.text(owner, (left, rect.top + 49), 13, SIDE_TEXT[town.side or 0], "bold", fit=right - left)
    for words, x in ((tr("Asks"), right - 48), (tr("Pays"), right)):
        canvas.text(words.upper(), (x, rect.top + 68), 10, LABEL, "bold", RIGHT, fit=44)
    for row, (good, stall) in enumerate(town.market.items()):
        y, cheap, wanted = rect.top + 86 + row * _ROW, good in town.exports, good in town.imports
        canvas.image(ware("goods", good), Rect(left - 1, y - 10, 20, 20))
        canvas.text(tr(world.catalogue.goods[good].name), (left + 24, y), 13, BRIGHT, fit=70)
        remark = tr("cheap") if cheap else tr("wanted") if wanted else ""
        canvas.text(remark, (left + 96, y), 11, GOOD if cheap else GLEAM, fit=58)
        canvas.text(str(asking(market, stall)), (right - 48, y), 13, GOOD if cheap else QUIET, "bold", RIGHT)
        canvas.text(str(bidding(market, stall)), (right, y), 13, GLEAM if wanted else QUIET, "bold", RIGHT)
    seen = tr_n("Last seen {n} round ago", "Last seen {n} rounds ago", age) if age else tr("Today’s prices")
    canvas.text(seen, (rect.centerx, rect.bottom - 17), 11, QUIET, align=CENTRE, fit=right - left)
