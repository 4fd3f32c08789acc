"""How each faction has fared, round by round. It is a faction's own secret until the game is over."""

from game.rules.sea.world import Fortunes, World


def strength(world: World, side: int) -> int:
    """What its ships and troops would cost."""
    return sum(entry.price for unit in world.units_of(side) if (entry := world.catalogue.item(unit.kind)))


def note_fortunes(world: World) -> None:
    """As each round begins, and as the game ends."""
    for side in world.scenario.sides:
        faction, towns = world.factions[side], len(world.towns_of(side))
        number = world.round - (world.outcome is None)
        earlier = (one for one in faction.history if one.round < number)
        faction.history = (
            *earlier,
            Fortunes(number, faction.gold, towns, strength(world, side), faction.standing),
        )
