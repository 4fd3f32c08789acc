"""The chart's AIs by the names of their levels."""

from functools import partial

from game.ai.mind import Mind
from game.ai.sea import at_random, captain, rehearsal, steward, wild
from game.ai.sea.invasion import Invasion
from game.ai.sea.temper import EASY, HARD, NORMAL
from game.rules.sea.commands import Command
from game.rules.sea.world import View

ADMIRALTY = captain.Staff(HARD, Invasion, rehearsal.assaults, steward.estate)

MINDS: dict[str, Mind[View, Command]] = {
    "random": at_random.decide,
    "easy": partial(captain.decide, captain.staff_of(EASY)),
    "normal": partial(captain.decide, captain.staff_of(NORMAL)),
    "hard": partial(captain.decide, ADMIRALTY),
    "wild": wild.decide,
}
