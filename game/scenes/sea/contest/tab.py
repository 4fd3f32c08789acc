"""The ledger's tab of contracts, standing, market news and privateers."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.rules.core.grid import Cell
from game.rules.sea.commands import Commission
from game.rules.sea.contest.records import Contract, News
from game.rules.sea.contest.standing import free_ports
from game.rules.sea.diplomacy.relations import rivals
from game.rules.sea.towns.town import Town
from game.scenes.parts.gold import gold
from game.scenes.parts.shop import GAP, shop_panel
from game.scenes.sea import wording
from game.scenes.sea.contest import phrases
from game.scenes.sea.contest.overlay import goal_of
from game.scenes.sea.contest.panels import contract_row, standing_rules, standings
from game.scenes.sea.port.visit import Visit
from game.ui.theme import BAD, GOOD, SIDE_TEXT
from game.words import tr, tr_n

Show = Callable[[Cell], object]
"""Goes to the chart, and brings a cell into view."""


def free_ports_tab(visit: Visit, show: Show) -> ui.Node:
    left = ui.Column(_news(visit, show).grow(), _privateers(visit), gap=GAP)
    return ui.Row(_contracts(visit, show).wide(440), _ports(visit, show).grow(), left.wide(328), gap=GAP)


def _contracts(visit: Visit, show: Show) -> ui.Node:
    def tile(contract: Contract) -> ui.Node:
        control = ui.Control(f"contract {contract.town}", partial(show, goal_of(visit.view, contract)))
        return ui.Tile(control, contract_row(visit.view, contract).grow(), inset=(10, 4))

    pager, contracts = visit.pager("contracts", 5), visit.world.contracts
    rows = pager.grid(contracts, tile, gap=5) if contracts else _none(tr("No port offers one just now."))
    about = ui.Paragraph(tr("There is nothing to sign: the first faction to do it is paid."), 13)
    return shop_panel(tr("Contracts"), "", rows.grow(), about, pager=pager)


def _ports(visit: Visit, show: Show) -> ui.Node:
    view, goods = visit.view, visit.catalogue.goods

    def tile(town: Town) -> ui.Node:
        wants = ", ".join(tr(goods[good].name) for good in town.imports)
        about = ui.Column(
            ui.Bold(tr(town.name), 15),
            wants and ui.Text(tr("Wants {good}", good=wants), 12),
            ui.Note(tr("seen {age}", age=visit.age(town)), 11),
            gap=-1,
        )
        bars = ui.Column(*standings(view, town), gap=0).align(y=ui.CENTRE)
        row = ui.Row(about.align(y=ui.CENTRE).wide(190), bars.grow())
        return ui.Tile(ui.Control(f"port {town.id}", partial(show, town.cell)), row.grow(), inset=(10, 2))

    ports = sorted(free_ports(visit.world), key=lambda town: -town.standing.get(view.side, 0))
    pager = visit.pager("free ports", 6)
    rows = pager.grid(ports, tile, gap=4) if ports else _none(tr("You know of no free port."))
    return shop_panel(
        tr("Standing"), "", rows.grow(), ui.Paragraph(" ".join(standing_rules(view)), 13), pager=pager
    )


def _news(visit: Visit, show: Show) -> ui.Node:
    world = visit.world

    def tile(news: News) -> ui.Node:
        town = world.town(news.town)
        assert town
        words = ui.Text(phrases.headline(world, news), 13, GOOD if news.good else BAD)
        control = ui.Control(f"news {town.id}", partial(show, town.cell))
        return ui.Tile(control, words, ui.Note(phrases.time_left(world, news.until), 11), gap=0, inset=(8, 2))

    pager = visit.pager("news", 4)
    rows = pager.grid(world.news, tile, gap=4) if world.news else _none(tr("The markets are quiet."))
    return shop_panel(tr("Market news"), "", rows.grow(), pager=pager)


def _none(words: str) -> ui.Node:
    return ui.Stack(ui.Note(words, 14).align(ui.CENTRE, ui.CENTRE))


def _privateers(visit: Visit) -> ui.Node:
    world, letter, tuning = visit.world, visit.view.faction.letter, visit.catalogue.contest.privateer

    def offer(rival: int) -> ui.Node:
        name = ui.Bold(wording.faction(world, rival), 14, SIDE_TEXT[rival])
        hired = letter is not None and letter.against == rival
        terms = ui.Bold(tr("Hired"), 13, GOOD) if hired else gold(tuning.price, 14)
        row = ui.Row(ui.Badge(rival), name.grow(), terms, gap=6, y=ui.CENTRE)
        return ui.Tile(
            visit.order(f"privateer {rival}", Commission(rival), once=True),
            row.grow(),
            chosen=hired,
            inset=(9, 3),
        ).tall(34)

    about = tr(
        "One raids a rival’s lanes for {turns} without a war, and its plunder is yours. "
        "If it is beaten, all learn who paid it.",
        turns=tr_n("{n} round", "{n} rounds", tuning.rounds),
    )
    return shop_panel(
        tr("Hire a privateer"), "", ui.Paragraph(about, 13), *map(offer, rivals(world, visit.view.side))
    )
