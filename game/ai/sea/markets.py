"""The ports among which a ship trades, with their prices as it expects to find them."""

from functools import cached_property

from game.ai.sea.contest.courting import with_premiums
from game.rules.sea.towns.town import Town
from game.rules.sea.trade.market import bidding, expected
from game.rules.sea.world import Sighting, View


class Markets:
    def __init__(self, view: View, sightings: list[Sighting]) -> None:
        self._view, self._sightings = view, sightings
        self._tuning = view.world.catalogue.tuning.market
        self._bids: dict[str, list[tuple[int, Town]]] = {}

    @cached_property
    def towns(self) -> list[Town]:
        now = self._view.world.round
        drifted = (expected(self._tuning, seen.town, now - seen.round) for seen in self._sightings)
        return [with_premiums(self._view, town) for town in drifted]

    def bids(self, good: str) -> list[tuple[int, Town]]:
        """What the next crate fetches in each port, the best first."""
        if good not in self._bids:
            bids = [(bidding(self._tuning, town.market[good]), town) for town in self.towns]
            self._bids[good] = sorted(bids, key=lambda bid: -bid[0])
        return self._bids[good]
