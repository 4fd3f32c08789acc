"""What a campaign file can ask about the game so far, under the key `if`."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.rules.core.entry import Entry

Number = Annotated[int, Meta(ge=-9_999_999, le=9_999_999)]

Tally = Literal[
    "gold", "heroes", "fallen", "ships", "hull", "relics", "lead", "seas", "stops", "caught",
    "landings", "duels", "orbits", "defeats",
]  # fmt: skip


class _Condition(Entry, frozen=True, kw_only=True, tag_field="is"):
    negated: bool = field(default=False, name="not")


class Ranged(_Condition, frozen=True, kw_only=True):
    """With neither bound, it asks for 1 or more."""

    least: Number | None = None
    most: Number | None = None

    def __post_init__(self) -> None:
        if self.least is not None and self.most is not None and self.least > self.most:
            raise ValueError("least is more than most; swap them")

    def admits(self, value: int) -> bool:
        if self.most is None:
            return value >= (1 if self.least is None else self.least)
        return value <= self.most and (self.least is None or value >= self.least)


class Variable(Ranged, frozen=True, kw_only=True, tag="variable"):
    name: str


class Counted(Ranged, frozen=True, kw_only=True, tag="count"):
    of: Tally


class HasWon(_Condition, frozen=True, kw_only=True, tag="won"):
    battle: str


class HasHero(_Condition, frozen=True, kw_only=True, tag="hero"):
    who: str
    """A name or a class."""


class HasRelic(_Condition, frozen=True, kw_only=True, tag="relic"):
    relic: str


class HoldsOrbit(_Condition, frozen=True, kw_only=True, tag="orbit"):
    pass


class InSea(_Condition, frozen=True, kw_only=True, tag="sea"):
    seas: Annotated[tuple[str, ...], Meta(min_length=1)]


class OnDifficulty(_Condition, frozen=True, kw_only=True, tag="difficulty"):
    difficulties: Annotated[tuple[str, ...], Meta(min_length=1)]


class HasFeat(_Condition, frozen=True, kw_only=True, tag="feat"):
    """From an earlier game."""

    feat: str


Condition = Variable | Counted | HasWon | HasHero | HasRelic | HoldsOrbit | InSea | OnDifficulty | HasFeat


class Conditional(Entry, frozen=True, kw_only=True):
    conditions: tuple[Condition, ...] = field(default=(), name="if")
    """All must hold."""
