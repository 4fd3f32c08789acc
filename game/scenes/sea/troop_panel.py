"""The panel of the chosen troop, and what stands beside any unit's: its Bombard button and its company."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.render.gunnery import BUTTON_SIZE, ButtonLook, bombard_button
from game.render.palette import LEAF
from game.rules.sea.ship import Ship
from game.rules.sea.troop import Troop
from game.rules.sea.world import Unit, World
from game.scenes.sea import panels, readouts, roster, wording
from game.scenes.sea.bridge import Bridge
from game.scenes.sea.column import on_their_feet
from game.scenes.sea.plaques import notches
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, FAINT, GLEAM, HEADING, LABEL, QUIET
from game.words import tr, tr_n

GUN_WIDTH = 76
_ABREAST, _ROWS, _STEP = 7, 2, 44


def troop_panel(
    canvas: Canvas, controls: Controls, world: World, troop: Troop, actions: Sequence[tuple[str, Control]]
) -> None:
    rect, kind = panels.unit_place(canvas), world.catalogue.troops[troop.kind]
    kit.panel(canvas, rect)
    controls.shield(rect)
    frame = Rect(rect.left + 11, rect.top + 11, 90, 90)
    controls.add(Control("portrait", frame, tip=Tip(tr(kind.name), (tr(kind.about),), f"sea/{troop.kind}")))
    kit.plate(canvas, frame, LEAF[1], LABEL)
    canvas.image(roster.picture(troop), frame)
    left, top, right = rect.left + 112, rect.top, rect.right - 13
    end = canvas.text(tr(kind.name), (left, top + 19), 18, HEADING, "title", fit=150)
    about = " · ".join(filter(None, (wording.rank(troop.rank), tr(kind.role))))
    canvas.text(about, (end + 9, top + 20), 12, QUIET, fit=right - 150 - end)
    canvas.text(wording.duty(world, troop), (right, top + 20), 12, LABEL, "bold", RIGHT, fit=135)
    notches(canvas, troop, Rect(left, top + 35, 100, 8))
    canvas.text(f"{troop.health}/{troop.full_health}", (left + 104, top + 39), 13, BRIGHT, "bold")
    readouts.explain(controls, troop, "health", Rect(left, top + 31, 132, 16))
    figures = {"moves": f"{troop.moves}/{kind.speed}", "attack": kind.attack, "defence": kind.defence}
    readouts.draw_row(canvas, controls, troop, figures, Rect(left + 160, top + 31, right - left - 160, 16))
    canvas.text(wording.guns(kind) or tr(kind.about), (left, top + 57), 13, QUIET, fit=right - left)
    panels.action_row(canvas, controls, rect, actions)


def gun_place(canvas: Canvas) -> Rect:
    panel = panels.unit_place(canvas)
    return Rect(panel.right + 6, panel.top, GUN_WIDTH, panel.height)


def gun_button(canvas: Canvas, controls: Controls, control: Control, *, aiming: bool) -> None:
    """It stays down while a target is being picked."""
    rect, lit = control.rect, controls.add(control)
    look: ButtonLook = "hover" if lit else "normal"
    if control.why_not:
        look = "disabled"
    elif aiming or controls.is_held(control):
        look = "pressed"
    kit.panel(canvas, rect, active=aiming)
    canvas.image(
        bombard_button(look), Rect((0, 0), BUTTON_SIZE).move_to(midtop=(rect.centerx, rect.top + 12))
    )
    colour = FAINT if control.why_not else GLEAM if aiming else BRIGHT
    canvas.text(tr("Bombard"), (rect.centerx, rect.top + 73), 13, colour, "bold", CENTRE, fit=GUN_WIDTH - 8)
    kit.key_cap(canvas, keys.label(control.key), (rect.centerx, rect.top + 93))


def company_panel(canvas: Canvas, bridge: Bridge, company: Sequence[Unit], chosen: Unit, left: int) -> None:
    """All the side's units in one cell, passengers too. A long list shows the part with the chosen one."""
    controls, view = bridge.host.controls, bridge.board.view
    place, most = company.index(chosen), _ABREAST * _ROWS
    shown = company[place - place % most :][:most]
    size = (max(6, min(_ABREAST, len(shown))) * _STEP + 16, 38 + -(-len(shown) // _ABREAST) * _STEP)
    rect = Rect((0, 0), size).move_to(bottomleft=(left, panels.unit_place(canvas).bottom))
    kit.panel(canvas, rect, active=bridge.helm.mode == "leading")
    controls.shield(rect)
    kit.caption(canvas, _caption(view.world, company), (rect.left + 11, rect.top + 17), fit=rect.width - 166)
    button = Rect(rect.right - 78, rect.top + 6, 68, 22)
    tip = Tip(tr("Next here"), (tr("Choose the next unit in this cell."),))
    widgets.button(
        canvas,
        controls,
        Control("next here", button, bridge.choose_next_here, "next_here", tip),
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
        Control("all", button.move(-73, 0), bridge.lead, "guard", tip, why_not),
        tr("All"),
        size=12,
    )
    marked = {chosen.id, *bridge.helm.followers()}
    for number, unit in enumerate(shown):
        row, column = divmod(number, _ABREAST)
        box = Rect((rect.left + 10 + column * _STEP, rect.top + 32 + row * _STEP), roster.TILE)
        tile = Control(f"here {unit.id}", box, partial(bridge.choose, unit), tip=roster.tip(view.world, unit))
        roster.unit_tile(canvas, controls, tile, view.world, unit, chosen=unit.id in marked)


def _caption(world: World, company: Sequence[Unit]) -> str:
    first = company[0]
    if isinstance(first, Ship) and len(world.passengers(first)) == len(company) - 1:
        berths = world.catalogue.hull(first.kind).berths
        return tr("Aboard: {troops}/{berths}", troops=len(company) - 1, berths=berths)
    return tr_n("{n} unit here", "{n} units here", len(company))
