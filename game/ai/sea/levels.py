"""The chart's AIs by the names of their levels."""

from functools import partial

from game.ai.policy import Policy
from game.ai.sea import at_random, economy, main_policy, rehearsal, wild
from game.ai.sea.invasion import Invasion
from game.ai.sea.profile import EASY, HARD, NORMAL
from game.rules.sea.commands import Command
from game.rules.sea.world import View

ADMIRALTY = main_policy.Staff(HARD, Invasion, rehearsal.assaults, economy.estate)

POLICIES: dict[str, Policy[View, Command]] = {
    "random": at_random.decide,
    "easy": partial(main_policy.decide, main_policy.staff_of(EASY)),
    "normal": partial(main_policy.decide, main_policy.staff_of(NORMAL)),
    "hard": partial(main_policy.decide, ADMIRALTY),
    "wild": wild.decide,
}
