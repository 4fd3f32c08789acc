"""The vocabulary from which spells, bombs, items and weapons' tricks are built."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from game.rules.core.entry import Entry

Amount = Annotated[int, Meta(ge=0, le=9999)]
Cells = Annotated[int, Meta(ge=0, le=16)]
FOR_GOOD = 99
"""In rounds: longer than any battle."""
Rounds = Annotated[int, Meta(ge=1, le=FOR_GOOD)]
Radius = Annotated[int, Meta(ge=1, le=16)]

Whom = Literal["self", "other"]
Reserve = Literal["hp", "stamina", "mana"]


class Span(Entry, frozen=True, array_like=True):
    least: Amount
    most: Amount

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError(f"the range [{self.least}, {self.most}] must give the smaller number first")


class Step(Entry, frozen=True, kw_only=True, tag_field="do"):
    """One thing that a spell or a trait does."""

    on: Whom | None = None
    """The user or bearer, or else the target or other party."""


class Damage(Step, frozen=True, tag="damage"):
    """Hurts units, less their armour, and wears down obstacles."""

    amount: Span


class Shatter(Step, frozen=True, tag="shatter"):
    """Further damage to obstacles alone."""

    amount: Amount


class Restore(Step, frozen=True, tag="restore"):
    amount: Span
    what: Reserve = "hp"
    user: bool = False
    """Goes to whoever used it, instead of the target."""


class Afflict(Step, frozen=True, tag="afflict"):
    condition: str
    rounds: Rounds


class Cure(Step, frozen=True, tag="cure"):
    condition: str


class Push(Step, frozen=True, tag="push"):
    """Away from the middle of the area; whoever is in the middle, away from the user."""

    cells: Cells


class Pull(Step, frozen=True, tag="pull"):
    """Towards the user."""

    cells: Cells


class Crater(Step, frozen=True, tag="crater"):
    """Lowers the ground by a level, this far from the middle."""

    radius: Cells = 0


class Ignite(Step, frozen=True, tag="ignite"):
    pass


class Freeze(Step, frozen=True, tag="freeze"):
    """Ices water over and puts out fires."""


class Flood(Step, frozen=True, tag="flood"):
    """Turns dry ground into this terrain, and puts out its fire."""

    terrain: str


class Sap(Step, frozen=True, tag="drain"):
    """Takes something away, whatever the armour."""

    amount: Span
    what: Literal["hp", "stamina"] = "hp"


class ActAgain(Step, frozen=True, tag="act_again"):
    """Gives back an action that was spent in this turn."""


class StandGuard(Step, frozen=True, tag="guard"):
    pass


class Leap(Step, frozen=True, tag="leap"):
    """The user goes to the target's cell, or beside it."""


class Swap(Step, frozen=True, tag="swap"):
    """The user and the target change places."""


class Summon(Step, frozen=True, tag="summon"):
    kind: str
    count: Annotated[int, Meta(ge=1, le=8)] = 1
    most: Annotated[int, Meta(ge=1, le=8)] = 2
    """That one summoner has on the field at a time."""


OnUnits = Restore | Afflict | Cure | Sap | ActAgain | StandGuard
OnGround = Shatter | Crater | Ignite | Freeze | Flood
Plain = Damage | Push | Pull | OnUnits | OnGround


class Surge(Step, frozen=True, tag="burst"):
    """Effects on an area around someone. They spare the user."""

    effects: Annotated[tuple[Plain, ...], Meta(min_length=1)]
    radius: Radius = 1
    who: Literal["all", "friends", "enemies"] = "all"
    picture: str = "explosion"


Effect = Plain | Leap | Swap | Summon | Surge


def unfolded(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """With those inside each burst."""
    found: list[Effect] = []
    for effect in effects:
        found.append(effect)
        if isinstance(effect, Surge):
            found += effect.effects
    return tuple(found)
