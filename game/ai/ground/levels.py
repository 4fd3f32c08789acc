"""The ground AIs by the names of their levels."""

from game.ai.ground import at_random
from game.ai.mind import Mind
from game.rules.ground.battle import View
from game.rules.ground.commands import Command

MINDS: dict[str, Mind[View, Command]] = {"random": at_random.decide}
