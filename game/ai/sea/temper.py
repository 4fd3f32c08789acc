"""What sets the levels apart."""

from typing import NamedTuple


class Temper(NamedTuple):
    duellist: str
    """The level at which it chooses and plays its cards."""
    reads_cards: bool
    """It remembers the cards that rivals have played, and plays a duel out in its head beforehand."""
    wary: bool
    """It keeps out of the reach of stronger enemies, escorts its transports and guards its capital well."""
    plans_ahead: bool
    """It goes to a port for the cargo that it can load there, and back to old hunting grounds."""
    warship_trade: int
    """The percent of its profits at which a warship values trade, where there is renown to be won."""
    reserve: int
    """Gold that it keeps for trade, for each ship."""
    most_ships: int
    ferries: int
    """How many of them it sets to carrying troops."""
    force: int
    """Soldiers that it gathers before it sets out to take a town."""
    margin: int
    """The strength that it wants for an assault, in percent of the defenders'."""


EASY = Temper(
    "easy",
    reads_cards=False,
    wary=False,
    plans_ahead=False,
    warship_trade=100,
    reserve=200,
    most_ships=4,
    ferries=1,
    force=2,
    margin=70,
)
NORMAL = Temper(
    "normal",
    reads_cards=True,
    wary=True,
    plans_ahead=True,
    warship_trade=30,
    reserve=90,
    most_ships=6,
    ferries=2,
    force=3,
    margin=90,
)
