"""Boxes that open over another scene."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game import ui
from game.render import sound
from game.scenes.app import App, Scene
from game.scenes.parts.forecast import Floating
from game.ui.input.actions import action_of
from game.ui.theme import OUTLINE
from game.words import tr

_MOST_TALL_BUTTONS = 12


class Popup(Scene):
    """Esc or a right click closes it."""

    overlay, veil = True, 150
    offers: tuple[str, ...] = ("cancel",)

    def handle(self, event: pygame.Event) -> None:
        right_click = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT
        if right_click or action_of(event) == "cancel":
            sound.play("back")
            self.app.pop()

    def content(self) -> ui.Node:
        """What it holds now: usually a `panel`."""
        raise NotImplementedError

    def draw(self, canvas: ui.Canvas) -> None:
        canvas.fill(OUTLINE, canvas.area, self.veil)
        self.show_cached(canvas, "content", lambda: self.content().align(ui.CENTRE, ui.CENTRE))

    def panel(self, title: str, *children: ui.Child, note: str = "", gap: int = 8) -> ui.Node:
        return ui.Panel(*children, title=title, note=note, gap=gap, inset=(20, 15), solid=False)

    def footer(self, *children: ui.Child) -> ui.Node:
        """The last row of a panel, which ends in Close."""
        close = ui.Button(ui.Control("close", self.app.pop, "cancel"), tr("Close")).wide(120)
        return ui.Row(*children, ui.Space(), close, gap=10).tall(34)


class Answer(NamedTuple):
    label: str
    then: Callable[[], object] | None = None
    key: str = ""


class Dialog(Popup):
    """A question or a menu. The first answer is the one that Enter gives."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        answers: Sequence[Answer],
        width: int = 380,
        *,
        announces: bool = False,
        place: Callable[[tuple[int, int]], Rect] | None = None,
    ) -> None:
        """One that is about something on the map is given a `place` clear of that, and dims it less."""
        super().__init__(app, ui.Controls(focus=answers[0].label))
        self._title, self._text, self._answers, self._width = title, text, answers, width
        self._announces, self._place = announces, place
        if place:
            self.veil = 70

    @property
    def announces(self) -> bool:
        return self._announces

    def content(self) -> ui.Node:
        def button(answer: Answer) -> ui.Node:
            control = ui.Control(answer.label, partial(self._answer, answer), answer.key)
            height = 38 if len(self._answers) <= _MOST_TALL_BUTTONS else 30
            return ui.Button(control, answer.label, primary=answer is self._answers[0]).tall(height)

        text = self._text and ui.Paragraph(self._text, 15, lines=20).pad(bottom=4)
        return self.panel(self._title, text, *map(button, self._answers)).wide(self._width)

    def draw(self, canvas: ui.Canvas) -> None:
        if place := self._place:
            canvas.fill(OUTLINE, canvas.area, self.veil)
            self.show_cached(canvas, "content", lambda: Floating(self.content(), place))
        else:
            super().draw(canvas)

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.then:
            answer.then()
