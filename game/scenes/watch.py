"""`play --watch`: begins the game again whenever its map or the data is saved."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import monotonic
from typing import Any

from game.content.folders import DATA
from game.content.map_files import Stamps, stamps
from game.content.mods.manifest import mod_around, stamps_of
from game.content.mods.stack import forget_data, in_use
from game.content.sources import sources_of
from game.faults import BadFile, BadOption, Fault
from game.match.match import Match
from game.match.match_options import Typed
from game.match.record import GameInfo, Lineage
from game.scenes.app import App
from game.scenes.dropped import listed, match_on
from game.scenes.saves.background_saver import Notice
from game.scenes.session import begin
from game.words import tr

LOOK_SECONDS = 0.15
_Opening = Callable[[], tuple[Match[Any, Any, Any, Any], tuple[Fault, ...]]]


def watch(
    app: App,
    path: Path,
    opponent: str,
    seed: int,
    conquest: bool = False,
    difficulty: str = "",
    typed: Typed = (),
) -> None:
    def opening() -> tuple[Match[Any, Any, Any, Any], tuple[Fault, ...]]:
        try:
            return match_on(path, opponent, seed, conquest, difficulty, typed)
        except BadOption as error:  # the map has been changed, and no longer allows it
            raise BadFile(Fault(str(path), f"--set: {error}")) from None

    app.watchers.append(_Watch(app, path, opening).look)


class _Watch:
    def __init__(self, app: App, path: Path, opening: _Opening) -> None:
        self._app, self._path, self._opening = app, path, opening
        self._info: GameInfo | None = None
        self._lineage: Lineage | None = None
        self._complaint: Notice | None = None
        self._looked = monotonic()
        self._stock_data = sorted(DATA.rglob("*.toml"))
        self._stock_stamps = stamps(self._stock_data)
        self._load()

    def look(self) -> None:
        session = self._app.session
        if session and session.match.info != self._info:
            return  # the player has gone on to another game
        if monotonic() - self._looked >= LOOK_SECONDS:
            self._looked = monotonic()
            if self._stamps() != self._loaded:
                self._load()
        if self._complaint:
            self._app.notify(self._complaint)

    def _stamps(self) -> Stamps:
        mods = (*in_use(), *filter(None, [mod_around(self._path)]))
        return stamps([*self._sources, *self._stock_data]) + stamps_of(tuple(dict.fromkeys(mods)))

    def _load(self) -> None:
        self._sources = sources_of(self._path)
        self._loaded: Stamps = self._stamps()
        if self._stock_stamps != (now := stamps(self._stock_data)):
            self._stock_stamps = now
            forget_data()
        self._app.notices.clear()
        try:
            match, warnings = self._opening()
            # Every reload is the same game, or an evening's editing would fill the load screen.
            self._lineage = match.lineage = self._lineage or match.lineage
            match.one_save = False  # a trial of a voyage neither replaces the real one nor earns feats
            begin(self._app, match)
        except BadFile as error:
            print(error, file=sys.stderr)
            running = tr("The last good map is still running.") if self._app.session else ""
            self._complaint = Notice(
                f"{tr('Mend this and save again.')} {running}\n{listed(error.faults)}", True
            )
            return
        self._tell(warnings)
        self._info, self._complaint = match.info, None

    def _tell(self, warnings: Sequence[Fault]) -> None:
        name = self._path.name
        words = tr("{name} is reloaded.", name=name) if self._info else tr("Watching {name}.", name=name)
        self._app.notify(Notice(words))
        if warnings:
            print(*(f"warning: {warning}" for warning in warnings), sep="\n", file=sys.stderr)
            self._app.notify(Notice(listed(warnings), bad=True))
