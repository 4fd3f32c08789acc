"""The strip above the board: the round, the score and the command points."""

from pygame import Rect

from game.render.effects import icon
from game.rules.fleet.battle import View
from game.rules.fleet.room import command_points
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.score import centre_holder, centre_points, score
from game.scenes.fleet import sheet
from game.ui import kit
from game.ui.canvas import Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRIGHT, HEADING, LABEL, SIDE_NAMES, SIDE_TEXT


def draw_status(canvas: Canvas, controls: Controls, view: View, standing: Run) -> None:
    x, y = canvas.page.topleft
    battle, heading = view.battle, Rect(x + 12, y + 8, 276, 52)
    kit.panel(canvas, heading)
    canvas.image(icon("starkeel"), Rect(heading.left + 9, heading.top + 8, 36, 36))
    canvas.text(battle.scenario.title, (heading.left + 53, y + 25), 18, HEADING, "title", fit=210)
    fighting = battle.stage == "turn"
    when: list[Run] = ["Round ", (str(battle.round), BRIGHT), f" of {battle.scenario.round_limit}  ·  "]
    canvas.runs([*(when if fighting else ()), standing], (heading.left + 53, y + 45), 13)
    points = Rect(x + 296, y + 8, 200, 52)
    kit.panel(canvas, points)
    sheet.gauge(canvas, points.inflate(-28, -20), "Command points", command_points(view))
    cap = "They cap what is in play. A loss, a withdrawal or a merge frees some for the reserve."
    controls.add(Control("points", points, tip=Tip("Command points", (cap,))))
    if fighting:
        _draw_score(canvas, controls, Rect(x + 504, y + 8, 176, 52), view)


def _draw_score(canvas: Canvas, controls: Controls, rect: Rect, view: View) -> None:
    kit.panel(canvas, rect)
    holder = centre_holder(view)
    caption = f"Score · {SIDE_NAMES[holder]} has centre" if holder else "Score"
    canvas.text(caption.upper(), (rect.left + 14, rect.top + 17), 10, LABEL, "bold", fit=rect.width - 20)
    for number, side in enumerate(SIDES):
        left = rect.left + 20 + number * 78
        kit.badge(canvas, side, (left, rect.top + 35))
        canvas.text(str(score(view, side).total), (left + 11, rect.top + 35), 17, SIDE_TEXT[side], "bold")
    how = (
        f"The price of what you destroy, and {centre_points(view)} for each round in which only you have "
        "a ship in the framed centre squares. It decides a battle that reaches its last round."
    )
    controls.add(Control("score", rect, tip=Tip("Score", (how,))))
