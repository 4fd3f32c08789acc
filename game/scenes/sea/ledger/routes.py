"""What each ship's trade route earns, and the best routes that are known for one of them."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.rules.sea.commands import Ply
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.trade.routes import Circuit, best_circuits, circuit
from game.scenes.parts.shop import GAP, shop_panel
from game.scenes.sea import wording
from game.scenes.sea.panels.readouts import picture
from game.scenes.sea.pictures import ware
from game.scenes.sea.port.visit import Visit
from game.ui.theme import GLEAM, RAISED, TRACK
from game.words import tr

_ROWS = 9


def routes_tab(visit: Visit, choose: Callable[[int], object]) -> ui.Node:
    if visit.ship is None:
        return shop_panel(tr("Routes"), "", ui.Note(tr("You have no ship."), 15).align(ui.CENTRE).grow())
    pager = visit.pager("ships", _ROWS)
    ships = pager.grid(visit.view.fleet, partial(_ship, visit, choose), gap=4)
    fleet = shop_panel(tr("Your ships"), "", ships.grow(), pager=pager)
    return ui.Row(fleet.wide(440), _best(visit, visit.ship).grow(), gap=GAP)


def _ship(visit: Visit, choose: Callable[[int], object], ship: Ship) -> ui.Node:
    plied = circuit(visit.view, ship, ship.orders.route) if ship.orders else None
    duty = _ports(visit, plied) if plied else wording.duty(visit.world, ship)
    top = ui.Row(ui.Bold(tr(ship.name), 15).grow(), plied and ui.Bold(wording.earnings(plied), 14, GLEAM))
    row = ui.Row(ui.Image(picture(ship), 48), ui.Column(top, ui.Note(duty, 13), gap=0).grow(), gap=8)
    control = ui.Control(f"ship {ship.id}", partial(choose, ship.id))
    return ui.Tile(control, row, chosen=ship is visit.ship, inset=(8, 2))


def _best(visit: Visit, ship: Ship) -> ui.Node:
    title, pager = tr("Best routes for {ship}", ship=tr(ship.name)), visit.pager("routes", _ROWS)
    note = tr("For a full hold at known prices, which each voyage wears down.")
    if not (found := best_circuits(visit.view, ship)):
        nothing = ui.Note(tr("You know of no two ports between which trade would pay."), 15)
        return shop_panel(title, "", nothing.align(ui.CENTRE).grow())
    return shop_panel(title, note, pager.grid(found, partial(_route, visit, ship), gap=4).grow(), pager=pager)


def _route(visit: Visit, ship: Ship, found: Circuit) -> ui.Node:
    goods = dict.fromkeys(good for cargo in found.cargoes for good in cargo)
    turns = wording.turns(-(-found.steps // found.speed))
    about = tr("{gold} in {turns}, there and back", gold=wording.gold(found.profit), turns=turns)
    words = ui.Column(ui.Bold(_ports(visit, found), 15), ui.Note(about, 13), gap=0)
    plying = ship.orders is not None and set(ship.orders.route) == set(found.ports)
    send = visit.order(f"ply {found.ports[0]} {found.ports[1]}", Ply(ship.id, found.ports))
    send = send._replace(why_not=tr("It sails this route already.")) if plying else send
    row = ui.Row(
        words.grow(),
        *(ui.Image(ware("goods", good), 28) for good in list(goods)[:4]),
        ui.Stack(ui.Bold(wording.earnings(found), 15, GLEAM).align(ui.RIGHT)).wide(150),
        ui.Button(send, tr("Sailing") if plying else tr("Sail it"), 14).size(96, 32),
        gap=6,
        y=ui.CENTRE,
    )
    return ui.Plate(row.grow(), colour=RAISED, edge=TRACK, inset=(10, 2))


def _ports(visit: Visit, found: Circuit) -> str:
    return " – ".join(tr(town.name) for port in found.ports if (town := visit.world.town(port)))
