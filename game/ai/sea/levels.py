"""The chart's AIs by the names of their levels."""

from functools import partial

from game.ai.mind import Mind
from game.ai.sea import at_random, captain, wild
from game.ai.sea.temper import EASY, NORMAL
from game.rules.sea.commands import Command
from game.rules.sea.world import View

MINDS: dict[str, Mind[View, Command]] = {
    "random": at_random.decide,
    "easy": partial(captain.decide, captain.staff_of(EASY)),
    "normal": partial(captain.decide, captain.staff_of(NORMAL)),
    "hard": partial(captain.decide, captain.staff_of(NORMAL)),
    "wild": wild.decide,
}
