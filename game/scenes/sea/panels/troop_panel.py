"""The panel of the chosen troop, and the Bombard button that stands beside any unit's."""

from collections.abc import Sequence

from pygame import Rect

from game.render.gunnery import BUTTON_SIZE, ButtonLook, bombard_button
from game.render.palette import LEAF
from game.rules.sea.war.troop import Troop
from game.rules.sea.world import World
from game.scenes.sea import wording
from game.scenes.sea.chart.plaques import notches
from game.scenes.sea.panels import readouts, roster, unit_panel
from game.ui import keys, kit
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, FAINT, GLEAM, HEADING, LABEL, QUIET
from game.words import tr

GUN_WIDTH = 76


def troop_panel(
    canvas: Canvas, controls: Controls, world: World, troop: Troop, actions: Sequence[tuple[str, Control]]
) -> None:
    rect, kind = unit_panel.unit_place(canvas), world.catalogue.troops[troop.kind]
    kit.panel(canvas, rect)
    controls.shield(rect)
    frame = Rect(rect.left + 11, rect.top + 11, 90, 90)
    controls.add(
        Control("portrait", tip=Tip(tr(kind.name), (tr(kind.about),), f"sea/{troop.kind}"), rect=frame)
    )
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
    unit_panel.action_row(canvas, controls, rect, actions)


def gun_place(canvas: Canvas) -> Rect:
    panel = unit_panel.unit_place(canvas)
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
