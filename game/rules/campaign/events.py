"""What happened. The theatres' own events come wrapped, and only to those who saw them there."""

from msgspec import Struct

from game.rules.campaign.commands import Purchase
from game.rules.campaign.cues import Lesson
from game.rules.campaign.war import Result
from game.rules.core.grid import Cell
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
    | ChapterBegan
    | BattleBegan
    | BattleEnded
    | Bought
    | Rewarded
    | Reinforced
    | ObjectiveSet
    | LessonLearnt
    | Scanned
    | StruckFromOrbit
    | OrbitTaken
)
