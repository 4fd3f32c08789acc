"""The record of deeds. It is all the memory that a leader has, so the AI needs none of its own."""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.sea.diplomacy.deed import Act, Deed
from game.rules.sea.world import World


def record_deed(world: World, act: Act, by: int, to: int | None, count: int = 1) -> None:
    """Both sides learn of it. What is done to the wild or to a free port counts only if others mind it."""
    if by in (WILD, to) or count < 1 or not (to or world.catalogue.deeds[act].onlookers):
        return
    deed = Deed(act, by, to or WILD, world.round, count)
    same = next((one for one in world.deeds if replace(one, count=count) == deed), None)
    others = (one for one in world.deeds if one is not same)
    # Sorted, so that a view does not tell what came between two deeds.
    deeds = (*others, replace(deed, count=count + same.count) if same else deed)
    world.deeds = tuple(sorted(deeds, key=lambda one: (one.round, one.by, one.to, one.act)))


def forget_old_deeds(world: World) -> None:
    kinds = world.catalogue.deeds
    world.deeds = tuple(one for one in world.deeds if world.round - one.round < kinds[one.act].rounds)


def deeds_known_to(world: World, side: int) -> tuple[Deed, ...]:
    kinds = world.catalogue.deeds
    return tuple([one for one in world.deeds if one.by == side or one.to == side or kinds[one.act].onlookers])


def faded(world: World, deed: Deed, weight: int) -> int:
    """In hundredths. It falls evenly to nothing over the deed's rounds."""
    rounds = world.catalogue.deeds[deed.act].rounds
    return 100 * weight * deed.count * (rounds - world.round + deed.round) // rounds
