"""A command being carried out: the state that it changes, and what each side sees of it."""

from game.rules.fleet.battle import State, View
from game.rules.fleet.combat.integrity import GRAIN, Build, Integrity
from game.rules.fleet.events import Event
from game.rules.fleet.register import register_of
from game.rules.fleet.scenario import SIDES
from game.rules.fleet.unit import Unit


class Play:
    def __init__(self, state: State) -> None:
        self.state, self.battle, self.dice = state, state.battle, state.dice
        self.seen: dict[int, list[Event]] = {side: [] for side in SIDES}
        self.truth = self.truth_for(state.battle.turn)
        self.public = register_of(state.catalogue, state.battle.sealed)

    def truth_for(self, side: int) -> View:
        """The battle itself under the open catalogue, so that rules resolve by the code that forecasts."""
        return View(side, register_of(self.state.catalogue, sealed=False), self.battle)

    def tell(self, event: Event, only: int | None = None) -> None:
        for side in SIDES if only is None else (only,):
            self.seen[side].append(event)

    def build(self, unit: Unit) -> Build:
        model = self.state.catalogue.models[unit.model]
        return Build(model.shields, model.hull)

    def integrity(self, unit: Unit) -> Integrity:
        build = self.build(unit)
        return self.state.integrity.get(unit.id) or Integrity(
            unit.craft, build.shields * GRAIN, build.hull * GRAIN
        )

    def set_integrity(self, unit: Unit, integrity: Integrity) -> None:
        self.state.integrity[unit.id] = integrity
        unit.condition = self.build(unit).condition(integrity)
