"""Starkeel for bots and balance scripts: the whole of its public Python API. See docs/reference/api.md."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from game.ai.policy import LEVELS
from game.content.games import load_game
from game.content.mods.choice import use_exactly, use_switched_on, visit
from game.faults import BadFile
from game.match import files
from game.match.changes import as_json
from game.match.game_info import info_of
from game.match.match import Match
from game.match.theatres import spec_of
from game.reading.paths import as_stored
from game.rules.core.contract import WILD, Decision, Outcome
from game.rules.core.refusal import Refused, refusal

__all__ = ["BadFile", "Game", "Refused"]


class Game:
    """A game of any theatre, seen from the side that your program must decide for. Data is JSON-like."""

    def __init__(self, match: Match[Any, Any, Any, Any]) -> None:
        """Use `Game.new` or `Game.load`."""
        self._match = match
        self._side = (match.people or [1])[0]
        self._let_ais_play()

    @classmethod
    def new(
        cls,
        map: str | PathLike[str],
        *,
        seed: int = 0,
        ai: Mapping[int, str] | None = None,
        mods: Iterable[str | PathLike[str]] | None = None,
    ) -> "Game":
        """`ai` gives a level to each side that the computer plays; you play the rest. Raises `BadFile`.

        `mods` are used in place of those that the player has switched on.
        """
        if mods is None:
            use_switched_on()
        else:
            use_exactly(Path(mod) for mod in mods)
        path = as_stored(map)
        visit(path)
        loaded, levels = load_game(path, foe=(ai or {}).get(2, "")), ai or {}
        spec = spec_of(loaded.theatre)
        state = spec.open(loaded.scenario, seed)
        sides = [side for side in spec.rules.sides(state) if side != WILD]
        for side, level in levels.items():
            if side not in sides or level not in LEVELS:
                raise ValueError(f"ai has {side!r}: {level!r}; the sides are {sides} and the levels {LEVELS}")
        return cls(Match(spec, state, levels, seed, info_of(loaded)))

    @classmethod
    def load(cls, save: str | PathLike[str]) -> "Game":
        """Raises `BadFile`."""
        return cls(files.match_in(files.read(as_stored(save))))

    @property
    def side(self) -> int:
        """The side that must decide, or that last did."""
        return self._side

    @property
    def outcome(self) -> dict[str, Any] | None:
        """`winner` (None for a draw), `reason` and `rounds`, once the game is over."""
        pending = self._match.pending()
        return _plain(pending) if isinstance(pending, Outcome) else None

    def view(self) -> Any:
        """All that `side` may know."""
        return _plain(self._view())

    def commands(self) -> list[dict[str, Any]]:
        """The legal commands. Each has a `type`."""
        options = self._match.spec.rules.options(self._view())
        return [_plain(command) for option in options for command in option.commands()]

    def forecast(self, command: Mapping[str, Any]) -> Any:
        """What the command may do. It changes nothing. Raises `Refused`."""
        return _plain(self._match.spec.rules.forecast(self._view(), self._typed(command)))

    def play(self, command: Mapping[str, Any]) -> None:
        """Give a command, and let the computer's sides answer. Raises `Refused`, having changed nothing."""
        self._match.give(self._typed(command))
        self._let_ais_play()

    def save(self, path: str | PathLike[str]) -> None:
        """A file that `starkeel play`, `starkeel replay` and `Game.load` all open. Raises `BadFile`."""
        files.write(Path(path), files.document("save", self._match.record()))

    def _view(self) -> Any:
        return self._match.view(self._side)

    def _typed(self, command: Mapping[str, Any]) -> Any:
        try:
            return msgspec.json.decode(msgspec.json.encode(command), type=self._match.spec.command)
        except (msgspec.ValidationError, TypeError) as error:
            raise Refused(refusal("not_a_command", why=str(error))) from None

    def _let_ais_play(self) -> None:
        if isinstance(pending := self._match.play_on(), Decision):
            self._side = pending.side


def _plain(value: Any) -> Any:
    """As JSON would have it, except that named tuples keep their names."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return {name: _plain(part) for name, part in value._asdict().items()}
    if isinstance(value, tuple | list):
        return [_plain(part) for part in value]
    if isinstance(value, set | frozenset):
        return [_plain(part) for part in sorted(value)]
    if isinstance(value, dict):
        return {str(key): _plain(part) for key, part in value.items()}
    return float(value) if isinstance(value, Fraction) else as_json(value)
