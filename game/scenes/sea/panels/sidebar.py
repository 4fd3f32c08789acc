"""The right edge of the chart: the ways to the realm's screens, and the turn's buttons."""

from collections.abc import Callable

from pygame import Rect

from game import ui
from game.rules.core.salvo import FACES
from game.scenes.app import App
from game.scenes.log import Lines, LogPage
from game.scenes.parts.action_bar import Action, action_bar
from game.scenes.parts.corner import corner
from game.scenes.parts.minimap import Dot, minimap
from game.scenes.parts.pictures import mark
from game.scenes.sea.chart.board import Board
from game.scenes.sea.logbook.reports import Reports
from game.scenes.sea.orders.controller import ChartController
from game.scenes.sea.panels import status
from game.scenes.sea.panels.actions import WAIT
from game.scenes.sea.panels.turn_report import TurnReport
from game.scenes.sea.realm.diplomacy import DiplomacyScreen
from game.scenes.sea.realm.research import ResearchScreen
from game.ui.theme import ACCENT
from game.words import tr, tr_later


def sidebar(
    controller: ChartController, log: Lines, report: TurnReport, goal: ui.Node, spare: ui.Node
) -> ui.Node:
    """The `spare` node takes the room between the upper panels and the turn's buttons."""
    upper = status.purse(controller.board.view), goal, _realm(controller), _records(controller, log, report)
    return ui.Column(*upper, spare, _corner(controller), gap=7).wide(status.SIDE_WIDTH)


def draw_minimap(app: App, controls: ui.Controls, board: Board, room: Rect) -> Rect:
    """At the foot of the room. Returns what is left above it."""
    renderer = board.renderer
    dots = [Dot(renderer.spot(*town.cell), town.side or 0, 4.8, star=True) for town in board.towns]
    dots += [Dot(sprite.spot, sprite.unit.side, 2.4) for sprite in board.sprites.values()]
    dots += [Dot(sprite.spot, sprite.unit.side, 1.6) for sprite in board.troop_layer.sprites.values()]
    plan = minimap(app, board.camera, renderer.extent, renderer.minimap, dots).align(y=ui.BOTTOM)
    return room.move_to(height=ui.show(app.canvas, controls, plan, room).top - 6 - room.top)


def _realm(controller: ChartController) -> ui.Node:
    app, host, idle = controller.app, controller.host, controller.selection.idle_towns()
    towns = idle or sorted(host.view.world.towns_of(host.side), key=lambda town: not town.capital)

    def way(label: str, picture: str, about: str, press: Callable[[], object], why_not: str = "") -> Action:
        why_not = why_not or ("" if host.awaits_orders else tr(WAIT))
        control = ui.Control(label.lower(), press, label.lower(), ui.Tip(tr(label), (about,)), why_not)
        return Action(control, tr(label), mark(picture))

    about, none = tr("Citizens, and what each town makes."), "" if towns else tr("You have no town.")
    govern = way(tr_later("Towns"), "town", about, lambda: controller.govern(towns[0]), none)
    if idle:
        govern = govern._replace(tag=ui.Plate(ui.Bold(str(len(idle)), 11, ACCENT), edge=ACCENT, inset=(5, 1)))
    about = tr("New guns, troops and ships.")
    research = way(tr_later("Technology"), "technology", about, lambda: app.push(ResearchScreen(app, host)))
    about = tr("War, peace, deals and pacts.")
    talks = way(tr_later("Diplomacy"), "pact", about, lambda: app.push(DiplomacyScreen(app, host)))
    return action_bar([govern, research, talks]).tall(50)


def _records(controller: ChartController, log: Lines, report: TurnReport) -> ui.Node:
    app, view = controller.app, controller.board.view
    note = tr("Rolls run from 0 to {most}", most=FACES - 1)
    page = ui.Control("log", lambda: app.push(LogPage(app, log, tr("Log"), note)), "log")
    tip = ui.Tip(tr("Battle reports"), (tr("Your duels, round by round."),))
    why_not = "" if view.faction.reports else tr("You have fought no duel yet.")
    duels = ui.Control("reports", lambda: app.push(Reports(app, view)), tip=tip, why_not=why_not)
    wait = "" if controller.host.awaits_orders else tr(WAIT)
    tip = ui.Tip(tr("Report"), (tr("What awaits orders, and what has happened since your last turn."),))
    news = ui.Control("report", report.toggle, "reports", tip, wait)
    tip = ui.Tip(tr("Ledger"), (tr("Your towns, the best trade routes and the known prices."),))
    ledger = ui.Control("ledger", controller.open_ledger, "repair", tip, wait)
    ways = (news, tr("Report")), (ledger, tr("Ledger")), (page, tr("Log")), (duels, tr("Duels"))
    keyed, plain = ([ui.Button(control, label, 13) for control, label in row] for row in (ways[:2], ways[2:]))
    if view.world.scenario.contested:
        tip = ui.Tip(tr("Free ports"), (tr("Contracts, your standing, market news and privateers."),))
        ports = ui.Control("free ports", lambda: controller.open_ledger("free ports"), tip=tip, why_not=wait)
        plain.insert(0, ui.Button(ports, tr("Free ports"), 13))
    return ui.Grid((ui.Row(*row, gap=4, even=True) for row in (keyed, plain)), columns=1, gap=4).tall(56)


def _corner(controller: ChartController) -> ui.Node:
    host, tip = controller.host, ui.Tip(tr("Next unit"), (tr("The next with something to do."),))
    following = ui.Button(ui.Control("next", controller.choose_next, "next", tip), tr("Next"), 13)
    wait = "" if controller.board.view.world.turn == host.view.world.turn == host.side else tr(WAIT)
    label, main = tr("End turn"), ui.Control("proceed", controller.end_turn, "proceed", why_not=wait)
    if host.awaits_orders and host.view.world.offer:
        label, main = tr("Answer the offer"), ui.Control("proceed", controller.hear_offer, "proceed")
    small = following.grow(1.5), host.undo_button(13).grow(1.4), host.menu_button(13)
    return corner(main, label, *small, height=44)
