"""Everything that data files define for duels. Each table is a file of the same name."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.duel.colours import Colour

Amount = Annotated[int, Meta(ge=0, le=9999)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Source = Literal["building", "equipment", "skills", "flag"]


class _Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class CardType(_Entry, frozen=True, kw_only=True):
    """A weapon family."""

    name: str
    wild: bool = False
    """Only monsters have such cards: no port sells or raises them."""


class CardKind(_Entry, frozen=True, kw_only=True):
    name: str
    colour: Colour
    type: str
    level: Positive
    durability: Positive
    price: Amount = 0
    picture: str = ""
    """That of its type, unless given."""


class Stakes(_Entry, frozen=True, kw_only=True):
    """What losing a round costs."""

    least_damage: Positive
    armour_divisor: Positive
    wear: Positive


class Tuning(_Entry, frozen=True, kw_only=True):
    stakes: Stakes
    power_per_level: Positive
    """So much combat power raises all of a ship's cards by one level."""
    cards_aboard: Annotated[int, Meta(ge=3, le=6)]
    """In a quick duel, a captain's own cards are made up to this many by lot."""


class Boost(_Entry, frozen=True, kw_only=True):
    """Raises a rival's cards of one type."""

    source: Source
    type: str
    levels: Positive = 1


class Rival(_Entry, frozen=True, kw_only=True):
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


class Catalogue(Struct, frozen=True):
    cards: dict[str, CardKind]
    types: dict[str, CardType]
    rivals: dict[str, Rival]
    tuning: Tuning
