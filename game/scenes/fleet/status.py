"""The strip above the board: the round, the score and the command points."""

from pygame import Rect

from game import ui
from game.render.effects import icon
from game.rules.fleet.battle import View
from game.rules.fleet.room import command_points
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.score import centre_holder, centre_points, score
from game.scenes.fleet import glossary, sheet
from game.ui import kit
from game.ui.canvas import Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.runs import phrase
from game.ui.theme import BRIGHT, HEADING, SIDE_TEXT, side_name
from game.words import tr


def draw_status(canvas: Canvas, controls: Controls, view: View, standing: Run) -> None:
    battle, heading, points = view.battle, Rect(12, 8, 276, 52), Rect(296, 8, 200, 52)
    kit.panel(canvas, heading)
    canvas.image(icon("starkeel"), Rect(21, 16, 36, 36))
    canvas.text(tr(battle.scenario.title), (65, 25), 18, HEADING, "title", fit=210)
    kit.panel(canvas, points)
    ui.show(canvas, controls, sheet.gauge("points", command_points(view)), points.inflate(-28, -20))
    when: list[Run] = []
    if battle.stage == "turn":
        number, last = (str(battle.round), BRIGHT), battle.scenario.round_limit
        when = [*phrase(tr("Round {number} of {last}"), number=number, last=last), "  ·  "]
        ui.show(canvas, controls, glossary.explained(ui.Space(), "rounds"), heading)
        _draw_score(canvas, controls, Rect(504, 8, 176, 52), view)
    canvas.runs([*when, standing], (65, 45), 13, fit=214)


def score_tip(view: View) -> Tip:
    how = tr(
        "The price of what you destroy, and {bounty} for each round in which only you have a ship in the "
        "framed centre squares. It decides a battle that reaches its last round.",
        bounty=centre_points(view),
    )
    return Tip(tr("Score"), (how,))


def _draw_score(canvas: Canvas, controls: Controls, rect: Rect, view: View) -> None:
    kit.panel(canvas, rect)
    holder = centre_holder(view)
    caption = tr("{side} has the centre", side=side_name(holder)) if holder else tr("Score")
    kit.caption(canvas, caption, (rect.left + 14, rect.top + 17), rect.width - 20)
    for number, side in enumerate(SIDES):
        left = rect.left + 20 + number * 78
        kit.badge(canvas, side, (left, rect.top + 35))
        canvas.text(str(score(view, side).total), (left + 11, rect.top + 35), 17, SIDE_TEXT[side], "bold")
    controls.add(Control("score", tip=score_tip(view), rect=rect))
