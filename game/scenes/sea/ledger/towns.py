"""All of a faction's towns in one table."""

from collections.abc import Callable, Sequence
from functools import partial

from game import ui
from game.rules.sea.diplomacy.relations import war_cost_percent
from game.rules.sea.towns.advice import advised_orders
from game.rules.sea.towns.production import check_item
from game.rules.sea.towns.schedule import schedule, turns_to_grow
from game.rules.sea.towns.town import Town
from game.rules.sea.towns.yields import yields_of
from game.rules.sea.trade.port import income
from game.scenes.parts.shop import shop_panel
from game.scenes.sea import wording
from game.scenes.sea.contest.phrases import trouble
from game.scenes.sea.port.visit import Visit, standing_of
from game.scenes.sea.realm.items import in_turns, item_of, picture_of
from game.ui.theme import ACCENT, BAD, GLEAM
from game.words import signed, tr

_WIDTHS = (250, 100, 140, 120, 100, 110, 360)
_ROWS = 10


def towns_tab(visit: Visit, govern: Callable[[Town], None]) -> ui.Node:
    towns = sorted(visit.world.towns_of(visit.view.side), key=lambda town: not town.capital)
    if not towns:
        return shop_panel(tr("Towns"), "", ui.Note(tr("You have no town."), 15).align(ui.CENTRE).grow())
    labels = (
        tr("Town"),
        tr("Citizens"),
        tr("Grows"),
        tr("Production"),
        tr("Gold"),
        tr("Garrison"),
        tr("Making"),
    )
    pager = visit.pager("towns", _ROWS)
    rows = pager.grid(towns, partial(_town, visit, govern), gap=4)
    head = _columns([ui.Caption(label) for label in labels]).pad(10)
    note = tr("Choose one to run it.")
    if percent := war_cost_percent(visit.world, visit.view.side):
        note = tr("Your wars take {percent}% of this gold.", percent=percent) + " " + note
    return shop_panel(tr("Towns"), note, head, rows.grow(), _advice(visit), pager=pager)


def _advice(visit: Visit) -> ui.Node | None:
    if not (orders := advised_orders(visit.world, visit.view.side)):
        return None
    control = visit.order("advice", *orders, key="load_cargo")
    return ui.Button(control, tr("Let the governors choose"), 15, primary=True).size(300, 36).align(ui.RIGHT)


def _town(visit: Visit, govern: Callable[[Town], None], town: Town) -> ui.Node:
    world = visit.world
    growth, garrison = turns_to_grow(world, town), len(world.troops_at(town.cell))
    cells = [
        ui.Column(
            ui.Bold(tr(town.name), 15), ui.Note(trouble(town) or standing_of(visit.view, town), 11), gap=-2
        ),
        ui.Bold(str(town.citizens), 15),
        ui.Note(in_turns(growth) if growth else "–"),
        ui.Bold(str(yields_of(world, town).production), 15),
        ui.Bold(signed(income(world, town)), 15, GLEAM),
        ui.Bold(str(garrison), 15, None if garrison else BAD),
        _making(visit, town),
    ]
    return ui.Tile(ui.Control(f"town {town.id}", partial(govern, town)), _columns(cells), inset=(10, 2))


def _making(visit: Visit, town: Town) -> ui.Node:
    if not town.queue:
        return ui.Note(tr("Minting gold")) if town.minting else ui.Bold(tr("Awaiting orders"), 14, ACCENT)
    name, catalogue = town.queue[0], visit.catalogue
    stall = wording.refused(check_item(visit.world, town, name))
    when = ui.Text(tr("Stalled"), 14, BAD) if stall else ui.Note(in_turns(schedule(visit.world, town)[0]))
    more = len(town.queue) > 1 and ui.Chip(f"+{len(town.queue) - 1}", GLEAM)
    picture = ui.Image(picture_of(catalogue, name, visit.view.side), 34)
    return ui.Row(picture, ui.Bold(tr(item_of(catalogue, name).name), 14), when, more, gap=8)


def _columns(cells: Sequence[ui.Node]) -> ui.Node:
    boxes = (ui.Stack(cell.align(ui.LEFT, ui.CENTRE)) for cell in cells)
    return ui.Row(*(box.wide(width) for box, width in zip(boxes, _WIDTHS, strict=True)), gap=4)
