"""What the cell under the cursor holds."""

from pygame import Rect

from game import ui
from game.rules.core.grid import Cell
from game.rules.sea.fog import in_sight, lookouts
from game.rules.sea.land import IMPROVEMENTS
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.defence import bonus_ashore
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import View, World
from game.scenes.log import Line
from game.scenes.sea import wording
from game.scenes.sea.panels.status import SIDE_WIDTH
from game.ui.canvas import leading
from game.ui.runs import phrase
from game.ui.theme import BRIGHT, LABEL, QUIET, SIDE_TEXT
from game.words import tr, tr_n

_SIZE, _HEAD = 12, 34


def cell_panel(canvas: ui.Canvas, view: View, cell: Cell | None, room: Rect) -> ui.Node:
    """At the foot of the room, with as many lines as fit."""
    world = view.world
    if cell is None or (name := world.chart.terrain(cell)) is None:
        return ui.Space()
    lines, most = _contents(canvas, view, cell), max(1, (room.height - _HEAD) // leading(_SIZE))
    if len(lines) > most:
        lines = [*lines[: most - 1], [tr_n("and {n} more", "and {n} more", len(lines) - most + 1)]]
    title = ui.Heading(tr((world.town_at(cell) or world.catalogue.terrains[name]).name), 15)
    shelter = ui.Note(tr("defence +{percent}%", percent=bonus_ashore(world, cell).total), _SIZE)
    rows = ui.Row(title, ui.Space(), shelter, gap=3), *(ui.Line(line, _SIZE) for line in lines)
    return ui.Panel(*rows, gap=0, inset=(13, 7), solid=False).align(y=ui.BOTTOM)


def _contents(canvas: ui.Canvas, view: View, cell: Cell) -> list[Line]:
    world, owner = view.world, view.world.land.plot(cell).owner
    lines: list[Line] = []
    if owner:
        lines.append(
            phrase(tr("Territory of {side}"), side=(wording.faction(world, owner), SIDE_TEXT[owner]))
        )
    things = ", ".join(_things(world, cell))
    lines += [[(line, LABEL)] for line in canvas.wrap(things, _SIZE, SIDE_WIDTH - 40)]
    lines += [_ship(world, ship) for ship in world.ships_at(cell)]
    lines += [_troop(world, troop) for troop in world.troops_at(cell)]
    return (
        lines if in_sight(lookouts(world, view.side), cell) else [*lines, [tr("Out of sight: as last seen")]]
    )


def _things(world: World, cell: Cell) -> list[str]:
    catalogue, plot, things = world.catalogue, world.land.plot(cell), []
    if town := world.town_at(cell):
        guards = (catalogue.buildings[name] for name in town.buildings if catalogue.buildings[name].guards)
        things += [
            tr_n("{n} citizen", "{n} citizens", town.citizens),
            *(tr(building.name) for building in guards),
        ]
    things += [tr(catalogue.resources[plot.resource].name)] if plot.resource else []
    things += [tr(catalogue.tasks[name].name) for name in IMPROVEMENTS if name in plot.improvements]
    marks = {tr("River"): plot.river, tr("Pollution"): plot.pollution, tr("Crater"): plot.crater}
    return things + [name for name, there in marks.items() if there]


def _ship(world: World, ship: Ship) -> Line:
    kind = world.catalogue.hull(ship.kind).name
    return [(tr(ship.name)[:18], SIDE_TEXT[ship.side]), "" if ship.name == kind else "  " + tr(kind)]


def _troop(world: World, troop: Troop) -> Line:
    return [
        (wording.name(world.catalogue, troop), SIDE_TEXT[troop.side]),
        (f"  {troop.health}/{troop.full_health}", BRIGHT),
        ("  " + (tr("Fortified") if troop.fortified else wording.rank(troop.rank)), QUIET),
    ]
