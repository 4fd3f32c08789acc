"""The fleet AIs by the names of their levels."""

from functools import partial

from game.ai.fleet import admiral, at_random
from game.ai.fleet.profile import EASY, HARD, NORMAL
from game.ai.policy import Policy
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Command

POLICIES: dict[str, Policy[View, Command]] = {
    "random": at_random.decide,
    "easy": partial(admiral.decide, EASY),
    "normal": partial(admiral.decide, NORMAL),
    "hard": partial(admiral.decide, HARD),
}
