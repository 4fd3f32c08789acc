"""What `hard` buys: of many fleets drawn by lot, the strongest against what the enemy's faction can bring."""

from collections import Counter
from collections.abc import Callable, Mapping

from msgspec import structs

from game.ai.fleet.matchups import strength
from game.ai.fleet.profile import LevelProfile
from game.ai.policy import Thinking
from game.rules.core.dice import Dice
from game.rules.fleet.battle import View
from game.rules.fleet.classes import BAYS
from game.rules.fleet.purchase import can_lead, groups, on_sale
from game.rules.fleet.register import Listing
from game.rules.fleet.scenario import opponent
from game.rules.fleet.suggestion import craft_that_fit, suggested_fleet

_DRAWS = 10
"""Of each kind: by the usual line of battle, and to a taste."""
_IN_RESERVE = 0.6
"""What a unit keeps of its worth if it must wait for command points or a hangar."""
_PONDEROUS = 0.85
"""What such a ship keeps: neither goals nor enemies wait for it."""
_HOLDING = 0.15
"""What a ship adds for each goal that it can stand on, as a share of the average unit's worth."""
_SCREEN, _MERGING = 0.25, 0.15
"""What a squadron gains by being one of the first interceptors, and by having another to merge with."""
_SCREENS = 2


def purchase(view: View, dice: Dice, profile: LevelProfile) -> Thinking[dict[str, int]]:
    across, offered = structs.replace(view, side=opponent(view.side)), _offered(view)
    rival = [(one, 1 / one.price) for one in _offered(across)]
    worths = {}
    for listing in offered:
        yield
        worths[listing.id] = strength(view.register.tuning, profile, listing, rival)
    fleets = []
    for _ in range(_DRAWS):
        fleets += [suggested_fleet(view, dice).fleet, (yield from _drawn(view, dice, offered))]
    return max(fleets, key=lambda fleet: _merit(view, profile, fleet, worths))


def fitness(view: View, profile: LevelProfile) -> Callable[[Listing], float]:
    """What one craft of a model is worth against the enemies in sight."""

    def worth(listing: Listing) -> float:
        enemies = [(view.listing(one), one.craft) for one in view.battle.on_board(opponent(view.side))]
        return strength(view.register.tuning, profile, listing, enemies) if enemies else listing.price

    return worth


def _offered(view: View) -> list[Listing]:
    return [one for one in on_sale(view) if one.rules.bay or can_lead(view, one)]


def _drawn(view: View, dice: Dice, offered: list[Listing]) -> Thinking[dict[str, int]]:
    """A fleet to a taste drawn by lot: first what can all be in play, and then a reserve."""
    taste = {one.id: dice.roll(1, 10) ** 3 for one in offered}
    fleet: Counter[str] = Counter()
    for reserve in (False, True):
        while fitting := [one for one in offered if craft_that_fit(view, fleet, one, reserve)]:
            lot = dice.roll(1, sum(taste[one.id] for one in fitting))
            chosen = next(one for one in fitting if (lot := lot - taste[one.id]) <= 0)
            fleet[chosen.id] += craft_that_fit(view, fleet, chosen, reserve)
            yield
    return dict(fleet)


def _merit(view: View, profile: LevelProfile, fleet: Mapping[str, int], worths: Mapping[str, float]) -> float:
    """The fleet is in the order of its purchase, so what comes first is in play first."""
    scenario, listings = view.battle.scenario, [view.register.models[model] for model in fleet]
    room = {bay: sum(one.room(bay) * fleet[one.id] for one in listings) for bay in BAYS}
    units = [(listing, craft) for listing in listings for craft in groups(listing, fleet[listing.id])]
    units.sort(key=lambda unit: -unit[0].price * unit[1] / unit[0].command_points)
    points, total, ships, squadrons = scenario.command_points_of(view.side), 0.0, 0, 0
    for listing, craft in units:
        worth, bay = (
            worths[listing.id] * craft * (_PONDEROUS if listing.rules.ponderous else 1),
            listing.rules.bay,
        )
        if listing.ship_class == "fighter":
            worth *= 1 + _MERGING * (profile.merges and fleet[listing.id] > listing.rules.group)
            worth *= 1 + _SCREEN * (profile.intercepts and squadrons < _SCREENS)
            squadrons += 1
        if listing.command_points > points or (bay and craft > room[bay]):
            total += worth * _IN_RESERVE
            continue
        points, total, ships = points - listing.command_points, total + worth, ships + (not bay)
        if bay:
            room[bay] -= craft
    return total * (1 + _HOLDING * min(ships, len(scenario.goals)) / max(1, len(units)))
