"""A trick as data writes it (when, if, then), and what it gains in a round.

Cards, captains' orders and the great monsters' own rules are all made of tricks.
"""

from functools import lru_cache
from operator import add
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import astuple

from game.rules.duel.colours import Colour

Small = Annotated[int, Meta(ge=1, le=9)]
Whom = Literal["self", "other"]
Outcome = Literal["lost", "drawn", "won"]


class Situation(NamedTuple):
    """All that a trick can ask about the round in which its card is played."""

    number: int
    leading: bool
    face_down: bool
    last_outcome: Outcome | None
    last_colour: Colour | None
    """Of the same side's card in the round before."""


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class _Test(_Part, frozen=True, tag_field="is"):
    pass


class InRound(_Test, frozen=True, tag="round"):
    number: Annotated[int, Meta(ge=1, le=3)]


class Leading(_Test, frozen=True, tag="leading"):
    pass


class Answering(_Test, frozen=True, tag="answering"):
    pass


class FaceDown(_Test, frozen=True, tag="face_down"):
    pass


class AfterWin(_Test, frozen=True, tag="after_win"):
    pass


class AfterLoss(_Test, frozen=True, tag="after_loss"):
    pass


class AfterColour(_Test, frozen=True, tag="after"):
    colour: Colour


TrickTest = InRound | Leading | Answering | FaceDown | AfterWin | AfterLoss | AfterColour


class _Effect(_Part, frozen=True, tag_field="do"):
    pass


class ChangeLevel(_Effect, frozen=True, tag="change"):
    what: Literal["level", "next_level"]
    by: Annotated[int, Meta(ge=-9, le=9)]


class ScorePoints(_Effect, frozen=True, tag="score"):
    points: Small


class DealDamage(_Effect, frozen=True, tag="damage"):
    """Armour does not soften it, and it never sinks the winner of the round."""

    amount: Small
    on: Whom = "other"


class BlockDamage(_Effect, frozen=True, tag="block"):
    amount: Small


class GiveLead(_Effect, frozen=True, tag="lead"):
    on: Whom = "self"


TrickEffect = ChangeLevel | ScorePoints | DealDamage | BlockDamage | GiveLead


class Trick(_Part, frozen=True, kw_only=True, cache_hash=True):
    when: Literal["always", "won", "lost"] = "always"
    tests: tuple[TrickTest, ...] = field(default=(), name="if")
    then: Annotated[tuple[TrickEffect, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        for effect in self.then:
            if self.when != "always" and isinstance(effect, ChangeLevel) and effect.what == "level":
                raise ValueError('the round is over by then; remove when, or change what to "next_level"')
            if self.when == "always" and isinstance(effect, DealDamage | BlockDamage):
                raise ValueError('a drawn round does no damage; add when = "won" or when = "lost"')

    def is_ready(self, situation: Situation) -> bool:
        return all(_holds(test, situation) for test in self.tests)


class Gain(Struct, frozen=True):
    """What tricks bring one side in one round."""

    level: int = 0
    points: int = 0
    damage: int = 0
    recoil: int = 0
    block: int = 0
    next_level: int = 0
    lead: int = 0
    """Above 0 it claims the next lead, and below 0 it gives it away."""

    def __add__(self, other: "Gain") -> "Gain":
        return Gain(*map(add, astuple(self), astuple(other)))


NO_GAIN = Gain()


@lru_cache(maxsize=8192)
def gain_of(tricks: tuple[Trick, ...], situation: Situation, outcome: Outcome) -> Gain:
    """The level is the same for every outcome."""
    fired = (one for one in tricks if one.when in ("always", outcome) and one.is_ready(situation))
    return sum((_gain(effect) for trick in fired for effect in trick.then), NO_GAIN)


def _holds(test: TrickTest, situation: Situation) -> bool:
    match test:
        case InRound(number):
            return situation.number == number
        case Leading():
            return situation.leading
        case Answering():
            return not situation.leading
        case FaceDown():
            return situation.face_down
        case AfterWin():
            return situation.last_outcome == "won"
        case AfterLoss():
            return situation.last_outcome == "lost"
        case AfterColour(colour):
            return situation.last_colour == colour


def _gain(effect: TrickEffect) -> Gain:
    match effect:
        case ChangeLevel(what, by):
            return Gain(level=by) if what == "level" else Gain(next_level=by)
        case ScorePoints(points):
            return Gain(points=points)
        case DealDamage(amount, on):
            return Gain(damage=amount) if on == "other" else Gain(recoil=amount)
        case BlockDamage(amount):
            return Gain(block=amount)
        case GiveLead(on):
            return Gain(lead=1 if on == "self" else -1)
