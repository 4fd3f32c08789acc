"""Buying and selling goods, and the best known run."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.render.palette import Colour
from game.rules.sea.commands import Buy, Sell
from game.rules.sea.sailing.rigging import room_aboard
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.estimates import Run, best_outlet
from game.rules.sea.trade.goods import known_markets, markets_of
from game.rules.sea.trade.market import asking, bidding, cost, most_affordable, proceeds
from game.scenes.sea.port.pictures import mark, ware
from game.scenes.sea.port.visit import LADEN_FOR, NO_SHIP, Visit, gold, pager
from game.scenes.sea.wording import cargo
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, RIGHT
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import ACCENT, BRIGHT, FAINT, GLEAM, GOOD, OUTLINE, QUIET, TRACK
from game.words import tr, tr_n

GOODS_SHOWN, _FEW = 6, 5
_BUY, _ABOARD, _SELL, _ELSEWHERE, _DEALS_WIDTH = 160, 412, 452, 680, 212


def draw_market(visit: Visit, rect: Rect) -> None:
    canvas, town = visit.canvas, visit.town
    assert town
    note = tr("Each crate moves the price, and it drifts back over the rounds.")
    if visit.view.last_seen(town) < visit.world.round:
        note = tr("Last seen {age}.", age=visit.age(town))
        town = next(known for known in markets_of(visit.world, visit.view.side) if known.cell == town.cell)
    inside = visit.panel(rect, tr("Market"), note)
    for words, left, room in (
        (tr("Buy"), _BUY, _DEALS_WIDTH),
        (tr("Aboard"), _ABOARD - 28, 62),
        (tr("Sell"), _SELL, _DEALS_WIDTH),
        (tr("Sells best elsewhere"), _ELSEWHERE, 200),
    ):
        kit.caption(canvas, words, (inside.left + left + 4, inside.top + 5), room)
    rows = grid(Rect(inside.left, inside.top + 16, inside.width, 318), 1, GOODS_SHOWN, 0)
    for good, row in zip(
        visit.page("goods", list(visit.catalogue.goods), GOODS_SHOWN, pager(rect)), rows, strict=False
    ):
        _draw_good(visit, row, town, good)
    _draw_advice(visit, Rect(inside.left, inside.bottom - 64, inside.width, 64), town)


def _draw_good(visit: Visit, row: Rect, town: Town, good: str) -> None:
    canvas, ship = visit.canvas, visit.ship
    canvas.fill(TRACK, Rect(row.left, row.top, row.width, 1), 120)
    canvas.image(ware("goods", good), Rect(row.left + 2, row.top + 5, 44, 44))
    trade, colour = _trade(town, good)
    name = tr(visit.catalogue.goods[good].name)
    canvas.text(name, (row.left + 56, row.centery - 9 * bool(trade)), 17, BRIGHT, "bold", fit=100)
    canvas.text(trade, (row.left + 56, row.centery + 11), 13, colour, fit=100)
    aboard = ship.cargo.get(good, 0) if ship else 0
    canvas.text(
        str(aboard or "–"), (row.left + _ABOARD, row.centery), 20, BRIGHT if aboard else FAINT, "bold", CENTRE
    )
    room = room_aboard(visit.catalogue, ship) if ship else 0
    most = most_affordable(visit.catalogue.tuning.market, town.market[good], visit.view.faction.gold, room)
    for deal, left, everything in ((Buy, _BUY, most), (Sell, _SELL, aboard)):
        boxes = grid(Rect(row.left + left, row.top + 5, _DEALS_WIDTH, row.height - 9), 3, 1, 4)
        for box, crates in zip(boxes, (1, _FEW, None), strict=True):
            _draw_deal(
                visit, box, town, deal(ship.id if ship else 0, good, crates or max(1, everything)), not crates
            )
    _draw_outlet(
        visit, Rect(row.left + _ELSEWHERE + 4, row.top, row.width - _ELSEWHERE - 4, row.height), town, good
    )


def _trade(town: Town, good: str) -> tuple[str, Colour]:
    if good in town.exports:
        return tr("Made here"), GOOD
    return tr("Wanted here") if good in town.imports else "", ACCENT


def _draw_deal(visit: Visit, box: Rect, town: Town, deal: Buy | Sell, everything: bool) -> None:
    canvas, buying = visit.canvas, isinstance(deal, Buy)
    verb, tuning, stall = (
        tr("Buy") if buying else tr("Sell"),
        visit.catalogue.tuning.market,
        town.market[deal.good],
    )
    total = _quote(visit, town, deal)
    name = f"{'buy' if buying else 'sell'} {'all' if everything else deal.crates} {deal.good}"
    control = (
        visit.order(name, box, deal)
        if visit.ship
        else Control(name, lambda: None, why_not=tr(NO_SHIP), rect=box)
    )
    grey, left = bool(control.why_not), visit.view.faction.gold + (-total if buying else total)
    if not grey:
        then = (asking if buying else bidding)(tuning, stall, deal.crates)
        quote = (
            tr("For {total:,} gold, which leaves you {left:,}.", total=total, left=left),
            tr("The next crate would be {then}.", then=then),
        )
        control = visit.order(name, box, deal, tip=Tip(_worded(visit, deal), quote))
    widgets.tile(canvas, visit.controls, control)
    label = f"{verb} {deal.crates}"
    if everything:
        label = (tr("Most") if buying else tr("All")) + f" ({deal.crates})" * (not grey)
    quoted = not (grey and everything)
    at = (box.centerx, box.top + 13) if quoted else box.center
    canvas.text(label, at, 13, FAINT if grey else BRIGHT, "bold", CENTRE, fit=box.width - 4)
    if quoted:
        gold(canvas, total, (box.centerx, box.bottom - 13), 13, CENTRE, grey=grey)


def _draw_outlet(visit: Visit, rect: Rect, town: Town, good: str) -> None:
    canvas, outlet = visit.canvas, best_outlet(visit.view, town, good)
    if not outlet:
        canvas.text(tr("No other port is known"), rect.midleft, 13, FAINT)
        return
    end = canvas.text(str(outlet.pays), (rect.left, rect.centery - 9), 15, GLEAM, "bold")
    canvas.text(
        tr("at {town}", town=tr(outlet.town.name)),
        (end + 5, rect.centery - 9),
        14,
        BRIGHT,
        fit=rect.right - end - 8,
    )
    canvas.text(
        tr("seen {age}", age=visit.age(outlet.town)), (rect.left, rect.centery + 11), 12, QUIET, fit=112
    )
    if outlet.margin > 0:
        canvas.text(
            tr("+{margin} a crate", margin=outlet.margin),
            (rect.right - 4, rect.centery + 11),
            13,
            GOOD,
            "bold",
            RIGHT,
            fit=88,
        )


def _draw_advice(visit: Visit, rect: Rect, town: Town) -> None:
    canvas, ship, run = visit.canvas, visit.ship, visit.run
    kit.plate(canvas, rect, OUTLINE, TRACK)
    canvas.image(mark("prices"), Rect(rect.left + 10, rect.top + 10, 44, 44))
    left = rect.left + 66
    kit.caption(canvas, tr("Best known run"), (left, rect.top + 18), 124)
    load_box, sail_box = grid(Rect(rect.right - 298, rect.top + 11, 290, 42), 2, 1)
    if not run:
        canvas.text(_no_run(visit, town), (left, rect.top + 41), 14, QUIET, fit=rect.right - left - 10)
        if ship and ship.cargo:
            sales = [Sell(ship.id, good, crates) for good, crates in ship.cargo.items()]
            _draw_deals(visit, sail_box, town, sales, tr("Sell it all"))
        return
    later = run.turns - 1
    when = tr_n("in {n} turn", "in {n} turns", later) if later else tr("within this turn")
    canvas.text(f"{tr(run.town.name)}, {when}", (left + 128, rect.top + 18), 14, BRIGHT, "bold", fit=390)
    canvas.text(_prospect(visit, run), (left, rect.top + 41), 14, GOOD, fit=520)
    deals: list[Buy | Sell] = [*run.sales, *run.load]
    _draw_deals(visit, load_box, town, deals, tr("Trade for it") if run.sales else tr("Load it"))
    sail = visit.order(
        "sail", sail_box, run.sail, key="set_sail", tip=Tip(tr("Set sail for {town}", town=tr(run.town.name)))
    )
    widgets.button(canvas, visit.controls, sail, tr("Sail there"), primary=not deals)


def _draw_deals(visit: Visit, box: Rect, town: Town, deals: Sequence[Buy | Sell], label: str) -> None:
    control = Control(
        "load", lambda: None, "load_cargo", why_not=tr("Nothing more is worth loading for it."), rect=box
    )
    if deals:
        quotes = tuple(
            tr("{deal} for {price:,} gold.", deal=_worded(visit, deal), price=_quote(visit, town, deal))
            for deal in deals
        )
        control = visit.order("load", box, *deals, key="load_cargo", tip=Tip(label, quotes))
        control = control._replace(press=partial(_load, visit, deals))
    widgets.button(visit.canvas, visit.controls, control, label, primary=True)


def _load(visit: Visit, deals: Sequence[Buy | Sell]) -> None:
    """With the goods paid for, a nearer port could look better, and the advice must not turn about."""
    run = visit.run
    visit.give(deals)
    if run:
        visit.memory[LADEN_FOR] = run.town.id


def _worded(visit: Visit, deal: Buy | Sell) -> str:
    goods = cargo(visit.catalogue, {deal.good: deal.crates})
    return tr("Buy {goods}", goods=goods) if isinstance(deal, Buy) else tr("Sell {goods}", goods=goods)


def _quote(visit: Visit, town: Town, deal: Buy | Sell) -> int:
    total = cost if isinstance(deal, Buy) else proceeds
    return total(visit.catalogue.tuning.market, town.market[deal.good], deal.crates)


def _no_run(visit: Visit, town: Town) -> str:
    if not town.open_to(visit.view.side):
        return tr("{town} is a rival's port, and will not deal with you.", town=tr(town.name))
    if not visit.ship:
        return tr(NO_SHIP)
    if len(known_markets(visit.view)) < 2:
        return tr(
            "Explore to find a second port. What is made here is cheap, and sells well where it is wanted."
        )
    if visit.world.round == visit.world.scenario.round_limit:
        return tr("This is the last round, and no voyage that pays would end in time.")
    if visit.ship.cargo:
        return tr("No known port pays more for your cargo than this one. Sell it here.")
    return tr("Nothing that you can buy here is known to fetch more elsewhere.")


def _prospect(visit: Visit, run: Run) -> str:
    if not run.load:
        return (
            tr("Your cargo should fetch {takings:,} gold, part of it here.", takings=run.takings)
            if run.sales
            else tr("Your cargo should fetch {takings:,} gold there.", takings=run.takings)
        )
    sales, load = (
        cargo(visit.catalogue, {deal.good: deal.crates for deal in deals}) for deals in (run.sales, run.load)
    )
    return (tr("Sell {sales} here.", sales=sales) + " ") * bool(sales) + tr(
        "About {profit:,} gold of profit on {load}.", profit=run.profit, load=load
    )
