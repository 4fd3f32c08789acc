"""Diplomacy: which treaties are worth having, and when to ask for them."""

from collections.abc import Iterator

from game.ai.sea.campaign import Campaign
from game.rules.sea.chart import steps
from game.rules.sea.commands import Command, DeclareWar, Propose
from game.rules.sea.diplomacy.relations import proposals, rivals
from game.rules.sea.diplomacy.treaty import Treaty

_PATIENCE = 6
"""Rounds between offers, so that a rival who declines is not pestered."""
_DEAL_ROUNDS = 20
"""It buys a resource only with the gold for so many rounds."""
_SIEGE_STEPS = 3
_STRIKING_STEPS = 5


def declarations(campaign: Campaign) -> Iterator[Command]:
    """It shows its hand only when a force is about to reach the town that it wants."""
    view, target = campaign.view, campaign.target
    if not target or not target.side or view.world.at_war(view.side, target.side):
        return
    near = [troop for troop in campaign.field_army if steps(troop.cell, target.cell) <= _STRIKING_STEPS]
    afield = [troop for troop in campaign.soldiers(near) if not view.world.town_at(troop.cell)]
    if afield or campaign.is_a_force(near):
        yield DeclareWar(target.side)


def offers(campaign: Campaign) -> Iterator[Command]:
    view = campaign.view
    if (view.world.round + view.side) % _PATIENCE:
        return
    for rival in rivals(view.world, view.side):
        if rival not in view.faction.asked:
            for treaty, why in proposals(view, rival).items():
                selling = treaty.kind == "deal" and treaty.sides[0] == view.side
                if not why and not selling and welcomes(campaign, treaty):
                    yield Propose(treaty)


def welcomes(campaign: Campaign, treaty: Treaty) -> bool:
    world, side = campaign.view.world, campaign.view.side
    rival, target = treaty.other(side), campaign.target
    coveted = campaign.conquers and (target is None or target.side == rival)
    match treaty.kind:
        case "peace":
            return not coveted or _losing_to(campaign, rival)
        case "pact":
            # Only one side can hold every capital, and a partner's wars would become its own.
            entangled = any(rival in war for war in world.wars)
            third_party = len(rivals(world, side)) > 1
            return third_party and world.scenario.objective != "capitals" and not coveted and not entangled
    return not coveted if treaty.sides[0] == side else _needs(campaign, treaty.resource)


def _losing_to(campaign: Campaign, rival: int) -> bool:
    """Its soldiers at the gates outnumber all of ours."""
    invaders = [
        foe
        for foe in campaign.soldiers(campaign.enemies)
        if foe.side == rival and any(steps(foe.cell, town.cell) <= _SIEGE_STEPS for town in campaign.towns)
    ]
    return len(invaders) > len(campaign.soldiers(campaign.view.army))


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
