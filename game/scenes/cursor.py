"""Pointing at the field and moving the camera, by mouse or by keys."""

from math import dist

import pygame
from pygame import Vector2

from game.rules.core.grid import Cell
from game.scenes.parts.map_board import MapBoard
from game.ui.canvas import Point
from game.ui.input.actions import DIRECTIONS, PAN, PANS, action_of
from game.ui.input.labels import in_use
from game.ui.input.scrolling import SCROLL, Scroll

CAMERA = (*PANS, "zoom_in", "zoom_out")
"""The actions that move it."""

_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
_DRAG = 8
"""In the layout's units."""
_PAN_WINDOWS_A_SECOND = 1.1


class Cursor:
    def __init__(self, board: MapBoard) -> None:
        self.cell: Cell | None = None
        self._by_keys = False
        self._board = board
        self._pressed_at: Point | None = None
        self._dragging = False

    @property
    def by_keys(self) -> bool:
        """Or by a controller: it does not follow the mouse."""
        return self._by_keys or in_use.pad

    def put(self, cell: Cell) -> None:
        """Take the cursor away from the mouse until that next moves."""
        self.cell, self._by_keys = cell, True
        self._board.follow_all([cell])

    def track(self, pixel: Point | None, *, figures: bool = True) -> None:
        """Follow the mouse, which is at no pixel while it is over a panel."""
        if not self.by_keys:
            self.cell = self._board.pick(pixel, figures=figures) if pixel else None

    def handle(self, event: pygame.Event, pointer: Point, home: Cell) -> str:
        """Returns what the event means for the scene: an action, such as "confirm" for a click."""
        camera, action = self._board.camera, action_of(event)
        if event.type == SCROLL:
            self._scroll(event.scroll, pointer)
        elif event.type == PAN:
            speed = _PAN_WINDOWS_A_SECOND * camera.size[1]
            camera.pan(event.by[0] * speed, event.by[1] * speed)
        elif action in ("zoom_in", "zoom_out"):
            camera.zoom_by(1 if action == "zoom_in" else -1)
        elif action in DIRECTIONS:
            (x, y), (dx, dy) = (
                self.cell or home,
                self._board.step(self._towards(event.tilt) if event.tilt else DIRECTIONS[action]),
            )
            field = self._board.field
            self.put((max(0, min(x + dx, field.width - 1)), max(0, min(y + dy, field.height - 1))))
        elif not action:
            return self._mouse(event)
        return action

    def _scroll(self, scroll: Scroll, pointer: Point) -> None:
        camera, (across, down) = self._board.camera, scroll.pan
        if scroll.zoom:
            camera.zoom_by(scroll.zoom, pointer)
        if across or down:
            camera.pan(across * self._board.scale, down * self._board.scale)

    def _towards(self, tilt: Point) -> Cell:
        """The neighbour that lies most nearly that way on the screen, where a field's rows run aslant."""
        point = self._board.projection.point
        return max(_AROUND, key=lambda way: (Vector2(point(*way)) - point(0, 0)).normalize().dot(tilt))

    def _mouse(self, event: pygame.Event) -> str:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed_at, self._dragging, self._by_keys = event.pos, False, False
        elif event.type == pygame.MOUSEMOTION:
            self._by_keys = False
            if self._pressed_at and any(event.buttons):
                self._dragging |= dist(event.pos, self._pressed_at) > _DRAG * self._board.scale
                if self._dragging:
                    self._board.camera.pan(-event.rel[0], -event.rel[1])
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_at:
            self._pressed_at = None
            if not self._dragging:
                return {pygame.BUTTON_LEFT: "confirm", pygame.BUTTON_RIGHT: "put_down"}.get(event.button, "")
        return ""
