"""The panels that are always up: heading and purse, the goal and the minimap."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.render.effects import icon
from game.render.palette import SIDE_TONES
from game.rules.sea.goals import points, progress
from game.rules.sea.port import income
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.sea import wording
from game.scenes.sea.board import Board
from game.scenes.sea.port.pictures import mark
from game.ui import kit
from game.ui.canvas import RIGHT, Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.runs import phrase
from game.ui.theme import BAD, BRIGHT, GLEAM, HEADING, OUTLINE, QUIET, SIDE_TEXT
from game.words import tr

MARGIN, SIDE_WIDTH = 12, 236
_FEW_ROUNDS = 3


def heading(canvas: Canvas, controls: Controls, view: View, line: Sequence[Run]) -> None:
    title = tr(view.world.scenario.title)
    width = max(canvas.width(title, 19, "title"), canvas.runs_width(line, 14)) + 76
    rect = Rect(MARGIN, 10, max(SIDE_WIDTH, min(width, 340)), 54)
    kit.panel(canvas, rect)
    controls.shield(rect)
    canvas.image(icon("starkeel"), Rect(rect.left + 9, rect.top + 7, 40, 40))
    canvas.text(title, (rect.left + 58, rect.top + 18), 19, HEADING, "title", fit=rect.width - 68)
    canvas.runs(line, (rect.left + 58, rect.top + 39), fit=rect.width - 68)


def purse(canvas: Canvas, controls: Controls, view: View) -> Rect:
    world, rect = view.world, Rect(canvas.area.right - MARGIN - SIDE_WIDTH, 10, SIDE_WIDTH, 38)
    taxes = sum(income(world, town) for town in world.towns_of(view.side))
    kit.panel(canvas, rect)
    golden = view.faction.golden_age or 0
    lines = [tr("Shared by all your ships and towns. Your towns add to it each round.")]
    if golden:
        lines.append(tr("A golden age betters your yields for {turns}.", turns=wording.turns(golden)))
    controls.add(Control("purse", rect, tip=Tip(tr("Treasury"), tuple(lines))))
    canvas.image(mark("gold"), Rect(rect.left + 10, rect.top + 7, 24, 24))
    held = phrase(tr("{amount} gold"), amount=(f"{view.faction.gold:,}", BRIGHT))
    canvas.runs(held, (rect.left + 39, rect.centery), 17, fit=100)
    right, middle = rect.right - 14, rect.centery + (8 if golden else 1)
    canvas.text(tr("+{gold} a round", gold=taxes), (right, middle), 12, QUIET, align=RIGHT, fit=80)
    if golden:
        age = tr("Golden age: {turns}", turns=golden)
        canvas.text(age, (right, rect.centery - 6), 12, GLEAM, "bold", RIGHT, fit=82)
    return rect


def goal(canvas: Canvas, controls: Controls, view: View, above: Rect) -> Rect:
    world, so_far = view.world, progress(view)
    standings = {view.side: so_far.have} | so_far.rivals
    rect = Rect(above.left, above.bottom + 6, above.width, 54 + 24 * len(standings))
    kit.panel(canvas, rect)
    score = points(world, view.side)
    parts = tr(
        "Your points: {total} (treasury {treasury}, fleet {fleet}, towns {ports}, renown {renown}).",
        total=score.total,
        **score._asdict(),
    )
    lines = (tr(world.scenario.briefing), *wording.terms(world), parts)
    controls.add(
        Control(
            "goal",
            rect,
            tip=Tip(tr(world.scenario.title), (*lines, tr("Rivals are shown as the round began."))),
        )
    )
    kit.caption(canvas, tr("Goal"), (rect.left + 14, rect.top + 16), fit=56)
    late = so_far.rounds_left <= _FEW_ROUNDS
    limit = tr("Ends after round {round}", round=world.scenario.round_limit)
    canvas.text(limit, (rect.right - 14, rect.top + 16), 11, BAD if late else QUIET, align=RIGHT, fit=146)
    canvas.text(
        wording.objective(world.scenario),
        (rect.left + 14, rect.top + 35),
        14,
        BRIGHT,
        "bold",
        fit=rect.width - 28,
    )
    most = so_far.need or max(1, *standings.values())
    for row, (side, have) in enumerate(standings.items()):
        y = rect.top + 56 + 24 * row
        kit.badge(canvas, side, (rect.left + 19, y), 3.6)
        canvas.text(
            wording.faction(world, side), (rect.left + 30, y), 12, SIDE_TEXT[side], fit=rect.width - 134
        )
        count = (
            f"{have}/{so_far.need}"
            if so_far.objective == "capitals"
            else wording.standing(so_far.objective, have)
        )
        canvas.text(count, (rect.right - 14, y), 12, HEADING, "bold", RIGHT, fit=86)
        kit.bar(canvas, Rect(rect.left + 15, y + 9, rect.width - 30, 3), have / most, SIDE_TONES[side])
    return rect


def minimap(app: App, controls: Controls, board: Board, bottom: int) -> Rect:
    canvas, extent, camera = app.canvas, board.stage.extent, board.camera
    plan = board.stage.minimap(canvas.to_pixels(Rect(0, 0, SIDE_WIDTH - 14, 140)).size)
    rect = Rect(0, 0, SIDE_WIDTH, plan.height / canvas.scale + 14)
    rect.bottomright = (canvas.area.right - MARGIN, bottom)
    shown, shrink = plan.get_rect(center=canvas.to_pixels(rect).center), plan.width / extent.width

    def on_plan(x: float, y: float) -> tuple[float, float]:
        return shown.left + (x - extent.left) * shrink, shown.top + (y - extent.top) * shrink

    def go_there() -> None:
        x, y = app.pointer
        camera.glide_to((extent.left + (x - shown.left) / shrink, extent.top + (y - shown.top) / shrink))

    kit.panel(canvas, rect)
    controls.add(Control("minimap", rect, go_there))
    canvas.screen.blit(plan, shown)
    for town in board.towns:
        at = canvas.to_layout(on_plan(*board.stage.spot(*town.cell)))
        canvas.polygon(OUTLINE, at, kit.star(6.5, 4, 0.55))
        canvas.polygon(SIDE_TEXT[town.side] if town.side else BRIGHT, at, kit.star(4.8, 4, 0.45))
    for puppet in board.puppets.values():
        kit.badge(canvas, puppet.ship.side, canvas.to_layout(on_plan(*puppet.spot)), 2.4)
    for figure in board.ranks.figures.values():
        kit.badge(canvas, figure.troop.side, canvas.to_layout(on_plan(*figure.spot)), 1.6)
    seen = camera.view()
    frame = Rect(on_plan(*seen.topleft), (seen.width * shrink, seen.height * shrink)).clip(shown)
    pygame.draw.rect(canvas.screen, BRIGHT, frame, max(1, int(canvas.scale)))
    return rect
