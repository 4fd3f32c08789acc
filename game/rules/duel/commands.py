"""What a side can do in a duel."""

from msgspec import Struct


class _Command(Struct, frozen=True, tag_field="type"):
    pass


class PlayCard(_Command, frozen=True, tag="PlayCard"):
    slot: int
    order: bool = False
    """The captain gives the order with it."""
    face_down: bool = False
    """Only for a lead. It raises the stake, and hides whether the order goes with it."""


class PlayEmpty(_Command, frozen=True, tag="PlayEmpty"):
    """Give up the round with a slot that is empty, or whose card is worn out."""

    slot: int


class ChooseHand(_Command, frozen=True, tag="ChooseHand"):
    """Before a quick duel: the cards to fight with, by their places among those aboard."""

    cards: tuple[int, ...]


DuelCommand = PlayCard | PlayEmpty
Command = ChooseHand | DuelCommand
