"""The player's settings, and the file that keeps them."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.folders import home
from game.content.writing import keep_copy, write_whole
from game.faults import Fault
from game.reading import held_files

FORMAT = 1
_LARGEST_FILE = 1 << 20

Pace = Literal["slow", "normal", "fast", "faster", "instant"]
Volume = Annotated[int, Meta(ge=0, le=100)]
Length = Annotated[int, Meta(ge=320, le=16384)]


class Settings(Struct, frozen=True):
    full_screen: bool = False
    window: tuple[Length, Length] | None = None
    """In points. Until the player chooses a size, it is one that suits the desktop."""
    scale: Annotated[int, Meta(ge=0, le=400)] = 0
    """Of the interface, in percent. At 0 it is as large as fits."""
    language: str = ""
    pace: Pace = "normal"
    shake: bool = True
    flashes: bool = True
    motion: bool = True
    """Fades between screens, and the title's scenery."""
    volume: Volume = 100
    effects: Volume = 80
    music: Volume = 60
    keys: dict[str, str] = {}
    """For each action that has been moved, its key's name."""
    buttons: dict[str, str] = {}
    """The same for a controller."""
    strict_covers: bool = False
    """In hotseat, cover the screen at each change of player, wherever the sides have secrets."""
    last_choices: dict[str, dict[str, Any]] = {}
    """For each setup screen, its map and its match options. What does not fit a map is passed over."""


@dataclass
class SettingsFile:
    path: Path = field(default_factory=lambda: home() / "settings.json")
    faults: list[Fault] = field(default_factory=list)
    _unknown: dict[str, Any] = field(default_factory=dict)

    def read(self) -> Settings:
        """Whatever is damaged falls back alone, and is listed in `faults`."""
        self.faults, self._unknown = [], {}
        try:
            if not self.path.is_file():
                return Settings()
            with held_files.open_to_read(self.path) as file:
                raw = file.read(_LARGEST_FILE)
        except OSError as error:
            self._fault(f"cannot be read: {error.strerror}")
            return Settings()
        return self._settings_in(raw)

    def update(self, **changes: Any) -> None:
        """The rest stays as the file has it now, which another window may have changed. Raises BadFile.

        A damaged file is first copied aside, and a later release's keys stay.
        """
        settings = replace(self.read(), **changes)
        if self.faults:
            keep_copy(self.path, "settings.damaged.json")
        table = {"format": FORMAT} | self._unknown | msgspec.to_builtins(settings)
        write_whole(self.path, json.dumps(table, indent=2).encode() + b"\n")

    def _settings_in(self, raw: bytes) -> Settings:
        try:
            table = json.loads(raw)  # which tells UTF-16 and a byte-order mark by itself
        except (ValueError, RecursionError) as error:
            self._fault(f"is not JSON ({error})")
            return Settings()
        if not isinstance(table, dict):
            self._fault("is not a table of settings")
            return Settings()
        sound = {}
        for written, value in table.items():
            if (key := written.strip().lower()) not in Settings.__struct_fields__:
                self._unknown[written] = value
                continue
            try:
                sound[key] = getattr(msgspec.convert({key: value}, Settings, strict=False), key)
            except (msgspec.ValidationError, UnicodeError) as error:
                self._fault(f"{key}: {str(error).partition(' - at ')[0]}")
        return Settings(**sound)

    def _fault(self, message: str) -> None:
        self.faults.append(Fault(str(self.path), message))
