"""What two factions can agree on. Wars and treaties are common knowledge."""

from typing import Literal

from msgspec import Struct


class Treaty(Struct, frozen=True):
    """Make one with `peace`, `pact` or `deal`, so that equal terms compare equal."""

    kind: Literal["peace", "pact", "deal"]
    sides: tuple[int, int]
    """Of a deal the seller and then the buyer; otherwise the lower first."""
    resource: str = ""

    def other(self, side: int) -> int:
        return self.sides[self.sides[0] == side]


def pair(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


def peace(one: int, other: int) -> Treaty:
    return Treaty("peace", pair(one, other))


def pact(one: int, other: int) -> Treaty:
    """Each goes to war with whoever attacks the other on its own territory."""
    return Treaty("pact", pair(one, other))


def deal(seller: int, buyer: int, resource: str) -> Treaty:
    """All the buyer's towns have the resource, for its price each round. The seller keeps its own use."""
    return Treaty("deal", (seller, buyer), resource)
