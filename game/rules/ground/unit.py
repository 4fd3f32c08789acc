"""A character on its own, and the same character as a unit in a battle."""

from typing import Literal

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.ground.catalogue import Catalogue
from game.rules.ground.scenario import Role

Fate = Literal["fighting", "dead", "fled", "captured"]


class Character(Struct, frozen=True):
    """What outlasts a battle."""

    kind: str
    name: str
    weapon: str
    armour: str
    level: int = 1
    experience: int = 0
    perks: tuple[str, ...] = ()


class Build(Struct, frozen=True):
    """What kind, level and perks add up to. Nothing in a fight changes it."""

    hp: int
    stamina: int
    mana: int
    base: int
    strength: int


class Condition(Struct, frozen=True):
    name: str
    turns: int


class Unit(Struct, kw_only=True):
    """Every field holds an immutable value, so a shallow copy is a whole one."""

    id: int
    side: int
    character: Character
    build: Build
    in_party: bool = False
    role: Role = "attack"
    cell: Cell
    post: Cell
    """Where the map put it."""
    hp: int
    stamina: int
    mana: int
    pack: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()
    actions_spent: int = 0
    moved: bool = False
    moved_last_turn: bool = False
    guarding: bool = False
    fate: Fate = "fighting"
    kills: int = 0
    experience: int = 0
    """Earned in this battle."""

    @property
    def fighting(self) -> bool:
        return self.fate == "fighting"

    @property
    def exhausted(self) -> bool:
        return self.stamina == 0


def recruit(catalogue: Catalogue, kind: str, name: str = "", level: int = 1) -> Character:
    """A character of this kind with its usual gear."""
    entry = catalogue.kind(kind)
    return Character(kind, name or entry.name, entry.weapons[0], entry.armours[0], level)


def build_of(catalogue: Catalogue, character: Character) -> Build:
    kind = catalogue.kind(character.kind)
    perks = [catalogue.perks[name] for name in character.perks]
    return Build(
        hp=kind.hp + kind.hp_per_level * (character.level - 1) + sum(perk.hp for perk in perks),
        stamina=kind.stamina + sum(perk.stamina for perk in perks),
        mana=kind.mana + sum(perk.mana for perk in perks),
        base=kind.base + sum(perk.base for perk in perks),
        strength=kind.strength + sum(perk.strength for perk in perks),
    )


def fresh_unit(catalogue: Catalogue, character: Character, number: int, side: int, cell: Cell) -> Unit:
    build = build_of(catalogue, character)
    return Unit(
        id=number,
        side=side,
        character=character,
        build=build,
        cell=cell,
        post=cell,
        hp=build.hp,
        stamina=build.stamina,
        mana=build.mana,
        pack=catalogue.kind(character.kind).pack,
    )
