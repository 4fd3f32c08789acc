"""The list of a side's units: a line for each ship, and a small tile for each troop."""

from collections.abc import Callable, Sequence
from functools import partial

from game import ui
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import Unit, View, World
from game.scenes.parts import roster
from game.scenes.parts.pictures import mark
from game.scenes.sea import wording
from game.scenes.sea.panels.readouts import health_bar, picture
from game.ui.theme import ACCENT, BAD, FAINT, QUIET
from game.words import tr, tr_n

Choose = Callable[[Unit], object]


def units(pages: roster.Roster, view: View, chosen: int | None, choose: Choose) -> ui.Node:
    def entry(unit: Unit) -> ui.Node:
        if isinstance(unit, Ship):
            return _ship_line(view.world, unit, choose, chosen=unit.id == chosen)
        return unit_tile("troop", view.world, unit, choose, chosen=unit.id == chosen)

    fleet: Sequence[Unit] = view.fleet
    return pages.of(fleet, view.army, entry, chosen)


def unit_tile(name: str, world: World, unit: Unit, choose: Choose, *, chosen: bool) -> ui.Node:
    """A diamond marks a troop that awaits orders."""
    marks: list[ui.Node] = []
    if isinstance(unit, Troop):
        if sign := "embark" if unit.aboard is not None else "fortify" if unit.fortified else "":
            marks.append(ui.Image(mark(sign), 15).align(ui.RIGHT, ui.TOP))
        if unit.moves and not (unit.busy or unit.fortified):
            marks.append(ui.Pips(1, 1, 4).align(ui.LEFT, ui.TOP).pad(2, 2))
    control, face = _control(name, world, unit, choose), ui.Image(picture(unit), 38).pad(top=-2)
    return roster.tile(control, face, health_bar(world, unit), *marks, chosen=chosen)


def _ship_line(world: World, ship: Ship, choose: Choose, *, chosen: bool) -> ui.Node:
    control, face = _control("ship", world, ship, choose), ui.Image(picture(ship), 48).pad(-5, -5)
    moves = ui.Bold(str(ship.moves), 13, ACCENT if ship.moves else FAINT)
    trouble = ship.protection or not ship.durability or (ship.orders and ship.orders.halted)
    duty = ui.Text(wording.duty(world, ship), 11, BAD if trouble else QUIET).tall(12)
    health = health_bar(world, ship).tall(3)
    return roster.line(control, face, tr(ship.name), moves, duty, health, chosen=chosen)


def _control(name: str, world: World, unit: Unit, choose: Choose) -> ui.Control:
    lines = wording.duty(world, unit), tr_n("{n} move left", "{n} moves left", unit.moves)
    tip = ui.Tip(wording.name(world.catalogue, unit), lines, f"sea/{unit.kind}")
    return ui.Control(f"{name} {unit.id}", partial(choose, unit), tip=tip)
