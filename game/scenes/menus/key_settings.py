"""The page on which keys are changed."""

from functools import partial

import pygame
from pygame import Rect

from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui import keys, kit, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.key_meanings import meaning_of
from game.ui.theme import BRIGHT, GLEAM, QUIET
from game.words import tr

_ROWS, _STEP = 13, 38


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

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (1180, 644), tr("Keys"))
        width = (inside.width + 8) // -(-len(keys.STOCK) // _ROWS)
        for number, binding in enumerate(keys.STOCK):
            column, row = divmod(number, _ROWS)
            rect = Rect(inside.left + column * width, inside.top + row * _STEP, width - 8, _STEP - 4)
            chosen = binding == self._changing
            control = Control(binding, partial(self._listen, binding), rect=rect)
            widgets.tile(canvas, self.controls, control, chosen=chosen)
            cap = kit.key_cap(
                canvas, "?" if chosen else keys.label(binding), (rect.right - 8, rect.centery), RIGHT
            )
            at, colour = (rect.left + 10, rect.centery), GLEAM if chosen else BRIGHT
            canvas.text(meaning_of(binding), at, 14, colour, fit=cap.left - rect.left - 16)
        if self._changing:
            words = tr(
                "Press the key for “{meaning}”. Esc keeps the old one.", meaning=meaning_of(self._changing)
            )
        else:
            words = self._news or tr("Choose a line, then press its new key.")
        colour = GLEAM if self._changing or self._news else QUIET
        canvas.text(words, (inside.left, inside.bottom - 58), 15, colour, fit=inside.width)
        stock = Control("stock keys", self._restore, rect=Rect(inside.left, inside.bottom - 34, 220, 34))
        widgets.button(canvas, self.controls, stock, tr("Restore the usual keys"))
        self.close_button(canvas, inside)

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
