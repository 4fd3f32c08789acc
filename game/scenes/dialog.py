"""Boxes that open over another scene."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.render import sound
from game.scenes.app import App, Scene
from game.ui import kit, widgets
from game.ui.canvas import Canvas, leading
from game.ui.controls import Control, Controls
from game.ui.keys import binding_of
from game.ui.theme import OUTLINE
from game.words import tr


class Popup(Scene):
    """Esc or a right click closes it."""

    overlay = True

    def handle(self, event: pygame.Event) -> None:
        right_click = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT
        if right_click or binding_of(event) == "cancel":
            sound.play("back")
            self.app.pop()

    def box(self, canvas: Canvas, size: tuple[int, int], title: str, note: str = "") -> Rect:
        """Dim what is behind, and draw the box. Returns the room inside it."""
        canvas.fill(OUTLINE, canvas.area, 150)
        rect = Rect((0, 0), size).move_to(center=canvas.area.center)
        kit.panel(canvas, rect, title, note)
        return Rect(
            rect.left + 20, rect.top + kit.TITLE_BAR + 14, rect.width - 40, rect.height - kit.TITLE_BAR - 30
        )

    def close_button(self, canvas: Canvas, inside: Rect) -> None:
        rect = Rect(0, 0, 120, 34).move_to(bottomright=inside.bottomright)
        widgets.button(
            canvas, self.controls, Control("close", self.app.pop, "cancel", rect=rect), tr("Close")
        )


class Answer(NamedTuple):
    label: str
    then: Callable[[], object] | None = None
    key: str = ""


class Dialog(Popup):
    """A question or a menu. The first answer is the one that Enter gives."""

    _ROW, _MOST_LINES = 46, 20

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        answers: Sequence[Answer],
        width: int = 380,
        *,
        announces: bool = False,
    ) -> None:
        super().__init__(app, Controls(focus=answers[0].label))
        self._title, self._text, self._answers, self._width = title, text, answers, width
        self._announces = announces

    @property
    def announces(self) -> bool:
        return self._announces

    def draw(self, canvas: Canvas) -> None:
        lines = min(self._MOST_LINES, len(canvas.wrap(self._text, 15, self._width - 40)))
        words = lines * leading(15) + (12 if lines else 0)
        height = kit.TITLE_BAR + 24 + words + len(self._answers) * self._ROW
        inside = self.box(canvas, (self._width, height), self._title)
        canvas.paragraph(self._text, Rect(inside.topleft, (inside.width, words)), 15)
        for number, answer in enumerate(self._answers):
            rect = Rect(inside.left, inside.top + words + number * self._ROW, inside.width, self._ROW - 8)
            control = Control(answer.label, partial(self._answer, answer), answer.key, rect=rect)
            widgets.button(canvas, self.controls, control, answer.label, primary=number == 0)

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.then:
            answer.then()
