"""Controls that can be dragged onto each other."""

from collections.abc import Callable

import pygame

from game.ui.canvas import Point
from game.ui.controls import Controls
from game.ui.debounce import NO_BUTTON


class DragControls(Controls):
    """Letting go over another control than the one that was pressed drops the one on the other."""

    def __init__(self, drop: Callable[[str, str], object]) -> None:
        super().__init__()
        self.held = ""
        self._drop = drop

    def handle(self, event: pygame.Event, pointer: Point) -> bool:
        if event.type == pygame.MOUSEBUTTONUP and event.button == NO_BUTTON:
            self.held = ""
        if (
            event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            and event.button == pygame.BUTTON_LEFT
        ):
            under = self.at(pointer)
            held, self.held = self.held, under.name if under and event.type == pygame.MOUSEBUTTONDOWN else ""
            if event.type == pygame.MOUSEBUTTONUP and under and held not in ("", under.name):
                self._drop(held, under.name)
        return super().handle(event, pointer)
