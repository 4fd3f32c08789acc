"""What to sell, and what a call at a port is worth in trade."""

from game.ai.sea.markets import Markets
from game.ai.sea.outlook import LAST_CALL, Outlook
from game.rules.sea.chart import steps
from game.rules.sea.sailing.rigging import room_aboard
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.goods import Shipment, best_cargo
from game.rules.sea.trade.market import asking, bidding

_FAIR_PERCENT = 68
"""Of the best price known anywhere. Below it, a crate stays aboard."""
_OUTLETS = 3


def crates_to_sell(outlook: Outlook, ship: Ship, town: Town, good: str) -> tuple[int, int]:
    """How many, and for how much."""
    tuning, stall = outlook.world.catalogue.tuning.market, town.market[good]
    closing = outlook.rounds_left <= LAST_CALL
    if not town.trading or (stall.bought and not closing):
        return 0, 0
    least = 0 if closing else outlook.markets(ship).bids(good)[0][0] * _FAIR_PERCENT // 100
    prices = [price for sold in range(ship.cargo[good]) if (price := bidding(tuning, stall, sold)) >= least]
    return len(prices), sum(prices)


def takings(outlook: Outlook, ship: Ship, town: Town) -> int:
    return sum(crates_to_sell(outlook, ship, town, good)[1] for good in ship.cargo)


def shipment(outlook: Outlook, ship: Ship, here: Town, there: Town) -> Shipment:
    catalogue = outlook.world.catalogue
    if outlook.rounds_left <= LAST_CALL + 1 or not set(here.exports) & set(there.imports):
        return Shipment({}, 0)
    room, gold = room_aboard(catalogue, ship), outlook.view.faction.gold
    return best_cargo(catalogue.tuning.market, here, there, room, gold, ship.cargo)


def onward_trade(outlook: Outlook, markets: Markets, town: Town, hold: int, gold: int) -> tuple[int, int]:
    """Roughly, the profit and the steps of the best voyage out of a port."""
    tuning, best = outlook.world.catalogue.tuning.market, (0, 0)
    for good in town.exports:
        ask = asking(tuning, town.market[good])
        for bid, outlet in markets.bids(good)[:_OUTLETS]:
            slope = max(1, (ask + bid) * tuning.step_percent // 125)
            crates = max(0, min(hold, gold // ask, (bid - ask) // slope))
            profit, distance = crates * (bid - ask - slope * crates // 2), steps(town.cell, outlet.cell)
            if profit * (best[1] + 8) > best[0] * (distance + 8):
                best = profit, distance
    return best
