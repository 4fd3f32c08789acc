"""Pointing at the field and moving the camera, by mouse or by keys."""

from math import dist

import pygame

from game.rules.core.grid import Cell
from game.scenes.parts.map_board import MapBoard
from game.ui import keys
from game.ui.canvas import Point

_DRAG_PIXELS = 8
_PAN_WINDOWS_A_SECOND = 1.1


class Cursor:
    def __init__(self, board: MapBoard) -> None:
        self.cell: Cell | None = None
        self.by_keys = False
        self._board = board
        self._pressed_at: Point | None = None
        self._dragging = False

    def put(self, cell: Cell) -> None:
        """Take the cursor away from the mouse until that next moves."""
        self.cell, self.by_keys = cell, True
        self._board.follow_all([cell])

    def track(self, pixel: Point | None, *, figures: bool = True) -> None:
        """Follow the mouse, which is at no pixel while it is over a panel."""
        if not self.by_keys:
            self.cell = self._board.pick(pixel, figures=figures) if pixel else None

    def handle(self, event: pygame.Event, pointer: Point, home: Cell) -> str:
        """Returns what the event means for the scene: a binding, such as "confirm" for a click."""
        camera, binding = self._board.camera, keys.binding_of(event)
        if event.type == pygame.MOUSEWHEEL and event.y:
            camera.zoom_by(1 if event.y > 0 else -1, pointer)
        elif binding in ("zoom_in", "zoom_out"):
            camera.zoom_by(1 if binding == "zoom_in" else -1)
        elif binding in keys.DIRECTIONS:
            (x, y), (dx, dy) = self.cell or home, keys.DIRECTIONS[binding]
            field = self._board.field
            self.put((max(0, min(x + dx, field.width - 1)), max(0, min(y + dy, field.height - 1))))
        elif not binding:
            return self._mouse(event)
        return binding

    def update(self, seconds: float) -> None:
        speed = seconds * _PAN_WINDOWS_A_SECOND * self._board.camera.size[1]
        for name, (dx, dy) in keys.DIRECTIONS.items():
            if keys.is_held(f"pan_{name}"):
                self._board.camera.pan(dx * speed, dy * speed)

    def _mouse(self, event: pygame.Event) -> str:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed_at, self._dragging, self.by_keys = event.pos, False, False
        elif event.type == pygame.MOUSEMOTION:
            self.by_keys = False
            if self._pressed_at and any(event.buttons):
                self._dragging |= dist(event.pos, self._pressed_at) > _DRAG_PIXELS
                if self._dragging:
                    self._board.camera.pan(-event.rel[0], -event.rel[1])
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_at:
            self._pressed_at = None
            if not self._dragging:
                return {pygame.BUTTON_LEFT: "confirm", pygame.BUTTON_RIGHT: "put_down"}.get(event.button, "")
        return ""
