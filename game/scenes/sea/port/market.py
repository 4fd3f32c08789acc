"""Buying and selling goods, and the best known run."""

from collections.abc import Sequence
from functools import partial

from game import ui
from game.rules.sea.commands import Buy, Sell
from game.rules.sea.contest.contracts import sale_reward
from game.rules.sea.sailing.rigging import room_aboard
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.estimates import Run, best_outlet
from game.rules.sea.trade.goods import known_markets, markets_of
from game.rules.sea.trade.market import asking, bidding, cost, most_affordable, proceeds
from game.scenes.parts.gold import gold
from game.scenes.parts.pictures import mark
from game.scenes.parts.shop import shop_panel
from game.scenes.sea.contest.panels import sale_remarks
from game.scenes.sea.pictures import ware
from game.scenes.sea.port.visit import NO_SHIP, Visit, inert
from game.scenes.sea.wording import cargo
from game.ui.theme import ACCENT, BRIGHT, FAINT, GLEAM, GOOD, TRACK
from game.words import tr, tr_n

GOODS_SHOWN, _FEW = 6, 5


def market_tab(visit: Visit) -> ui.Node:
    town, pager = visit.town, visit.pager("goods", GOODS_SHOWN)
    assert town
    note = tr("Each crate moves the price, and it drifts back over the rounds.")
    if visit.view.last_seen(town) < visit.world.round:
        note = tr("Last seen {age}.", age=visit.age(town))
        town = next(known for known in markets_of(visit.world, visit.view.side) if known.cell == town.cell)
    buy, aboard, sell, best = map(
        ui.Caption, (tr("Buy"), tr("Aboard"), tr("Sell"), tr("Sells best elsewhere"))
    )
    head = _columns(ui.Node(), buy, aboard, sell, best)
    goods = pager.grid(list(visit.catalogue.goods), partial(_good, visit, town), gap=0)
    table = ui.Column(head, goods.grow(), gap=2)
    return shop_panel(tr("Market"), note, table.grow(), _advice(visit, town), pager=pager)


def _columns(good: ui.Node, buy: ui.Node, aboard: ui.Node, sell: ui.Node, outlet: ui.Node) -> ui.Node:
    middle = ui.Stack(aboard.align(ui.CENTRE)).wide(68)
    return ui.Row(good.wide(154), buy.wide(212), middle, sell.wide(212), outlet.grow().pad(left=14, right=4))


def _good(visit: Visit, town: Town, good: str) -> ui.Node:
    ship, catalogue = visit.ship, visit.catalogue
    aboard, room = (ship.cargo.get(good, 0), room_aboard(catalogue, ship)) if ship else (0, 0)
    most = most_affordable(catalogue.tuning.market, town.market[good], visit.view.faction.gold, room)

    def deals(kind: type[Buy | Sell], everything: int) -> ui.Node:
        deal = partial(kind, ship.id if ship else 0, good)
        some = (_deal_tile(visit, town, deal(crates)) for crates in (1, _FEW))
        return ui.Row(
            *some, _deal_tile(visit, town, deal(max(1, everything)), everything=True), gap=4, even=True
        )

    words = ui.Column(
        ui.Bold(tr(catalogue.goods[good].name), 17),
        good in town.exports and ui.Text(tr("Made here"), 13, GOOD),
        good in town.imports and good not in town.exports and ui.Text(tr("Wanted here"), 13, ACCENT),
        gap=-1,
    )
    name = ui.Row(ui.Image(ware("goods", good), 44), words.align(y=ui.CENTRE).grow(), gap=10)
    count = ui.Bold(str(aboard or "–"), 20, BRIGHT if aboard else FAINT)
    row = _columns(name, deals(Buy, most), count, deals(Sell, aboard), _outlet(visit, town, good))
    return ui.Column(ui.Divider(alpha=120), row.grow().pad(y=4), gap=0)


def _deal_tile(visit: Visit, town: Town, deal: Buy | Sell, *, everything: bool = False) -> ui.Node:
    buying, total = isinstance(deal, Buy), _quote(visit, town, deal)
    name = f"{'buy' if buying else 'sell'} {'all' if everything else deal.crates} {deal.good}"
    control = visit.order(name, deal) if visit.ship else inert(name, why_not=tr(NO_SHIP))
    if allowed := not control.why_not:
        left = visit.view.faction.gold + (-total if buying else total)
        extras = [] if buying else [*sale_remarks(visit.view, town, deal.good, deal.crates)]
        left += 0 if buying else sale_reward(visit.world, visit.view.side, town, deal.good, deal.crates)
        then = (asking if buying else bidding)(
            visit.catalogue.tuning.market, town.market[deal.good], deal.crates
        )
        quote = (
            tr("For {total:,} gold, which leaves you {left:,}.", total=total, left=left),
            tr("The next crate would be {then}.", then=then),
            *extras,
        )
        control = control._replace(tip=ui.Tip(_worded(visit, deal), quote))
    label = (tr("Buy") if buying else tr("Sell")) + f" {deal.crates}"
    if everything:
        label = (tr("Most") if buying else tr("All")) + f" ({deal.crates})" * allowed
    price = (allowed or not everything) and gold(total, 13).align(ui.CENTRE)
    return ui.Tile(control, ui.Bold(label, 13).align(ui.CENTRE), price, inset=(2, 2))


def _outlet(visit: Visit, town: Town, good: str) -> ui.Node:
    outlet = best_outlet(visit.view, town, good)
    if not outlet:
        return ui.Text(tr("No other port is known"), 13, FAINT)
    where = ui.Row(ui.Bold(str(outlet.pays), 15, GLEAM), ui.Text(tr("at {town}", town=tr(outlet.town.name))))
    seen = ui.Note(tr("seen {age}", age=visit.age(outlet.town)), 12)
    margin = outlet.margin > 0 and ui.Bold(tr("+{margin} a crate", margin=outlet.margin), 13, GOOD)
    return ui.Column(where, ui.Row(seen, ui.Space(), margin, gap=2), gap=0).align(y=ui.CENTRE)


def _advice(visit: Visit, town: Town) -> ui.Node:
    ship, where, buttons = visit.ship, "", []
    if run := visit.run:
        later, port = run.turns - 1, tr(run.town.name)
        where = f"{port}, " + (
            tr_n("in {n} turn", "in {n} turns", later) if later else tr("within this turn")
        )
        prospect = ui.Text(_prospect(visit, run), 14, GOOD)
        deals: list[Buy | Sell] = [*run.sales, *run.load]
        sail = visit.order("sail", run.sail, key="set_sail", tip=ui.Tip(tr("Set sail for {town}", town=port)))
        buttons = [
            _load_button(visit, town, deals, tr("Trade for it") if run.sales else tr("Load it")),
            ui.Button(sail, tr("Sail there"), primary=not deals),
        ]
    else:
        prospect = ui.Note(_no_run(visit, town))
        if ship and ship.cargo:
            sales = [Sell(ship.id, good, crates) for good, crates in ship.cargo.items()]
            buttons = [_load_button(visit, town, sales, tr("Sell it all"))]
    words = ui.Column(ui.Row(ui.Caption(tr("Best known run")), ui.Bold(where), gap=14), prospect, gap=4)
    picture = ui.Image(mark("prices"), 44).pad(right=6)
    row = ui.Row(picture, words.grow(), *(button.size(142, 42) for button in buttons))
    return ui.Plate(row, edge=TRACK, inset=(10, 10))


def _load_button(visit: Visit, town: Town, deals: Sequence[Buy | Sell], label: str) -> ui.Node:
    control = inert("load", why_not=tr("Nothing more is worth loading for it."), key="load_cargo")
    if deals:
        quotes = tuple(
            tr("{deal} for {price:,} gold.", deal=_worded(visit, deal), price=_quote(visit, town, deal))
            for deal in deals
        )
        control = visit.order("load", *deals, key="load_cargo", tip=ui.Tip(label, quotes))
        control = control._replace(press=partial(_load, visit, deals))
    return ui.Button(control, label, primary=True)


def _load(visit: Visit, deals: Sequence[Buy | Sell]) -> None:
    """With the goods paid for, a nearer port could look better, and the advice must not turn about."""
    run = visit.run
    visit.give(deals)
    if run:
        visit.memory.laden_for = run.town.id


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
    if not town.trading:
        return tr("The market is shut.")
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
