"""The right edge of the chart: the ways to the realm's screens, and the turn's buttons."""

from pygame import Rect

from game import ui
from game.rules.core.salvo import FACES
from game.scenes.log import Lines, LogPage
from game.scenes.sea.logbook.reports import Reports
from game.scenes.sea.orders.controller import ChartController
from game.scenes.sea.panels import status
from game.scenes.sea.panels.actions import WAIT
from game.scenes.sea.panels.cell_panel import cell_panel
from game.scenes.sea.panels.minimap import minimap
from game.scenes.sea.port.pictures import mark
from game.scenes.sea.realm.diplomacy import DiplomacyScreen
from game.scenes.sea.realm.research import ResearchScreen
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control, Tip
from game.ui.grid import grid
from game.ui.theme import ACCENT, BRIGHT, FAINT, OUTLINE
from game.words import tr, tr_later


def draw(canvas: Canvas, controller: ChartController, log: Lines, goal: Rect) -> Rect:
    """Below the `goal`. Returns the room between its upper and lower panels."""
    _draw_realm(canvas, controller, Rect(goal.left, goal.bottom + 7, goal.width + 1, 48))
    _draw_records(canvas, controller, log, Rect(goal.left, goal.bottom + 61, goal.width, 26))
    top, bottom = goal.bottom + 93, _draw_corner(canvas, controller) - 7
    return Rect(goal.left, top, goal.width, bottom - top)


def draw_lookout(canvas: Canvas, controller: ChartController, room: Rect) -> None:
    """The minimap, and what is under the cursor."""
    board = controller.board
    plan = minimap(controller.app, controller.host.controls, board, room.bottom)
    if controller.cursor.cell and controller.host.awaits_orders:
        cell_panel(canvas, board.view, controller.cursor.cell, plan.top - 6, room.top)


def _draw_realm(canvas: Canvas, controller: ChartController, row: Rect) -> None:
    app, host = controller.app, controller.host
    idle = controller.selection.idle_towns()
    towns = idle or sorted(host.view.world.towns_of(host.side), key=lambda town: not town.capital)
    ways = (
        (
            tr_later("Towns"),
            "town",
            tr_later("Citizens, and what each town makes."),
            lambda: controller.govern(towns[0]),
        ),
        (
            tr_later("Technology"),
            "technology",
            tr_later("New guns, troops and ships."),
            lambda: app.push(ResearchScreen(app, host)),
        ),
        (
            tr_later("Diplomacy"),
            "pact",
            tr_later("War, peace, deals and pacts."),
            lambda: app.push(DiplomacyScreen(app, host)),
        ),
    )
    for (label, picture, about, press), rect in zip(ways, grid(row, len(ways), 1, 4), strict=True):
        name = label.lower()
        why_not = (
            tr("You have no town.")
            if name == "towns" and not towns
            else ""
            if host.awaits_orders
            else tr(WAIT)
        )
        kit.plate(canvas, rect.inflate(2, 2), OUTLINE)
        widgets.tile(
            canvas,
            host.controls,
            Control(name, press, name, Tip(tr(label), (tr(about),)), why_not, rect=rect),
        )
        canvas.image(mark(picture), Rect(rect.centerx - 15, rect.top + 3, 28, 28), 110 if why_not else 255)
        canvas.text(
            tr(label),
            (rect.centerx, rect.bottom - 10),
            12,
            FAINT if why_not else BRIGHT,
            "bold",
            CENTRE,
            fit=rect.width - 6,
        )
        kit.key_cap(canvas, keys.label(name), (rect.right - 12, rect.top + 12))
    if idle:
        kit.chip(canvas, str(len(idle)), (row.left + 12, row.top + 12), ACCENT, 11)


def _draw_records(canvas: Canvas, controller: ChartController, log: Lines, row: Rect) -> None:
    app, controls, view = controller.app, controller.host.controls, controller.board.view
    left, right = grid(row, 2, 1)
    note = tr("Rolls run from 0 to {most}", most=FACES - 1)
    page = Control("log", lambda: app.push(LogPage(app, log, tr("Log"), note)), "log", rect=left)
    tip = Tip(tr("Battle reports"), (tr("Your duels, round by round."),))
    why_not = "" if view.faction.reports else tr("You have fought no duel yet.")
    reports = Control("reports", lambda: app.push(Reports(app, view)), "reports", tip, why_not, rect=right)
    widgets.button(canvas, controls, page, tr("Log"), size=13)
    widgets.button(canvas, controls, reports, tr("Reports"), size=13)


def _draw_corner(canvas: Canvas, controller: ChartController) -> int:
    """Returns its top."""
    host, controls = controller.host, controller.host.controls
    big = Rect(0, 0, status.SIDE_WIDTH, 44)
    big.bottomright = (canvas.area.right - status.MARGIN, canvas.area.bottom - 10)
    top = big.top - 36
    tip = Tip(tr("Next unit"), (tr("The next with something to do."),))
    following = Control("next", controller.choose_next, "next", tip, rect=Rect(big.left, top, 86, 30))
    widgets.button(canvas, controls, following, tr("Next"), size=13)
    ui.show(canvas, controls, host.undo_button(13), Rect(big.left + 91, top, 82, 30))
    widgets.button(
        canvas,
        controls,
        Control("menu", host.open_menu, rect=Rect(big.left + 178, top, 58, 30)),
        tr("Menu"),
        size=13,
    )
    wait = "" if controller.board.view.world.turn == host.view.world.turn == host.side else tr(WAIT)
    label, end = tr("End turn"), Control("proceed", controller.end_turn, "proceed", why_not=wait, rect=big)
    if host.awaits_orders and host.view.world.offer:
        label, end = tr("Answer the offer"), Control("proceed", controller.hear_offer, "proceed", rect=big)
    widgets.button(canvas, controls, end, label, primary=True, size=18)
    return top
