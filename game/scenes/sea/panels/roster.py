"""The list of a side's units: a line for each ship, and a small tile for each troop."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.render.palette import SIDE_TONES
from game.render.troops import troop_picture
from game.render.vessels import chart_sprite
from game.rules.sea.sailing.rigging import stats_of
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Unit, View, World
from game.scenes.sea import wording
from game.scenes.sea.chart.plaques import notches
from game.scenes.sea.panels.status import MARGIN
from game.scenes.sea.port.pictures import mark
from game.ui import kit, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GLEAM, OUTLINE, QUIET
from game.words import tr, tr_n

TILE = (40, 42)
_WIDTH, _TOP, _LINE, _ABREAST = 172, 72, 46, 4
_FOOT = 190
"""Room below the list, for its button, the hint and the unit's panel."""

Choose = Callable[[Unit], object]


class Roster:
    """It turns to the page of a unit as that is chosen."""

    def __init__(self) -> None:
        self._page = 0
        self._followed: int | None = None

    def draw(
        self, canvas: Canvas, controls: Controls, view: View, chosen: int | None, choose: Choose
    ) -> None:
        army, most = view.army, (canvas.area.height - _TOP - _FOOT) // _LINE
        lines: list[list[Unit]] = [[ship] for ship in view.fleet]
        lines += [[*army[first : first + _ABREAST]] for first in range(0, len(army), _ABREAST)]
        if chosen != self._followed:
            holding = (row for row, line in enumerate(lines) if any(unit.id == chosen for unit in line))
            self._page, self._followed = next(holding, self._page * most) // most, chosen
        pages = max(1, -(-len(lines) // most))
        page = self._page % pages
        for row, line in enumerate(lines[page * most : (page + 1) * most]):
            for column, unit in enumerate(line):
                size = (_WIDTH if isinstance(unit, Ship) else TILE[0], TILE[1])
                rect = Rect((MARGIN + column * (TILE[0] + 4), _TOP + row * _LINE), size)
                kit.plate(canvas, rect.inflate(2, 2), OUTLINE)
                name = f"ship {unit.id}" if isinstance(unit, Ship) else f"troop {unit.id}"
                control = Control(name, partial(choose, unit), tip=tip(view.world, unit), rect=rect)
                if isinstance(unit, Ship):
                    _ship_line(canvas, controls, control, view.world, unit, chosen=unit.id == chosen)
                else:
                    unit_tile(canvas, controls, control, view.world, unit, chosen=unit.id == chosen)
        if pages > 1:
            turn = partial(setattr, self, "_page", page + 1)
            more = Control("more units", turn, rect=Rect(MARGIN, _TOP + most * _LINE, _WIDTH, 26))
            widgets.button(
                canvas, controls, more, tr("More units ({page}/{pages})", page=page + 1, pages=pages), size=13
            )


def tip(world: World, unit: Unit) -> Tip:
    lines = wording.duty(world, unit), tr_n("{n} move left", "{n} moves left", unit.moves)
    return Tip(wording.name(world.catalogue, unit), lines, f"sea/{unit.kind}")


def picture(unit: Unit) -> Surface:
    if isinstance(unit, Ship):
        return chart_sprite(unit.kind, unit.side, "right").image
    return troop_picture(unit.kind, unit.side)


def unit_tile(
    canvas: Canvas, controls: Controls, control: Control, world: World, unit: Unit, *, chosen: bool
) -> None:
    """A diamond marks a troop that awaits orders."""
    rect = control.rect
    widgets.tile(canvas, controls, control, chosen=chosen)
    canvas.image(picture(unit), Rect(rect.left + 1, rect.top - 1, 38, 38))
    gauge = Rect(rect.left + 4, rect.bottom - 6, rect.width - 7, 3)
    if isinstance(unit, Troop):
        notches(canvas, unit, gauge)
        if sign := "embark" if unit.aboard is not None else "fortify" if unit.fortified else "":
            canvas.image(mark(sign), Rect(rect.right - 16, rect.top + 1, 15, 15))
    else:
        kit.bar(canvas, gauge, _soundness(world, unit), SIDE_TONES[unit.side])
    if isinstance(unit, Troop) and unit.moves and not (unit.busy or unit.fortified):
        kit.pips(canvas, (rect.left + 10, rect.top + 7), 1, 1, 3.5)


def _ship_line(
    canvas: Canvas, controls: Controls, control: Control, world: World, ship: Ship, *, chosen: bool
) -> None:
    rect = control.rect
    widgets.tile(canvas, controls, control, chosen=chosen)
    canvas.image(picture(ship), Rect(rect.left - 1, rect.top - 4, 48, 48))
    left, room, top = rect.left + 48, rect.width - 54, rect.top + 10
    canvas.text(tr(ship.name), (left, top), 13, GLEAM if chosen else BRIGHT, "bold", fit=room - 16)
    canvas.text(str(ship.moves), (rect.right - 8, top), 13, ACCENT if ship.moves else FAINT, "bold", RIGHT)
    trouble = ship.protection or not ship.durability or (ship.orders and ship.orders.halted)
    canvas.text(wording.duty(world, ship), (left, top + 14), 11, BAD if trouble else QUIET, fit=room)
    kit.bar(canvas, Rect(left + 1, top + 24, room - 3, 3), _soundness(world, ship), SIDE_TONES[ship.side])


def _soundness(world: World, ship: Ship) -> float:
    return ship.durability / stats_of(world.catalogue, ship).durability
