"""Asking for a name, in any script. It stays plain text."""

from collections.abc import Callable

import pygame

from game import ui
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.parts import letter_grid
from game.ui.input.actions import action_of
from game.ui.input.labels import by_device, in_use
from game.ui.theme import BAD
from game.words import tr

LONGEST_NAME = 60


class NamePrompt(Popup):
    listening = "text"

    def __init__(
        self,
        app: App,
        title: str,
        suggestion: str,
        then: Callable[[str], object],
        longest: int = LONGEST_NAME,
        why_not: Callable[[str], str] | None = None,
    ) -> None:
        """`why_not` says what is wrong with a text. Without it, any will do but a blank one."""
        super().__init__(app, ui.Controls(focus=letter_grid.FIRST))
        self._letters = letter_grid.LetterGrid(self._type, self._erase)
        self._title, self._then, self._longest = title, then, longest
        self._check = why_not
        self._suggestion = suggestion[:longest]
        self._name, self._untouched = self._suggestion, True
        self._composing = ""
        """What an input method has so far, which is not yet part of the name."""
        self._seconds = 0.0

    @property
    def shows(self) -> bool:
        """Whether the caret is lit."""
        return self._seconds % 1 < 0.6

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT and self._seconds:  # not the space bar that opened this
            self._composing = ""
            self._type(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = _printable(event.text)
        elif action_of(event) == "remove":
            self._erase()
        elif action_of(event) == "undo":
            self._name, self._untouched = self._suggestion, True
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def content(self) -> ui.Node:
        why_not = self._why_not()
        buttons = ui.Row(
            ui.Button(ui.Control("cancel", self.app.pop, "cancel"), tr("Cancel")).size(160, 40),
            ui.Button(
                ui.Control("accept", self._accept, by_device("confirm", "proceed"), why_not=why_not),
                tr("OK") if self._check else tr("Save"),
                primary=True,
            ).wide(160),
            gap=10,
        )
        shown = "" if self._untouched and self._composing else self._name
        field = ui.TextField(shown, self._composing, selected=self._untouched, caret=self.shows)
        letters = in_use.pad and self._letters.node()
        fault = ui.Paragraph(why_not if self._check else "", 13, BAD, lines=2).grow()
        return self.panel(self._title, field, letters, ui.Row(fault, buttons), gap=24).wide(600)

    def _why_not(self) -> str:
        if self._check:
            return self._check(self._name.strip())
        return "" if self._name.strip() else tr("Type a name first.")

    def _type(self, text: str) -> None:
        self._edit(("" if self._untouched else self._name) + _printable(text))

    def _erase(self) -> None:
        self._edit("" if self._untouched else self._name[:-1])

    def _edit(self, name: str) -> None:
        self._name, self._untouched = name[: self._longest], False

    def _accept(self) -> None:
        if not self._why_not():
            self.app.pop()
            self._then(self._name.strip())


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))
