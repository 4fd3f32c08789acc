"""Everything that data files define for duels. Each table is a file of the same name."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.core.entry import Entry
from game.rules.duel.colours import Colour
from game.rules.duel.tricks import Small, Trick

Amount = Annotated[int, Meta(ge=0, le=9999)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Source = Literal["building", "equipment", "skills", "flag"]
Pick = Literal["leftmost", "highest", "lowest"]

MOST_TRICKS = 2
"""As many as a card's face has lines for."""


class CardType(Entry, frozen=True, kw_only=True):
    """A weapon family."""

    name: str
    wild: bool = False
    """Only monsters have such cards: no port sells or raises them."""


class CardKind(Entry, frozen=True, kw_only=True):
    name: str
    colour: Colour
    type: str
    level: Positive
    durability: Positive
    price: Amount = 0
    picture: str = ""
    """That of its type, unless given."""
    tricks: tuple[Trick, ...] = ()

    def __post_init__(self) -> None:
        _check_count(self.tricks)


class Order(Entry, frozen=True, kw_only=True):
    """A captain gives it once a duel, with a card, which then has these tricks too."""

    name: str
    tricks: Annotated[tuple[Trick, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        _check_count(self.tricks)


class Habit(Entry, frozen=True, kw_only=True):
    """How a monster or neutral ship picks its cards."""

    name: str
    leads: Pick
    answers: Literal[Pick, "winning"]
    """With "winning", its lowest card that wins, or else its lowest."""
    tricks: tuple[Trick, ...] = ()
    """A rule of its own: every card that it plays has them."""

    def __post_init__(self) -> None:
        _check_count(self.tricks)


def _check_count(tricks: tuple[Trick, ...]) -> None:
    if len(tricks) > MOST_TRICKS:
        raise ValueError(f"there is room for {MOST_TRICKS} tricks; remove the others")


class Stakes(Entry, frozen=True, kw_only=True):
    """What a round scores and costs."""

    least_damage: Positive
    armour_divisor: Positive
    wear: Positive
    face_down_won: Small = 2
    """The points of a card that is led face down and wins."""
    face_down_lost: Small = 3
    """The points of the answer that beats it."""


class Tuning(Entry, frozen=True, kw_only=True):
    stakes: Stakes
    power_per_level: Positive
    """So much combat power raises all of a ship's cards by one level."""
    cards_aboard: Annotated[int, Meta(ge=3, le=6)]
    """In a quick duel, a captain's own cards are made up to this many by lot."""


class Boost(Entry, frozen=True, kw_only=True):
    """Raises a rival's cards of one type."""

    source: Source
    type: str
    levels: Positive = 1


class Rival(Entry, frozen=True, kw_only=True):
    """A captain or monster to be, or to fight, in a quick duel."""

    name: str
    owner: str = ""
    ship: str = ""
    portrait: str
    picture: str
    flag: str = ""
    durability: Positive
    power: Positive
    armour: Amount
    cards: Annotated[tuple[str, ...], Meta(min_length=1)]
    boosts: tuple[Boost, ...] = ()
    wild: bool = False
    """Its cards lie face up, and it is dealt no others."""
    order: str | None = None
    habit: str | None = None


class Catalogue(Struct, frozen=True):
    cards: dict[str, CardKind]
    types: dict[str, CardType]
    rivals: dict[str, Rival]
    tuning: Tuning
    orders: dict[str, Order]
    habits: dict[str, Habit]
