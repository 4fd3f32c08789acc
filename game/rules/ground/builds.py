"""Which perks a hero may take next, and following a build."""

from msgspec.structs import replace

from game.rules.ground.catalogue import Catalogue, HeroBuild
from game.rules.ground.character import Character


def builds_of(catalogue: Catalogue, character: Character) -> dict[str, HeroBuild]:
    return {name: catalogue.builds[name] for name in catalogue.kind(character.kind).builds}


def steps_taken(build: HeroBuild, character: Character) -> int:
    return sum(perk in character.perks for perk in build.perks)


def next_perk(build: HeroBuild, character: Character) -> str:
    """Empty if the build is complete, and has nothing to offer afterwards."""
    return next((perk for perk in build.perks if perk not in character.perks), build.afterwards)


def leading_build(catalogue: Catalogue, character: Character) -> str:
    """The one that it has gone furthest in. Empty until it has begun one."""
    steps = {name: steps_taken(build, character) for name, build in builds_of(catalogue, character).items()}
    return max(steps, key=steps.__getitem__) if any(steps.values()) else ""


def perk_choices(catalogue: Catalogue, character: Character) -> tuple[str, ...]:
    """The next perk of each build, the class's own, and those that nobody claims."""
    kind, builds = catalogue.kind(character.kind), catalogue.builds.values()
    of_builds = {perk for build in builds for perk in (*build.perks, build.afterwards)}
    claimed = of_builds.union(*(one.perks for one in (catalogue.heroes | catalogue.enemies).values()))
    nexts = (next_perk(build, character) for build in builds_of(catalogue, character).values())
    in_order = {perk for build in builds for perk in build.perks}
    own = kind.perks or (perk for perk in catalogue.perks if perk not in in_order)
    unclaimed = (perk for perk in catalogue.perks if perk not in claimed)
    return tuple(dict.fromkeys(filter(None, (*nexts, *own, *unclaimed))))


def is_owed_a_perk(catalogue: Catalogue, character: Character) -> bool:
    """Whoever joins above the first level has a build still to choose."""
    return bool(catalogue.kind(character.kind).builds) and len(character.perks) < character.level - 1


def is_untried(character: Character) -> bool:
    """It has earned nothing yet, so that what was bought for it can still be changed."""
    return not character.experience and character.level == 1 + character.bought_levels


def with_bought_level(character: Character, perk: str) -> Character:
    levels = character.bought_levels + 1
    return replace(character, level=character.level + 1, perks=(*character.perks, perk), bought_levels=levels)


def without_bought_levels(character: Character) -> Character:
    """Of someone who is untried."""
    return replace(character, level=1, perks=(), bought_levels=0)


def as_veteran(catalogue: Catalogue, character: Character, build: str, levels: int) -> Character:
    """With so many levels bought along a build, as far as it and the levels go."""
    for _ in range(min(levels, catalogue.tuning.growth.top_level - character.level)):
        if perk := next_perk(catalogue.builds[build], character):
            character = with_bought_level(character, perk)
    return character
