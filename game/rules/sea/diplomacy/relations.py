"""How factions stand with each other, and what they may declare, offer or renounce."""

from msgspec.structs import replace

from game.rules.core.contract import WILD
from game.rules.core.refusal import Refusal, refusal
from game.rules.sea.commands import Answer, DeclareWar, DiplomacyCommand, Propose, Renounce
from game.rules.sea.diplomacy.treaty import Declaration, Price, Treaty, Truce, deal, pact, pair, peace
from game.rules.sea.world import World


def rivals(world: World, side: int) -> list[int]:
    """The other factions that are still in the game."""
    return [one.side for one in world.factions if one.side not in (WILD, side) and not one.out]


def partners(world: World, side: int) -> list[int]:
    """Those with which the side has a pact."""
    return [one.other(side) for one in world.treaties if one.kind == "pact" and side in one.sides]


def bought_by(world: World, side: int) -> set[str]:
    """The resources that deals and the prices of truces bring to the side."""
    bought = {one.resource for one in world.treaties if one.kind == "deal" and one.sides[1] == side}
    for truce in world.truces:
        if side in truce.sides and (price := truce.price) and price.payer != side:
            bought |= {price.resource} & set(world.factions[price.payer].resources)
    return bought


def truce_between(world: World, one: int, other: int) -> Truce | None:
    return next((truce for truce in world.truces if truce.sides == pair(one, other)), None)


def declaration_of(world: World, one: int, other: int) -> Declaration | None:
    return next((war for war in world.declarations if {war.by, war.on} == {one, other}), None)


def breaks_its_word(world: World, side: int, rival: int) -> bool:
    """Whether it would, by declaring war."""
    return truce_between(world, side, rival) is not None or rival in partners(world, side)


def rounds_until_talks(world: World, side: int, rival: int) -> int:
    """A war that was declared has a least length."""
    declared = declaration_of(world, side, rival)
    least = world.catalogue.tuning.diplomacy.least_war_rounds
    return max(0, declared.round + least - world.round) if declared else 0


def war_cost_percent(world: World, side: int) -> int:
    """Of its taxes. A war that the chart begins with is free, unless a story says otherwise."""
    tuning = world.catalogue.tuning.diplomacy
    costs = (
        tuning.aggressor_percent if war.by == side and not war.bound else tuning.defender_percent
        for war in world.declarations
        if side in (war.by, war.on)
    )
    return min(100, sum(costs) + world.scenario.war_costs.get(side, 0))


def check_war(world: World, side: int, victim: int | None) -> Refusal | None:
    """Neither the wild nor a free town is owed a declaration."""
    if not side or not victim or world.at_war(side, victim):
        return None
    return refusal("at_peace", side=victim, name=world.factions[victim].name)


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


def check_answer(world: World, side: int, answer: Answer) -> Refusal | None:
    """Whoever asked a price could not know whether the side has it."""
    price = world.offer.price if world.offer and answer.accept else None
    return _check_price(world, side, price) if price and price.payer == side else None


def _check_price(world: World, side: int, price: Price) -> Refusal | None:
    payer = world.factions[price.payer]
    if price.gold < 0 or price == Price(price.payer):
        return refusal("bad_quantity")
    if price.payer == side and price.gold > payer.gold:
        return refusal("too_dear", price=price.gold, gold=payer.gold)
    if price.resource and price.resource not in payer.resources:
        return refusal("no_supply")
    if price.town is None:
        return None
    town = world.town(price.town)
    if town is None or town.side != price.payer:
        return refusal("not_theirs_to_give")
    last = price.payer == side and len(world.towns_of(side)) == 1
    return refusal("never_ceded") if town.capital or last else None


def _check_truce(world: World, side: int, treaty: Treaty) -> Refusal | None:
    rival, price = treaty.other(side), treaty.price
    if rounds := rounds_until_talks(world, side, rival):
        return refusal("war_too_young", turns=rounds)
    if truce_between(world, side, rival):
        return refusal("truce_binds")
    return _check_price(world, side, price) if price else None


def _well_formed(world: World, side: int, treaty: Treaty) -> bool:
    rival, price = treaty.other(side), treaty.price
    if price is None:
        return treaty in terms(world, side, rival)
    plain = replace(treaty, kind="peace", price=None)
    return treaty.kind in ("peace", "tribute") and plain == peace(side, rival) and price.payer in treaty.sides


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
    if not _well_formed(world, side, treaty):
        return refusal("no_supply" if treaty.kind == "deal" and not treaty.price else "no_such_treaty")
    if world.at_war(side, rival) != (treaty.kind == "peace"):
        return refusal("not_at_war" if treaty.kind == "peace" else "at_war")
    if treaty in world.treaties:
        return refusal("already_agreed")
    if treaty.kind == "deal" and (why := _check_need(world, side, treaty)):
        return why
    if treaty.kind in ("peace", "tribute") and (why := _check_truce(world, side, treaty)):
        return why
    return refusal("already_asked") if rival in world.factions[side].asked else None
