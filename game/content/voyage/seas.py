"""Generates a campaign's seas from a seed: their stops, and the battle that waits at each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from typing import TypeVar

from msgspec.structs import replace

from game.content.generators.fields import landform_of
from game.content.voyage.landings import field_name, garrisoned, generated_field
from game.content.voyage.routes import FIGHTS, lay_out
from game.rules.campaign.course import battles_of
from game.rules.campaign.cues import Effect, Reward, Spoils
from game.rules.campaign.passage import Crossing, Stop
from game.rules.campaign.script import BattlePlan, Script
from game.rules.campaign.story import CampaignScenario, Ground
from game.rules.campaign.voyage import ROWS, Danger, Kind, Route, Sea
from game.rules.core.dice import Dice

T = TypeVar("T")

_STREAM = 0x5EA
"""Keeps these dice apart from the game's own, which have the same seed."""
_OFFERS_OF_THE_PRIZE = 2
_FIELDS_TO_CHOOSE_FROM = 12


def with_seas(scenario: CampaignScenario, seed: int) -> CampaignScenario:
    """The seas that were not drawn are left out, with their maps. Raises BadFile."""
    story, dice = scenario.story, Dice.seeded(seed, _STREAM)
    if story.crossings or not any(one.route for one in story.script.chapters.values()):
        return scenario
    script = _with_seas_drawn(story.script, dice)
    generator = _Generator(scenario, dice)
    crossings = {
        name: generator.crossing(name, one.route, script.seas[one.route.seas[0]])
        for name, one in script.chapters.items()
        if one.route
    }
    fought = {name for one in script.chapters.values() for name in battles_of(script, one, story.landmarks)}
    unmet = {sea.boss for sea in story.script.seas.values()} - fought
    battles = {name: plan for name, plan in script.battles.items() if name not in unmet} | generator.battles
    grounds = story.grounds | generator.grounds
    used = {plan.map for plan in battles.values()}
    story = replace(
        story,
        script=replace(script, battles=battles),
        crossings=crossings,
        grounds={name: one for name, one in grounds.items() if name in used},
        boards={name: one for name, one in story.boards.items() if name in used},
    )
    return replace(scenario, story=story)


def _with_seas_drawn(script: Script, dice: Dice) -> Script:
    chapters, drawn = dict(script.chapters), list[str]()
    for name, chapter in chapters.items():
        if route := chapter.route:
            drawn.append(dice.pick([one for one in route.seas if one not in drawn] or route.seas))
            chapters[name] = replace(chapter, route=replace(route, seas=(drawn[-1],)))
    return replace(script, chapters=chapters, seas={name: script.seas[name] for name in drawn})


@dataclass
class _Generator:
    scenario: CampaignScenario
    dice: Dice
    battles: dict[str, BattlePlan] = field(default_factory=dict)
    grounds: dict[str, Ground] = field(default_factory=dict)
    landforms: Counter[str] = field(default_factory=Counter)

    def crossing(self, chapter: str, route: Route, sea: Sea) -> Crossing:
        kinds, ways = lay_out(route.stops.kinds, self.dice)
        # Dealt out and not rolled, so that every sea has some of each.
        degrees = {kind: self._dealt(range(len(route.dangers))) for kind in FIGHTS}
        places, lands, rivals = map(self._dealt, (sea.places or ("",), sea.lands, sea.rivals))
        stops = []
        for number, (kind, onward) in enumerate(zip(kinds, ways, strict=True)):
            column, row = divmod(number, ROWS)
            stop = Stop(name=next(places), kind=kind, column=column, row=row, onward=onward)
            if kind in FIGHTS:
                degree, battle = next(degrees[kind]), f"{chapter} {number}"
                danger = route.dangers[degree]
                plan = self._plan(kind, sea, danger, next(rivals if kind == "duel" else lands))
                stop = replace(stop, name=stop.name or plan.title, battle=battle, danger=degree + 1)
                stop = replace(stop, prize=self.dice.pick(danger.prizes))
                reward = (*(route.orbit if kind == "orbit" else ()), *self._reward(route, danger, stop.prize))
                self.battles[battle] = replace(plan, title=stop.name, optional=True, reward=reward)
                if ground := self.grounds.get(plan.map):
                    self.grounds[plan.map] = Ground(replace(ground.scenario, title=stop.name))
            stops.append(stop)
        title = self.scenario.story.script.battles[sea.boss].title
        boss = Stop(name=title, kind="boss", column=len(stops) // ROWS, row=ROWS // 2, battle=sea.boss)
        return Crossing(route.seas[0], (*stops, boss))

    def _dealt(self, things: Sequence[T]) -> Iterator[T]:
        return cycle(self.dice.shuffled(things))

    def _plan(self, kind: Kind, sea: Sea, danger: Danger, dealt: str) -> BattlePlan:
        """`dealt` is a duel's rival, or a landing's land."""
        story = self.scenario.story
        if kind == "duel":
            return BattlePlan(rival=dealt, title=story.armoury.rivals[dealt].name, levels=danger.card_levels)
        if kind == "orbit":
            board, faction = (
                self.dice.pick(sea.boards),
                self.scenario.models.models[next(iter(danger.fleet))].faction,
            )
            return BattlePlan(map=board, title=story.boards[board].title, faction=faction, fleet=danger.fleet)
        name = field_name(dealt, self._field_seed(dealt))
        loaded = generated_field(name)
        assert loaded
        self.grounds[name] = Ground(garrisoned(story.ground_data, loaded.scenario, sea, danger, self.dice))
        return BattlePlan(map=name, title=loaded.scenario.title, alarmed=True)

    def _field_seed(self, land: str) -> int:
        """Of a landform that has been met as seldom as any, since two forts look much alike."""
        seeds = [self.dice.roll(0, 10**9) for _ in range(_FIELDS_TO_CHOOSE_FROM)]
        seed = min(seeds, key=lambda one: self.landforms[landform_of(one, land)])
        self.landforms[landform_of(seed, land)] += 1
        return seed

    def _reward(self, route: Route, danger: Danger, prize: str) -> tuple[Effect, ...]:
        """The third offer is of a prize that no greater danger has to itself."""
        lesser = route.dangers[: route.dangers.index(danger) + 1]
        other = self.dice.pick([one for each in lesser for one in each.prizes if one != prize] or [prize])
        spoils = Spoils(prizes=(*[prize] * _OFFERS_OF_THE_PRIZE, other))
        return (Reward(gold=danger.gold), spoils) if danger.gold else (spoils,)
