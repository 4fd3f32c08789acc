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
from game.ui.input import keys
from game.words import speak, tr, tr_later

PACES: dict[Pace, tuple[str, float]] = {
    "slow": (tr_later("Slow"), 0.6),
    "normal": (tr_later("Normal"), 1),
    "fast": (tr_later("Fast"), 2),
    "faster": (tr_later("Faster"), 4),
    "instant": (tr_later("Instant"), 1e4),
}
"""The name of each, and how fast it plays animations."""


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

    def bind(self, action: str, key: str) -> None:
        """On top of the keys in the file, which another window may have changed."""
        chosen = self.settings.keys if "keys" in self._unwritten else self._file.read().keys
        keys.bindings.rebind(chosen)
        of_later_releases = {name: chosen[name] for name in chosen if name not in keys.KEYED}
        self.change(keys=keys.bindings.choices_with(action, key) | of_later_releases)

    def _apply(self) -> list[Fault]:
        settings = self.settings
        sound.set_volumes(settings.volume, settings.effects, settings.music)
        allowed.shake, allowed.flashes = settings.shake, settings.flashes
        faults = [Fault(str(self._file.path), message) for message in keys.bindings.rebind(settings.keys)]
        try:
            speak(language(settings.language))
        except BadFile as error:
            speak(language(""))
            faults += error.faults
        return faults
