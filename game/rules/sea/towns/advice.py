"""What a town with nothing to do had best make, for a player who would rather not choose."""

from game.rules.sea.commands import Produce
from game.rules.sea.towns.production import buildable
from game.rules.sea.towns.town import Town
from game.rules.sea.towns.yields import yields_of
from game.rules.sea.world import World


def advised(world: World, town: Town) -> str | None:
    """A garrison first, then the cheapest building that makes it prosper, then its strongest gun."""
    possible = [item for item, why in buildable(world, town).items() if not why]
    troops = {name: kind for name, kind in world.catalogue.troops.items() if name in possible}
    if troops and not any(world.catalogue.troops[troop.kind].attack for troop in world.troops_at(town.cell)):
        return max(troops, key=lambda name: (troops[name].defence, -troops[name].price))
    growing = yields_of(world, town).food > 0 and town.citizens < world.catalogue.tuning.town.most_citizens
    prices = {
        name: building.price
        for name, building in world.catalogue.buildings.items()
        if name in possible
        and not building.wonder
        and (building.income or building.production_percent or (building.food_kept_percent and growing))
    }
    if prices:
        return min(prices, key=prices.__getitem__)
    return max(troops, key=lambda name: troops[name].guns.strength * troops[name].guns.rate, default=None)


def advised_orders(world: World, side: int) -> list[Produce]:
    """For every town whose queue has run out."""
    idle = (town for town in world.towns_of(side) if not town.queue and not town.minting)
    return [Produce(town.id, (item,) if (item := advised(world, town)) else ()) for town in idle]
