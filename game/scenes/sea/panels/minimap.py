"""The whole chart in small, with the camera's frame."""

import pygame
from pygame import Rect

from game.scenes.app import App
from game.scenes.sea.chart.board import Board
from game.scenes.sea.panels.status import MARGIN, SIDE_WIDTH
from game.ui import kit
from game.ui.controls import Control, Controls
from game.ui.theme import BRIGHT, OUTLINE, SIDE_TEXT


def minimap(app: App, controls: Controls, board: Board, bottom: int) -> Rect:
    canvas, extent, camera = app.canvas, board.renderer.extent, board.camera
    plan = board.renderer.minimap(canvas.to_pixels(Rect(0, 0, SIDE_WIDTH - 14, 140)).size)
    rect = Rect(0, 0, SIDE_WIDTH, plan.height / canvas.scale + 14)
    rect.bottomright = (canvas.area.right - MARGIN, bottom)
    shown, shrink = plan.get_rect(center=canvas.to_pixels(rect).center), plan.width / extent.width

    def on_plan(x: float, y: float) -> tuple[float, float]:
        return shown.left + (x - extent.left) * shrink, shown.top + (y - extent.top) * shrink

    def go_there() -> None:
        x, y = app.pointer
        camera.glide_to((extent.left + (x - shown.left) / shrink, extent.top + (y - shown.top) / shrink))

    kit.panel(canvas, rect)
    controls.add(
        Control("minimap", None if controls.browsing else go_there, rect=rect)
    )  # the keys pan instead
    canvas.screen.blit(plan, shown)
    for town in board.towns:
        at = canvas.to_layout(on_plan(*board.renderer.spot(*town.cell)))
        canvas.polygon(OUTLINE, at, kit.star(6.5, 4, 0.55))
        canvas.polygon(SIDE_TEXT[town.side] if town.side else BRIGHT, at, kit.star(4.8, 4, 0.45))
    for sprite in board.sprites.values():
        kit.badge(canvas, sprite.unit.side, canvas.to_layout(on_plan(*sprite.spot)), 2.4)
    for soldier in board.troop_layer.sprites.values():
        kit.badge(canvas, soldier.unit.side, canvas.to_layout(on_plan(*soldier.spot)), 1.6)
    seen = camera.view()
    frame = Rect(on_plan(*seen.topleft), (seen.width * shrink, seen.height * shrink)).clip(shown)
    pygame.draw.rect(canvas.screen, BRIGHT, frame, max(1, int(canvas.scale)))
    return rect
