"""What a campaign changes in a ground map for one of its battles."""

from msgspec.structs import replace

from game.rules.campaign.script import FOE, PLAYER, BattlePlan
from game.rules.campaign.voyage import Route
from game.rules.ground.scenario import Placement, Scenario

_POINTS_FOR_ANY_PARTY = 9999


def staged(scenario: Scenario, plan: BattlePlan, route: Route | None) -> Scenario:
    """On a route a party is counted in heads, and nobody stays aboard for want of points."""
    if route:
        scenario = replace(scenario, party_points=_POINTS_FOR_ANY_PARTY, own_points={})
    if plan.leader:
        placements = tuple(_under(plan.leader, one) for one in scenario.placements)
        scenario = replace(scenario, placements=placements, objective="slay", goals={PLAYER: ()})
        # The map's own briefing tells of another objective.
        scenario = replace(scenario, briefing=plan.briefing[0].text if plan.briefing else "")
    return replace(scenario, alarmed=True) if plan.alarmed else scenario


def _under(leader: str, one: Placement) -> Placement:
    if one.side == FOE and one.name == leader:
        return replace(one, role="leader")
    return replace(one, role="guard") if one.side == FOE and one.role == "leader" else one
