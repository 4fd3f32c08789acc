"""A sound mixed fleet, for someone who wants to start at once."""

from collections import Counter

from game.rules.core.dice import Dice
from game.rules.fleet.battle import View
from game.rules.fleet.classes import CLASSES, ShipClass
from game.rules.fleet.commands import BuyFleet
from game.rules.fleet.purchase import Budget, budget, can_lead, on_sale
from game.rules.fleet.register import Listing

_LINE_OF_BATTLE: tuple[tuple[ShipClass, ...], ...] = (
    ("frigate", "cruiser"),
    ("fighter",),
    ("fighter",),
    ("cruiser", "battleship", "tactical"),
    ("fighter",),
    ("frigate", "freighter"),
    ("fighter",),
    ("corvette",),
    ("frigate", "cruiser"),
    ("corvette", "shuttle", "freighter"),
)
_RESERVE: tuple[tuple[ShipClass, ...], ...] = (
    ("fighter",),
    ("frigate", "cruiser", "freighter"),
    ("fighter",),
    ("corvette", "shuttle", "freighter"),
)
_ALIKE = 3
"""So many squadrons of one model are bought before another, as only those can merge."""
_CRAFT_A_POINT = 4
"""A group that is short of craft costs its full command points, so it must have so many for each."""


def suggested_fleet(view: View, dice: Dice | None = None, among: list[Listing] | None = None) -> BuyFleet:
    """The same each time, unless dice are given to vary it. `among` narrows what is on sale."""
    dice = dice or Dice.seeded(1)
    offered = [one for one in among or on_sale(view) if one.rules.bay or can_lead(view, one)]
    fleet: Counter[str] = Counter()
    # First what can all be in play at once, and then a reserve with the change.
    for reserve, line in ((False, _LINE_OF_BATTLE), (True, _RESERVE), (True, _LINE_OF_BATTLE)):
        bought = True
        while bought:
            bought = False
            for classes in line:
                wanted, spent = [one for one in offered if one.ship_class in classes], budget(view, fleet)
                if fitting := [one for one in wanted if craft_that_fit(spent, one, reserve)]:
                    chosen = dice.pick([one for one in fitting if _suits(one, fleet)] or fitting)
                    fleet[chosen.id] += craft_that_fit(spent, chosen, reserve)
                    bought = True
    return BuyFleet(dict(fleet))


def _suits(listing: Listing, fleet: Counter[str]) -> bool:
    """A carrier comes first. Ships are best varied, and squadrons alike."""
    if listing.ship_class == "fighter":
        return fleet[listing.id] % (_ALIKE * listing.rules.group) > 0
    return listing.id not in fleet if fleet else listing.fighter_room > CLASSES["fighter"].group


def craft_that_fit(spent: Budget, listing: Listing, reserve: bool) -> int:
    """A whole unit or nothing; in the reserve, also a group that is short of craft."""
    craft = listing.rules.group
    affordable = min(craft, spent.credits.free // listing.price)
    room = spent.room[listing.rules.bay] if listing.rules.bay else None
    if reserve:
        commanded = listing.command_points <= spent.command_points.limit
        worthwhile = affordable >= min(craft, _CRAFT_A_POINT * listing.command_points)
        return affordable if commanded and worthwhile and (room is None or room.limit >= affordable) else 0
    fits = listing.command_points <= spent.command_points.free and (room is None or room.free >= craft)
    return craft if fits and affordable == craft else 0
