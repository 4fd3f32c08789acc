"""A character as a unit in a battle."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from game.rules.core.grid import Cell
from game.rules.ground.catalogue import Catalogue, Power
from game.rules.ground.character import Character as Character
from game.rules.ground.scenario import Role
from game.rules.ground.traits.index import index_of
from game.rules.ground.traits.vocabulary import Raise

Fate = Literal["fighting", "dead", "fled", "captured"]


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
    used: tuple[str, ...] = ()
    """The keys of the traits that it has used up for the battle."""
    used_this_turn: tuple[str, ...] = ()
    summoner: int | None = None

    @property
    def fighting(self) -> bool:
        return self.fate == "fighting"

    @property
    def exhausted(self) -> bool:
        return self.stamina == 0

    def affords(self, power: Power) -> bool:
        """Its last breath pays for any effort."""
        return power.mana <= self.mana and not (power.stamina and self.exhausted)


def recruit(catalogue: Catalogue, kind: str, name: str = "", level: int = 1) -> Character:
    """A character of this kind with its usual gear."""
    entry = catalogue.kind(kind)
    return Character(kind, name or entry.name, entry.weapons[0], entry.armours[0], level)


def build_of(catalogue: Catalogue, character: Character) -> Build:
    kind = catalogue.kind(character.kind)
    raised = Counter[str]()
    for one in index_of(catalogue).characters[character].own.get("always", ()):
        for step in one.trait.then:
            if isinstance(step, Raise):
                raised[step.what] += step.by
    return Build(
        hp=kind.hp + kind.hp_per_level * (character.level - 1) + raised["hp"],
        stamina=kind.stamina + raised["stamina"],
        mana=kind.mana + raised["mana"],
        base=kind.base + sum(catalogue.perks[name].base for name in character.perks),
        strength=kind.strength + raised["strength"],
    )


def flies(catalogue: Catalogue, character: Character) -> bool:
    return "flying" in index_of(catalogue).characters[character].own


def gaits_among(catalogue: Catalogue, units: list[Unit]) -> set[bool]:
    """Whether they fly: one answer, or both."""
    characters = index_of(catalogue).characters
    return {"flying" in characters[unit.character].own for unit in units}


def kind_flies(catalogue: Catalogue, kind: str) -> bool:
    """With its usual gear."""
    return flies(catalogue, recruit(catalogue, kind))


def spells_of(catalogue: Catalogue, character: Character) -> tuple[str, ...]:
    """Those of its class, and those that its perks and its trinket grant."""
    spells = own = catalogue.kind(character.kind).spells
    for perk in character.perks:
        spells += catalogue.perks[perk].spells
    if character.trinket:
        spells += catalogue.trinkets[character.trinket].spells
    return spells if spells is own else tuple(dict.fromkeys(spells))


def supplies_of(catalogue: Catalogue, character: Character) -> list[str]:
    """The bombs and items among its finds."""
    return [name for name in character.finds if name in catalogue.bombs or name in catalogue.items]


def full_pack(catalogue: Catalogue, character: Character) -> tuple[str, ...]:
    """All that it carries into a battle."""
    from_perks = (name for perk in character.perks for name in catalogue.perks[perk].pack)
    return (*catalogue.kind(character.kind).pack, *from_perks, *supplies_of(catalogue, character))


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
        pack=full_pack(catalogue, character),
    )
