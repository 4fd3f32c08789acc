"""The fleet AIs by the names of their levels."""

from functools import partial

from game.ai.fleet import at_random, greedy_policy, lookahead_policy
from game.ai.fleet.profile import EASY, NORMAL
from game.ai.policy import Policy
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Command

POLICIES: dict[str, Policy[View, Command]] = {
    "random": at_random.decide,
    "easy": partial(greedy_policy.decide, EASY),
    "normal": partial(greedy_policy.decide, NORMAL),
    "hard": lookahead_policy.decide,
}
