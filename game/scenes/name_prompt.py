"""Asking for a name, in any script. It stays plain text."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.theme import ACCENT, BRIGHT, OUTLINE, TRACK
from game.words import tr

LONGEST_NAME = 60


class NamePrompt(Popup):
    typing = True

    def __init__(
        self,
        app: App,
        title: str,
        suggestion: str,
        then: Callable[[str], object],
        longest: int = LONGEST_NAME,
    ) -> None:
        super().__init__(app)
        self._title, self._then, self._longest = title, then, longest
        self._name, self._untouched = suggestion[:longest], True
        self._seconds = 0.0

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT and self._seconds:  # not the space bar that opened this
            typed = "".join(filter(str.isprintable, event.text))
            self._edit(typed if self._untouched else self._name + typed)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self._edit("" if self._untouched else self._name[:-1])
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._accept()
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (520, 176), self._title)
        field = Rect(inside.topleft, (inside.width, 46))
        kit.plate(canvas, field, OUTLINE, ACCENT)
        shown = self._name
        while canvas.width(shown, 18) > field.width - 28:
            shown = shown[1:]
        if self._untouched:
            canvas.fill(TRACK, Rect(field.left + 10, field.top + 10, canvas.width(shown, 18) + 4, 26))
        end = canvas.text(shown, (field.left + 12, field.centery), 18)
        if self._seconds % 1 < 0.6:
            canvas.fill(BRIGHT, Rect(end + 2, field.top + 11, 2, 24))
        save = Rect(0, 0, 160, 40).move_to(bottomright=inside.bottomright)
        why_not = "" if self._name.strip() else tr("Type a name first.")
        widgets.button(
            canvas,
            self.controls,
            Control("cancel", self.app.pop, "cancel", rect=save.move(-170, 0)),
            tr("Cancel"),
        )
        control = Control("accept", self._accept, "confirm", why_not=why_not, rect=save)
        widgets.button(canvas, self.controls, control, tr("Save"), primary=True)

    def _edit(self, name: str) -> None:
        self._name, self._untouched = name[: self._longest], False

    def _accept(self) -> None:
        if self._name.strip():
            self.app.pop()
            self._then(self._name.strip())
