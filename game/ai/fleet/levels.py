"""The fleet AIs by the names of their levels."""

from functools import partial

from game.ai.fleet import admiral, at_random, strategist
from game.ai.fleet.temper import EASY, NORMAL
from game.ai.mind import Mind
from game.rules.fleet.battle import View
from game.rules.fleet.commands import Command

MINDS: dict[str, Mind[View, Command]] = {
    "random": at_random.decide,
    "easy": partial(admiral.decide, EASY),
    "normal": partial(admiral.decide, NORMAL),
    "hard": strategist.decide,
}
