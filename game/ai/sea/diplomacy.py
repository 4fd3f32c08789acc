"""Diplomacy: when to declare war, and what to offer or demand. Answers are the leader's, by the rules."""

from collections.abc import Iterator

from game.ai.sea.campaign import Campaign
from game.rules.sea.chart import steps
from game.rules.sea.commands import Answer, Command, DeclareWar, Propose
from game.rules.sea.diplomacy.attitude import is_hostile, soldiers_on_land_of
from game.rules.sea.diplomacy.relations import breaks_its_word, rivals, terms
from game.rules.sea.diplomacy.treaty import Price, Treaty, pact, peace, tribute
from game.rules.sea.diplomacy.willingness import willingness
from game.rules.sea.legality import check
from game.rules.sea.world import View

_PATIENCE = 4
"""Rounds between offers, so that a rival who declines is not pestered."""
_DEAL_ROUNDS = 20
"""It buys a resource only with the gold for so many rounds."""
_STRIKING_STEPS = 5
_FIRST_DEMAND = 10
"""The round from which a bully asks for tribute."""
_TRIBUTE_PER_ROUND = 20
"""What it asks grows with the game."""
_BULLY = 120
"""The leaning to conquest or raiding from which a leader makes demands."""
_SQUADRON = 2
"""Warships that it needs to make war at sea."""


def answer(view: View, treaty: Treaty) -> Answer:
    return Answer(willingness(view.world, view.side, treaty) >= 0 and not check(view, Answer(accept=True)))


def declarations(campaign: Campaign) -> Iterator[Command]:
    """On a rival that it can hurt and has cause to. A bully first gives it the chance to pay."""
    view, world = campaign.view, campaign.view.world
    for rival in rivals(world, view.side):
        if world.at_war(view.side, rival):
            continue
        leading = campaign.front_runner == rival
        if breaks_its_word(world, view.side, rival) and not leading:
            continue
        if _about_to_strike(campaign, rival):
            if not leading and (demand := _demand(campaign, rival)):
                yield Propose(demand)
            yield DeclareWar(rival)
        elif _can_harry(campaign, rival) and (leading or _would_avenge(campaign, rival)):
            yield DeclareWar(rival)


def offers(campaign: Campaign) -> Iterator[Command]:
    view = campaign.view
    if (view.world.round + view.side) % _PATIENCE:
        return
    for rival in rivals(view.world, view.side):
        if rival not in view.faction.asked:
            yield from (Propose(treaty) for treaty in _wishes(campaign, rival) if treaty)


def _wishes(campaign: Campaign, rival: int) -> Iterator[Treaty | None]:
    view, world, target = campaign.view, campaign.view.world, campaign.target
    coveted = target is not None and target.side == rival
    if world.at_war(view.side, rival):
        if not (target and coveted and campaign.besieges(target)):
            yield _peace_terms(view, rival)
        return
    if soldiers_on_land_of(world, view.side, rival):
        yield _gift(view, rival)
    alliance = pact(view.side, rival)
    if not coveted and all(willingness(world, side, alliance) >= 0 for side in alliance.sides):
        yield alliance
    for treaty in terms(world, view.side, rival):
        if treaty.kind == "deal" and treaty.sides[1] == view.side and _needs(campaign, treaty.resource):
            yield treaty
    if _can_harry(campaign, rival) and not campaign.has_enemies:
        yield _demand(campaign, rival)


def _peace_terms(view: View, rival: int) -> Treaty | None:
    """The loser pays. They meet halfway, and a winner who wants too much gets half of what peace is worth."""
    world, plain = view.world, peace(view.side, rival)
    ours, theirs = willingness(world, view.side, plain), willingness(world, rival, plain)
    if ours < 0 and ours + theirs < 0:
        return None
    favours = (ours - theirs) // 2 if ours + theirs >= 0 else ours // 2
    gold = min(view.faction.gold, favours * world.catalogue.tuning.diplomacy.gold_per_favour)
    if not gold or (gold > 0 and theirs >= 0):
        return plain
    return peace(view.side, rival, Price(view.side, gold) if gold > 0 else Price(rival, -gold))


def _gift(view: View, rival: int) -> Treaty | None:
    """A truce at the rival's price, if that is worth paying."""
    world, rate = view.world, view.world.catalogue.tuning.diplomacy.gold_per_favour
    gold = -willingness(world, rival, tribute(view.side, rival, Price(view.side))) * rate
    paid = tribute(view.side, rival, Price(view.side, gold))
    return paid if gold > 0 and willingness(world, view.side, paid) >= 0 else None


def _demand(campaign: Campaign, rival: int) -> Treaty | None:
    """None while its last one is remembered, or where no gold would make up for the town."""
    view, world, leader = campaign.view, campaign.view.world, campaign.leader
    made = any((one.act, one.by, one.to) == ("demand_made", view.side, rival) for one in world.deeds)
    if made or max(leader.conquest, leader.raiding) < _BULLY or world.round < _FIRST_DEMAND:
        return None
    demand = tribute(view.side, rival, Price(rival, _TRIBUTE_PER_ROUND * world.round))
    return demand if willingness(world, view.side, demand) >= 0 else None


def _about_to_strike(campaign: Campaign, rival: int) -> bool:
    """It shows its hand only when a force is about to reach the town that it wants."""
    world, target = campaign.view.world, campaign.target
    if not target or target.side != rival:
        return False
    near = [troop for troop in campaign.field_army if steps(troop.cell, target.cell) <= _STRIKING_STEPS]
    return campaign.is_a_force(near) or any(not world.town_at(one.cell) for one in campaign.soldiers(near))


def _can_harry(campaign: Campaign, rival: int) -> bool:
    """With a squadron, or with one warship and an army to follow it."""
    arms = len(campaign.warships) + (bool(campaign.warships) and campaign.is_a_force(campaign.field_army))
    return arms >= _SQUADRON and bool(campaign.view.world.towns_of(rival))


def _would_avenge(campaign: Campaign, rival: int) -> bool:
    """One war at a time."""
    return not campaign.has_enemies and is_hostile(campaign.view.world, campaign.view.side, rival)


def _needs(campaign: Campaign, resource: str) -> bool:
    """Whether it would let the towns make a troop that they know how to, for a war in view."""
    catalogue, faction = campaign.view.world.catalogue, campaign.view.faction
    useful = any(
        kind.needs.resources == (resource,) and kind.needs.technology in (None, *faction.technologies)
        for kind in catalogue.troops.values()
    )
    lacking = not any(resource in town.resources for town in campaign.towns)
    affordable = faction.gold >= _DEAL_ROUNDS * catalogue.resources[resource].price
    return useful and lacking and affordable and campaign.target is not None
