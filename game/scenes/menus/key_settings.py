"""The page on which keys are changed."""

from functools import partial

import pygame

from game import ui
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui.controls import Control, Controls
from game.ui.input import keys, labels
from game.ui.input.actions import CAPTURED, meaning_of
from game.ui.theme import GLEAM
from game.words import tr

_ROWS = 14


class KeySettings(Popup):
    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="confirm"))
        self._changing = self._news = ""

    def handle(self, event: pygame.Event) -> None:
        if not self._changing:
            super().handle(event)
        elif event.type == CAPTURED:
            self._take(event.name, backs_out=event.backs_out)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._listen("")

    def content(self) -> ui.Node:
        lines = [*map(self._line, keys.KEYED)]
        columns = (ui.Column(*lines[top : top + _ROWS], gap=4) for top in range(0, len(lines), _ROWS))
        news = self._news
        if self._changing:
            news = tr(
                "Press the key for “{meaning}”. Esc keeps the old one.", meaning=meaning_of(self._changing)
            )
        hint = ui.Note(news or tr("Choose a line, then press its new key."), 15, GLEAM if news else None)
        stock = ui.Button(Control("stock keys", self._restore), tr("Restore the usual keys")).wide(220)
        return self.panel(
            tr("Keys"), ui.Row(*columns, gap=8, even=True), hint, self.footer(stock), gap=14
        ).wide(1180)

    def _line(self, action: str) -> ui.Node:
        chosen = action == self._changing
        row = ui.Row(ui.Text(meaning_of(action)).grow(), ui.Bold("?") if chosen else ui.KeyCap(action))
        return ui.Tile(Control(action, partial(self._listen, action)), row, chosen=chosen).tall(34)

    def _listen(self, action: str) -> None:
        self._changing, self._news = action, ""
        self.listening = "key" if action else "actions"

    def _take(self, key: str, *, backs_out: bool) -> None:
        action, before = self._changing, {name: labels.label(name) for name in keys.KEYED}
        self._listen("")
        if backs_out and action != "cancel":
            return
        if not key:
            self._news = tr("That key has no name, and cannot be kept.")
            return
        self.app.bind(action, key)
        losers = (name for name in keys.KEYED if before[name] == labels.label(action) != labels.label(name))
        for other in losers:
            self._news = tr(
                "{key} was in use, so “{meaning}” is now on {other}.",
                key=labels.label(action),
                meaning=meaning_of(other),
                other=labels.label(other),
            )

    def _restore(self) -> None:
        self._listen("")
        self.app.prefer(keys={})
