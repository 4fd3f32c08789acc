"""What standing in a free port is worth in gold, so that trade and errands can be weighed with it."""

from msgspec.structs import replace

from game.rules.sea.contest.contracts import contract_of, reward_for
from game.rules.sea.contest.records import Contract
from game.rules.sea.contest.standing import is_courted, standing_needed
from game.rules.sea.towns.town import Town
from game.rules.sea.world import View

_ROUND_OF_A_PORT = 40
"""What a small port's gold and production are worth in each round."""
_CUSHION = 40
"""Added to the standing that is lacking, or the last few points would seem worth any price."""
_WAIT = 4
"""Rounds that it is likely to take before a port pays anything."""
_SURPLUS = 3
"""Crates over a delivery's, among which its reward is shared, as a ship loads more than is asked."""


def port_worth(view: View) -> int:
    scenario, goal = view.world.scenario, view.world.catalogue.tuning.goal
    rounds = max(0, scenario.round_limit - view.world.round - _WAIT)
    if scenario.objective == "gold":
        return _ROUND_OF_A_PORT * rounds // 2
    return _ROUND_OF_A_PORT * rounds + goal.points_per_port * goal.gold_per_point


def standing_worth(view: View, town: Town, points: int) -> int:
    """The nearer the port is to joining, the more. So a side finishes with one before it courts the next."""
    if not is_courted(view.world, town):
        return 0
    lacking = standing_needed(view.world, town, view.side) - town.standing.get(view.side, 0)
    return port_worth(view) * points // (lacking + _CUSHION) if lacking > 0 else 0


def contract_worth(view: View, contract: Contract) -> int:
    reward, town = reward_for(view.world, contract.kind), view.world.town(contract.town)
    return reward.gold + (standing_worth(view, town, reward.standing) if town else 0)


def with_premiums(view: View, town: Town) -> Town:
    """The port as if it paid in gold for the standing and the reward that a sale would earn."""
    world = view.world
    if not is_courted(world, town):
        return town
    contest = world.catalogue.contest
    premiums = dict.fromkeys(town.imports, standing_worth(view, town, contest.free_port.crate))
    if (contract := contract_of(world, town)) and contract.good in premiums:
        premiums[contract.good] += contract_worth(view, contract) // (contest.contract.crates + _SURPLUS)
    raised = {
        good: replace(town.market[good], usual=town.market[good].usual + more)
        for good, more in premiums.items()
    }
    return replace(town, market=town.market | raised)
