"""Prices. For the port's screen: `asking`, `bidding`, `cost`, `proceeds`, `most_affordable`, `expected`.

A port never asks less than its usual price and always pays less than that, so no dealing in one port
makes money, whatever others have done to its market and however long one waits.
"""

from msgspec.structs import replace

from game.rules.sea.towns.town import Stall, Town
from game.rules.sea.tuning import MarketTuning


def asking(tuning: MarketTuning, stall: Stall, after: int = 0) -> int:
    """What the next crate costs, once `after` more have been bought."""
    return stall.usual * (100 + tuning.step_percent * (stall.bought + after)) // 100


def bidding(tuning: MarketTuning, stall: Stall, after: int = 0) -> int:
    """What the next crate fetches, once `after` more have been sold."""
    return stall.usual * (100 - tuning.spread_percent) // (100 + tuning.step_percent * (stall.sold + after))


def cost(tuning: MarketTuning, stall: Stall, crates: int) -> int:
    return sum(asking(tuning, stall, after) for after in range(crates))


def proceeds(tuning: MarketTuning, stall: Stall, crates: int) -> int:
    return sum(bidding(tuning, stall, after) for after in range(crates))


def most_affordable(tuning: MarketTuning, stall: Stall, gold: int, room: int) -> int:
    for crates in range(room):
        gold -= asking(tuning, stall, crates)
        if gold < 0:
            return crates
    return room


def expected(tuning: MarketTuning, town: Town, rounds: int) -> Town:
    """The town once its prices have drifted back for so many rounds, if nobody trades there."""
    disturbed = {good: stall for good, stall in town.market.items() if stall.bought or stall.sold}
    if not disturbed or not rounds:
        return town
    kept = 100 - tuning.drift_percent
    drifted = {good: _drifted(stall, kept, rounds) for good, stall in disturbed.items()}
    return replace(town, market=town.market | drifted)


def _drifted(stall: Stall, kept_percent: int, rounds: int) -> Stall:
    bought, sold = stall.bought, stall.sold
    for _ in range(rounds):
        bought, sold = bought * kept_percent // 100, sold * kept_percent // 100
    return Stall(stall.usual, bought, sold)
