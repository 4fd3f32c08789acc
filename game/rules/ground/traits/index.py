"""Every trait of a catalogue, filed under the questions that it answers."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.rules.ground.catalogue import Carrier, Catalogue, ConditionKind, Kind, Perk
from game.rules.ground.character import Character
from game.rules.ground.effects import Sap, Span
from game.rules.ground.terrain.field import Field
from game.rules.ground.traits.vocabulary import (
    ATTACKERS_TERMS,
    DEFENDERS_TERMS,
    Be,
    Change,
    Raise,
    Resist,
    Trait,
)

ANY = "any"
DEALING, TAKING = "dealing", "taking"
"""Whatever a hit may set off in the attacker, and in the target, is filed under these too."""
PLACED = "placed"
"""So is whatever has a test or comes from the ground or a neighbour."""

_AFTER_A_HIT = dict.fromkeys(("hit", "critical", "kill", "cast"), DEALING)
_AFTER_A_HIT |= dict.fromkeys(("struck", "wounded", "death"), TAKING)
_MOST_CHARACTERS = 2000


class Borne(NamedTuple):
    key: str
    """The same for as long as the catalogue is, so that a save can say what has been used up."""
    name: str
    trait: Trait


Filed = dict[str, tuple[Borne, ...]]
"""By moment; what holds always, by its term or state."""


class Bundle(NamedTuple):
    own: Filed
    lent: Filed
    """Its auras."""


def traits_of(carrier: Carrier) -> tuple[Trait, ...]:
    """With those for which a key of its own is shorthand."""
    return (*_shorthand(carrier), *carrier.traits)


def _shorthand(carrier: Carrier) -> Iterator[Trait]:
    match carrier:
        case Kind(flies=True):
            yield Trait(then=(Be("flying"),))
        case ConditionKind():
            if carrier.damage:
                yield Trait(when="turn_start", then=(Sap(Span(carrier.damage, carrier.damage)),))
            if carrier.armour:
                yield Trait(then=(Change("armour", carrier.armour),))
            if carrier.roots:
                yield Trait(then=(Be("rooted"),))
        case Perk():
            gains = (Raise(what, getattr(carrier, what)) for what in ("hp", "stamina", "mana", "strength"))
            yield from (Trait(then=(gain,)) for gain in gains if gain.by)


def carriers_of(catalogue: Catalogue, character: Character) -> list[tuple[str, Carrier]]:
    """Each with its table and id."""
    return [
        (f"kinds/{character.kind}", catalogue.kind(character.kind)),
        (f"weapons/{character.weapon}", catalogue.weapons[character.weapon]),
        (f"armours/{character.armour}", catalogue.armours[character.armour]),
        *((f"trinkets/{name}", catalogue.trinkets[name]) for name in (character.trinket,) if name),
        *((f"perks/{name}", catalogue.perks[name]) for name in character.perks),
    ]


def _questions(trait: Trait) -> set[str]:
    found = {ANY, trait.when, _AFTER_A_HIT.get(trait.when, trait.when)}
    for step in trait.then if trait.when == "always" else ():
        if isinstance(step, Change):
            found |= {step.what, *["attacking"] * (step.what in ATTACKERS_TERMS)}
            found |= {*["defending"] * (step.what in DEFENDERS_TERMS)}
        elif isinstance(step, Be):
            found.add(step.what)
        elif isinstance(step, Resist):
            found.add("resist")
    return found


def _bundle(carriers: Iterable[tuple[str, Carrier]], *, placed: bool = False) -> Bundle:
    bundle = Bundle({}, {})
    for place, carrier in carriers:
        for number, trait in enumerate(traits_of(carrier)):
            borne = Borne(f"{place}/{number}", trait.name or carrier.name, trait)
            filed = bundle.lent if trait.aura else bundle.own
            for question in _questions(trait) | {*[PLACED] * bool(placed or trait.tests or trait.aura)}:
                filed[question] = (*filed.get(question, ()), borne)
    return bundle


class _Characters(dict[Character, Bundle]):
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def __missing__(self, character: Character) -> Bundle:
        if len(self) > _MOST_CHARACTERS:
            self.clear()
        bundle = self[character] = _bundle(carriers_of(self._catalogue, character))
        return bundle


class Index:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.characters = _Characters(catalogue)
        self.conditions = {k: _bundle([(f"conditions/{k}", one)]) for k, one in catalogue.conditions.items()}
        self.terrains = {
            name: _bundle([(f"terrains/{name}", terrain)], placed=True).own
            for name, terrain in catalogue.terrains.items()
        }
        everything = _bundle(("", carrier) for carrier in catalogue.carriers())
        self.underfoot = frozenset(question for filed in self.terrains.values() for question in filed)
        self.lent = frozenset(everything.lent)
        self.asked = frozenset(everything.own) | self.lent | self.underfoot
        """The questions that any trait answers. The rest need no search."""
        self.lent_by_conditions = any(bundle.lent for bundle in self.conditions.values())
        self._latest_field: tuple[Field, bool] | None = None
        self._latest_cast: tuple[list[Character], list[int]] = [], []

    def lenders(self, cast: list[Character]) -> list[int]:
        """The places of those that have an aura. A battle asks this of the same cast again and again."""
        if cast != self._latest_cast[0]:
            self._latest_cast = cast, [at for at, one in enumerate(cast) if self.characters[one].lent]
        return self._latest_cast[1]

    def any_underfoot(self, field: Field) -> bool:
        """Some of the field's terrain has traits."""
        if not self.underfoot:
            return False
        if not self._latest_field or self._latest_field[0] is not field:
            self._latest_field = field, any(map(self.terrains.get, {plot.terrain for plot in field.plots}))
        return self._latest_field[1]


recent: deque[Index] = deque(maxlen=4)
"""The one last asked for comes first."""


def index_of(catalogue: Catalogue) -> Index:
    # Found by identity: a catalogue cannot be hashed.
    if not recent or recent[0].catalogue is not catalogue:
        known = next((one for one in recent if one.catalogue is catalogue), None)
        if known:
            recent.remove(known)
        recent.appendleft(known or Index(catalogue))
    return recent[0]
