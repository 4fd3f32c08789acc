"""Whatever sails or swims: factions' ships, neutral ships and monsters."""

from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.grid import Cell
from game.rules.duel.cards import Card
from game.rules.sea.catalogue import Boon, Catalogue, Domain
from game.rules.sea.contest.records import Cruise
from game.rules.sea.memo import per_catalogue
from game.rules.sea.unit import BaseUnit


class Stowed(Struct, frozen=True, array_like=True):
    """A card aboard."""

    kind: str
    durability: int


class Captain(Struct, frozen=True, cache_hash=True):
    name: str
    bust: str
    experience: int = 0
    equipment: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()


class Orders(Struct, frozen=True):
    """What a ship goes on doing by itself at the start of each turn."""

    cell: Cell
    """Where it is bound."""
    route: tuple[int, ...] = ()
    """The ports of a trade route, beginning with the one that it is bound for."""
    halted: bool = False
    """It waits until its way is clear, or it is told to resume."""


class Lair(Struct, frozen=True):
    """Where a monster or neutral ship came from."""

    spawn: int
    every: int
    cell: Cell


class Stats(NamedTuple):
    durability: int
    """When whole."""
    power: int
    armour: int
    defence: int
    range: int
    speed: int
    sight: int
    hold: int
    berths: int


class Ship(BaseUnit, kw_only=True):
    """Of another faction's ship a view leaves out the cards, cargo, orders, moves and experience."""

    noun = "ship"
    domain = "sea"
    support_steps = 1

    name: str
    durability: int
    captain: Captain | None = None
    """None for a monster."""
    flag: str = ""
    cards: tuple[Stowed, ...] = ()
    hand: tuple[int, ...] = ()
    """The places in `cards` of those that it fights with."""
    cargo: dict[str, int] = {}
    protection: int = 0
    orders: Orders | None = None
    aggressive: bool = False
    purse: int = 0
    """Only the wild side carries its gold aboard."""
    lair: Lair | None = None
    """Known to the wild side alone."""
    shown: dict[int, tuple[Card, ...]] = {}
    """By side, the cards that it has played against that side. It is replaced, and never changed in place."""
    raiding: bool = False
    """It cuts off the enemy's ports whose lanes or approaches it lies on, until it moves or is beaten."""
    cruise: Cruise | None = None

    @property
    def laden(self) -> int:
        return sum(self.cargo.values())

    def stow(self, good: str, crates: int) -> None:
        """A negative number unloads."""
        cargo = self.cargo | {good: self.cargo.get(good, 0) + crates}
        self.cargo = {name: cargo[name] for name in sorted(cargo) if cargo[name]}

    def is_enemy_of(self, side: int) -> bool:
        """Whether it would attack the side's ships. A passive creature only defends itself."""
        return self.side != side and (self.side != WILD or self.aggressive) and not self.protection

    @property
    def hit_points(self) -> int:
        return self.durability

    def wound(self, damage: int) -> None:
        self.durability -= damage

    @property
    def busy(self) -> bool:
        return self.raiding or (self.orders is not None and not self.orders.halted)

    def title(self, catalogue: Catalogue) -> str:
        return self.name

    def sight(self, catalogue: Catalogue) -> int:
        return rigged_stats(catalogue, self.kind, self.flag, self.captain).sight

    def speed(self, catalogue: Catalogue) -> int:
        return rigged_stats(catalogue, self.kind, self.flag, self.captain).speed

    def damage_from_a_hit(self, catalogue: Catalogue) -> int:
        return catalogue.tuning.war.ship_damage

    def renown(self, catalogue: Catalogue) -> int:
        """None for a privateer, or hiring one would be a gift of points to its prey."""
        return 0 if self.cruise and self.cruise.prey else catalogue.hull(self.kind).renown

    def in_port(self, *, in_town: bool) -> bool:
        return in_town

    def out_of_reach(self, guns: Domain, *, in_town: bool, in_safe_water: bool) -> bool:
        """In port it lies behind the mole, where land guns cannot find it."""
        return in_safe_water or (in_town and guns == "land")

    def threatens(self, side: int, *, at_war: bool, in_town: bool) -> bool:
        """A duel needs no war."""
        return self.is_enemy_of(side) and not in_town

    def begin_turn(self, catalogue: Catalogue) -> None:
        self.protection = max(0, self.protection - 1)
        super().begin_turn(catalogue)

    def as_seen_by(self, side: int) -> Self:
        """Monsters and neutral ships hide nothing that they carry."""
        if side == self.side:
            return self.copy()
        seen = replace(self, moves=0, attacked=False, orders=None, lair=None, cargo=dict(self.cargo))
        if self.side != WILD:
            seen.cards, seen.hand, seen.cargo = (), (), {}
            seen.shown = {side: self.shown[side]} if side in self.shown else {}
            seen.captain = self.captain and replace(self.captain, experience=0)
        return seen

    def copy(self) -> Self:
        return replace(self, cargo=dict(self.cargo))


@per_catalogue
def rigged_stats(catalogue: Catalogue, kind: str, flag: str, captain: Captain | None) -> Stats:
    hull = catalogue.hull(kind)
    power, armour, reach = hull.power, hull.armour, hull.range
    speed, sight, hold = hull.speed, hull.sight, hull.hold
    for boons in boons_of(catalogue, flag, captain):
        for boon in boons:
            power, armour, reach = power + boon.power, armour + boon.armour, reach + boon.range
            speed, sight, hold = speed + boon.speed, sight + boon.sight, hold + boon.hold
    return Stats(hull.durability, power, armour, hull.defence, reach, speed, sight, hold, hull.berths)


def boons_of(
    catalogue: Catalogue, flag: str, captain: Captain | None
) -> tuple[list[Boon], list[Boon], list[Boon]]:
    """Equipment, skills and flag."""
    flown: list[Boon] = [catalogue.flags[flag]] if flag else []
    if captain is None:
        return [], [], flown
    equipment: list[Boon] = [catalogue.equipment[name] for name in captain.equipment]
    return equipment, [catalogue.skills[name] for name in captain.skills], flown
