"""The state of a campaign, and a side's view of it."""

from copy import copy
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.rules.campaign.company import Company
from game.rules.campaign.cues import Choice, Deed, Effect, Lesson, Line, Strengthen
from game.rules.campaign.passage import Crossing, Passage
from game.rules.campaign.script import BattlePlan, Chapter, Difficulty, Hardship, Script
from game.rules.campaign.staging import staged
from game.rules.campaign.story import Ground, Landmarks, Site, Story, Theatre
from game.rules.core.contract import Outcome
from game.rules.core.dice import Dice
from game.rules.duel import quick as duel
from game.rules.duel.bout import Duel
from game.rules.duel.cards import Card
from game.rules.fleet import battle as fleet
from game.rules.fleet.catalogue import Catalogue as FleetCatalogue
from game.rules.fleet.combat.integrity import Integrity
from game.rules.fleet.register import Register
from game.rules.ground import battle as ground
from game.rules.sea import world as sea
from game.rules.sea.scenario import Scenario as SeaScenario

Stage = Literal["opening", "chart", "route", "closing", "epilogue", "over"]
PageKind = Literal["chapter", "briefing", "talk", "choice", "debrief", "chapter_won", "ending", "defeat"]


class Result(Struct, frozen=True, kw_only=True):
    """How a battle went for one side."""

    battle: str
    side: int
    won: bool
    reason: str
    rounds: int
    gold: int = 0
    recruits: tuple[str, ...] = ()
    fallen: tuple[str, ...] = ()
    """Members of the party who died."""
    carried_off: tuple[str, ...] = ()
    """Essential ones who fell, and live."""
    craft_lost: dict[str, int] = {}
    prize: Literal["", "town", "walls", "orbit"] = ""


class Page(Struct, frozen=True, kw_only=True):
    """Something to read. Play waits until its side continues."""

    kind: PageKind
    side: int
    title: str = ""
    lines: tuple[Line, ...] = ()
    result: Result | None = None
    choice: Choice | None = None
    """It must be answered instead."""
    waiting: tuple[Effect, ...] = ()
    """For that answer."""
    in_battle: bool = False
    """The choice comes from one of the battle's own triggers."""


class Decided(Struct, frozen=True):
    side: int
    question: str
    answer: str


class Battery(Struct, frozen=True):
    """One salvo of fire support."""

    name: str
    strength: int
    shells: int


class Damage(Struct, frozen=True):
    """What guns have done to a site, beyond what the chart shows."""

    razed: tuple[str, ...] = ()
    """Walls and fortresses."""
    slain: int = 0
    """The hit points of the troops that were killed there."""


class Scene(Struct, kw_only=True):
    """How far the triggers of a chapter, or of a battle, have got."""

    fired: tuple[int, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    """The first is on the screen."""
    shown: int | None = None
    """The round since which it has been."""
    untaught: tuple[Deed, ...] = ()
    """What the player has done before any lesson asked for it."""
    objective: str = ""


class Fight(Struct, kw_only=True):
    """The terms of the nested battle. It stays, with its outcome, until its debriefs have been read."""

    battle: str
    cause: Literal["story", "landing", "lift"]
    sides: tuple[int, int]
    """Who plays the battle's own sides 1 and 2."""
    delegated: tuple[int, ...] = ()
    """Those of them that have left it to the AI. The wild side decides for them."""
    party: tuple[int, ...] = ()
    """For each of the first units on the ground, its place in the company's party."""
    batteries: tuple[Battery, ...] = ()
    """The next to fire is the first."""
    breached: int = 0
    """The percent of the walls that began as rubble."""
    vigour: int = 100
    """The percent of its hit points with which the garrison began."""
    hardships: tuple[Hardship, ...] = ()
    field: str = ""
    """The map, if it is not that of the battle's plan."""
    scene: Scene
    settled: bool = False

    def inner(self, side: int) -> int:
        return self.sides.index(side) + 1


class Bout(Struct, frozen=True):
    """The parts of a quick duel's state that are its own."""

    scenario: duel.Scenario
    hands: dict[int, tuple[Card, ...]] = {}
    duel: Duel | None = None


class Orbit(Struct, frozen=True):
    holder: int | None = None
    strike_due: int = 0
    """The first round in which the holder may strike."""


class Progress(Struct, kw_only=True):
    """Where the war stands."""

    story: Story
    difficulty: str
    chapter_id: str
    stage: Stage = "opening"
    queue: tuple[str, ...] = ()
    """Battles that the story is about to open."""
    camp: bool = False
    """The company is making ready, for the first of them if there is one."""
    pages: tuple[Page, ...] = ()
    scene: Scene
    teaching: bool = True
    goals: tuple[str, ...] = ()
    """The battles that win this chapter's chart."""
    sequel: str = ""
    """The chapter that follows."""
    won: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()
    setbacks: int = 0
    damage: dict[str, Damage] = {}
    orbit: Orbit = Orbit()
    rounds: int = 0
    """Of the charts and battles that are over."""
    outcome: Outcome | None = None
    ending: str = ""
    """Which of the script's `endings` it came to."""
    variables: dict[str, int] = {}
    decisions: tuple[Decided, ...] = ()
    strengthened: tuple[Strengthen, ...] = ()
    passage: Passage = Passage()
    feats: tuple[str, ...] = ()
    """Of the player's earlier games."""

    @property
    def script(self) -> Script:
        return self.story.script

    @property
    def chapter(self) -> Chapter:
        return self.script.chapters[self.chapter_id]

    @property
    def terms(self) -> Difficulty:
        return self.script.difficulties[self.difficulty]

    @property
    def landmarks(self) -> Landmarks:
        return self.story.landmarks.get(self.chapter.chart) or Landmarks()

    @property
    def crossing(self) -> Crossing | None:
        return self.story.crossings.get(self.chapter_id)

    def terms_of(self, battle: str) -> Difficulty:
        """The difficulty, with what the battle's plan and the story so far add to it."""
        plan, terms = self.plan(battle), self.terms
        added = [one for one in self.strengthened if one.battle in ("", battle)]
        forces = terms.forces * plan.forces * (100 + sum(one.forces for one in added)) // 100**2
        levels = terms.levels + plan.levels + sum(one.levels for one in added)
        return replace(terms, forces=max(10, min(400, forces)), levels=levels)

    def theatre_of(self, battle: str) -> Theatre:
        return self.story.theatre_of(battle)

    def plan(self, battle: str) -> BattlePlan:
        return self.script.battles[battle]

    def ground(self, battle: str, field: str = "") -> Ground:
        """A landing may have another `field` than its battle's plan."""
        plan = self.plan(battle)
        ground = self.story.grounds[field or plan.map]
        return replace(ground, scenario=staged(ground.scenario, plan, self.chapter.route))

    def site(self, battle: str) -> Site | None:
        return next((site for site in self.landmarks.sites if site.battle == battle), None)

    def copy(self) -> "Progress":
        return replace(self, scene=copy(self.scene), damage=dict(self.damage), variables=dict(self.variables))


class State(Struct, kw_only=True):
    """The theatres' own states are made of these parts, and all roll the same dice."""

    progress: Progress
    charts: dict[str, SeaScenario]
    """Apart from the story, because nobody may see them."""
    models: FleetCatalogue
    companies: dict[int, Company]
    world: sea.World | None = None
    fight: Fight | None = None
    field: ground.Battle | None = None
    board: fleet.Battle | None = None
    integrity: dict[int, Integrity] = {}
    bout: Bout | None = None
    dice: Dice


class View(Struct, frozen=True, kw_only=True):
    side: int
    progress: Progress
    """With only the side's own pages and results."""
    company: Company | None
    register: Register
    """The orbital models."""
    chart: sea.View | None = None
    fight: Fight | None = None
    """With `field`, `board` or `bout`, if the side takes part. Their sides are the battle's own, 1 and 2."""
    field: ground.View | None = None
    board: fleet.View | None = None
    bout: duel.View | None = None
    waiting: bool = False
    """Others are reading or fighting, and the chart stands still."""

    @property
    def gold(self) -> int:
        if self.chart:
            return self.chart.faction.gold
        return self.company.gold if self.company else 0

    @property
    def page(self) -> Page | None:
        return self.progress.pages[0] if self.progress.pages else None

    @property
    def scene(self) -> Scene:
        return self.fight.scene if self.fight else self.progress.scene

    @property
    def lesson(self) -> Lesson | None:
        return self.scene.lessons[0] if self.scene.lessons else None
