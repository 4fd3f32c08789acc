"""The ground AIs by the names of their levels."""

from functools import partial

from game.ai.ground import at_random, main_policy
from game.ai.ground.profile import EASY, HARD, NORMAL
from game.ai.policy import Policy
from game.rules.ground.battle import View
from game.rules.ground.commands import Command

POLICIES: dict[str, Policy[View, Command]] = {
    "random": at_random.decide,
    "easy": partial(main_policy.decide, EASY),
    "normal": partial(main_policy.decide, NORMAL),
    "hard": partial(main_policy.decide, HARD),
}
