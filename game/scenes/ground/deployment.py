"""Placing the party in its zone."""

from collections.abc import Callable

from game.render.marks import Marks
from game.rules.ground import theatre
from game.rules.ground.commands import Place, Ready
from game.rules.ground.unit import Unit
from game.scenes.app import App
from game.scenes.ground import status, wording
from game.scenes.ground.field_scene import FieldScene, Fight
from game.scenes.ground.intent import Areas, Intent
from game.ui import keys, kit
from game.ui.canvas import Canvas, Run
from game.ui.theme import BAD, BRIGHT


class Deployment(FieldScene):
    def __init__(self, app: App, fight: Fight, then: Callable[[], object]) -> None:
        super().__init__(app, fight)
        self._then = then

    def enter(self) -> None:
        self._move_on()

    def respond(self, meaning: str) -> None:
        cell, unit = self.cursor.cell, self.unit
        if meaning == "next":
            self.select_next(self._party())
        elif meaning == "cancel":
            self.open_menu()
        elif meaning == "confirm" and cell and unit:
            there = self.view.battle.unit_at(cell)
            if there and there in self._party():
                self.select(there.id)
            elif there:
                self.inspect(there)
            elif not theatre.check(self.view, Place(unit.id, cell)):
                self.match.give(Place(unit.id, cell))
                self._refresh()

    def draw(self, canvas: Canvas) -> None:
        battle, side, cell = self.view.battle, self.view.side, self.cursor.cell
        zones = battle.scenario.deploy.items()
        areas: Areas = [
            ("deploy" if owner == side else "enemy_deploy", frozenset(zone)) for owner, zone in zones
        ]
        self.draw_field(canvas, Marks(tuple(areas)))
        whose = self.whose(side, "Place your party", "{} places its party")
        status.heading(canvas, self.controls, battle.scenario.title, [whose])
        self.draw_tools(canvas, status.objectives(canvas, self.controls, battle, side))
        status.roster(canvas, self.controls, battle, self._party(), self.selected, self.select)
        if self.unit:
            status.card(canvas, self.controls, battle, self.unit, self.inspect)
        room = self.draw_corner(canvas, "Begin" if len(battle.deploying) == 1 else "Ready", self._ready)
        kit.panel(canvas, room)
        self.controls.shield(room)
        kit.caption(canvas, "Briefing", (room.left + 16, room.top + 17))
        briefing = battle.scenario.briefing or f"{wording.objective(battle.scenario, side)}."
        canvas.paragraph(briefing, room.inflate(-32, -30).move(0, 12), 14, BRIGHT)
        self.draw_hint(canvas, self._hint())
        self.draw_forecast(canvas, Intent(Marks(), subject=battle.unit_at(cell) if cell else None))

    def _hint(self) -> list[Run]:
        cell, unit = self.cursor.cell, self.unit
        if self.cursor.by_keys and cell and unit and (why := theatre.check(self.view, Place(unit.id, cell))):
            return [(wording.refused(why), BAD)]
        begin = (keys.label("proceed"), BRIGHT)
        return ["Choose a hero and a cell of the marked zone, or press ", begin, " to fight as they stand."]

    def _party(self) -> list[Unit]:
        return [unit for unit in self.view.battle.fighters(self.view.side) if unit.in_party]

    def _ready(self) -> None:
        self.match.give(Ready())
        self._move_on()

    def _refresh(self) -> None:
        self.board.catch_up(self.look_again().battle)
        self.board.face_enemies()

    def _move_on(self) -> None:
        """To the next person who has a party to place, or to the battle."""
        while self.match.waits_for_ai and self.look_again().battle.deploying:
            self.match.think()
        self._refresh()
        if not self.view.battle.deploying:
            self._then()
            return
        self.selected = None
        self.select_next(self._party())
