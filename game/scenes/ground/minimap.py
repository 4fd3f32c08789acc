"""The plan of a large field, under the tools."""

import pygame
from pygame import Rect

from game.scenes.app import App
from game.scenes.ground.board import Board
from game.ui import kit
from game.ui.canvas import Canvas, Point
from game.ui.controls import Control, Controls
from game.ui.panel_cache import draw_as_sprite
from game.ui.theme import BRIGHT

_FROM_CELLS = 32 * 32
_HEIGHT = 132


def is_needed(board: Board) -> bool:
    return board.field.width * board.field.height > _FROM_CELLS


def draw(canvas: Canvas, controls: Controls, tools: Rect, board: Board, app: App) -> None:
    renderer, rect = board.renderer, Rect(tools.left, tools.bottom + 8, tools.width, _HEIGHT)
    kit.panel(canvas, rect)
    plan = renderer.minimap(canvas.to_pixels(rect.inflate(-12, -12)).size)
    shown = plan.get_rect(center=canvas.to_pixels(rect).center)
    shrink = shown.width / renderer.bounds.width

    def on_plan(x: float, y: float) -> Point:
        return (x - renderer.bounds.left) * shrink, (y - renderer.bounds.top) * shrink

    def go_there() -> None:
        """Pressed by a key, it shows the middle of the field."""
        x, y = app.pointer if canvas.to_pixels(rect).collidepoint(app.pointer) else shown.center
        board.camera.glide_to(
            (renderer.bounds.left + (x - shown.left) / shrink, renderer.bounds.top + (y - shown.top) / shrink)
        )

    seen = board.camera.view()
    pygame.draw.rect(plan, BRIGHT, (on_plan(*seen.topleft), (seen.width * shrink, seen.height * shrink)), 1)
    canvas.screen.blit(plan, shown)
    for sprite in board.sprites:
        if sprite.unit.fighting:
            x, y = on_plan(*renderer.spot(*sprite.spot))
            draw_as_sprite(canvas, canvas.to_layout((shown.left + x, shown.top + y)), _dot, sprite.unit.side)
    controls.add(Control("minimap", go_there, rect=rect))


def _dot(canvas: Canvas, x: int, y: int, side: int) -> None:
    kit.badge(canvas, side, (x, y), 2.2)
