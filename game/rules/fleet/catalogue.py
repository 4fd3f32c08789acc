"""Everything that data files define for fleet battles. Each table is a file of the same name.

It holds the sealed numbers, so it stays in the state. Scenes and AIs get a `register.Register`.
"""

from typing import Annotated

from msgspec import Meta, Struct

from game.rules.fleet.classes import ATTACK_I, CLASSES, SALVO_KINDS, ShipClass, Slot, WeaponKind
from game.rules.fleet.tuning import MOST_COMMAND_POINTS, Agility, Amount, Entry, Percent, Positive, Tuning

MOST_ORDERS = 3

Measure = Annotated[int, Meta(ge=20, le=1_000_000)]


class Faction(Entry, frozen=True, kw_only=True):
    name: str
    short: str = ""
    """What a battle calls it, if not by its whole name."""
    lore: str = ""


class Yardstick(Entry, frozen=True, kw_only=True):
    """What is usual for one craft of a class. Ratings compare a model with it."""

    shields: Measure
    hull: Measure
    attack_1: Measure
    attack_2: Measure
    salvo: Measure

    def of_weapon(self, slot: Slot) -> int:
        attack, kind = slot
        if kind in SALVO_KINDS:
            return self.salvo
        return self.attack_1 if attack == ATTACK_I else self.attack_2


class Weapon(Entry, frozen=True, kw_only=True):
    """All barrels of one kind in one attack."""

    attack: Annotated[int, Meta(ge=1, le=2)]
    kind: WeaponKind
    damage: Positive
    """For each craft, if every roll hits."""
    salvos: Annotated[int, Meta(ge=0, le=99)] = 0
    unlisted: bool = False
    """The sealed catalogue leaves it out. Its owner finds it in battle, and the enemy when it fires."""

    def __post_init__(self) -> None:
        if (self.kind in SALVO_KINDS) != (self.salvos > 0):
            raise ValueError("give salvos to every missile and torpedo, and to nothing else")
        if self.unlisted and self.attack != ATTACK_I:
            raise ValueError("only a weapon of attack 1 can be unlisted")

    @property
    def slot(self) -> Slot:
        return self.attack, self.kind


class Model(Entry, frozen=True, kw_only=True):
    """The price and the sealed numbers are those of one craft; command points are a whole unit's."""

    name: str
    faction: str
    ship_class: ShipClass
    lore: str = ""
    price: Positive
    command_points: Positive
    shields: Amount = 0
    hull: Positive
    agility: Agility = 0
    weapons: tuple[Weapon, ...] = ()
    fighter_room: Amount = 0
    shuttle_room: Amount = 0
    projectors: Amount = 0

    def __post_init__(self) -> None:
        rules = CLASSES[self.ship_class]
        if rules.command_points and self.command_points not in rules.command_points:
            allowed = " or ".join(map(str, rules.command_points))
            raise ValueError(f"a group of {self.ship_class}s costs {allowed} command_points")
        if rules.bay and (self.fighter_room or self.shuttle_room):
            raise ValueError("small craft have no hangar; remove fighter_room and shuttle_room")
        if len({weapon.slot for weapon in self.weapons}) < len(self.weapons):
            raise ValueError("two weapons have the same attack and kind; add their damage into one")

    def weapon(self, slot: Slot) -> Weapon:
        return next(weapon for weapon in self.weapons if weapon.slot == slot)


class Order(Entry, frozen=True, kw_only=True):
    """It can be given once a battle, and holds for the whole side until the round ends."""

    name: str
    chance: Percent = 0
    agility: Percent = 0
    moves: Annotated[int, Meta(ge=0, le=12)] = 0
    screening: Percent = 0
    """Added to each chance of shooting down a salvo."""
    command_points: Annotated[int, Meta(ge=0, le=MOST_COMMAND_POINTS)] = 0
    """These last for the rest of the battle."""
    breaks_locks: bool = False


class Commander(Entry, frozen=True, kw_only=True):
    name: str
    lore: str = ""
    orders: Annotated[tuple[Order, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        if len(self.orders) > MOST_ORDERS:
            raise ValueError(f"a commander has at most {MOST_ORDERS} orders")
        for order in self.orders:
            if order == Order(name=order.name):
                raise ValueError(f'the order "{order.name}" does nothing; give it an effect, such as chance')


class Catalogue(Struct, frozen=True):
    tuning: Tuning
    yardsticks: dict[str, Yardstick]
    factions: dict[str, Faction]
    models: dict[str, Model]
    commanders: dict[str, Commander] = {}
