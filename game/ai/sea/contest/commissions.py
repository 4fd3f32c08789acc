"""When to hire a privateer, and against whom."""

from game.ai.sea.outlook import Outlook
from game.rules.sea.commands import Commission
from game.rules.sea.diplomacy.relations import partners, rivals

_PURSES = 2
"""It hires one only with so many times the price to spare."""


def commission(outlook: Outlook) -> Commission | None:
    """Against the foremost of the rivals that have lanes, and are at war with it or ahead of it."""
    view, world = outlook.view, outlook.world
    tuning = world.catalogue.contest.privateer
    if not world.scenario.contested or not outlook.profile.wary or view.faction.letter:
        return None
    if (
        outlook.rounds_left < tuning.rounds
        or outlook.spare_gold * outlook.leaning("raiding") < 100 * _PURSES * tuning.price
    ):
        return None
    standing = {side: world.factions[side].standing for side in rivals(world, view.side)}
    prey = [
        side
        for side in standing
        if side not in partners(world, view.side)
        and any(town.lane for town in world.towns_of(side))
        and (world.at_war(view.side, side) or standing[side] > view.faction.standing)
    ]
    return Commission(max(prey, key=standing.__getitem__)) if prey else None
