"""The panel of the chosen troop, and what stands beside any unit's: its Bombard button and its company."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.render.gunnery import BUTTON_SIZE, ButtonLook, bombard_button
from game.render.palette import LEAF
from game.rules.sea.ship import Ship
from game.rules.sea.troop import RANKS, Troop
from game.rules.sea.world import Unit, World
from game.scenes.sea import panels, roster, wording
from game.scenes.sea.bridge import Bridge
from game.scenes.sea.plaques import notches
from game.ui import keys, kit, widgets
from game.ui.canvas import CENTRE, RIGHT, Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import ACCENT, BRIGHT, FAINT, GLEAM, HEADING, LABEL, QUIET

GUN_WIDTH = 76
_ABREAST, _ROWS, _STEP = 7, 2, 44


def troop_panel(
    canvas: Canvas, controls: Controls, world: World, troop: Troop, actions: Sequence[tuple[str, Control]]
) -> None:
    rect, kind = panels.unit_place(canvas), world.catalogue.troops[troop.kind]
    kit.panel(canvas, rect)
    controls.shield(rect)
    frame = Rect(rect.left + 11, rect.top + 11, 90, 90)
    controls.add(Control("portrait", frame, tip=Tip(kind.name, (kind.about,))))
    kit.plate(canvas, frame, LEAF[1], LABEL)
    canvas.image(roster.picture(troop), frame)
    left, top, right = rect.left + 112, rect.top, rect.right - 13
    end = canvas.text(kind.name, (left, top + 19), 18, HEADING, "title", fit=170)
    about = " · ".join(filter(None, (RANKS[troop.rank].capitalize(), kind.role)))
    canvas.text(about, (end + 9, top + 20), 12, QUIET, fit=right - 150 - end)
    canvas.text(wording.task(world, troop), (right, top + 20), 12, LABEL, "bold", RIGHT, fit=135)
    notches(canvas, troop, Rect(left, top + 35, 100, 8))
    canvas.text(f"{troop.health}/{troop.full_health}", (left + 104, top + 39), 13, BRIGHT, "bold")
    numbers: list[Run] = ["Moves ", (f"{troop.moves}/{kind.speed}", ACCENT if troop.moves else FAINT)]
    numbers += ["   Attack ", (str(kind.attack), BRIGHT), "   Defence ", (str(kind.defence), BRIGHT)]
    canvas.runs(numbers, (left + 156, top + 39), 13)
    canvas.text(wording.guns(kind) or kind.about, (left, top + 57), 13, QUIET, fit=right - left)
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
    canvas.text("Bombard", (rect.centerx, rect.top + 73), 13, colour, "bold", CENTRE)
    kit.key_cap(canvas, keys.label(control.key), (rect.centerx, rect.top + 93))


def company_panel(
    canvas: Canvas,
    controls: Controls,
    world: World,
    company: Sequence[Unit],
    chosen: Unit,
    bridge: Bridge,
    left: int,
) -> None:
    """All the side's units in one cell, passengers too. A long list shows the part with the chosen one."""
    place = company.index(chosen)
    most = _ABREAST * _ROWS
    shown = company[place - place % most :][:most]
    size = (max(4, min(_ABREAST, len(shown))) * _STEP + 16, 38 + -(-len(shown) // _ABREAST) * _STEP)
    rect = Rect((0, 0), size).move_to(bottomleft=(left, panels.unit_place(canvas).bottom))
    kit.panel(canvas, rect)
    controls.shield(rect)
    kit.caption(canvas, _caption(world, company), (rect.left + 11, rect.top + 17))
    tip = Tip("Next here", ("Choose the next unit in this cell.",))
    control = Control(
        "next here", Rect(rect.right - 76, rect.top + 6, 66, 22), bridge.choose_next_here, "next_here", tip
    )
    widgets.button(canvas, controls, control, "Next", size=12)
    for number, unit in enumerate(shown):
        row, column = divmod(number, _ABREAST)
        box = Rect((rect.left + 10 + column * _STEP, rect.top + 32 + row * _STEP), roster.TILE)
        tile = Control(f"here {unit.id}", box, partial(bridge.choose, unit), tip=roster.tip(world, unit))
        roster.unit_tile(canvas, controls, tile, world, unit, chosen=unit.id == chosen.id)


def _caption(world: World, company: Sequence[Unit]) -> str:
    first = company[0]
    if isinstance(first, Ship) and len(world.passengers(first)) == len(company) - 1:
        return f"Aboard: {len(company) - 1}/{world.catalogue.hull(first.kind).berths}"
    return f"{len(company)} units here"
