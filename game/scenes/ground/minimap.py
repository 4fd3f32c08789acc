"""The plan of a large field, under the tools."""

import pygame
from pygame import Rect

from game.scenes.app import App
from game.scenes.ground.board import Board
from game.ui import kit
from game.ui.canvas import Canvas, Point
from game.ui.controls import Control, Controls
from game.ui.stills import sticker
from game.ui.theme import BRIGHT

_FROM_CELLS = 32 * 32
_HEIGHT = 132


def is_needed(board: Board) -> bool:
    return board.field.width * board.field.height > _FROM_CELLS


def draw(canvas: Canvas, controls: Controls, tools: Rect, board: Board, app: App) -> None:
    stage, rect = board.stage, Rect(tools.left, tools.bottom + 8, tools.width, _HEIGHT)
    kit.panel(canvas, rect)
    plan = stage.minimap(canvas.to_pixels(rect.inflate(-12, -12)).size)
    shown = plan.get_rect(center=canvas.to_pixels(rect).center)
    shrink = shown.width / stage.bounds.width

    def on_plan(x: float, y: float) -> Point:
        return (x - stage.bounds.left) * shrink, (y - stage.bounds.top) * shrink

    def go_there() -> None:
        """Pressed by a key, it shows the middle of the field."""
        x, y = app.pointer if canvas.to_pixels(rect).collidepoint(app.pointer) else shown.center
        board.camera.glide_to(
            (stage.bounds.left + (x - shown.left) / shrink, stage.bounds.top + (y - shown.top) / shrink)
        )

    seen = board.camera.view()
    pygame.draw.rect(plan, BRIGHT, (on_plan(*seen.topleft), (seen.width * shrink, seen.height * shrink)), 1)
    canvas.screen.blit(plan, shown)
    for puppet in board.puppets:
        if puppet.unit.fighting:
            x, y = on_plan(*stage.spot(*puppet.spot))
            sticker(canvas, canvas.to_layout((shown.left + x, shown.top + y)), _dot, puppet.unit.side)
    controls.add(Control("minimap", rect, go_there))


def _dot(canvas: Canvas, x: int, y: int, side: int) -> None:
    kit.badge(canvas, side, (x, y), 2.2)
