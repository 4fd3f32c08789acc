"""What a campaign file says. Once it has been read, each map is named as a `GameInfo` names it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.rules.campaign.conditions import Conditional
from game.rules.campaign.cues import (
    At,
    Count,
    DuelShip,
    Effect,
    Gold,
    Line,
    Recruit,
    Reward,
    Share,
    Trigger,
    possible,
)
from game.rules.campaign.voyage import Captain, Feat, Happening, Prize, Relic, Route, Sea
from game.rules.core.entry import Entry
from game.rules.ground.traits.vocabulary import Trait

PLAYER, FOE = 1, 2
"""The sides of a story. In any battle they are also the side that comes, and the one that waits."""

Percent = Annotated[int, Meta(ge=10, le=400)]


class Speaker(Entry, frozen=True, kw_only=True):
    name: str
    portrait: str = ""


class Difficulty(Entry, frozen=True, kw_only=True):
    """Forces and purses. The dice are the same on all."""

    gold: Percent = 100
    """Of the starting gold and of all loot."""
    forces: Percent = 100
    """Of the enemy's units on the ground, credits in orbit and gold on the chart."""
    levels: Annotated[int, Meta(ge=-9, le=9)] = 0
    """Added to each enemy on the ground."""
    setbacks: Annotated[int, Meta(ge=0, le=99)] = 3
    """Battles that may be lost. One more loses the war."""
    name: str = ""
    text: str = ""
    feat: str = ""
    """The menu offers it only to a player who has earned this."""


def _usual_difficulties() -> dict[str, Difficulty]:
    return {
        "easy": Difficulty(gold=150, forces=75, levels=-1, setbacks=6),
        "normal": Difficulty(),
        "hard": Difficulty(gold=80, forces=120, levels=1, setbacks=2),
    }


class Prices(Entry, frozen=True, kw_only=True):
    hire: Gold = 6
    """For each of a hero's points, times their level."""
    gear: Gold = 30
    training: Gold = 15
    """Times the level already held."""
    healing: Gold = 1
    """For each hit point."""
    ships: Percent = 25
    """Gold for each 100 credits of a model's price."""
    hull: Percent = 40
    """Of a new ship's price, for the whole of a hull."""
    salvo: Gold = 2


class Sky(Entry, frozen=True, kw_only=True):
    """What holding orbit is worth."""

    scan: Annotated[int, Meta(ge=1, le=32)] = 4
    strength: Count = 12
    rate: Annotated[int, Meta(ge=1, le=16)] = 3
    every: Count = 5


class Muster(Entry, frozen=True, kw_only=True):
    """What a side begins with."""

    gold: Gold = 400
    captain: str = ""
    """The name of the first flagship's."""
    party: tuple[Recruit, ...] = ()
    faction: str = ""
    fleet: dict[str, Count] = {}
    ship: DuelShip = DuelShip()


class Hardship(Entry, frozen=True, kw_only=True):
    """What a landing is up against, until the company has done something about it from the chart."""

    until: Literal["breach", "orbit"]
    text: str
    levels: Annotated[int, Meta(ge=0, le=9)] = 0
    forces: Annotated[int, Meta(ge=0, le=300)] = 0
    """Percent more of the garrison's rank and file."""
    wounds: Annotated[int, Meta(ge=0, le=90)] = 0
    """Percent of each hero's hit points, lost on the way ashore."""
    salvos: Annotated[int, Meta(ge=0, le=9)] = 0
    """That the garrison can call down, each as strong as a strike from orbit."""


class Retry(Entry, frozen=True, kw_only=True):
    """What the enemy gains in a battle, each time that the player loses it."""

    levels: Annotated[int, Meta(ge=0, le=9)] = 0
    forces: Annotated[int, Meta(ge=0, le=300)] = 0
    """Percent more."""


class BattlePlan(Entry, frozen=True, kw_only=True):
    """A battle, on the ground or in orbit, or a duel."""

    map: str = ""
    title: str = ""
    enemy: str = ""
    """What the other side is called."""
    briefing: tuple[Line, ...] = ()
    debrief: tuple[Line, ...] = ()
    defeat: tuple[Line, ...] = ()
    reward: tuple[Effect, ...] = ()
    """On the first victory."""
    triggers: tuple[Trigger, ...] = ()
    after: tuple[str, ...] = ()
    """Its site or sky lift is closed until these have been won."""
    camp: bool = False
    """When the story opens it, the company may first hire and refit as in port."""
    optional: bool = False
    """Losing it is no setback, and the story goes on."""
    prize: Literal["town", "walls"] = "town"
    faction: str = ""
    fleet: dict[str, Count] = {}
    """The enemy's. Without one it buys its own, with the map's credits."""
    rival: str = ""
    """In a duel, which has no map."""
    levels: Annotated[int, Meta(ge=-9, le=9)] = 0
    """With `forces`, as a difficulty's, and on top of them."""
    forces: Percent = 100
    hardships: Annotated[tuple[Hardship, ...], Meta(max_length=2)] = ()
    leader: str = ""
    """A named enemy on its ground map. Slaying this one wins, in place of the map's objective."""
    alarmed: bool = False
    """Its garrison keeps no posts, and comes to meet the party with its leader."""
    retry: Retry = Retry()
    attempts: Annotated[int, Meta(ge=0, le=99)] = 0
    """The war is lost with this many defeats in it, even with setbacks to spare. 0 sets no limit."""
    salvage: bool = False
    """After a defeat in orbit, the fleet comes back as it went."""

    def __post_init__(self) -> None:
        if self.optional and self.attempts:
            raise ValueError("an optional battle cannot lose the war; remove optional or attempts")
        if self.map and self.rival:
            raise ValueError("a duel has no map; remove map or rival")


class Errand(Conditional, frozen=True, kw_only=True):
    """A mark on the chart, while its conditions hold. Triggers say what happens there."""

    name: str
    text: str = ""
    at: At


class Chapter(Entry, frozen=True, kw_only=True):
    title: str
    picture: str = ""
    briefing: tuple[Line, ...] = ()
    opening: tuple[str, ...] = ()
    chart: str = ""
    objective: str = ""
    win: tuple[str, ...] = ()
    orbit: str = ""
    """The battle to which the chart's sky lifts lead."""
    closing: tuple[str, ...] = ()
    debrief: tuple[Line, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    next: str = ""
    """Without one, the ending follows."""
    prologue: tuple[Effect, ...] = ()
    """After its first page, and below after its last."""
    epilogue: tuple[Effect, ...] = ()
    route: Route | None = None
    """A generated sea, in place of a chart."""
    garrison_traits: tuple[Trait, ...] = ()
    war_cost: Share = 0
    """Percent of the player's taxes."""
    errands: tuple[Errand, ...] = ()


class Ending(Conditional, frozen=True, kw_only=True):
    title: str
    lines: tuple[Line, ...] = ()
    picture: str = ""


class ShownVariable(Entry, frozen=True, kw_only=True):
    """One that the player is told of."""

    name: str
    text: str = ""


class Script(Entry, frozen=True, kw_only=True):
    title: str
    about: str = ""
    cast: dict[str, Speaker] = {}
    sides: tuple[str, ...] = ()
    """What the charts call them, from side 1."""
    company: Muster = Muster()
    difficulties: dict[str, Difficulty] = field(default_factory=_usual_difficulties)
    prices: Prices = Prices()
    sky: Sky = Sky()
    chapters: dict[str, Chapter]
    """The story begins with the first."""
    battles: dict[str, BattlePlan] = {}
    ending: tuple[Line, ...] = ()
    ending_picture: str = ""
    defeat: tuple[Line, ...] = ()
    defeat_picture: str = ""
    endings: dict[str, Ending] = {}
    """The first whose conditions hold takes the place of `ending`."""
    variables: dict[str, ShownVariable] = {}
    """Answers and rewards say what they add to these. The first stands in the chart's panel."""
    one_save: bool = False
    """The game saves itself, and cannot be taken back to an earlier moment."""
    seas: dict[str, Sea] = {}
    prizes: dict[str, Prize] = {}
    relics: dict[str, Relic] = {}
    events: dict[str, Happening] = {}
    captains: dict[str, Captain] = {}
    feats: dict[str, Feat] = {}

    @property
    def rewards(self) -> list[Reward]:
        """Of its chapters and battles."""
        parts: list[Chapter | BattlePlan] = [*self.chapters.values(), *self.battles.values()]
        effects = [effect for part in parts for trigger in part.triggers for effect in trigger.then]
        effects += [effect for plan in self.battles.values() for effect in plan.reward]
        effects += [effect for one in self.chapters.values() for effect in (*one.prologue, *one.epilogue)]
        return [effect for effect in possible(effects) if isinstance(effect, Reward)]

    @property
    def recruits(self) -> list[Recruit]:
        """All who may join as a reward."""
        return [one for reward in self.rewards for one in reward.recruits]
