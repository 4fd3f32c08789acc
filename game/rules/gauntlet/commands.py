"""What can be done between duels."""

from msgspec import Struct

from game.rules.duel import commands as duel


class _Command(Struct, frozen=True, tag_field="type"):
    pass


class TakeCard(_Command, frozen=True, tag="TakeCard"):
    kind: str
    replacing: int | None = None
    """The place of the card that goes overboard, if the hold is full."""


class TakeRepair(_Command, frozen=True, tag="TakeRepair"):
    pass


class TakeSkill(_Command, frozen=True, tag="TakeSkill"):
    skill: str


class SailOn(_Command, frozen=True, tag="SailOn"):
    """Meet the foe that bars the way."""


Reward = TakeCard | TakeRepair | TakeSkill
Command = duel.Command | Reward | SailOn
