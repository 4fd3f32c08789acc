"""What a side can do in a duel."""

from msgspec import Struct


class _Command(Struct, frozen=True, tag_field="type"):
    pass


class PlayCard(_Command, frozen=True, tag="PlayCard"):
    slot: int


class PlayEmpty(_Command, frozen=True, tag="PlayEmpty"):
    """Give up the round with a slot that is empty, or whose card is worn out."""

    slot: int


class ChooseHand(_Command, frozen=True, tag="ChooseHand"):
    """Before a quick duel: the cards to fight with, by their places among those aboard."""

    cards: tuple[int, ...]


DuelCommand = PlayCard | PlayEmpty
Command = ChooseHand | DuelCommand
