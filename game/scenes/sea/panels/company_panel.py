"""The panel of the units that share a cell with the chosen one."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import Unit, World
from game.scenes.sea.orders.column import on_their_feet
from game.scenes.sea.orders.controller import ChartController
from game.scenes.sea.panels import roster, unit_panel
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tip
from game.words import tr, tr_n

_ABREAST, _ROWS, _STEP = 7, 2, 44


def company_panel(
    canvas: Canvas, controller: ChartController, company: Sequence[Unit], chosen: Unit, left: int
) -> None:
    """All the side's units in one cell, passengers too. A long list shows the part with the chosen one."""
    controls, view = controller.host.controls, controller.board.view
    place, most = company.index(chosen), _ABREAST * _ROWS
    shown = company[place - place % most :][:most]
    size = (max(6, min(_ABREAST, len(shown))) * _STEP + 16, 38 + -(-len(shown) // _ABREAST) * _STEP)
    rect = Rect((0, 0), size).move_to(bottomleft=(left, unit_panel.unit_place(canvas).bottom))
    kit.panel(canvas, rect, active=controller.selection.mode == "leading")
    controls.shield(rect)
    kit.caption(canvas, _caption(view.world, company), (rect.left + 11, rect.top + 17), fit=rect.width - 166)
    button = Rect(rect.right - 78, rect.top + 6, 68, 22)
    tip = Tip(tr("Next here"), (tr("Choose the next unit in this cell."),))
    widgets.button(
        canvas,
        controls,
        Control("next here", controller.choose_next_here, "next_here", tip, rect=button),
        tr("Next"),
        size=12,
    )
    tip = Tip(
        tr("Move them all"),
        (tr("March, land or embark together. Troops that are fortified or at work stay."),),
    )
    why_not = (
        "" if len(on_their_feet(view, chosen.cell)) > 1 else tr("Fewer than two troops here are free to go.")
    )
    widgets.button(
        canvas,
        controls,
        Control("all", controller.lead, "guard", tip, why_not, rect=button.move(-73, 0)),
        tr("All"),
        size=12,
    )
    marked = {chosen.id, *controller.selection.followers()}
    for number, unit in enumerate(shown):
        row, column = divmod(number, _ABREAST)
        box = Rect((rect.left + 10 + column * _STEP, rect.top + 32 + row * _STEP), roster.TILE)
        tile = Control(
            f"here {unit.id}", partial(controller.choose, unit), tip=roster.tip(view.world, unit), rect=box
        )
        roster.unit_tile(canvas, controls, tile, view.world, unit, chosen=unit.id in marked)


def _caption(world: World, company: Sequence[Unit]) -> str:
    first = company[0]
    if isinstance(first, Ship) and len(world.passengers(first)) == len(company) - 1:
        berths = world.catalogue.hull(first.kind).berths
        return tr("Aboard: {troops}/{berths}", troops=len(company) - 1, berths=berths)
    return tr_n("{n} unit here", "{n} units here", len(company))
