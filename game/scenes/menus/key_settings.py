"""The pages on which keys and a controller's buttons are changed."""

from functools import partial
from math import ceil

import pygame

from game import ui
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.ui.input import keys, labels, pad_buttons
from game.ui.input.actions import CAPTURED, Listening, meaning_of
from game.ui.theme import GLEAM
from game.words import tr, tr_later

_COLUMNS = 4


class _BindingsPage(Popup):
    _title: str
    _setting: str
    _captures: Listening
    _actions: tuple[str, ...]
    _how: str
    _restoring: str

    def __init__(self, app: App) -> None:
        super().__init__(app, ui.Controls(focus="confirm"))
        self._changing = self._news = ""

    def _label(self, action: str) -> str:
        raise NotImplementedError

    def _caps(self, action: str) -> list[str]:
        return [self._label(action)]

    def _question(self) -> str:
        raise NotImplementedError

    def _why_not(self, action: str, name: str) -> str:
        raise NotImplementedError

    def handle(self, event: pygame.Event) -> None:
        if not self._changing:
            super().handle(event)
        elif event.type == CAPTURED:
            self._take(event.name)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._listen("")

    def content(self) -> ui.Node:
        lines = [*map(self._line, self._actions)]
        rows = ceil(len(lines) / _COLUMNS)
        columns = (ui.Column(*lines[top : top + rows], gap=4) for top in range(0, len(lines), rows))
        news = self._question() if self._changing else self._news
        hint = ui.Note(news or tr(self._how), 15, GLEAM if news else None)
        stock = ui.Button(ui.Control("stock keys", self._restore), tr(self._restoring)).wide(240)
        body = ui.Row(*columns, gap=8, even=True)
        return self.panel(tr(self._title), body, hint, self.footer(stock), gap=14).wide(1180)

    def _line(self, action: str) -> ui.Node:
        chosen = action == self._changing
        caps = [ui.Bold("?")] if chosen else [*map(ui.KeyCap.saying, filter(None, self._caps(action)))]
        row = ui.Row(ui.Text(meaning_of(action)).grow(), *caps, gap=4)
        return ui.Tile(ui.Control(action, partial(self._listen, action)), row, chosen=chosen).tall(34)

    def _listen(self, action: str) -> None:
        self._changing, self._news = action, ""
        self.listening = self._captures if action else "actions"

    def _take(self, name: str | None) -> None:
        action, before = self._changing, {one: self._label(one) for one in self._actions}
        self._listen("")
        if name is None or (name == "Escape" and action != "cancel"):
            return
        self._news = self._why_not(action, name)
        if self._news:
            return
        self.app.bind(self._setting, action, name)
        taken = self._label(action)
        for other in (one for one in self._actions if before[one] == taken != self._label(one)):
            moved = tr_later("{key} was in use, so “{meaning}” is now on {other}.")
            lost = tr_later("{key} was in use, so “{meaning}” now has no button of its own.")
            now = self._label(other)
            self._news = tr(moved if now else lost, key=taken, meaning=meaning_of(other), other=now)

    def _restore(self) -> None:
        self._listen("")
        self.app.prefer(**{self._setting: {}})


class KeySettings(_BindingsPage):
    _title, _setting, _captures, _actions = tr_later("Keys"), "keys", "key", keys.KEYED
    _how = tr_later("Choose a line, then press its new key, with any modifiers.")
    _restoring = tr_later("Restore the usual keys")

    def _label(self, action: str) -> str:
        return labels.key_label(action)

    def _caps(self, action: str) -> list[str]:
        return [labels.key_label(action), labels.second_key_label(action)]

    def _question(self) -> str:
        return tr(
            "Press the key for “{meaning}”. {cancel} keeps the old one.",
            meaning=meaning_of(self._changing),
            cancel=labels.by_device("Esc", labels.label("cancel")),
        )

    def _why_not(self, action: str, name: str) -> str:
        return "" if name else tr("That key has no name, and cannot be kept.")


class ButtonSettings(_BindingsPage):
    _title, _setting, _captures, _actions = tr_later("Controller"), "buttons", "button", pad_buttons.BINDABLE
    _how = tr_later("Choose a line, then press its new button. What has none is under Actions or More.")
    _restoring = tr_later("Restore the usual buttons")
    _PATIENCE = 5.0
    """Seconds. Every button is an answer, so none can be the way out."""
    _left = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._changing)

    def update(self, seconds: float) -> None:
        self._left = self._left - seconds if self._changing else self._PATIENCE
        if self._left <= 0:
            self._listen("")

    def _label(self, action: str) -> str:
        return labels.button_label(action)

    def _question(self) -> str:
        return tr(
            "Press the button for “{meaning}”, or wait to leave it as it is: {seconds}",
            meaning=meaning_of(self._changing),
            seconds=ceil(self._left),
        )

    def _why_not(self, action: str, name: str) -> str:
        owner = pad_buttons.bindings.needs(name, action)
        return owner and tr("“{meaning}” needs a button. Give it another first.", meaning=meaning_of(owner))
