"""One sitting at a game: whose eyes the screen is for, and keeping the game safe."""

import secrets
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.faults import BadFile
from game.match import files
from game.match.files import Document
from game.match.game_info import missing_mods, revisit
from game.match.match import Match
from game.match.rematch import rematch
from game.match.save_store import Slot
from game.render.memory import forget_pictures, freeze_heap
from game.rules.core.contract import WILD, Decision
from game.scenes.app import App, Scene
from game.scenes.hand_over import HandOver
from game.scenes.saves.autosaver import Autosaver
from game.scenes.saves.background_saver import Notice
from game.scenes.saves.unsaved import Unsaved
from game.scenes.saves.voyage_saver import VoyageSaver
from game.scenes.sound_cues import THEMES
from game.scenes.theatres import Flow, flow_of
from game.ui.theme import name_sides
from game.words import tr


def new_seed() -> int:
    return secrets.randbits(53)  # whatever reads the save as JSON can hold this many bits


def short_seed() -> int:
    """For a voyage, whose seed is read out and typed."""
    return new_seed() % 10**8


def begin(app: App, match: Match[Any, Any, Any, Any], *, resumed: bool = False) -> None:
    """Leave whatever is open, and play this match. A voyage comes here through `logbook.setting_out`."""

    def play() -> None:
        if resumed:
            revisit(match.info)
        if resumed and (missing := missing_mods(match.info)):
            words = tr(
                "It was begun with mods that are not on: {mods}. Stock pictures stand in.",
                mods=", ".join(missing),
            )
            app.notify(Notice(words))
        if app.has_played:  # or an evening's games would pile up every unit's pictures and sounds
            forget_pictures()
        app.has_played = True
        app.close_to_title(Session(app, match, resumed=resumed).opening())

    app.leave_game(play)


class Session:
    def __init__(self, app: App, match: Match[Any, Any, Any, Any], *, resumed: bool = False) -> None:
        self.app, self.match = app, match
        self.flow: Flow[Session] = flow_of(match.spec.name)
        self.side = (match.people or [side for side in match.seats if side != WILD])[0]
        """The person at the keyboard."""
        self.side = self.due_side()
        self.music = THEMES.get(match.spec.name, "")
        self.shared: dict[str, Any] = {}
        """What scenes pass on to each other, if it is no secret."""
        self.missed: list[Any] = []
        """After a hand-over, what this side saw happen while it was away, until a scene takes it."""
        self._watching: set[int] = set()
        """The people who may be looking at the screen."""
        self._private: defaultdict[int, dict[str, Any]] = defaultdict(dict)
        self._left_at = {side: _last_own_step(match, side) for side in match.people}
        """For each person who has been sent away, the number of steps by then."""
        self._saver: VoyageSaver | Autosaver = (
            VoyageSaver(app, match) if match.one_save else Autosaver(app, match)
        )
        self._autosaved = match.pending() if resumed else None
        match.prepare(app.worker)

    @property
    def private(self) -> dict[str, Any]:
        """What scenes remember for the side at the keyboard alone, such as its camera."""
        return self._private[self.side]

    @property
    def name(self) -> str:
        """Of the person at the keyboard."""
        return self.match.names.get(self.side) or self.flow.name_of(self.match.view(self.side))

    @property
    def guards_secrets(self) -> bool:
        return self.flow.SECRET and len(self.match.people) > 1 and isinstance(self.match.pending(), Decision)

    @property
    def shares_screen(self) -> bool:
        return len(self._watching) > 1

    def due_side(self) -> int:
        """The person who must decide, or else the one who is here."""
        pending = self.match.pending()
        return (
            pending.side if isinstance(pending, Decision) and pending.side in self.match.people else self.side
        )

    def side_names(self) -> dict[int, str]:
        return self.flow.side_names(self.match.view(self.side)) | self.match.names

    def scene(self) -> Scene:
        name_sides(self.side_names())
        return self.flow.resume(self.app, self)

    def opening(self) -> Scene:
        if self._audience(self.side) < set(self.match.people):
            return self.hand_over(self.side)
        self._watching, self._left_at = set(self.match.people), {}
        return self.scene()

    def seat_whoever_is_due(self) -> Scene | None:
        """Returns a cover, if anyone who may be looking must not see that person's screen."""
        side = self.due_side()
        audience = self._audience(side)
        if not self._watching <= audience:
            self.keep_up()
            return self.hand_over(side)
        if isinstance(self.match.pending(), Decision):
            self._watching = audience
        self._seat(side)
        return None

    def _audience(self, side: int) -> set[int]:
        people = set(self.match.people)
        if not self.guards_secrets:
            return people
        if self.app.settings.strict_covers:
            return {side}
        return people.intersection(self.flow.audience(self.match.view(side)))

    def _seat(self, side: int) -> None:
        self.side = side
        if side in self._left_at:
            self.missed = self.match.events(side, self._left_at.pop(side))

    def hand_over(self, side: int) -> Scene:
        name_sides(self.side_names())
        for other in self._watching - {side}:
            self._left_at.setdefault(other, len(self.match.steps))
        self._watching, self.missed = {side}, []
        self._seat(side)
        pending = self.match.pending()
        return HandOver(self.app, self, pending.round if isinstance(pending, Decision) else pending.rounds)

    def start_again(self, *, swapped: bool = False) -> None:
        assert not self.match.one_save
        begin(self.app, rematch(self.match, new_seed(), swapped=swapped))

    def keep_up(self, thumbnail: Callable[[], bytes] = bytes) -> None:
        """Autosave once as each turn of a person begins. At the end, write the replay too."""
        pending = self.match.pending()
        if pending == self._autosaved or self.match.waits_for_ai:
            return
        self._autosaved, contents = pending, self._document("", thumbnail())
        freeze_heap()
        self._saver.begin_turn(contents)

    def save(self, slot: Slot, name: str = "", thumbnail: bytes = b"") -> None:
        assert isinstance(self._saver, Autosaver), "a voyage has one save"
        self._saver.save(slot, self._document(name, thumbnail))

    def leave(self, then: Callable[[], object], thumbnail: bytes = b"") -> None:
        """Keep what has happened since the last save. If that fails, the player is asked."""
        self.app.worker.drop()
        self.keep_up(lambda: thumbnail)
        self.app.saver.finish()
        contents, close = self._document("", thumbnail), partial(self._saver.close, then)
        try:
            self._saver.flush(contents)
        except BadFile as error:
            retry = partial(self.leave, then, thumbnail)
            self.app.push(Unsaved(self.app, contents, error.faults[0], retry, close))
        else:
            close()

    def rescue(self) -> Path:
        return self._saver.rescue()

    def _document(self, name: str, thumbnail: bytes) -> Document:
        # The load screen is open to everyone, so it must not picture one player's secrets.
        return files.document("save", self.match.record(), name, b"" if self.guards_secrets else thumbnail)


def _last_own_step(match: Match[Any, Any, Any, Any], side: int) -> int:
    return max((number for number, step in enumerate(match.steps, 1) if step.side == side), default=0)
