"""The ground AIs by the names of their levels."""

from functools import partial

from game.ai.ground import at_random, captain
from game.ai.ground.temper import EASY, HARD, NORMAL
from game.ai.mind import Mind
from game.rules.ground.battle import View
from game.rules.ground.commands import Command

MINDS: dict[str, Mind[View, Command]] = {
    "random": at_random.decide,
    "easy": partial(captain.decide, EASY),
    "normal": partial(captain.decide, NORMAL),
    "hard": partial(captain.decide, HARD),
}
