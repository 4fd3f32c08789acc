"""A generated sea, and how far across it the company has come."""

from msgspec import Struct

from game.rules.campaign.voyage import Kind


class Stop(Struct, frozen=True, kw_only=True):
    name: str
    kind: Kind
    column: int
    row: int
    onward: tuple[int, ...] = ()
    """The stops of the next column that it leads to, by their numbers."""
    battle: str = ""
    danger: int = 0
    """From 1, where there is a battle."""
    prize: str = ""


class Crossing(Struct, frozen=True):
    """The last stop is the boss's."""

    sea: str
    stops: tuple[Stop, ...]


class Passage(Struct, frozen=True, kw_only=True):
    track: tuple[int, ...] = ()
    """The stops of this sea at which the company has called. It lies at the last."""
    lead: int = 0
    """Days ahead of the pursuit. Those that are left are kept for the next sea."""
    seas: int = 0
    stops: int = 0
    caught: int = 0
    events: tuple[str, ...] = ()
    """Those that have happened."""
