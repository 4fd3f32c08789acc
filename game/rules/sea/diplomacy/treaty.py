"""What two factions can agree on. Wars and treaties are common knowledge, but their prices are not."""

from typing import Literal

from msgspec import Struct


class Price(Struct, frozen=True):
    """What one side gives for a truce."""

    payer: int
    gold: int = 0
    town: int | None = None
    resource: str = ""
    """Supplied while the truce lasts."""


class Truce(Struct, frozen=True):
    sides: tuple[int, int]
    until: int
    """The first round in which it no longer binds."""
    price: Price | None = None


class Declaration(Struct, frozen=True):
    """How a war began. One that the chart begins with has none."""

    by: int
    on: int
    round: int
    bound: bool = False
    """A pact brought the side in."""


class Treaty(Struct, frozen=True):
    """Make one with `peace`, `tribute`, `pact` or `deal`, so that equal terms compare equal."""

    kind: Literal["peace", "tribute", "pact", "deal"]
    sides: tuple[int, int]
    """Of a deal the seller and then the buyer; otherwise the lower first."""
    resource: str = ""
    price: Price | None = None

    def other(self, side: int) -> int:
        return self.sides[self.sides[0] == side]


def pair(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


def peace(one: int, other: int, price: Price | None = None) -> Treaty:
    """It ends a war, and begins a truce."""
    return Treaty("peace", pair(one, other), price=price)


def tribute(one: int, other: int, price: Price) -> Treaty:
    """A truce between two that are at peace: a gift if the payer proposes it, and otherwise a demand."""
    return Treaty("tribute", pair(one, other), price=price)


def pact(one: int, other: int) -> Treaty:
    """Each goes to war with whoever attacks the other on its own territory."""
    return Treaty("pact", pair(one, other))


def deal(seller: int, buyer: int, resource: str) -> Treaty:
    """All the buyer's towns have the resource, for its price each round. The seller keeps its own use."""
    return Treaty("deal", (seller, buyer), resource)
