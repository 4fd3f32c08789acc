"""The classes of ship and the kinds of weapon: what about them is fixed, whatever the data says."""

from typing import Literal

from msgspec import Struct

ShipClass = Literal[
    "fighter", "shuttle", "freighter", "corvette", "frigate", "cruiser", "battleship", "tactical"
]
Bay = Literal["fighters", "shuttles"]
"""The two kinds of hangar room. Freighters take a shuttle's."""
WeaponKind = Literal["ion", "heavy_laser", "laser", "missile", "torpedo"]
Slot = tuple[int, WeaponKind]
"""Names one of a model's weapons by its attack, 1 or 2, and its kind."""

BAYS: tuple[Bay, ...] = ("fighters", "shuttles")
WEAPON_KINDS: tuple[WeaponKind, ...] = ("ion", "heavy_laser", "laser", "missile", "torpedo")
"""In the order in which they fire, so that ions strip the shields first."""
SALVO_KINDS: tuple[WeaponKind, ...] = ("missile", "torpedo")
ATTACK_I, ATTACK_II = 1, 2
CAPITAL_SLOTS = 6
"""In each square, for both sides together."""


class ClassRules(Struct, frozen=True):
    rank: int
    """From 0 for the smallest."""
    moves: int
    group: int = 1
    """The most craft in one unit."""
    bay: Bay | None = None
    """Only small craft have one."""
    command_points: tuple[int, ...] = ()
    """What a group may cost. A ship's model is free to say."""
    slots: int = 0
    """Only capital ships take any."""
    ponderous: bool = False
    """Moves only every second turn."""


CLASSES: dict[ShipClass, ClassRules] = {
    "fighter": ClassRules(0, moves=4, group=12, bay="fighters", command_points=(1, 2)),
    "shuttle": ClassRules(1, moves=3, group=6, bay="shuttles", command_points=(3,)),
    "freighter": ClassRules(2, moves=3, group=2, bay="shuttles", command_points=(4,)),
    "corvette": ClassRules(3, moves=2),
    "frigate": ClassRules(4, moves=2),
    "cruiser": ClassRules(5, moves=1, slots=1),
    "battleship": ClassRules(6, moves=1, slots=2),
    "tactical": ClassRules(7, moves=1, slots=2, ponderous=True),
}
CORVETTE_RANK = CLASSES["corvette"].rank
