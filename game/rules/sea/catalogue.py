"""Everything that data files define for the chart. Each table is a file of the same name.

Cards belong to the duel's catalogue; this one names them and their types. An entry's key is also the
id of its picture.
"""

from typing import Annotated

from msgspec import Meta

from game.rules.sea.tuning import Amount, Entry, Positive, Sight, Steps, Tuning

Names = Annotated[tuple[str, ...], Meta(min_length=1)]


class Terrain(Entry, frozen=True, kw_only=True):
    name: str
    water: bool = False
    shelter: Amount = 0
    """Percent added to a defence against bombardment."""


class Good(Entry, frozen=True, kw_only=True):
    name: str
    price: Positive
    """Of a crate, in a port that neither exports nor imports it."""


class Hull(Entry, frozen=True, kw_only=True):
    """What ships and monsters have in common."""

    name: str
    about: str = ""
    durability: Positive
    power: Positive
    armour: Amount = 0
    defence: Amount = 0
    """Against bombardment."""
    range: Sight = 1
    speed: Steps
    sight: Sight
    hold: Amount = 0
    """In crates."""
    berths: Amount = 0
    """For passengers."""
    cards: Names
    """Those that it starts with."""
    renown: Amount = 0
    """Points for beating it."""
    experience: Amount = 0
    """For beating it."""


class ShipKind(Hull, frozen=True, kw_only=True):
    price: Positive


class WildKind(Hull, frozen=True, kw_only=True):
    """A monster or a neutral ship."""

    monster: bool = False
    ferocity: Steps = 0
    """Levels added to all its cards, where a captain would have skills."""
    flag: str | None = None
    purse: Amount = 0
    cargo: tuple[str, ...] = ()
    """It appears with a full hold of one of these goods."""
    roams: Steps
    """How far it strays from its spawn point."""


class Boon(Entry, frozen=True, kw_only=True):
    """Something that makes a ship or its cards better."""

    name: str
    about: str
    level: Steps = 0
    """Added to each card that is of one of the `types` or `colours`; with neither, to every card."""
    types: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    power: Steps = 0
    armour: Steps = 0
    range: Steps = 0
    speed: Steps = 0
    sight: Steps = 0
    hold: Steps = 0


class Equipment(Boon, frozen=True, kw_only=True):
    slot: str
    """A captain carries one thing in each."""
    price: Positive


class Skill(Boon, frozen=True, kw_only=True):
    requires: str | None = None


class Flag(Boon, frozen=True, kw_only=True):
    price: Positive


class Building(Entry, frozen=True, kw_only=True):
    name: str
    about: str
    price: Positive
    requires: str | None = None
    """A building that the town must have first."""
    level: Steps = 0
    """Added to the cards of these `types` on all the owner's ships. A second of its kind adds nothing."""
    types: tuple[str, ...] = ()
    income: Amount = 0
    sight: Steps = 0


class NameLists(Entry, frozen=True, kw_only=True):
    factions: Annotated[tuple[str, ...], Meta(min_length=4)]
    ships: Names


class CaptainKind(Entry, frozen=True, kw_only=True):
    names: Names
    """Of the captains who have this bust."""


class Catalogue(Entry, frozen=True, kw_only=True):
    tuning: Tuning
    terrains: dict[str, Terrain]
    goods: dict[str, Good]
    ships: dict[str, ShipKind]
    wild: dict[str, WildKind]
    captains: dict[str, CaptainKind]
    equipment: dict[str, Equipment]
    skills: dict[str, Skill]
    flags: dict[str, Flag]
    buildings: dict[str, Building]
    names: NameLists

    def hull(self, kind: str) -> Hull:
        return self.ships[kind] if kind in self.ships else self.wild[kind]
