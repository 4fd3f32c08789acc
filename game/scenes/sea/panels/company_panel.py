"""The panel of the units that share a cell with the chosen one."""

from collections.abc import Sequence

from game import ui
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.world import Unit, World
from game.scenes.sea.orders.column import on_their_feet
from game.scenes.sea.orders.controller import ChartController
from game.scenes.sea.panels import roster
from game.words import tr, tr_n

_ABREAST, _ROWS = 6, 2


def company_panel(controller: ChartController, company: Sequence[Unit], chosen: Unit) -> ui.Node:
    """All the side's units in one cell, passengers too. A long list shows the part with the chosen one."""
    view, marked = controller.board.view, {chosen.id, *controller.selection.followers()}
    place, most = company.index(chosen), _ABREAST * _ROWS
    shown = company[place - place % most :][:most]
    tiles = (
        roster.unit_tile("here", view.world, one, controller.choose, chosen=one.id in marked) for one in shown
    )
    tip = ui.Tip(tr("Next here"), (tr("Choose the next unit in this cell."),))
    following = ui.Button(
        ui.Control("next here", controller.choose_next_here, "next_here", tip), tr("Next"), 12
    )
    about = tr("March, land or embark together. Troops that are fortified or at work stay.")
    tip = ui.Tip(tr("Move them all"), (about,))
    free = on_their_feet(view, chosen.cell)
    few = "" if len(free) > 1 else tr("Fewer than two troops here are free to go.")
    together = ui.Button(ui.Control("all", controller.lead, "guard", tip, few), tr("All"), 12)
    caption = ui.Caption(_caption(view.world, company))
    top = ui.Row(caption.grow(), together.wide(58), following.wide(66), gap=5).tall(22)
    grid = ui.Grid(tiles, _ABREAST, gap=3)
    leading = controller.selection.mode == "leading"
    return ui.Panel(top, grid, gap=4, inset=(10, 7), active=leading).wide(275)


def _caption(world: World, company: Sequence[Unit]) -> str:
    first = company[0]
    if isinstance(first, Ship) and len(world.passengers(first)) == len(company) - 1:
        berths = world.catalogue.hull(first.kind).berths
        return tr("Aboard: {troops}/{berths}", troops=len(company) - 1, berths=berths)
    return tr_n("{n} unit here", "{n} units here", len(company))
