"""The vocabulary of triggers, as a campaign file spells it: when something happens, what then."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from game.rules.core.grid import Cell
from game.rules.ground.effects import Entry
from game.rules.ground.scenario import Objective, Role

Count = Annotated[int, Meta(ge=1, le=99)]
Gold = Annotated[int, Meta(ge=0, le=9_999_999)]
Coordinate = Annotated[int, Meta(ge=0, le=255)]
Side = Annotated[int, Meta(ge=0, le=4)]

Deed = Literal[
    "deploy", "move", "attack", "end_turn",
    "cast", "guard", "salvo", "climb", "attack_from_above",
    "launch", "dock", "intercept", "order",
    "sail", "port", "duel", "card", "bombard", "trade", "repair", "produce", "march",
    "land", "lift", "scan", "strike", "hire", "equip", "level_up", "refit",
]  # fmt: skip
"""What the player can be seen to do."""

MOODS = ("glad", "angry", "sad", "surprised")
"""Those in which the stock cast is drawn."""


class At(Entry, frozen=True, array_like=True):
    x: Coordinate
    y: Coordinate

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class Line(Entry, frozen=True, array_like=True):
    who: str
    """One of the cast, or empty for the narrator."""
    text: str
    mood: str = ""
    """Chooses among the speaker's portraits."""


class Recruit(Entry, frozen=True, kw_only=True):
    kind: str
    name: str = ""
    level: Count = 1
    essential: bool = False
    """The story needs them: if they fall, they are carried off the field and live."""


class Arrival(Entry, frozen=True, kw_only=True):
    """A unit of whichever theatre the trigger fires in."""

    kind: str
    at: At | None = None
    """The nearest free cell is taken. In orbit there is none: the unit joins the reserve."""
    side: Side = 2
    count: Count = 1
    level: Count = 1
    role: Role = "attack"
    name: str = ""


class _Effect(Entry, frozen=True, kw_only=True, tag_field="do"):
    pass


class Say(_Effect, frozen=True, kw_only=True, tag="say"):
    lines: tuple[Line, ...]


class Lesson(_Effect, frozen=True, kw_only=True, tag="lesson"):
    """A prompt that stays on the screen, without stopping play, until the player does the thing."""

    text: str
    until: Deed
    at: At | None = None
    """A cell to point at."""


class Reinforce(_Effect, frozen=True, kw_only=True, tag="reinforce"):
    units: tuple[Arrival, ...]


class NewObjective(_Effect, frozen=True, kw_only=True, tag="objective"):
    text: str
    goal: Objective | None = None
    """On the ground, with its `cells` and `rounds`."""
    cells: tuple[At, ...] = ()
    rounds: Count = 3
    win: tuple[str, ...] = ()
    """In a chapter: the battles that now win it."""


class Reward(_Effect, frozen=True, kw_only=True, tag="reward"):
    gold: Gold = 0
    recruits: tuple[Recruit, ...] = ()
    fleet: dict[str, Count] = {}
    heal: bool = False
    gear: tuple[str, ...] = ()


class Battle(_Effect, frozen=True, kw_only=True, tag="battle"):
    battle: str


class Win(_Effect, frozen=True, kw_only=True, tag="win"):
    next: str = ""
    """The chapter that follows, in place of the usual one."""


class Lose(_Effect, frozen=True, kw_only=True, tag="lose"):
    pass


Effect = Say | Lesson | Reinforce | NewObjective | Reward | Battle | Win | Lose


def arrivals_in(effects: Iterable[Effect]) -> list[Arrival]:
    return [unit for effect in effects if isinstance(effect, Reinforce) for unit in effect.units]


class _Trigger(Entry, frozen=True, kw_only=True, tag_field="when"):
    then: tuple[Effect, ...]
    difficulties: tuple[str, ...] = ()
    """The only ones on which it fires. If it is empty, it fires on all."""

    def applies_on(self, difficulty: str) -> bool:
        return not self.difficulties or difficulty in self.difficulties

    def does(self, kind: type[Effect]) -> bool:
        return any(isinstance(effect, kind) for effect in self.then)


class Start(_Trigger, frozen=True, kw_only=True, tag="start"):
    pass


class Round(_Trigger, frozen=True, kw_only=True, tag="round"):
    round: Annotated[int, Meta(ge=1, le=9999)]


class Enter(_Trigger, frozen=True, kw_only=True, tag="enter"):
    at: At
    within: Coordinate = 0
    side: Side = 1


class Fall(_Trigger, frozen=True, kw_only=True, tag="fall"):
    name: str
    side: Side | None = None
    """Whose unit it is. Without one, `namesakes` works it out."""


class Did(_Trigger, frozen=True, kw_only=True, tag="did"):
    deed: Deed


class Won(_Trigger, frozen=True, kw_only=True, tag="won"):
    battle: str


class Hold(_Trigger, frozen=True, kw_only=True, tag="hold"):
    town: str
    side: Annotated[int, Meta(ge=1, le=4)] = 1


class Treasury(_Trigger, frozen=True, kw_only=True, tag="treasury"):
    gold: Gold


Trigger = Start | Round | Enter | Fall | Did | Won | Hold | Treasury


def effects_of(triggers: Iterable[Trigger]) -> list[Effect]:
    return [effect for trigger in triggers for effect in trigger.then]
