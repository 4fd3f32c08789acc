"""What sets the levels apart."""

from typing import NamedTuple


class LevelProfile(NamedTuple):
    duellist: str
    """The level at which it chooses and plays its cards."""
    reads_cards: bool
    """It remembers the cards that rivals have played, and plays a duel out in its head beforehand."""
    wary: bool
    """It keeps out of the reach of stronger enemies, escorts its transports and guards its capital well."""
    plans_ahead: bool
    """It goes to a port for the cargo that it can load there, and back to old hunting grounds.

    In a game for points it leaves no town idle.
    """
    raids: bool
    """It counts on a rival's ransom, and does not spend on a salvo the attack that could win it."""
    invests: bool
    """It turns spare gold into better arms and buildings, and keeps guns for its towns."""
    warship_trade: int
    """The percent of its profits at which a warship values trade, where there is renown to be won."""
    reserve: int
    """Gold that it keeps for trade, for each ship that is no warship."""
    holds: int
    """Crates that its fleet must carry before it spends on anything else, unless arms decide the game."""
    studies: int
    """Technologies that it buys before it refits a ship, where towns are to be taken."""
    most_ships: int
    ferries: int
    """How many of them it sets to carrying troops."""
    guards: int
    """Soldiers that it keeps in a capital that it must hold, and in every town in a long war for points."""
    collects: bool
    """Its ferries call for troops at every port near by, and carry more guns."""
    force: int
    """Soldiers that it gathers before it sets out to take a town."""
    battery: int
    """Guns that it takes against walls."""
    margin: int
    """The strength that it wants for an assault, in percent of the defenders'."""


EASY = LevelProfile(
    "easy",
    reads_cards=False,
    wary=False,
    plans_ahead=False,
    raids=False,
    invests=False,
    warship_trade=100,
    reserve=200,
    holds=0,
    studies=0,
    most_ships=4,
    guards=1,
    ferries=1,
    collects=False,
    force=2,
    battery=1,
    margin=70,
)
NORMAL = LevelProfile(
    "normal",
    reads_cards=True,
    wary=True,
    plans_ahead=True,
    raids=False,
    invests=True,
    warship_trade=50,
    reserve=90,
    holds=30,
    studies=0,
    most_ships=6,
    guards=2,
    ferries=2,
    collects=False,
    force=3,
    battery=3,
    margin=90,
)
HARD = NORMAL._replace(
    duellist="hard",
    raids=True,
    warship_trade=80,
    reserve=100,
    holds=36,
    studies=4,
    collects=True,
    most_ships=7,
    ferries=1,
    battery=4,
    margin=110,
)
