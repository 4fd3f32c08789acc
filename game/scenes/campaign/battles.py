"""The theatres' own battle scenes, as they are played inside a campaign."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game import ui
from game.render.effects import effect
from game.render.marks import Marks
from game.rules.campaign import events as ev
from game.rules.campaign.commands import Delegate
from game.rules.campaign.cues import Lesson, Line
from game.rules.campaign.war import View as War
from game.rules.core.contract import Command, Event, View
from game.rules.core.grid import Cell
from game.rules.fleet import battle as fleet
from game.rules.fleet import commands as fleet_commands
from game.rules.fleet import events as fleet_events
from game.rules.fleet.deployment import automatic_deployment
from game.rules.ground import battle as ground
from game.rules.ground import commands as ground_commands
from game.rules.ground import events as ground_events
from game.scenes.app import App
from game.scenes.campaign import wording
from game.scenes.campaign.boards import field_board, orbit_map
from game.scenes.campaign.campaign_scene import EmbeddedScene
from game.scenes.campaign.dialogue import speaker_of
from game.scenes.campaign.lessons import at_the_top, point_at
from game.scenes.campaign.match_adapter import FIELD, ORBIT
from game.scenes.campaign.screens import screen_of
from game.scenes.campaign.side_names import in_battle
from game.scenes.dialog import Answer, Dialog
from game.scenes.fleet.battle import BattleScene as OrbitBattleScene
from game.scenes.fleet.board_scene import BoardScene
from game.scenes.fleet.deployment import Deployment as OrbitDeploymentScene
from game.scenes.fleet.layout import ROOM, SIDE_WIDTH
from game.scenes.fleet.strokes import brackets
from game.scenes.ground import clearance
from game.scenes.ground.battle import BattleScene as FieldBattleScene
from game.scenes.ground.deployment import Deployment as FieldDeploymentScene
from game.scenes.ground.field_scene import FieldScene
from game.scenes.parts.spots import raised
from game.scenes.pause_menu import asking_first
from game.scenes.session import Session, begin
from game.ui.theme import GLEAM
from game.words import tr, tr_later

AUTO_RESOLVE = tr_later("The AI fights it for you, under the same rules and dice. Wounds and deaths count.")
_ARROW_LEVELS = 7
"""Above a lesson's cell, for its arrow to be seen."""
_ABOVE_A_DIALOGUE = (0.24, 0.24, 0.52, 0.42)
"""In shares of the window: left, top, width, height."""
_STRIP = 84
"""Above the board in orbit, for the lessons. The board has no camera, so nothing may lie on it."""


def ask_to_auto_resolve(app: App, refusal: str, then: Callable[[], object]) -> None:
    answers = [Answer(refusal), Answer(tr("Auto-resolve"), then)]
    app.push(Dialog(app, tr("Auto-resolve the battle?"), tr(AUTO_RESOLVE), answers))


class Battle(EmbeddedScene[View, Command, Event]):
    screen = "battle"

    def side_names(self) -> dict[int, str]:
        return in_battle(self.war) | self.match.names

    def menu_extras(self) -> list[Answer]:
        own = [] if self.why_not(Delegate()) else [Answer(tr("Auto-resolve"), self.ask_to_delegate)]
        return [*own, *super().menu_extras()]

    def cost_of_defeat(self) -> str:
        return wording.stakes(self.war)

    def ask_to_delegate(self) -> None:
        ask_to_auto_resolve(self.app, tr("Fight on"), partial(self.order_now, Delegate()))


class OnField(Battle[ground.View, ground_commands.Command, ground_events.Event], FieldScene):
    part = FIELD

    def __init__(self, app: App, session: Session, war: War) -> None:
        super().__init__(app, session, field_board(session, war))
        self._cast = len(self.view.battle.units)
        self._newcomers: list[Cell] = []
        self._cleared: object = None
        """The lesson and the heroes' cells when the camera last kept them apart."""

    def menu_extras(self) -> list[Answer]:
        """Only on the ground, where a first try shows nothing that was secret."""
        lines = [
            tr(
                "The war goes back to the moment of the landing, with the same luck. It is no setback, and "
                "this game will be saved first."
            )
        ]
        lines += [tr("Both players should agree to this.")] * (len(self.session.match.people) > 1)
        again = Answer(tr("Restart the battle"), self._restart)
        entry = asking_first(self.app, tr("Restart the battle?"), "\n".join(lines), tr("Fight on"), again)
        allowed = screen_of(self.war) == "battle" and not self.match.one_save
        return [*super().menu_extras(), *[entry] * allowed]

    def _restart(self) -> None:
        war = self.session.match
        begin(self.app, war.back_to(self.part.opened_after(war, self.session.side)))

    def suits(self, view: ground.View) -> bool:
        """Newcomers need a new scene, whose log knows them."""
        return len(view.battle.units) == self._cast and super().suits(view)

    def look_at(self, cell: Cell) -> None:
        if cell in self.board.field:
            spot = self.board.spot_of(cell)
            self.board.follow(spot, raised(spot, _ARROW_LEVELS))

    def make_way_for(self, lines: Sequence[Line]) -> None:
        """For the lesson that follows, any newcomers, and those who speak or are named."""
        lesson, battle, story = self.war.lesson, self.view.battle, self.war.progress.story
        said = " ".join(f"{speaker_of(story, line)[0]} {tr(line.text)}" for line in lines)
        cells = [lesson.at.cell] if lesson and lesson.at and lesson.at.cell in battle.field else []
        cells += self._newcomers + [one.cell for one in battle.fighters() if tr(one.character.name) in said]
        self._newcomers = []
        if cells:
            self.board.camera.bring_into_part(_ABOVE_A_DIALOGUE, [*map(self.board.point_of, cells)])

    def draw_field(self, canvas: ui.Canvas, marks: Marks) -> None:
        lesson = self.banner.lesson
        if lesson and lesson.at and lesson.at.cell in self.board.field:
            marks = Marks((*marks.areas, ("goal", frozenset([lesson.at.cell]))), marks.path)
        super().draw_field(canvas, marks)

    def hear(self, event: ev.Event) -> None:
        super().hear(event)
        if isinstance(event, ev.Reinforced) and event.units:
            cells = [unit.cell for unit in self.view.battle.units if unit.id in event.units]
            self.board.follow_all(cells)
            self._newcomers = cells
            for cell in cells:
                self.board.effects.burst(self.timeline.now, effect("smoke"), self.board.spot_of(cell))

    def draw_story(self, canvas: ui.Canvas) -> int:
        """Returns where the log may begin."""
        lesson = self.banner.lesson
        if lesson and lesson.at and (cell := lesson.at.cell) in self.board.field:
            x, y = canvas.to_layout(self.board.pixel_of(cell))
            if (unit := self.view.battle.unit_at(cell)) and unit.id < len(self.board.sprites):
                x, y = self.board.over_head(canvas, self.board.sprites[unit.id])
            point_at(canvas, (x, y), self.timeline.now)
        if not lesson and self.war.fight and self.war.scene.objective:
            return self.show_story(canvas, lambda: at_the_top(_objective(self.war), 612, 0)).bottom
        card = self.show_story(canvas, lambda: at_the_top(self.lesson_panel(), 684, 12))
        if lesson and self.awaits_orders and not self.board.camera.gliding:
            self._bring_heroes_from_under(canvas, card)
        return card.bottom

    def _bring_heroes_from_under(self, canvas: ui.Canvas, card: Rect) -> None:
        """Only when the lesson or their places have changed, so that the player can still pan."""
        cells = [unit.cell for unit in self.view.battle.fighters(self.side)]
        if self._cleared == (now := (self.banner.lesson, cells)):
            return
        self._cleared, camera = now, self.board.camera
        hidden = [body for body in clearance.bodies(canvas, self.board, (), cells) if body.colliderect(card)]
        if hidden:
            down = (card.bottom - min(body.top for body in hidden)) * canvas.scale / camera.zoom
            camera.glide_to((camera.centre[0], camera.centre[1] - down))


class FieldDeployment(OnField, FieldDeploymentScene):
    def draw(self, canvas: ui.Canvas) -> None:
        super().draw(canvas)
        self.draw_story(canvas)


class FieldBattle(OnField, FieldBattleScene):
    def suits(self, view: ground.View) -> bool:
        """The verdict is shown on the field before the debrief."""
        curtain = screen_of(self.war) == "debrief" and len(view.battle.units) == self._cast
        return curtain or super().suits(view)

    def draw(self, canvas: ui.Canvas) -> None:
        super().draw(canvas)
        if not self.entering:
            self.log.top = self.draw_story(canvas)


class InOrbit(Battle[fleet.View, fleet_commands.Command, fleet_events.Event], BoardScene):
    part, music = ORBIT, "fleet"

    def __init__(self, app: App, session: Session, war: War) -> None:
        assert war.fight
        effects = (effect for one in war.progress.plan(war.fight.battle).triggers for effect in one.then)
        if war.progress.teaching and any(isinstance(effect, Lesson) for effect in effects):
            self.room = ROOM.move_to(top=ROOM.top + _STRIP, height=ROOM.height - _STRIP)
        super().__init__(app, session, orbit_map(session, war))

    def draw(self, canvas: ui.Canvas) -> None:
        super().draw(canvas)
        lesson = self.banner.lesson
        if lesson and lesson.at and lesson.at.cell in self.view.battle.scenario:
            square = self.table.square(lesson.at.cell)
            brackets(canvas, square.inflate(-6, -6), GLEAM, 14, 2)
            point_at(canvas, (square.centerx, square.top + 24), self.timeline.now)
        self.show_story(canvas, self._strip)

    def _strip(self) -> ui.Node:
        story = self.lesson_panel() if self.banner.lesson or self.room == ROOM else _objective(self.war)
        strip = ui.Stack(story).tall(_STRIP - 6).align(y=ui.TOP)
        return strip.pad(12, top=ROOM.top - 16, right=SIDE_WIDTH + 10)


class OrbitDeployment(InOrbit, OrbitDeploymentScene):
    _drawn_up = False

    def update(self, seconds: float) -> None:
        """A newcomer finds the fleet drawn up, as after the shipyard."""
        if self.awaits_orders and not self._drawn_up:
            self._drawn_up = True
            if not any(unit.in_play for unit in self.view.battle.units if unit.side == self.side):
                self.give(automatic_deployment(self.view))
                self.hurry()
        super().update(seconds)

    def way_out(self) -> ui.Node:
        """The fleet was brought, so there is no shipyard to go back to."""
        control = ui.Control("auto", self.ask_to_delegate, why_not=self.why_not(Delegate()))
        return ui.Button(control, tr("Auto-resolve"), 14)


class OrbitBattle(InOrbit, OrbitBattleScene):
    def suits(self, view: fleet.View) -> bool:
        """Last words are said over the wrecks."""
        return screen_of(self.war) == "battle"


def _objective(war: War) -> ui.Node:
    words = ui.Bold(wording.objective(war), 14, GLEAM)
    return ui.Plate(words, edge=GLEAM, inset=(6, 1)).align(ui.CENTRE, ui.CENTRE)
