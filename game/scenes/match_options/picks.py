"""The match options that a setup screen has now, and remembers."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.content.match_options.kinds import Value
from game.content.match_options.table import NAME, OptionTable, split_key
from game.match.match import Match
from game.match.match_options import PLAYER, SEED, OptionSheet, declared
from game.match.spec import PERSON
from game.rules.core.contract import WILD
from game.scenes.app import App
from game.scenes.theatres import HOTSEAT

_MAP = "map"


def players_only(sides: Sequence[int] = (1, 2), scenario: object = None) -> OptionSheet[Any]:
    """For a map with triggers, which sets its own terms, and while there is no map."""
    return OptionSheet(OptionTable(options=(), sides=lambda _: sides, adjust=lambda *_: None), scenario)


class Picks:
    """Wishes outlast a map that does not allow them, and count again on the next that does."""

    def __init__(self, app: App, screen: str, table: OptionTable[Any]) -> None:
        self._app, self._screen, self._table = app, screen, table
        self._wishes: dict[str, object] = dict(app.settings.last_choices.get(screen, {}))
        self._wishes.pop(SEED.key, None)
        self.turn_to(players_only())

    @property
    def last_map(self) -> object:
        return self._wishes.get(_MAP)

    @property
    def seats(self) -> dict[int, str]:
        return {side: str(self[PLAYER.key_of(side)]) for side in self.sheet.sides}

    @property
    def people(self) -> list[int]:
        return [side for side, seat in self.seats.items() if seat == PERSON]

    @property
    def opponent(self) -> str:
        """Of a game for two."""
        return next((seat for seat in self.seats.values() if seat != PERSON), HOTSEAT)

    @property
    def names(self) -> dict[int, str]:
        return NAME.by_side(self.choices)

    @property
    def agreed(self) -> dict[str, Value]:
        """For `Match.agree`: with every seat's player."""
        return self.choices | {PLAYER.key_of(side): seat for side, seat in self.seats.items()}

    def __getitem__(self, key: str) -> Value:
        return self.choices.get(key, self.usual(key))

    def usual(self, key: str) -> Value:
        offer = self.sheet.offers[key]
        return PLAYER.usual(None, _seat(offer.side, self.home)) if offer.option is PLAYER else offer.usual

    def seed_or(self, drawn: int) -> int:
        seed: int = SEED.chosen(self.choices, drawn)
        return seed

    def turn_to(self, sheet: OptionSheet[Any], home: int = 1) -> None:
        """`home` is the side of a person who plays alone."""
        self.sheet, self.home = sheet, home
        wishes = {self._rekeyed(key, home): value for key, value in self._wishes.items()}
        fitting = sheet.fitting(wishes).items()
        self.choices = {key: value for key, value in fitting if value != self.usual(key)}
        self.scenario = sheet.scenario(self.choices)

    def why_not(self, key: str, value: Value) -> str:
        return self.sheet.conflict(self.choices | {key: value})

    def set(self, key: str, value: Value) -> None:
        self._wishes[self._rekeyed(key, self.home)] = value
        if value == self.usual(key):
            del self._wishes[self._rekeyed(key, self.home)]
        self.turn_to(self.sheet, self.home)

    def oppose(self, opponent: str) -> None:
        """A person who has taken the other seat keeps it."""
        own = self.people[0] if len(self.people) == 1 else self.home
        for side in self.sheet.sides:
            self.set(PLAYER.key_of(side), PERSON if side == own or opponent == HOTSEAT else opponent)

    def adopt(self, match: Match[Any, Any, Any, Any], home: int = 1) -> None:
        """The players of a game that has ended, with their names and handicaps. `home` is its home side."""
        players = {PLAYER.key_of(side): seat for side, seat in match.seats.items() if side != WILD}
        own = {key: value for key, value in match.choices.items() if self._is_a_players(key)}
        self._wishes = {
            key: value
            for key, value in self._wishes.items()
            if not (self._is_a_players(key) and split_key(key)[1] in match.seats)
        } | {self._rekeyed(key, home): value for key, value in (players | own).items()}
        self.turn_to(self.sheet, self.home)

    def reset(self) -> None:
        self._wishes = {key: value for key, value in self._wishes.items() if key == _MAP}
        self.turn_to(self.sheet, self.home)

    def remember(self, map_name: str = "") -> None:
        """Not the seed, or every later game would have the same luck."""
        self._wishes |= {_MAP: map_name} if map_name else {}
        wishes = {key: value for key, value in self._wishes.items() if key != SEED.key}
        known: Mapping[str, object] = self._app.settings.last_choices
        if known.get(self._screen, {}) != wishes:
            self._app.remember(self._screen, wishes)

    def _is_a_players(self, key: str) -> bool:
        option = declared(self._table, key)
        return option is not None and option.scope == "player"

    def _rekeyed(self, key: str, home: int) -> str:
        """Wishes have the person at home in seat 1, whichever side a map gives them."""
        name, side = split_key(key)
        return f"{name}_{_seat(side, home)}" if self._is_a_players(key) else key


def _seat(side: int, home: int) -> int:
    return {home: 1, 1: home}.get(side, side)
