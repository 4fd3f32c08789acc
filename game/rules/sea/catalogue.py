"""Everything that data files define for the chart. Each table is a file of the same name.

Cards belong to the duel's catalogue; this one names them and their types. An entry's key is also the
id of its picture.
"""

from typing import Annotated, Literal

from msgspec import Meta

from game.rules.core.entry import Entry
from game.rules.sea.contest.tuning import ContestTuning
from game.rules.sea.tuning import Amount, Percent, Positive, Sight, Steps, Tuning

Names = Annotated[tuple[str, ...], Meta(min_length=1)]
Feeling = Annotated[int, Meta(ge=-999, le=999)]
Leaning = Annotated[int, Meta(ge=10, le=400)]
Domain = Literal["land", "sea"]


class Terrain(Entry, frozen=True, kw_only=True):
    name: str
    water: bool = False
    shelter: Amount = 0
    """Percent added to a defence."""
    effort: Sight = 1
    """The moves that it takes to march in, without a road."""
    food: Amount = 0
    production: Amount = 0
    gold: Amount = 0
    irrigation: Amount = 0
    """The food that irrigation adds. With 0 there can be none."""
    mine: Amount = 0
    """The production that a mine adds. With 0 there can be none."""


class Resource(Entry, frozen=True, kw_only=True):
    name: str
    about: str = ""
    price: Amount
    """Gold a round, in a deal."""
    food: Amount = 0
    production: Amount = 0
    gold: Amount = 0


class Technology(Entry, frozen=True, kw_only=True):
    name: str
    about: str = ""
    price: Positive
    requires: tuple[str, ...] = ()


class TaskKind(Entry, frozen=True, kw_only=True):
    """One for each of `land.TASKS`."""

    name: str
    about: str = ""
    turns: Positive
    technology: str | None = None
    shelter: Amount = 0
    """Percent added to the defence of troops on the cell."""
    production: Amount = 0
    gold: Amount = 0


class Needs(Entry, frozen=True, kw_only=True):
    """What a town must have to make something."""

    faction: Annotated[int, Meta(ge=1, le=4)] | None = None
    """The one side that can. A unit with this is that faction's special unit."""
    technology: str | None = None
    resources: tuple[str, ...] = ()


class Guns(Entry, frozen=True, kw_only=True):
    """With strength but range 0 a unit cannot bombard, and supports the defence of others."""

    action: bool = True
    """Whether the type has the Bombard action at all."""
    strength: Amount = 0
    range: Steps = 0
    rate: Steps = 1
    """Rolls in a salvo."""
    lethal_land: bool = False
    lethal_sea: bool = False
    craters: bool = False

    @property
    def bombards(self) -> bool:
        return self.action and min(self.strength, self.range, self.rate) > 0

    @property
    def supports(self) -> bool:
        return self.strength > 0 and self.range == 0

    def lethal_to(self, domain: Domain) -> bool:
        return {"land": self.lethal_land, "sea": self.lethal_sea}[domain]


class UnitKind(Entry, frozen=True, kw_only=True):
    """What troops, ships and monsters have in common."""

    name: str
    role: str = ""
    """In a word or two."""
    about: str = ""
    """Why to build it."""
    defence: Amount = 0
    """Against bombardment, and for troops against assault."""
    speed: Steps
    sight: Sight
    guns: Guns = Guns()
    blitz: bool = False
    """It may attack again while it has moves."""
    enslaves: bool = False
    """A troop may take those it kills as engineers, and a ship as prizes."""
    needs: Needs = Needs()


class TroopKind(UnitKind, frozen=True, kw_only=True):
    """Artillery is the troops whose `guns.bombards`."""

    price: Positive
    """In gold. `production.cost_of` turns any price into production."""
    attack: Amount = 0
    """With 0 it can neither assault nor take a town."""
    amphibious: bool = False
    """It can assault from a ship."""
    engineer: bool = False


class Good(Entry, frozen=True, kw_only=True):
    name: str
    price: Positive
    """Of a crate, in a port that neither exports nor imports it."""


class Hull(UnitKind, frozen=True, kw_only=True):
    """What ships and monsters have in common."""

    durability: Positive
    power: Positive
    armour: Amount = 0
    range: Sight = 1
    """From which it can start a duel."""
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
    habit: str | None = None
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

    @property
    def plain(self) -> bool:
        return not any((self.level, self.power, self.armour, self.range, self.speed, self.sight, self.hold))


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
    needs: Needs = Needs()
    for_sale: bool = True
    """It can be bought outright with `Build`, as well as made in the queue."""
    shelter: Amount = 0
    """Percent added to every defence in the town. Only the best building counts."""
    guards: Domain | None = None
    """It takes the salvos of land guns or of ships first. Only such buildings can be seen by others."""
    production_percent: Amount = 0
    food_kept_percent: Percent = 0
    """Of the store, when the town grows."""
    rank: Steps = 0
    """Added to the troops that the town makes."""
    wonder: bool = False
    """There is one in the world, and it cannot be destroyed."""
    palace: bool = False
    """Every capital begins with it. It can be neither built nor destroyed."""

    @property
    def destructible(self) -> bool:
        return not (self.wonder or self.palace)


class NameLists(Entry, frozen=True, kw_only=True):
    factions: Annotated[tuple[str, ...], Meta(min_length=4)]
    ships: Names


class CaptainKind(Entry, frozen=True, kw_only=True):
    names: Names
    """Of the captains who have this bust."""
    order: str | None = None
    """What they may order once in each duel."""


class DeedKind(Entry, frozen=True, kw_only=True):
    """One for each of `deed.ACTS`."""

    name: str
    """As a reason for an attitude."""
    weight: Feeling
    """Added to the attitude of the faction to which it is done."""
    onlookers: Feeling = 0
    """Added to the attitudes of all others. Unless it is 0, everybody learns of the deed."""
    most: Amount
    """That all such deeds together count for."""
    rounds: Positive
    """In which it fades to nothing."""
    blow: Amount = 0
    """How much readier for peace it makes its victim, and how much less its doer."""


class Leader(Entry, frozen=True, kw_only=True):
    """The character of a faction that the computer plays. It changes no rule."""

    name: str
    way: str
    """Of playing, in a word."""
    about: str = ""
    bust: str
    """One of the captains'."""
    faction: Annotated[int, Meta(ge=1, le=4)] | None = None
    """The side that it leads, unless the match options say otherwise."""
    trade: Leaning = 100
    """How much it cares for cargoes and merchantmen, in percent of the usual."""
    raiding: Leaning = 100
    """The same for warships, and for attacks on rivals' ships."""
    conquest: Leaning = 100
    """The same for armies, and for rivals' towns."""
    building: Leaning = 100
    """The same for buildings."""
    grudge: Leaning = 100
    """The same for the wrongs that it has suffered."""
    wants: tuple[str, ...] = ()
    """The resources that it will buy."""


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
    troops: dict[str, TroopKind]
    technologies: dict[str, Technology]
    resources: dict[str, Resource]
    tasks: dict[str, TaskKind]
    contest: ContestTuning
    deeds: dict[str, DeedKind]
    leaders: Annotated[dict[str, Leader], Meta(min_length=1)]

    def hull(self, kind: str) -> Hull:
        return self.ships[kind] if kind in self.ships else self.wild[kind]

    def unit(self, kind: str) -> UnitKind:
        return self.troops[kind] if kind in self.troops else self.hull(kind)

    @property
    def items(self) -> tuple[str, ...]:
        """The id of every `item`, in the order in which a town offers them."""
        return (*self.troops, *self.ships, *self.buildings)

    def item(self, name: str) -> TroopKind | ShipKind | Building | None:
        """Whatever a town's queue can hold. No two of them have the same id."""
        return self.troops.get(name) or self.ships.get(name) or self.buildings.get(name)
