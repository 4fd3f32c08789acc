"""Checks that a script's cells, units and triggers mean something on the map where they stand."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.content.fleet.catalogue import load_catalogue as fleet_catalogue
from game.content.folders import SPRITES
from game.content.ground.catalogue import load_catalogue as ground_catalogue
from game.content.loaded import LoadedMap
from game.content.mods.pictures import names_in
from game.content.sea.catalogue import load_catalogue as sea_catalogue
from game.reading.findings import Findings
from game.reading.values import quoted, suggestion
from game.rules.campaign import cues, namesakes
from game.rules.campaign.deeds import DEEDS_OF
from game.rules.campaign.namesakes import Named, bearers, sides_meant
from game.rules.campaign.script import FOE, PLAYER, BattlePlan, Script
from game.rules.core.contract import WILD


@dataclass(frozen=True)
class ReferenceChecker:
    """Checks parts of one file."""

    script: Script
    file: Path
    findings: Findings
    stage: LoadedMap[Any] | None = None
    """The map on which the triggers fire. If it is unknown, so is most of what they name."""
    plans: tuple[BattlePlan, ...] = ()
    """The battles that are fought on it."""

    def on(self, stage: LoadedMap[Any] | None, *plans: BattlePlan) -> "ReferenceChecker":
        return replace(self, stage=stage, plans=plans)

    def error(self, key: str, message: str) -> None:
        self.findings.error(self.file, key, message)

    def name(self, key: str, name: str, known: Collection[str], what: str) -> bool:
        if name not in known:
            self.error(key, f"there is no {what} {quoted(name)}; {suggestion(name, known)}")
        return name in known

    def mood(self, key: str, line: cues.Line) -> None:
        """The usual moods may be named before anyone has drawn them."""
        speaker = self.script.cast.get(line.who)
        face = f"{(speaker and speaker.portrait) or line.who}-"
        drawn = (name.removeprefix(face) for name in names_in(SPRITES / "portraits") if name.startswith(face))
        if line.mood not in (known := {*cues.MOODS, *drawn}):
            fault = f"the mood {quoted(line.mood)} has no portrait, so the plain one is shown"
            self.findings.warn(self.file, key, f"{fault}; {suggestion(line.mood, known)}")

    def garrison(self, key: str, plan: BattlePlan) -> None:
        if plan.rival or self._theatre == "fleet":
            for part in (one for one in ("leader", "alarmed") if getattr(plan, one)):
                self.error(f"{key}.{part}", "only a ground battle has a garrison; remove this")
        elif plan.leader and self.stage:
            named = [one.name for one in self.stage.scenario.placements if one.name and one.side == FOE]
            self.name(f"{key}.leader", plan.leader, named, "enemy on its map called")

    def triggers(self, key: str, triggers: Collection[cues.Trigger]) -> None:
        arrivals = cues.arrivals_in(cues.effects_of(triggers))
        for number, trigger in enumerate(triggers):
            here = f"{key}[{number}]"
            self._condition(here, trigger, arrivals)
            self.effects(f"{here}.then", trigger.then)

    def effects(self, key: str, effects: Iterable[cues.Effect]) -> None:
        for number, effect in enumerate(effects):
            here = f"{key}[{number}]"
            match effect:
                case cues.Lesson():
                    self._deed(f"{here}.until", effect.until)
                    self.cell(f"{here}.at", effect.at)
                case cues.Reinforce():
                    for at, unit in enumerate(effect.units):
                        self._arrival(f"{here}.units[{at}]", unit)
                case cues.NewObjective():
                    self._objective(here, effect)
            for below, branch in cues.branches_of(effect).items():
                self.effects(f"{here}.{below}", branch)

    @property
    def _theatre(self) -> str:
        return self.stage.theatre if self.stage else ""

    def _condition(self, key: str, trigger: cues.Trigger, arrivals: list[cues.Arrival]) -> None:
        match trigger:
            case cues.Enter():
                self.cell(f"{key}.at", trigger.at)
                self._side(f"{key}.side", trigger.side)
            case cues.Did():
                self._deed(f"{key}.deed", trigger.deed)
            case cues.Hold() if self.stage and self._theatre == "sea":
                towns = [town.name.casefold() for town in self.stage.scenario.towns]
                self.name(f"{key}.town", trigger.town.casefold(), towns, "town")
                self._side(f"{key}.side", trigger.side)
            case cues.Fall() if self.stage:
                self._fall(key, trigger, self._cast(self.stage, arrivals))

    def _fall(self, key: str, trigger: cues.Fall, cast: list[Named]) -> None:
        sides, name = bearers(trigger.name, cast), quoted(trigger.name)
        if trigger.side is not None and not self._side(f"{key}.side", trigger.side):
            return
        if not sides:  # it may be a hired hero's, or a ship's from elsewhere
            cure = suggestion(trigger.name.casefold(), sorted({borne.casefold() for borne, _ in cast}))
            self.findings.warn(self.file, f"{key}.name", f"nobody here is {name}; {cure}")
        elif trigger.side is None and PLAYER in sides and len(sides) > 1:
            meant = min(sides_meant(trigger, cast))
            doubt = f"more than one side may have {name}, and it is taken to mean side {meant}'s"
            self.findings.warn(self.file, key, f"{doubt}; say whose, with side = {meant}")
        elif trigger.side is not None and trigger.side not in sides:
            cure = f"make it {' or '.join(map(str, sorted(sides)))}"
            self.findings.warn(self.file, f"{key}.side", f"nobody of side {trigger.side} is {name}; {cure}")

    def _cast(self, stage: LoadedMap[Any], arrivals: list[cues.Arrival]) -> list[Named]:
        if stage.theatre == "ground":
            return list(namesakes.on_field(self.script, ground_catalogue(), stage.scenario, arrivals))
        if stage.theatre == "sea":
            return list(namesakes.on_chart(sea_catalogue(), stage.scenario, arrivals))
        models = fleet_catalogue().models
        return [one for plan in self.plans for one in namesakes.in_orbit(self.script, models, plan, arrivals)]

    def _side(self, key: str, side: int) -> bool:
        sides = [WILD, *self.stage.scenario.sides] if self.stage and self._theatre == "sea" else [PLAYER, FOE]
        if self.stage and side not in sides:
            self.error(key, f"it is {side}; make it one of {', '.join(map(str, sides))}")
        return side in sides

    def _deed(self, key: str, deed: str) -> None:
        if self.stage and deed not in (known := DEEDS_OF[self._theatre]):
            self.error(
                key, f"{quoted(deed)} cannot be done on a {self._theatre} map; choose from {', '.join(known)}"
            )

    def cell(self, key: str, at: cues.At | None) -> None:
        if at and self.stage:
            scenario = self.stage.scenario
            area = scenario.field if self._theatre == "ground" else getattr(scenario, "chart", scenario)
            if at.cell not in area:
                self.error(
                    key, f"[{at.x}, {at.y}] is off the map, which has {area.width}×{area.height} cells"
                )

    def _arrival(self, key: str, unit: cues.Arrival) -> None:
        if not self.stage:
            return
        land, sea = ground_catalogue(), sea_catalogue()
        kinds: Collection[str] = fleet_catalogue().models
        if self._theatre == "ground":
            kinds = [*land.heroes, *land.enemies]
        elif self._theatre == "sea":
            kinds = sea.wild if unit.side == WILD else [*sea.ships, *sea.troops]
        self.name(f"{key}.kind", unit.kind, kinds, f"kind of {self._theatre} unit")
        self.cell(f"{key}.at", unit.at)
        self._side(f"{key}.side", unit.side)
        if not unit.at and self._theatre != "fleet":
            self.error(key, "add the missing key at")

    def _objective(self, key: str, objective: cues.NewObjective) -> None:
        for number, at in enumerate(objective.cells):
            self.cell(f"{key}.cells[{number}]", at)
        if objective.goal and self._theatre in ("sea", "fleet"):
            self.error(f"{key}.goal", "only a ground battle has a goal; remove it")
        if objective.win and self._theatre in ("ground", "fleet"):
            self.error(f"{key}.win", "only a chapter is won by battles; move this to the battle's reward")
        if objective.goal in ("reach", "hold", "destroy") and not objective.cells:
            self.error(key, f'the goal "{objective.goal}" needs a place; add the missing key cells')
