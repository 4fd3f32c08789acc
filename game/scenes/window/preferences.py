"""Putting the player's settings into effect, and keeping them."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.content.languages import language
from game.content.settings import Pace, SettingsFile
from game.faults import BadFile, Fault
from game.render import sound
from game.render.comfort import allowed
from game.scenes.saves.background_saver import Notice
from game.ui.input import keys, pad_buttons
from game.words import speak, tr, tr_later

PACES: dict[Pace, tuple[str, float]] = {
    "slow": (tr_later("Slow"), 0.6),
    "normal": (tr_later("Normal"), 1),
    "fast": (tr_later("Fast"), 2),
    "faster": (tr_later("Faster"), 4),
    "instant": (tr_later("Instant"), 1e4),
}
"""The name of each, and how fast it plays animations."""
_BINDINGS: dict[str, tuple[keys.KeyBindings | pad_buttons.ButtonBindings, tuple[str, ...]]] = {
    "keys": (keys.bindings, keys.KEYED),
    "buttons": (pad_buttons.bindings, pad_buttons.BINDABLE),
}


class Preferences:
    def __init__(self, notify: Callable[[Notice], object]) -> None:
        self._notify = notify
        self._file = SettingsFile()
        self.settings = self._file.read()
        self._unwritten: dict[str, Any] = {}
        if faults := self._file.faults + self._apply():
            headline = tr("Some settings could not be used, and have their usual values.")
            notify(Notice("\n".join([headline, *map(str, faults)]), bad=True))

    def change(self, **changes: Any) -> None:
        """They hold until the game ends even if they cannot be written."""
        self.settings = replace(self.settings, **changes)
        faults = self._apply()
        if faults and "language" in changes:
            self._notify(Notice(str(faults[-1]), bad=True))
        try:
            self._file.update(**self._unwritten | changes)
            self._unwritten = {}
        except BadFile as error:
            if not self._unwritten:
                lost = tr("Settings will last only until you quit. {error}", error=error)
                self._notify(Notice(lost, bad=True))
            self._unwritten |= changes

    def remember(self, screen: str, choices: dict[str, Any]) -> None:
        """Beside the other screens' choices in the file, which another window may have changed."""
        known = self.settings if "last_choices" in self._unwritten else self._file.read()
        self.change(last_choices=known.last_choices | {screen: choices})

    def bind(self, setting: str, action: str, name: str) -> None:
        """On top of the "keys" or "buttons" in the file, which another window may have changed."""
        bindings, known = _BINDINGS[setting]
        chosen = getattr(self.settings if setting in self._unwritten else self._file.read(), setting)
        bindings.rebind(chosen)
        of_later_releases = {one: chosen[one] for one in chosen if one not in known}
        self.change(**{setting: bindings.choices_with(action, name) | of_later_releases})

    def _apply(self) -> list[Fault]:
        settings = self.settings
        sound.set_volumes(settings.volume, settings.effects, settings.music)
        allowed.shake, allowed.flashes, allowed.motion = settings.shake, settings.flashes, settings.motion
        messages = keys.bindings.rebind(settings.keys) + pad_buttons.bindings.rebind(settings.buttons)
        faults = [Fault(str(self._file.path), message) for message in messages]
        try:
            speak(language(settings.language))
        except BadFile as error:
            speak(language(""))
            faults += error.faults
        return faults
