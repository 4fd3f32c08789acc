"""Everything that data files define for ground battles. Each table is a file of the same name."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from game.rules.core.entry import Entry
from game.rules.ground.effects import Amount, Cells, Effect, Span
from game.rules.ground.sky import Light, Weather
from game.rules.ground.traits.vocabulary import Trait
from game.rules.ground.tuning import Blast, Positive, Tuning

Modifier = Annotated[int, Meta(ge=-10, le=10)]
ClassRate = Annotated[int, Meta(ge=1, le=3)]
Shape = Literal["disc", "ring", "cross", "line"]
Weight = Literal["light", "medium", "heavy"]
Worth = Annotated[int, Meta(ge=1, le=9999)]
"""In percent of a story's price for gear."""


def _check_passing(traits: tuple[Trait, ...]) -> None:
    if any(trait.inborn for trait in traits):
        raise ValueError('flying and do = "raise" last the whole battle; give them by a class, perk or gear')


class Power(Blast, frozen=True, kw_only=True):
    """A spell, a bomb or an item. One that targets an enemy is aimed, and rolls to hit."""

    name: str
    text: str = ""
    target: Literal["enemy", "friend", "cell"]
    range: Cells
    mana: Amount = 0
    stamina: Amount = 0
    """In place of what any attack costs. The exhausted cannot use what has some."""
    accuracy: Modifier = 0
    missile: str = ""
    needs_sight: bool = True
    marked: bool = False
    """Its cells are marked at once, and it lands on them when the enemy's turn ends."""
    shape: Shape = "disc"
    volley: bool = False
    """It is aimed at every enemy within range at once."""

    def __post_init__(self) -> None:
        if self.target != "cell" and self.radius:
            raise ValueError('only what has target = "cell" can have a radius')
        if self.marked and self.target != "cell":
            raise ValueError('only what has target = "cell" can be marked')
        if not self.marked and (self.shape != "disc" or self.volley):
            raise ValueError("only what has marked = true can have a shape, or be a volley")


class Handling(Power, frozen=True, kw_only=True):
    """What can be done with an obstacle by whoever stands beside it, once a turn."""

    target: Literal["enemy", "friend", "cell"] = "cell"
    range: Cells = 0
    """At 0 it works on the obstacle's own cell."""
    effects: tuple[Effect, ...] = ()
    burst: str = "dust"
    by_hand: bool = True
    """Or else only by a device that is linked to it."""
    leaves: str = ""
    """The obstacle that it turns into."""
    vanishes: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.target != "cell" and not self.range:
            raise ValueError('what is not aimed at a "cell" needs a range')
        if self.leaves and self.vanishes:
            raise ValueError("it cannot both vanish and leave something; remove one of the keys")


class Eruption(Power, frozen=True, kw_only=True):
    """What a terrain does by itself, as a marked attack on its own cell."""

    target: Literal["enemy", "friend", "cell"] = "cell"
    range: Cells = 0
    marked: bool = True
    every: Annotated[int, Meta(ge=2, le=99)] = 5
    """In turns, two to a round. With an odd number it falls after each side's turn by turns."""

    def __post_init__(self) -> None:
        if not self.marked or self.range or self.mana or self.volley or self.shape == "line":
            raise ValueError("an eruption is always marked, and has no range, mana, volley or line")
        super().__post_init__()


class Collapse(Power, frozen=True, kw_only=True):
    """How a house falls. Its effects strike whoever is on it or at its walls."""

    target: Literal["enemy", "friend", "cell"] = "cell"
    range: Cells = 0
    burst: str = "dust"
    into: str
    """The terrain that is left."""
    levels: Annotated[int, Meta(ge=1, le=4)] = 2

    def __post_init__(self) -> None:
        if self.range or self.radius or self.mana or self.marked:
            raise ValueError(
                "a house falls on its own cells and those beside it: it has no range, radius or mana"
            )
        super().__post_init__()


class Terrain(Entry, frozen=True, kw_only=True):
    name: str
    wade: bool = False
    deep: bool = False
    water: bool = False
    """Freezes, floods craters and puts out fire."""
    burns: bool = False
    unbreakable: bool = False
    shelter: Amount = 0
    """Percent added to the cell's defence against shells."""
    traits: tuple[Trait, ...] = ()
    """Of whoever stands in it."""
    slick: bool = False
    """A push or pull does not run out on it."""
    breaks_into: str = ""
    """The terrain that a blast leaves, or whoever ends a turn on it."""
    bears: tuple[Weight, ...] = ()
    """The weights of armour that do not break it."""
    freezes_into: str = ""
    erupts: Eruption | None = None
    collapses: Collapse | None = None
    light: Light | None = None

    def __post_init__(self) -> None:
        _check_passing(self.traits)
        if any(trait.aura for trait in self.traits):
            raise ValueError("a terrain's trait cannot have an aura")
        if self.collapses and (
            self.erupts or self.breaks_into or self.unbreakable or self.deep or self.water
        ):
            raise ValueError("what collapses cannot also erupt, give way, or be unbreakable, deep or water")
        if self.bears and not self.breaks_into:
            raise ValueError("bears means nothing without breaks_into; add that, or remove it")


class ObstacleKind(Entry, frozen=True, kw_only=True):
    name: str
    hp: Positive
    shape: Literal["tall", "low", "deck"]
    """Tall ones block sight, low ones give cover, and a deck is walked on."""
    frail: bool = False
    """Weapons can break it, as well as spells and bombs."""
    burns: bool = False
    unbreakable: bool = False
    blast: Blast | None = None
    """Goes off when it breaks."""
    use: Handling | None = None
    """Makes it a device."""
    light: Light | None = None


class ConditionKind(Entry, frozen=True, kw_only=True):
    name: str
    text: str = ""
    damage: Amount = 0
    """At the start of each of the bearer's turns, whatever its armour."""
    armour: Amount = 0
    roots: bool = False
    picture: str = ""
    spells: tuple[str, ...] = ()
    withholds: tuple[str, ...] = ()
    """Spells that its bearer cannot cast meanwhile."""
    traits: tuple[Trait, ...] = ()

    def __post_init__(self) -> None:
        _check_passing(self.traits)


class WeaponType(Entry, frozen=True, kw_only=True):
    name: str
    accuracy: Modifier
    missile: str = ""
    """The picture of what it shoots. A type without one fights in melee."""


class Weapon(Entry, frozen=True, kw_only=True):
    name: str
    text: str = ""
    type: str
    accuracy: Modifier = 0
    damage: Span
    range: Annotated[int, Meta(ge=1, le=16)] = 1
    effects: tuple[Effect, ...] = ()
    """On a hit, after the damage."""
    rare: bool = False
    """Sold to every class that carries a weapon of its type."""
    worth: Worth = 100
    traits: tuple[Trait, ...] = ()


class Armour(Entry, frozen=True, kw_only=True):
    name: str
    weight: Weight
    value: Amount
    construction: Modifier = 0
    worth: Worth = 100
    traits: tuple[Trait, ...] = ()


class Trinket(Entry, frozen=True, kw_only=True):
    """A character wears one at most."""

    name: str
    text: str = ""
    worth: Worth = 100
    spells: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()


class Perk(Entry, frozen=True, kw_only=True):
    """One of the choices on gaining a level."""

    name: str
    text: str = ""
    base: Amount = 0
    hp: Amount = 0
    stamina: Amount = 0
    mana: Amount = 0
    strength: Amount = 0
    spells: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    """Bombs and items that it adds for every battle."""
    traits: tuple[Trait, ...] = ()


class HeroBuild(Entry, frozen=True, kw_only=True):
    """One way for a class to grow."""

    name: str
    text: str = ""
    perks: Annotated[tuple[str, ...], Meta(min_length=1, max_length=6)]
    """Each is taken once, in this order."""
    afterwards: str = ""
    """The perk that it offers at every level once it is complete."""
    gear: tuple[str, ...] = ()
    """What suits it."""

    def __post_init__(self) -> None:
        if len(set(self.perks)) < len(self.perks):
            raise ValueError("a build's perks are taken once each; remove the one that is named twice")


class Kind(Entry, frozen=True, kw_only=True):
    """A hero class or a kind of enemy."""

    name: str
    text: str = ""
    points: Positive
    hp: Positive
    hp_per_level: Amount
    stamina: Positive
    mana: Amount = 0
    actions: Annotated[int, Meta(ge=2, le=3)] = 2
    speed: Annotated[int, Meta(ge=1, le=16)]
    base: Annotated[int, Meta(ge=0, le=100)]
    dexterity: Annotated[int, Meta(ge=0, le=15)]
    strength: Amount = 0
    attack_rate: ClassRate
    dodge_rate: ClassRate
    flies: bool = False
    uses_devices: bool = True
    fearless: bool = False
    """It fights on when its side breaks."""
    boss: bool = False
    """It makes an entrance. No rule asks."""
    weapons: Annotated[tuple[str, ...], Meta(min_length=1)]
    """What it may carry; the first unless the player chooses."""
    armours: Annotated[tuple[str, ...], Meta(min_length=1)]
    spells: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    """Bombs and items, each named once for every one carried."""
    perks: tuple[str, ...] = ()
    builds: Annotated[tuple[str, ...], Meta(max_length=4)] = ()
    names: tuple[str, ...] = ()
    """What characters of this class are called."""
    traits: tuple[Trait, ...] = ()


Carrier = Kind | Perk | Weapon | Armour | Trinket | ConditionKind | Terrain


class Catalogue(Entry, frozen=True, kw_only=True):
    tuning: Tuning
    terrains: dict[str, Terrain]
    obstacles: dict[str, ObstacleKind]
    weathers: dict[str, Weather]
    conditions: dict[str, ConditionKind]
    weapon_types: dict[str, WeaponType]
    weapons: dict[str, Weapon]
    armours: dict[str, Armour]
    trinkets: dict[str, Trinket]
    spells: dict[str, Power]
    bombs: dict[str, Power]
    items: dict[str, Power]
    perks: dict[str, Perk]
    builds: dict[str, HeroBuild]
    heroes: dict[str, Kind]
    enemies: dict[str, Kind]

    def kind(self, name: str) -> Kind:
        """Heroes and enemies share one set of names."""
        return self.heroes.get(name) or self.enemies[name]

    def power(self, name: str) -> Power:
        """Spells, bombs, items, devices and terrains that erupt or collapse share one set of names."""
        known = self.spells.get(name) or self.bombs.get(name) or self.handling(name)
        return known or self.eruption(name) or self.collapse(name) or self.items[name]

    def collapse(self, name: str) -> Collapse | None:
        """That of the terrain of that name, if it is a house."""
        terrain = self.terrains.get(name)
        return terrain.collapses if terrain else None

    def eruption(self, name: str) -> Eruption | None:
        """That of the terrain of that name, if it has one."""
        terrain = self.terrains.get(name)
        return terrain.erupts if terrain else None

    def handling(self, name: str) -> Handling | None:
        """The use of the device of that name, if it is one."""
        kind = self.obstacles.get(name)
        return kind.use if kind else None

    def carriers(self) -> Iterator[Carrier]:
        """Everything that can have traits."""
        gear = (self.weapons, self.armours, self.trinkets)
        for table in (self.heroes, self.enemies, self.perks, *gear, self.conditions, self.terrains):
            yield from table.values()
