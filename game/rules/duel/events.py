"""What happened in a duel, in order."""

from msgspec import Struct

from game.rules.duel.bout import Duel, Round
from game.rules.duel.cards import Card


class _Event(Struct, frozen=True, tag=True):
    pass


class DuelOpened(_Event, frozen=True):
    duel: Duel


class CardPlayed(_Event, frozen=True):
    side: int
    slot: int
    card: Card | None


class RoundDecided(_Event, frozen=True):
    round: Round


class DuelEnded(_Event, frozen=True):
    report: Duel


class HandChosen(_Event, frozen=True):
    side: int


DuelEvent = DuelOpened | CardPlayed | RoundDecided | DuelEnded
Event = HandChosen | DuelEvent
