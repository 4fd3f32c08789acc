"""What happened between duels."""

from msgspec import Struct

from game.rules.duel import events as duel
from game.rules.gauntlet.commands import Reward


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class FoeMet(_Event, frozen=True, tag="FoeMet"):
    number: int


class FoeBeaten(_Event, frozen=True, tag="FoeBeaten"):
    number: int
    mended: int


class DrivenBack(_Event, frozen=True, tag="DrivenBack"):
    """The duel was lost or drawn."""

    defeats: int


class RewardTaken(_Event, frozen=True, tag="RewardTaken"):
    reward: Reward


Event = duel.Event | FoeMet | FoeBeaten | DrivenBack | RewardTaken
