"""Placing the party in its zone."""

from game import ui
from game.render import sound
from game.render.marks import Marks
from game.render.palette import SEA
from game.rules.ground import theatre
from game.rules.ground.battle import View
from game.rules.ground.commands import Place, Ready
from game.rules.ground.unit import Unit
from game.scenes.ground import sky_wording, wording
from game.scenes.ground.field_scene import FieldScene
from game.scenes.ground.intent import Intent, deploy_areas, noteworthy
from game.scenes.parts.prompts import with_keys
from game.ui.canvas import Run
from game.ui.input.actions import STEPS
from game.ui.theme import BAD, BRIGHT
from game.words import tr, tr_later


class Deployment(FieldScene):
    def suits(self, view: View) -> bool:
        return bool(view.battle.deploying) and not view.battle.outcome

    def settle(self) -> None:
        super().settle()
        self.board.face_enemies()
        if self.unit not in self._party():
            self.selected = None
            self.select_next(self._party())
            if self.unit:
                self.board.follow_all([self.unit.cell, *self.view.battle.scenario.deploy[self.view.side]])

    def respond(self, meaning: str) -> None:
        cell, unit = self.cursor.cell, self.unit
        if meaning in STEPS:
            sound.play("select")
            self.select_next(self._party(), STEPS[meaning])
        elif meaning == "confirm" and cell and unit:
            there = self.view.battle.unit_at(cell)
            if there and there in self._party():
                sound.play("select")
                self.select(there.id)
            elif there:
                self.inspect(there)
            else:
                self._order(Place(unit.id, cell))
        elif meaning == "put_down" and cell and (there := self.view.battle.unit_at(cell)):
            self.inspect(there)

    def draw(self, canvas: ui.Canvas) -> None:
        battle, cell = self.view.battle, self.cursor.cell
        self.draw_field(canvas, Marks(tuple(deploy_areas(battle.scenario))))
        self.show_cached(canvas, "panels", self._panels, self.selected)
        self.draw_minimap(canvas)
        subject = battle.unit_at(cell) if cell else None
        self.draw_advice(
            canvas, self._hint(), Intent(Marks(), subject=subject, cell=noteworthy(battle, cell))
        )

    def _panels(self) -> ui.Node:
        battle, side = self.view.battle, self.view.side
        whose = self.whose(side, tr_later("Place your party"), tr_later("{side} places the party"))
        words = tr(battle.scenario.briefing) or wording.objective(battle.scenario, side)
        sky = ui.Text(sky_wording.summary(battle.catalogue, battle.scenario), 12, SEA[4])
        briefing = ui.Row(ui.Caption(tr("Briefing")), ui.Space(), sky), ui.Paragraph(words, 14, BRIGHT).grow()
        rule = wording.land_rule(battle.scenario)
        land = bool(rule) and ui.Text(rule, 13, SEA[4])
        ready = ui.Control("proceed", lambda: self._order(Ready()), "proceed")
        label = tr("Begin") if len(battle.deploying) == 1 else tr("Ready")
        return ui.Stack(
            self.rotation_panel(),
            self.side_panels(battle),
            self.bar_panel(ui.Panel(*briefing, land, gap=1, inset=(16, 7))),
            self.corner_panel(ready, label),
            self.party_panels(battle, [whose], self._party(), self.unit),
        )

    def _hint(self) -> list[Run]:
        cell, unit = self.cursor.cell, self.unit
        if self.cursor.by_keys and cell and unit and (why := theatre.check(self.view, Place(unit.id, cell))):
            return [(wording.refused(why), BAD)]
        return with_keys(
            tr("Choose a hero and a cell of the marked zone, or press {proceed} to fight as they stand.")
        )

    def _party(self) -> list[Unit]:
        return [unit for unit in self.view.battle.fighters(self.view.side) if unit.in_party]

    def _order(self, command: Place | Ready) -> None:
        if not self.awaits_orders:
            return
        if theatre.check(self.view, command):
            sound.play("refuse")
            return
        sound.play("step")
        self.give(command)
        self.hurry()
