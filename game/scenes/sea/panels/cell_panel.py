"""What the cell under the cursor holds."""

from pygame import Rect

from game.rules.core.grid import Cell
from game.rules.sea.fog import in_sight, lookouts
from game.rules.sea.land import IMPROVEMENTS
from game.rules.sea.war.defence import bonus_ashore
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import View, World
from game.scenes.log import Line
from game.scenes.sea import wording
from game.scenes.sea.panels.status import MARGIN, SIDE_WIDTH
from game.ui import kit
from game.ui.canvas import RIGHT, Canvas
from game.ui.runs import phrase
from game.ui.theme import BRIGHT, HEADING, LABEL, QUIET, SIDE_TEXT
from game.words import tr, tr_n

_ROW, _SIZE, _HEAD = 17, 12, 33


def cell_panel(canvas: Canvas, view: View, cell: Cell, bottom: int, highest: int) -> None:
    world = view.world
    if (name := world.chart.terrain(cell)) is None:
        return
    terrain, town = world.catalogue.terrains[name], world.town_at(cell)
    lines = _contents(canvas, view, cell)
    room = max(1, (bottom - highest - _HEAD) // _ROW)
    if len(lines) > room:
        lines = [*lines[: room - 1], [tr_n("and {n} more", "and {n} more", len(lines) - room + 1)]]
    rect = Rect(0, 0, SIDE_WIDTH, _HEAD + _ROW * len(lines))
    rect.bottomright = (canvas.area.right - MARGIN, bottom)
    kit.panel(canvas, rect)
    left, top = rect.left + 13, rect.top + 17
    canvas.text(tr(town.name if town else terrain.name), (left, top), 15, HEADING, "title", fit=122)
    shelter = tr("defence +{percent}%", percent=bonus_ashore(world, cell).total)
    canvas.text(shelter, (rect.right - 13, top), _SIZE, QUIET, align=RIGHT, fit=84)
    for row, line in enumerate(lines, 1):
        canvas.runs(line, (left, top + 1 + row * _ROW), _SIZE, fit=rect.width - 26)


def _contents(canvas: Canvas, view: View, cell: Cell) -> list[Line]:
    world, owner = view.world, view.world.land.plot(cell).owner
    lines: list[Line] = []
    if owner:
        lines.append(
            phrase(tr("Territory of {side}"), side=(wording.faction(world, owner), SIDE_TEXT[owner]))
        )
    things = ", ".join(_things(world, cell))
    lines += [[(line, LABEL)] for line in canvas.wrap(things, _SIZE, SIDE_WIDTH - 40)]
    lines += [
        [(tr(ship.name)[:18], SIDE_TEXT[ship.side]), "  " + tr(world.catalogue.hull(ship.kind).name)]
        for ship in world.ships_at(cell)
    ]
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


def _troop(world: World, troop: Troop) -> Line:
    return [
        (wording.name(world.catalogue, troop), SIDE_TEXT[troop.side]),
        (f"  {troop.health}/{troop.full_health}", BRIGHT),
        ("  " + (tr("Fortified") if troop.fortified else wording.rank(troop.rank)), QUIET),
    ]
