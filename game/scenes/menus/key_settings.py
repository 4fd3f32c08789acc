"""The page on which keys are changed."""

from functools import partial

import pygame

from game import ui
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui import keys
from game.ui.controls import Control, Controls
from game.ui.key_meanings import meaning_of
from game.ui.theme import GLEAM
from game.words import tr

_ROWS = 13


class KeySettings(Popup):
    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="confirm"))
        self._changing = self._news = ""

    def handle(self, event: pygame.Event) -> None:
        if not self._changing:
            super().handle(event)
        elif event.type == pygame.KEYDOWN:
            self._take(event.key)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._listen("")

    def content(self) -> ui.Node:
        lines = [*map(self._line, keys.STOCK)]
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

    def _line(self, binding: str) -> ui.Node:
        chosen = binding == self._changing
        row = ui.Row(ui.Text(meaning_of(binding)).grow(), ui.Bold("?") if chosen else ui.KeyCap(binding))
        return ui.Tile(Control(binding, partial(self._listen, binding)), row, chosen=chosen).tall(34)

    def _listen(self, binding: str) -> None:
        self._changing, self._news, self.typing = binding, "", bool(binding)

    def _take(self, key: int) -> None:
        binding, before = self._changing, {name: keys.label(name) for name in keys.STOCK}
        self._listen("")
        if key == pygame.K_ESCAPE and binding != "cancel":
            return
        if not keys.name_of(key):
            self._news = tr("That key has no name, and cannot be kept.")
            return
        self.app.bind(binding, key)
        losers = (name for name in keys.STOCK if before[name] == keys.label(binding) != keys.label(name))
        for other in losers:
            self._news = tr(
                "{key} was in use, so “{meaning}” is now on {other}.",
                key=keys.label(binding),
                meaning=meaning_of(other),
                other=keys.label(other),
            )

    def _restore(self) -> None:
        self._listen("")
        self.app.prefer(keys={})
