"""Starkeel for bots and balance scripts: the whole of its public Python API. See docs/reference/api.md."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from game.ai.policy import LEVELS, decided
from game.content.duel.catalogue import load_catalogue as load_armoury
from game.content.match_options.table import Choices
from game.content.mods.choice import use_exactly, use_switched_on, visit
from game.faults import BadFile, BadOption
from game.match import files
from game.match.agreement import agree_on
from game.match.changes import as_json
from game.match.duel import quick_duel
from game.match.game_info import info_of
from game.match.gauntlet import new_gauntlet
from game.match.match import Match
from game.match.match_options import PLAYER, OptionSheet, Typed, seed_among
from game.match.theatres import spec_of
from game.reading.paths import as_stored
from game.rules.core.contract import WILD, Decision, Outcome
from game.rules.core.refusal import Refused, refusal
from game.rules.gauntlet.road import captains

__all__ = ["BadFile", "Game", "Refused"]


class Game:
    """A game of any theatre, seen from the side that your program must decide for. Data is JSON-like."""

    def __init__(self, match: Match[Any, Any, Any, Any], play_on: Callable[[], object] | None = None) -> None:
        """Use `new`, `duel`, `gauntlet` or `load`. The ladder gives a `play_on` that times the AIs."""
        self._match, self._play_on = match, play_on or match.play_on
        self._decoder = msgspec.json.Decoder(match.spec.command)
        self._seen: Any = None
        people = match.people or [1]
        self._side = next((step.side for step in reversed(match.steps) if step.side in people), people[0])
        self._let_ais_play()

    @classmethod
    def new(
        cls,
        map: str | PathLike[str],
        *,
        seed: int | None = None,
        ai: Mapping[int, str] | None = None,
        mods: Iterable[str | PathLike[str]] | None = None,
        conquest: bool = False,
        settings: Mapping[str, object] | None = None,
    ) -> "Game":
        """`ai` gives a level to each side that the computer plays; you play the rest. Raises `BadFile`.

        `mods` are used in place of those that the player has switched on. `settings` are match options,
        and raise `ValueError` if the map does not allow them. Without a `seed` in either place, it is 0.
        """
        _check_start(seed, ai)
        _use(mods)
        path = as_stored(map)
        visit(path)
        typed, levels = _typed_options(settings), ai or {}
        loaded, choices = agree_on(path, typed, conquest, foe=levels.get(2, ""))
        spec, seed = spec_of(loaded.theatre), seed_among(typed, seed, "seed") or 0
        state = spec.open(loaded.scenario, seed)
        _check_seats(levels, spec.rules.sides(state), choices)
        match = Match(spec, state, levels, seed, info_of(loaded))
        match.agree(choices)
        return cls(match)

    @classmethod
    def duel(
        cls,
        attacker: str,
        defender: str,
        *,
        seed: int | None = None,
        ai: Mapping[int, str] | None = None,
        mods: Iterable[str | PathLike[str]] | None = None,
        settings: Mapping[str, object] | None = None,
    ) -> "Game":
        """A card duel between two rivals of the data, as sides 1 and 2. The rest is as in `new`."""
        _check_start(seed, ai)
        _use(mods)
        rivals = list(load_armoury().rivals)
        for rival in (attacker, defender):
            if rival not in rivals:
                raise ValueError(f"there is no rival {rival!r}; the rivals are {', '.join(rivals)}")
        typed = [("captain_1", attacker), ("captain_2", defender), *_typed_options(settings)]
        choices = OptionSheet(spec_of("duel").match_options, (attacker, defender)).read(typed)
        _check_seats(ai or {}, (1, 2), choices)
        match = quick_duel(attacker, defender, ai or {}, seed_among(typed, seed, "seed") or 0)
        match.agree(choices)
        return cls(match)

    @classmethod
    def gauntlet(
        cls,
        captain: str,
        *,
        seed: int | None = None,
        ai: Mapping[int, str] | None = None,
        mods: Iterable[str | PathLike[str]] | None = None,
    ) -> "Game":
        """The gauntlet, run by a captain of the data as side 1. The rest is as in `new`."""
        _check_start(seed, ai)
        _use(mods)
        if captain not in (known := captains(load_armoury())):
            raise ValueError(f"there is no captain {captain!r}; the captains are {', '.join(known)}")
        _check_seats(ai or {}, (1,), {})
        return cls(new_gauntlet(captain, seed or 0, ai or {}))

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

    def allows(self, command: Mapping[str, Any]) -> bool:
        """Whether `play` would take the command. Raises `Refused` only for what is no command at all."""
        typed = self._typed(command)
        return not self.outcome and not self._match.spec.rules.check(self._view(), typed)

    def forecast(self, command: Mapping[str, Any]) -> Any:
        """What the command may do. It changes nothing. Raises `Refused`."""
        return _plain(self._match.spec.rules.forecast(self._view(), self._typed(command)))

    def advise(self, level: str = "normal") -> dict[str, Any]:
        """The command that this AI level would give now. It changes nothing. Raises `Refused` at the end."""
        if level not in LEVELS:
            raise ValueError(f"there is no level {level!r}; the levels are {', '.join(LEVELS)}")
        if self.outcome:
            raise Refused(refusal("game_over"))
        return dict(_plain(decided(self._match.advice(self._match.view(self._side), level))))

    def events(self) -> list[dict[str, Any]]:
        """What `side` saw happen in and after its last `play`, or since the start. Each has a `type`."""
        match = self._match
        own = (at for at in reversed(range(len(match.steps))) if match.steps[at].side == self._side)
        since = next(own, 0) if self._side in match.people else 0
        return [_plain(event) for event in match.events(self._side, since)]

    def play(self, command: Mapping[str, Any]) -> None:
        """Give a command, and let the computer's sides answer. Raises `Refused`, having changed nothing."""
        self._match.give(self._typed(command))
        self._let_ais_play()

    def save(self, path: str | PathLike[str]) -> None:
        """A file that `starkeel play`, `starkeel replay` and `Game.load` all open. Raises `BadFile`."""
        files.write(Path(path), files.document("save", self._match.record()))

    def _view(self) -> Any:
        """Kept until the next `play`, since a bot asks for many forecasts."""
        if self._seen is None:
            self._seen = self._match.view(self._side)
        return self._seen

    def _typed(self, command: Mapping[str, Any]) -> Any:
        try:
            return self._decoder.decode(msgspec.json.encode(command))
        except (msgspec.ValidationError, TypeError) as error:
            raise Refused(refusal("not_a_command", why=str(error))) from None

    def _let_ais_play(self) -> None:
        self._seen = None
        self._play_on()
        if isinstance(pending := self._match.pending(), Decision):
            self._side = pending.side


def _use(mods: Iterable[str | PathLike[str]] | None) -> None:
    if mods is None:
        use_switched_on()
    else:
        use_exactly(Path(mod) for mod in mods)


def _check_start(seed: object, ai: object) -> None:
    if not isinstance(seed, int | None):
        raise ValueError(f"seed is {seed!r}; it must be a whole number")
    if ai is not None and not isinstance(ai, Mapping):
        raise ValueError(f"ai is {ai!r}; it must give a level to each side, as in {{2: 'easy'}}")


def _check_seats(levels: Mapping[int, str], seats: Iterable[int], choices: Choices) -> None:
    sides = [side for side in seats if side != WILD]
    for side, level in levels.items():
        if side not in sides or level not in LEVELS:
            raise ValueError(f"ai has {side!r}: {level!r}; the sides are {sides} and the levels {LEVELS}")
        if (player := PLAYER.chosen(choices, level, side)) != level:
            raise BadOption(f"ai has {side}: {level!r}, but player_{side} is {player!r}; leave one out")


def _typed_options(settings: object) -> Typed:
    if not isinstance(settings, Mapping | None):
        raise BadOption(f"settings is {settings!r}; it must be a dictionary, as in {{'round_limit': 10}}")
    return (settings or {}).items()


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
