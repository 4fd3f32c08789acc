"""Buying a fleet: what is on sale, the running totals, and why a purchase is refused."""

from collections.abc import Mapping

from msgspec import Struct

from game.rules.core.refusal import Refusal, refusal
from game.rules.fleet.battle import View
from game.rules.fleet.classes import BAYS, Bay
from game.rules.fleet.commanders import why_not_appoint
from game.rules.fleet.commands import Buy, BuyFleet, Purchase
from game.rules.fleet.register import Listing
from game.rules.fleet.room import Use


class Budget(Struct, frozen=True):
    """Only credits limit the whole. What exceeds the others waits in reserve."""

    credits: Use
    command_points: Use
    room: dict[Bay, Use]
    units: int


def on_sale(view: View) -> list[Listing]:
    """From the smallest class to the largest."""
    faction, roster = view.battle.factions[view.side], view.battle.scenario.roster
    listings = view.register.models.values()
    return [one for one in listings if one.faction == faction and (not roster or one.id in roster)]


def groups(listing: Listing, craft: int) -> list[int]:
    """The units that so many craft make: full groups, and one of what is left."""
    full, rest = divmod(craft, listing.rules.group)
    return [listing.rules.group] * full + ([rest] if rest else [])


def budget(view: View, fleet: Mapping[str, int] | None = None) -> Budget:
    """Of what has been bought, or of another list."""
    basket = view.battle.basket if fleet is None else fleet
    lines = [(view.register.models[model], craft) for model, craft in basket.items()]
    scenario = view.battle.scenario
    points = sum(len(groups(listing, craft)) * listing.command_points for listing, craft in lines)
    room = {
        bay: Use(
            sum(craft for listing, craft in lines if listing.rules.bay == bay),
            sum(craft * listing.room(bay) for listing, craft in lines),
        )
        for bay in BAYS
    }
    return Budget(
        Use(sum(listing.price * craft for listing, craft in lines), scenario.credits_of(view.side)),
        Use(points, scenario.command_points_of(view.side)),
        room,
        sum(len(groups(listing, craft)) for listing, craft in lines),
    )


def basket_after(view: View, purchase: Purchase) -> dict[str, int]:
    if isinstance(purchase, BuyFleet):
        return dict(purchase.fleet)
    basket = dict(view.battle.basket)
    change = purchase.count if isinstance(purchase, Buy) else -purchase.count
    basket[purchase.model] = basket.get(purchase.model, 0) + change
    return {model: craft for model, craft in basket.items() if craft}


def why_not_purchase(view: View, purchase: Purchase) -> Refusal | None:
    if (
        isinstance(purchase, BuyFleet)
        and purchase.commander
        and (why := why_not_appoint(view, purchase.commander))
    ):
        return why
    lines = purchase.fleet if isinstance(purchase, BuyFleet) else {purchase.model: purchase.count}
    offered = {listing.id for listing in on_sale(view)}
    for model, craft in lines.items():
        if model not in offered:
            return refusal("not_on_sale", model=model)
        if craft < 1:
            return refusal("bad_count", count=craft)
    basket, models = basket_after(view, purchase), view.register.models
    for model, craft in basket.items():
        if craft < 0:
            return refusal("not_bought", model=model)
    credits = view.battle.scenario.credits_of(view.side)
    if (cost := sum(models[model].price * craft for model, craft in basket.items())) > credits:
        spent = 0 if isinstance(purchase, BuyFleet) else budget(view).credits.used
        return refusal("too_few_credits", needed=cost - spent, free=credits - spent)
    return None


def why_not_a_fleet(view: View) -> Refusal | None:
    """Small craft cannot be in play without a ship, and nothing is paid for that could never be in play."""
    bought = view.battle.basket
    listings = [view.register.models[model] for model in bought]
    if not any(can_lead(view, listing) for listing in listings):
        return refusal("no_ship")
    room, points = budget(view).room, view.battle.scenario.command_points_of(view.side)
    for listing in listings:
        if listing.command_points > points:
            return refusal("beyond_command", model=listing.name, needed=listing.command_points, limit=points)
        craft, bay = max(groups(listing, bought[listing.id])), listing.rules.bay
        if bay and craft > room[bay].limit:
            return refusal("no_hangar", model=listing.name, needed=craft, limit=room[bay].limit)
    return None


def can_lead(view: View, listing: Listing) -> bool:
    return not listing.rules.bay and listing.command_points <= view.battle.scenario.command_points_of(
        view.side
    )
