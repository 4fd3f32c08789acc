"""When each item of a town's queue will be ready, if nothing changes."""

from game.rules.sea.production import check_item, cost_of
from game.rules.sea.town import Town
from game.rules.sea.world import World
from game.rules.sea.yields import yields_of


def schedule(world: World, town: Town) -> list[int | None]:
    """In turns from now. None for an item that is stalled, and for all behind it."""
    production, stock, turns = yields_of(world, town).production, town.stock, 0
    ready: list[int | None] = []
    for place, item in enumerate(town.queue):
        if not production or check_item(world, town, item, town.queue[:place]):
            break
        cost = cost_of(world.catalogue, item)
        taken = max(1, -((stock - cost) // production))
        turns, stock = turns + taken, min(stock + taken * production - cost, production)
        ready.append(turns)
    return ready + [None] * (len(town.queue) - len(ready))
