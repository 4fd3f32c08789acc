"""What a faction's treasury gains and pays in a round."""

from typing import NamedTuple

from game.rules.sea.diplomacy.relations import war_cost_percent
from game.rules.sea.trade.port import income
from game.rules.sea.world import World


class Budget(NamedTuple):
    towns: int
    sales: int
    """Of resources, by deals."""
    purchases: int

    @property
    def net(self) -> int:
        return self.towns + self.sales - self.purchases


def taxes(world: World, side: int) -> int:
    """Less the cost of its wars."""
    gross = sum(income(world, town) for town in world.towns_of(side))
    return gross - gross * war_cost_percent(world, side) // 100


def budget(world: World, side: int) -> Budget:
    """From now until the side's next turn has begun. A deal that it could not pay for then lapses unpaid."""
    prices = {
        treaty: world.catalogue.resources[treaty.resource].price
        for treaty in world.treaties
        if treaty.kind == "deal"
    }
    towns, sales = taxes(world, side), sum(prices[one] for one in prices if one.sides[0] == side)
    purchases, purse = 0, world.factions[side].gold + towns + sales
    for treaty, price in prices.items():
        if treaty.sides[1] == side and purchases + price <= purse:
            purchases += price
    return Budget(towns, sales, purchases)
