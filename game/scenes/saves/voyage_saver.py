"""Keeps a voyage's one save up to date, and at its end turns it into a replay and a logbook entry."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.faults import BadFile
from game.match import files, voyage_store
from game.match.files import Document
from game.match.match import Match
from game.rules.core.contract import Outcome
from game.scenes.app import App
from game.scenes.saves.thumbnail import thumbnail_of
from game.words import tr_later

NO_WAY_BACK = tr_later("A Voyage saves itself after every order, and cannot be taken back.")


class VoyageSaver:
    """It has the calls of `Autosaver`, but for `save`."""

    def __init__(self, app: App, match: Match[Any, Any, Any, Any]) -> None:
        """Raises BadFile if another window has the voyage."""
        self._app, self._match = app, match
        self._claim = voyage_store.Claim(match.lineage.game)
        self._newest = self._document()
        self._written: Document | None = None
        """The saving thread sets it."""
        app.saver.write(self._write, tr_later("save"))
        app.watchers.append(self._watch)

    def begin_turn(self, contents: Document) -> None:
        self._keep_up()

    def flush(self, contents: Document) -> None:
        """Raises BadFile, unless this moment has been written before."""
        self._keep_up()
        self._app.saver.finish()
        if not self._is_closed:
            safe = self._written is not None and self._written.game.state is contents.game.state
            self._newest = contents
            try:
                self._write()  # again, in case the files have been damaged or deleted since
            except BadFile:
                if not safe:
                    raise

    def close(self, then: Callable[[], object]) -> None:
        """Its scenes go first: if `then` failed, the voyage must not go on unsaved."""
        self._app.close_to_title()
        self._let_go()
        then()

    def rescue(self) -> Path:
        self._app.saver.finish()
        return voyage_store.write(self._document())

    @property
    def _is_closed(self) -> bool:
        return self._written is not None and isinstance(self._written.game.pending, Outcome)

    def _watch(self) -> None:
        """In every frame, so that the save does not wait for an order's animation, which shows its luck."""
        session = self._app.session
        if session and session.match is self._match:
            self._keep_up()
        else:  # an error has closed its scenes
            self._let_go()

    def _keep_up(self) -> None:
        match, saved = self._match, self._newest.game.steps
        if len(saved) == len(match.steps) and (not saved or saved[-1] is match.steps[-1]):
            return
        # The AI would give the same orders again, so its turn is saved once it is over.
        if match.waits_for_ai and not any(step.side in match.people for step in match.steps[len(saved) :]):
            return
        self._newest = self._document()
        self._app.saver.write(self._write, tr_later("save"))

    def _document(self) -> Document:
        over = isinstance(self._match.pending(), Outcome)
        picture = thumbnail_of(self._app.canvas.screen) if over else b""
        return files.document("save", self._match.record(), thumbnail=picture)

    def _write(self) -> None:
        """Only the newest, however many orders were given while the disk was busy."""
        from game.match.voyages import close  # with the campaign's rules, which other games do without

        contents = self._newest
        if contents is not self._written:
            voyage_store.write(contents)
            if isinstance(contents.game.pending, Outcome):
                close(self._match, contents.thumbnail)
            self._written = contents

    def _let_go(self) -> None:
        self._app.saver.finish()
        self._app.watchers = [watcher for watcher in self._app.watchers if watcher != self._watch]
        self._claim.release()
