"""Keeps an ordinary game safe: an autosave each turn, and a replay at its end."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.content.folders import home
from game.match import files
from game.match.files import Document
from game.match.match import Match
from game.match.save_store import SaveStore, Slot
from game.rules.core.contract import Outcome
from game.scenes.app import App
from game.words import tr_later

_SAVED: dict[Slot, str] = {"manual": tr_later("Saved."), "quick": tr_later("Quick save written.")}


class Autosaver:
    def __init__(self, app: App, match: Match[Any, Any, Any, Any]) -> None:
        self._app, self._match, self._store = app, match, SaveStore(home())
        self._written: tuple[object, Path] | None = None
        """The last state that reached the disk, and its file. The saving thread sets it."""
        self._unwritten_replay: Document | None = None

    def begin_turn(self, contents: Document) -> None:
        """Or the game is over."""
        self.save("auto", contents)
        if isinstance(contents.game.pending, Outcome):
            self._unwritten_replay = files.document("replay", contents.game, thumbnail=contents.thumbnail)
            self._app.saver.write(self._write_replay, tr_later("replay"))

    def save(self, slot: Slot, contents: Document) -> None:
        what = tr_later("autosave") if slot == "auto" else tr_later("save")
        self._app.saver.write(partial(self._write_save, slot, contents), what, _SAVED.get(slot, ""))

    def flush(self, contents: Document) -> None:
        """Write whatever has not reached the disk, on this thread. Raises BadFile."""
        if not (self._written and self._written[0] is contents.game.state and self._written[1].exists()):
            self._write_save("auto", contents)
        self._write_replay()

    def close(self, then: Callable[[], object]) -> None:
        then()

    def rescue(self) -> Path:
        return self._store.put_save("rescue", files.document("save", self._match.record()))

    def _write_save(self, slot: Slot, contents: Document) -> None:
        self._written = contents.game.state, self._store.put_save(slot, contents)

    def _write_replay(self) -> None:
        if self._unwritten_replay:
            self._store.put_replay(self._unwritten_replay)
            self._unwritten_replay = None
