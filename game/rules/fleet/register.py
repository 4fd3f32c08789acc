"""The catalogue as a player may read it: `view.register`.

Each sealed number is a `RatedRange`: a rating of 1 to 5 for its class, and the range that the rating stands
for. When the catalogue is open the range closes on the number itself, so that one code serves both.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from game.rules.fleet.catalogue import Catalogue, Commander, Faction, Model, Weapon, Yardstick
from game.rules.fleet.classes import CLASSES, WEAPON_KINDS, Bay, ClassRules, ShipClass, Slot, WeaponKind
from game.rules.fleet.tuning import RATINGS, Tuning

_PUBLIC = (
    "name",
    "faction",
    "ship_class",
    "lore",
    "price",
    "command_points",
    "fighter_room",
    "shuttle_room",
    "projectors",
)


class Range(Struct, frozen=True, array_like=True):
    least: int
    most: int

    @property
    def middle(self) -> int:
        return (self.least + self.most) // 2

    def __contains__(self, number: int) -> bool:
        return self.least <= number <= self.most


class RatedRange(Range, frozen=True):
    rating: int
    """0 for shields that a model does not have."""


class ListedWeapon(Struct, frozen=True):
    slot: Slot
    damage: RatedRange
    salvos: int
    """0 for a gun, which never runs out."""
    unlisted: bool
    """It was a secret, until this side brought it to battle or saw it fire."""

    @property
    def attack(self) -> int:
        return self.slot[0]

    @property
    def kind(self) -> WeaponKind:
        return self.slot[1]


class Listing(Struct, frozen=True, kw_only=True, cache_hash=True):
    """One model's page."""

    id: str
    name: str
    faction: str
    ship_class: ShipClass
    rules: ClassRules
    lore: str
    price: int
    command_points: int
    fighter_room: int
    shuttle_room: int
    projectors: int
    shields: RatedRange
    hull: RatedRange
    agility: RatedRange
    weapons: tuple[ListedWeapon, ...]
    """In the order in which they fire."""

    @property
    def life(self) -> Range:
        """Of one craft: what it can take, allowing for the shots that it dodges."""
        return Range(
            (self.shields.least + self.hull.least) * 100 // (100 - self.agility.least),
            (self.shields.most + self.hull.most) * 100 // (100 - self.agility.most),
        )

    def room(self, bay: Bay) -> int:
        return self.fighter_room if bay == "fighters" else self.shuttle_room

    def weapon(self, slot: Slot) -> ListedWeapon | None:
        return next((weapon for weapon in self.weapons if weapon.slot == slot), None)


class Register(Struct, frozen=True):
    sealed: bool
    tuning: Tuning
    yardsticks: dict[str, Yardstick]
    factions: dict[str, Faction]
    models: dict[str, Listing]
    """From the smallest class to the largest, and within a class from the cheapest."""
    commanders: dict[str, Commander] = {}


def register_of(catalogue: Catalogue, sealed: bool = True, known: frozenset[str] = frozenset()) -> Register:
    """`known` are the models whose unlisted weapons are no secret."""
    return _register(_Same(catalogue), sealed, known)


def catalogue_like(register: Register) -> Catalogue:
    """One that would be listed just so, with each sealed number in the middle of its range."""
    models = {
        name: Model(
            **{field: getattr(listing, field) for field in _PUBLIC},
            shields=listing.shields.middle,
            hull=listing.hull.middle,
            agility=listing.agility.middle,
            weapons=tuple(map(_weapon_like, listing.weapons)),
        )
        for name, listing in register.models.items()
    }
    return Catalogue(register.tuning, register.yardsticks, register.factions, models, register.commanders)


def unratable(catalogue: Catalogue, model: Model) -> Iterator[tuple[str, int, Range]]:
    """Each number that no rating covers: its key, its value, and what the ratings do cover."""
    tuning, yardstick = catalogue.tuning, catalogue.yardsticks[model.ship_class]
    numbers = [
        ("hull", model.hull, _steps(tuning, yardstick.hull)),
        ("agility", model.agility, tuning.ratings.agility),
    ]
    if model.shields:
        numbers.append(("shields", model.shields, _steps(tuning, yardstick.shields)))
    for at, weapon in enumerate(model.weapons):
        steps = _steps(tuning, yardstick.of_weapon(weapon.slot))
        numbers.append((f"weapons[{at}].damage", weapon.damage, steps))
    for key, number, steps in numbers:
        if number not in (covered := Range(steps[0], steps[-1] - 1)):
            yield key, number, covered


class _Same:
    """Lets a catalogue, which holds dicts, be the key of a cache."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def __hash__(self) -> int:
        return id(self.catalogue)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.catalogue is self.catalogue


@lru_cache(maxsize=64)
def _register(same: _Same, sealed: bool, known: frozenset[str]) -> Register:
    catalogue = same.catalogue
    listings = [_listing(same, name, sealed, name in known) for name in catalogue.models]
    listings.sort(key=lambda listing: (listing.rules.rank, listing.price, listing.id))
    models = {listing.id: listing for listing in listings}
    return Register(
        sealed, catalogue.tuning, catalogue.yardsticks, catalogue.factions, models, catalogue.commanders
    )


@lru_cache(maxsize=512)
def _listing(same: _Same, name: str, sealed: bool, known: bool) -> Listing:
    """Registers share their listings, so that caches find them without comparing."""
    catalogue = same.catalogue
    tuning, model = catalogue.tuning, catalogue.models[name]
    yardstick = catalogue.yardsticks[model.ship_class]

    def rated(number: int, usual: int) -> RatedRange:
        return _figure(number, _steps(tuning, usual), sealed) if number else RatedRange(0, 0, 0)

    weapons = [
        ListedWeapon(one.slot, rated(one.damage, yardstick.of_weapon(one.slot)), one.salvos, one.unlisted)
        for one in sorted(model.weapons, key=lambda one: (WEAPON_KINDS.index(one.kind), one.attack))
        if known or not (sealed and one.unlisted)
    ]
    return Listing(
        **{field: getattr(model, field) for field in _PUBLIC},
        id=name,
        rules=CLASSES[model.ship_class],
        shields=rated(model.shields, yardstick.shields),
        hull=rated(model.hull, yardstick.hull),
        agility=_figure(model.agility, tuning.ratings.agility, sealed),
        weapons=tuple(weapons),
    )


def _steps(tuning: Tuning, usual: int) -> Sequence[int]:
    return [max(1, usual * percent // 100) for percent in tuning.ratings.percent_of_yardstick]


def _figure(number: int, steps: Sequence[int], sealed: bool) -> RatedRange:
    rating = max(1, min(RATINGS, bisect_right(steps, number)))
    return (
        RatedRange(steps[rating - 1], steps[rating] - 1, rating)
        if sealed
        else RatedRange(number, number, rating)
    )


def _weapon_like(listed: ListedWeapon) -> Weapon:
    return Weapon(
        attack=listed.attack,
        kind=listed.kind,
        damage=listed.damage.middle,
        salvos=listed.salvos,
        unlisted=listed.unlisted,
    )
