"""The vocabulary of triggers, as a campaign file spells it: when something happens, what then."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, field

from game.rules.campaign.conditions import Condition, Conditional, Number
from game.rules.core.entry import Entry
from game.rules.core.grid import Cell
from game.rules.ground.scenario import Objective, Role

Count = Annotated[int, Meta(ge=1, le=99)]
Gold = Annotated[int, Meta(ge=0, le=9_999_999)]
Coordinate = Annotated[int, Meta(ge=0, le=255)]
Side = Annotated[int, Meta(ge=0, le=4)]
Weight = Annotated[int, Meta(ge=1, le=999)]
Small = Annotated[int, Meta(ge=0, le=99)]
Share = Annotated[int, Meta(ge=0, le=100)]

Edge = Literal[
    "salvos", "shells", "weaken", "card_levels", "power", "armour", "sabotage", "command_points", "jamming",
    "loot", "discount", "offers",
]  # fmt: skip
"""What an advantage can change."""

MOST_ANSWERS = 6
"""As many as one screen has room for, unless they are captains."""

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


class DuelShip(Entry, frozen=True, kw_only=True):
    """The company's own, in the duels that the story opens."""

    name: str = ""
    picture: str = "frigate"
    durability: Count = 14
    power: Count = 5
    armour: Small = 2
    cards: Annotated[tuple[str, ...], Meta(max_length=6)] = ()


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
    experience: Annotated[int, Meta(ge=0, le=9999)] = 0
    """For each hero."""
    mend: Share = 0
    """Percent of each hero's hit points."""
    relics: tuple[str, ...] = ()
    captain: str = ""
    ship: DuelShip | None = None
    cards: tuple[str, ...] = ()
    hull: Small = 0
    """Of the ship's durability, mended; and below, added."""
    timbers: Small = 0
    days: Small = 0


class Toll(_Effect, frozen=True, kw_only=True, tag="toll"):
    gold: Gold = 0
    wounds: Share = 0
    """Percent of each hero's hit points, and below of each hull in orbit."""
    fleet: Share = 0
    hull: Small = 0
    days: Small = 0
    hero: bool = False
    """One who is not essential is lost, unless nobody would be left."""


class Advantage(_Effect, frozen=True, kw_only=True, tag="advantage"):
    what: Edge
    by: Annotated[int, Meta(ge=-99, le=99)] = 1
    cards: str = ""
    """The type or colour that `card_levels` raises; otherwise all."""
    until: Literal["battle", "chapter", "end"] = "end"
    name: str = ""

    def __post_init__(self) -> None:
        if self.cards and self.what != "card_levels":
            raise ValueError('only what = "card_levels" can have the key cards')


class Strengthen(_Effect, frozen=True, kw_only=True, tag="strengthen"):
    """The enemy, in one battle, or else in all of this chapter's."""

    battle: str = ""
    levels: Annotated[int, Meta(ge=-9, le=9)] = 0
    forces: Annotated[int, Meta(ge=-90, le=300)] = 0


class SetVariable(_Effect, frozen=True, kw_only=True, tag="set"):
    name: str
    to: Number = 1


class AddToVariable(_Effect, frozen=True, kw_only=True, tag="add"):
    name: str
    by: Number = 1


class Branch(_Effect, frozen=True, kw_only=True, tag="if"):
    conditions: Annotated[tuple[Condition, ...], Meta(min_length=1)] = field(name="if")
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = field(default=(), name="else")


class Lot(Conditional, frozen=True, kw_only=True):
    weight: Weight = 1
    then: "tuple[Effect, ...]" = ()


class Draw(_Effect, frozen=True, kw_only=True, tag="draw"):
    lots: Annotated[tuple[Lot, ...], Meta(min_length=1)]


class Answer(Conditional, frozen=True, kw_only=True):
    text: str
    note: str = ""
    """What it will mean, beyond what its effects show."""
    price: Gold = 0
    then: "tuple[Effect, ...]" = ()


class Choice(_Effect, frozen=True, kw_only=True, tag="choice"):
    """The effects after it wait for the answer."""

    title: str
    picture: str = ""
    lines: tuple[Line, ...] = ()
    answers: tuple[Answer, ...]


def check_answers(answers: Sequence[Answer]) -> None:
    if len(answers) > MOST_ANSWERS:
        raise ValueError(f"there is room for {MOST_ANSWERS} answers; remove the others")
    if all(one.conditions or one.price for one in answers):
        raise ValueError("the player could be left with no answer; add one that has neither if nor price")


class Find(_Effect, frozen=True, kw_only=True, tag="find"):
    what: Literal["relic", "card", "gear", "hero"]


class Spoils(_Effect, frozen=True, kw_only=True, tag="spoils"):
    """A choice of rewards, one for each prize that is named."""

    prizes: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_ANSWERS)]


class Happen(_Effect, frozen=True, kw_only=True, tag="event"):
    pass


class ChooseCaptain(_Effect, frozen=True, kw_only=True, tag="captain"):
    pass


class Camp(_Effect, frozen=True, kw_only=True, tag="camp"):
    """The company may hire and refit, as in port."""


class Battle(_Effect, frozen=True, kw_only=True, tag="battle"):
    battle: str


class Win(_Effect, frozen=True, kw_only=True, tag="win"):
    next: str = ""
    """The chapter that follows, in place of the usual one."""


class Lose(_Effect, frozen=True, kw_only=True, tag="lose"):
    pass


Effect = (
    Say | Lesson | Reinforce | NewObjective | Reward | Toll | Advantage | Strengthen | Battle | Camp
    | Win | Lose | SetVariable | AddToVariable | Branch | Draw | Choice | Find | Spoils | Happen
    | ChooseCaptain
)  # fmt: skip


def branches_of(effect: Effect) -> dict[str, tuple[Effect, ...]]:
    """The lists of effects within it, by their keys."""
    match effect:
        case Branch():
            return {"then": effect.then, "else": effect.otherwise}
        case Draw():
            return {f"lots[{at}].then": one.then for at, one in enumerate(effect.lots)}
        case Choice():
            return {f"answers[{at}].then": one.then for at, one in enumerate(effect.answers)}
    return {}


def possible(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These, and all that are within them."""
    for effect in effects:
        yield effect
        for branch in branches_of(effect).values():
            yield from possible(branch)


def arrivals_in(effects: Iterable[Effect]) -> list[Arrival]:
    return [unit for effect in effects if isinstance(effect, Reinforce) for unit in effect.units]


class _Trigger(Conditional, frozen=True, kw_only=True, tag_field="when"):
    then: tuple[Effect, ...]
    difficulties: tuple[str, ...] = ()
    """The only ones on which it fires. If it is empty, it fires on all."""

    def applies_on(self, difficulty: str) -> bool:
        return not self.difficulties or difficulty in self.difficulties

    def does(self, kind: type[Effect]) -> bool:
        """For certain."""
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
    """All that they may bring about."""
    return [effect for trigger in triggers for effect in possible(trigger.then)]
