"""What a side can order. Units and towns are named by id, cards aboard by their place in `Ship.cards`."""

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.duel.commands import DuelCommand
from game.rules.sea.diplomacy.treaty import Treaty
from game.rules.sea.land import Task


class _Command(Struct, frozen=True, tag_field="type"):
    pass


class ShipCommand(_Command, frozen=True):
    ship: int


class Sail(ShipCommand, frozen=True, tag="Sail"):
    """Go to a cell, however far and even unexplored. The ship goes on by itself in later turns."""

    cell: Cell


class Ply(ShipCommand, frozen=True, tag="Ply"):
    """Trade round these ports, in this order, until told otherwise."""

    ports: tuple[int, ...]


class Resume(ShipCommand, frozen=True, tag="Resume"):
    """Carry on with orders that were halted."""


class Anchor(ShipCommand, frozen=True, tag="Anchor"):
    """Give up any orders, and what is left of this turn's moves."""


class Attack(ShipCommand, frozen=True, tag="Attack"):
    target: int
    at_once: bool = False
    """Settle the duel with the best play. Only where that is sure to win."""


class Raid(ShipCommand, frozen=True, tag="Raid"):
    """Raid the lanes that the ship lies on, or blockade the port that it lies off, until it moves."""


class Commission(_Command, frozen=True, tag="Commission"):
    """Hire a privateer, in secret, to raid a rival's lanes."""

    against: int


class Arm(ShipCommand, frozen=True, tag="Arm"):
    """Choose the cards to fight with."""

    cards: tuple[int, ...]


class Buy(ShipCommand, frozen=True, tag="Buy"):
    good: str
    crates: int


class Sell(ShipCommand, frozen=True, tag="Sell"):
    good: str
    crates: int


class RepairHull(ShipCommand, frozen=True, tag="RepairHull"):
    points: int


class RepairCard(ShipCommand, frozen=True, tag="RepairCard"):
    card: int


class BuyCard(ShipCommand, frozen=True, tag="BuyCard"):
    kind: str


class SellCard(ShipCommand, frozen=True, tag="SellCard"):
    card: int


class Equip(ShipCommand, frozen=True, tag="Equip"):
    """Buy equipment. It replaces what the captain has in that slot."""

    equipment: str


class Learn(ShipCommand, frozen=True, tag="Learn"):
    skill: str


class Hoist(ShipCommand, frozen=True, tag="Hoist"):
    """Buy a flag. It replaces the ship's."""

    flag: str


class Build(_Command, frozen=True, tag="Build"):
    """Buy a building outright, if it is `for_sale`."""

    town: int
    building: str


class BuyShip(_Command, frozen=True, tag="BuyShip"):
    town: int
    kind: str


class Produce(_Command, frozen=True, tag="Produce"):
    """Replace a town's whole queue. With an empty one it mints gold, and asks for no more orders."""

    town: int
    queue: tuple[str, ...]


class Hurry(_Command, frozen=True, tag="Hurry"):
    """Pay for what the first of the queue still lacks, so that it is ready as the next turn begins."""

    town: int


class Research(_Command, frozen=True, tag="Research"):
    """Buy a technology. It is known at once."""

    technology: str


class TroopCommand(_Command, frozen=True):
    troop: int


class March(TroopCommand, frozen=True, tag="March"):
    """Go to an explored cell, however far. The troop goes on by itself in later turns.

    It boards the side's ship if one lies on that water, and takes an undefended town by entering it.
    A passenger lands by marching: to the shore beside its ship and beyond, or in port to its own cell.
    """

    cell: Cell


class Embark(TroopCommand, frozen=True, tag="Embark"):
    """Board a ship in the same port, or on the water beside the troop."""

    ship: int


class Assault(TroopCommand, frozen=True, tag="Assault"):
    """Fight the best defender of a neighbouring cell to the death, and move in if it was the last."""

    cell: Cell


class Fortify(TroopCommand, frozen=True, tag="Fortify"):
    """Dig in, until it next marches or assaults. It takes the rest of the turn's moves."""


class Rest(TroopCommand, frozen=True, tag="Rest"):
    """Give up any march, job or automatic work, and be left alone for this turn."""


class Improve(TroopCommand, frozen=True, tag="Improve"):
    """Set an engineer to work on its cell."""

    task: Task


class Automate(TroopCommand, frozen=True, tag="Automate"):
    """Let an engineer find its own work, until it is given another order."""


class Upgrade(_Command, frozen=True, tag="Upgrade"):
    """In one of the side's towns: turn a troop into a dearer kind that the town could make."""

    troop: int
    kind: str


class Disband(_Command, frozen=True, tag="Disband"):
    unit: int
    """A ship or a troop."""


class Bombard(_Command, frozen=True, tag="Bombard"):
    unit: int
    """A ship or a troop."""
    cell: Cell


class DeclareWar(_Command, frozen=True, tag="DeclareWar"):
    side: int


class Propose(_Command, frozen=True, tag="Propose"):
    """The other side answers at once, out of turn: the pending decision is about an "offer"."""

    treaty: Treaty


class Answer(_Command, frozen=True, tag="Answer"):
    """To `World.offer`."""

    accept: bool


class Renounce(_Command, frozen=True, tag="Renounce"):
    """End a pact or a deal."""

    treaty: Treaty


class EndTurn(_Command, frozen=True, tag="EndTurn"):
    pass


class Concede(_Command, frozen=True, tag="Concede"):
    pass


SailingCommand = Sail | Ply | Resume
PortCommand = Buy | Sell | RepairHull | RepairCard | BuyCard | SellCard | Equip | Learn | Hoist
TownCommand = Build | BuyShip
RealmCommand = Produce | Hurry | Research
ArmyCommand = March | Embark | Assault | Fortify | Rest | Improve | Automate
DiplomacyCommand = DeclareWar | Propose | Answer | Renounce
FleetCommand = SailingCommand | Anchor | Attack | Raid | Arm | PortCommand
WarCommand = RealmCommand | ArmyCommand | Upgrade | Disband | Bombard | DiplomacyCommand
Command = FleetCommand | TownCommand | WarCommand | Commission | EndTurn | Concede | DuelCommand
