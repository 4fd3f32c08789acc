"""How factions stand with each other, and what they may declare, offer or renounce."""

from game.rules.core.contract import WILD
from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.commands import Answer, DeclareWar, DiplomacyCommand, Propose, Renounce
from game.rules.sea.diplomacy.treaty import Treaty, deal, pact, peace
from game.rules.sea.world import View, World


def rivals(world: World, side: int) -> list[int]:
    """The other factions that are still in the game."""
    return [one.side for one in world.factions if one.side not in (WILD, side) and not one.out]


def partners(world: World, side: int) -> list[int]:
    """Those with which the side has a pact."""
    return [one.other(side) for one in world.treaties if one.kind == "pact" and side in one.sides]


def bought_by(world: World, side: int) -> set[str]:
    """The resources that deals bring to the side."""
    return {one.resource for one in world.treaties if one.kind == "deal" and one.sides[1] == side}


def check_war(world: World, side: int, victim: int | None) -> Refusal | None:
    """Neither the wild nor a free town is owed a declaration."""
    if not side or not victim or world.at_war(side, victim):
        return None
    return refusal("at_peace", side=victim, name=world.factions[victim].name)


def proposals(view: View, rival: int) -> dict[Treaty, Refusal | None]:
    """Peace, a pact, and a deal for each resource that either has."""
    return {one: _check_proposal(view.world, view.side, one) for one in terms(view.world, view.side, rival)}


def terms(world: World, side: int, rival: int) -> list[Treaty]:
    deals = [
        deal(seller, buyer, resource)
        for seller, buyer in ((rival, side), (side, rival))
        for resource in world.factions[seller].resources
    ]
    return [peace(side, rival), pact(side, rival), *deals]


def check_diplomacy(world: World, side: int, command: DiplomacyCommand) -> Refusal | None:
    match command:
        case DeclareWar(side=rival):
            if rival not in rivals(world, side):
                return refusal("no_such_faction")
            return refusal("at_war") if world.at_war(side, rival) else None
        case Propose(treaty=treaty):
            return _check_proposal(world, side, treaty)
        case Renounce(treaty=treaty):
            return None if treaty in world.treaties and side in treaty.sides else refusal("no_such_treaty")
        case Answer():
            return refusal("no_offer")


def _check_need(world: World, side: int, offer: Treaty) -> Refusal | None:
    """A rival whose supply misses one of its towns must ask for itself, since nobody else can know that."""
    buyer, resource = offer.sides[1], offer.resource
    if buyer == side:
        lacking = any(resource not in town.resources for town in world.towns_of(side))
        return None if lacking else refusal("supplied_already")
    has_it = resource in world.factions[buyer].resources or resource in bought_by(world, buyer)
    return refusal("they_have_it") if has_it else None


def _check_proposal(world: World, side: int, treaty: Treaty) -> Refusal | None:
    rival = treaty.other(side)
    if side not in treaty.sides or rival not in rivals(world, side):
        return refusal("no_such_faction")
    if treaty not in terms(world, side, rival):
        return refusal("no_supply" if treaty.kind == "deal" else "no_such_treaty")
    if world.at_war(side, rival) != (treaty.kind == "peace"):
        return refusal("not_at_war" if treaty.kind == "peace" else "at_war")
    if treaty in world.treaties:
        return refusal("already_agreed")
    if treaty.kind == "deal" and (why := _check_need(world, side, treaty)):
        return why
    return refusal("already_asked") if rival in world.factions[side].asked else None
