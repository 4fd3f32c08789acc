"""What happened. The theatres' own events come wrapped, and only to those who saw them there."""

from msgspec import Struct

from game.rules.campaign.commands import Purchase
from game.rules.campaign.cues import Advantage, Lesson, Reward, Strengthen, Toll
from game.rules.campaign.war import Decided, Result
from game.rules.core.grid import Cell
from game.rules.duel import events as duel
from game.rules.fleet import events as fleet
from game.rules.ground import events as ground
from game.rules.sea import events as sea


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class ChartEvent(_Event, frozen=True, tag="ChartEvent"):
    event: sea.Event


class FieldEvent(_Event, frozen=True, tag="FieldEvent"):
    event: ground.Event


class OrbitEvent(_Event, frozen=True, tag="OrbitEvent"):
    event: fleet.Event


class BoutEvent(_Event, frozen=True, tag="BoutEvent"):
    event: duel.Event


class ChapterBegan(_Event, frozen=True, tag="ChapterBegan"):
    chapter: str


class BattleBegan(_Event, frozen=True, tag="BattleBegan"):
    battle: str


class BattleEnded(_Event, frozen=True, tag="BattleEnded"):
    result: Result


class Bought(_Event, frozen=True, tag="Bought"):
    purchase: Purchase
    gold: int


class Rewarded(_Event, frozen=True, tag="Rewarded"):
    gold: int
    recruits: tuple[str, ...]
    fleet: dict[str, int]
    gear: tuple[str, ...] = ()
    besides: Reward | None = None
    """Whatever else it gave, but for healing everyone."""


class Tolled(_Event, frozen=True, tag="Tolled"):
    toll: Toll
    """With the gold that there was to take."""
    hero: str = ""


class AdvantageGained(_Event, frozen=True, tag="AdvantageGained"):
    advantage: Advantage


class EnemyStrengthened(_Event, frozen=True, tag="EnemyStrengthened"):
    by: Strengthen


class Answered(_Event, frozen=True, tag="Answered"):
    decided: Decided


class RelicActed(_Event, frozen=True, tag="RelicActed"):
    relic: str


class Arrived(_Event, frozen=True, tag="Arrived"):
    stop: int


class Caught(_Event, frozen=True, tag="Caught"):
    """By the pursuit."""


class Reinforced(_Event, frozen=True, tag="Reinforced"):
    """Units have joined the nested battle. On the chart, its own events tell of them."""

    units: tuple[int, ...]


class ObjectiveSet(_Event, frozen=True, tag="ObjectiveSet"):
    text: str


class LessonLearnt(_Event, frozen=True, tag="LessonLearnt"):
    lesson: Lesson


class Scanned(_Event, frozen=True, tag="Scanned"):
    cell: Cell


class StruckFromOrbit(_Event, frozen=True, tag="StruckFromOrbit"):
    """The chart's `Bombarded` follows, without a shooter."""

    cell: Cell


class OrbitTaken(_Event, frozen=True, tag="OrbitTaken"):
    side: int


Event = (
    ChartEvent
    | FieldEvent
    | OrbitEvent
    | BoutEvent
    | ChapterBegan
    | BattleBegan
    | BattleEnded
    | Bought
    | Rewarded
    | Tolled
    | AdvantageGained
    | EnemyStrengthened
    | Answered
    | RelicActed
    | Arrived
    | Caught
    | Reinforced
    | ObjectiveSet
    | LessonLearnt
    | Scanned
    | StruckFromOrbit
    | OrbitTaken
)
