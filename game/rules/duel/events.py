"""What happened in a duel, in order."""

from msgspec import Struct

from game.rules.duel.bout import Duel, Round
from game.rules.duel.cards import Card


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class DuelOpened(_Event, frozen=True, tag="DuelOpened"):
    duel: Duel


class CardPlayed(_Event, frozen=True, tag="CardPlayed"):
    side: int
    slot: int
    card: Card | None
    """None for an empty slot, and to the foe for a card that is led face down."""
    order: bool = False
    """False to the foe, too, for a card that is led face down."""
    face_down: bool = False


class CardTurned(_Event, frozen=True, tag="CardTurned"):
    """The card that was led face down, once it has been answered."""

    side: int
    slot: int
    card: Card | None
    order: bool = False


class RoundDecided(_Event, frozen=True, tag="RoundDecided"):
    round: Round


class DuelEnded(_Event, frozen=True, tag="DuelEnded"):
    report: Duel


class HandChosen(_Event, frozen=True, tag="HandChosen"):
    side: int


DuelEvent = DuelOpened | CardPlayed | CardTurned | RoundDecided | DuelEnded
Event = HandChosen | DuelEvent
