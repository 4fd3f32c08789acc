"""What a captain works out once for each decision."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.ai.sea.campaign import FIGHTING_POWER, Campaign
from game.ai.sea.markets import Markets
from game.ai.sea.nearest import PORTS_WEIGHED, nearest
from game.ai.sea.odds import odds_of
from game.ai.sea.profile import LevelProfile
from game.rules.core.grid import Cell
from game.rules.duel.estimate import Odds
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.towns.yields import yields_of
from game.rules.sea.world import Sighting, View, World

SHIP_ROUNDS = 16
"""A ship bought with fewer rounds left does not pay for itself."""
LAST_CALL = 2
"""Rounds before the end, from which every cargo is sold and none bought."""
_LAST_INVESTMENT = 7
"""Rounds before the end, after which nothing that is bought pays for itself."""


@dataclass(frozen=True)
class Outlook:
    profile: LevelProfile
    view: View
    campaign: Campaign

    @classmethod
    def of(cls, campaign: Campaign) -> "Outlook":
        return cls(campaign.profile, campaign.view, campaign)

    @property
    def world(self) -> World:
        return self.view.world

    @property
    def rounds_left(self) -> int:
        return self.world.scenario.round_limit - self.world.round

    def odds(self, ship: Ship, foe: Ship) -> Odds:
        if (ship.id, foe.id) not in self._odds:
            self._odds[ship.id, foe.id] = odds_of(self.profile, self.world, ship, foe)
        return self._odds[ship.id, foe.id]

    @cached_property
    def _odds(self) -> dict[tuple[int, int], Odds]:
        return {}

    @cached_property
    def open_ports(self) -> list[Sighting]:
        return [seen for seen in self.view.faction.sightings if seen.town.open_to(self.view.side)]

    def markets(self, ship: Ship) -> Markets:
        """Those that are near enough to be weighed."""
        place = ship.cell if len(self.open_ports) > PORTS_WEIGHED else None
        if place not in self._markets:
            near = nearest(self.open_ports, ship.cell, lambda seen: seen.town.cell)
            self._markets[place] = Markets(self.view, near)
        return self._markets[place]

    @cached_property
    def _markets(self) -> dict[Cell | None, Markets]:
        return {}

    @cached_property
    def industry(self) -> list[tuple[Town, int]]:
        """Each of its towns, with its production."""
        return [(town, yields_of(self.world, town).production) for town in self.campaign.towns]

    @property
    def studying(self) -> bool:
        early = self.campaign.conquers and 2 * self.world.round < self.world.scenario.round_limit
        return (
            early and bool(self.campaign.towns) and len(self.view.faction.technologies) < self.profile.studies
        )

    @property
    def at_war(self) -> bool:
        """Whether the goal is won by arms."""
        return self.world.scenario.objective in ("capitals", "slay")

    @cached_property
    def spare_gold(self) -> int:
        """The free gold, less what is being saved for a merchantman."""
        ships, fleet = self.world.catalogue.ships, self.campaign.fleet
        holds = sum(ships[ship.kind].hold for ship in fleet)
        growing = len(fleet) < self.profile.most_ships and self.rounds_left >= SHIP_ROUNDS
        if (
            self.at_war
            or not growing
            or 100 * holds >= self.profile.holds * self.leaning("trade")
            or len(self.open_ports) < 2
        ):
            return self.free_gold
        return self.free_gold - max((kind.hold, kind.price) for kind in ships.values())[1]

    @cached_property
    def free_gold(self) -> int:
        """What may be spent on things that last. A race for gold leaves little time for them."""
        scenario, gold = self.world.scenario, self.view.faction.gold
        hoarding = scenario.objective == "gold" or self.world.catalogue.tuning.goal.treasury_percent == 100
        if not self.at_war and hoarding and self.rounds_left < _LAST_INVESTMENT:
            return 0
        leading = max(gold, *(faction.standing for faction in self.world.factions))
        if scenario.objective == "gold" and (
            3 * leading > scenario.gold or 3 * self.world.round > scenario.round_limit
        ):
            return 0
        traders = sum(not self.is_warship(ship) for ship in self.campaign.fleet)
        return gold - self.profile.reserve * traders * (self.rounds_left > LAST_CALL + 1)

    @property
    def point(self) -> int:
        """What a point of renown is worth, in gold."""
        worth = self.world.catalogue.tuning.goal.gold_per_point
        return {"points": worth, "gold": 0}.get(self.world.scenario.objective, worth // 2)

    def leaning(self, way: Literal["trade", "raiding", "conquest", "building"]) -> int:
        """Its leader's, in percent."""
        return int(getattr(self.campaign.leader, way))

    def is_warship(self, ship: Ship) -> bool:
        return self.world.catalogue.hull(ship.kind).power >= FIGHTING_POWER
