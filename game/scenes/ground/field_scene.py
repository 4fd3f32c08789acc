"""What deployment and battle have in common: the board, the cursor, and the panels round them."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game import ui
from game.content.lands.catalogue import load_catalogue as load_lands
from game.render.ground.sky import SOUNDS
from game.render.marks import Marks
from game.render.palette import Colour
from game.rules.core.grid import Cell
from game.rules.ground.battle import Battle, View
from game.rules.ground.commands import Command
from game.rules.ground.events import Event
from game.rules.ground.terrain.field import TOP_LEVEL
from game.rules.ground.unit import Unit
from game.scenes.app import App
from game.scenes.cursor import CAMERA, Cursor
from game.scenes.dialog import Answer, Dialog
from game.scenes.game_scene import GameScene
from game.scenes.ground import advice, clearance, sky_wording, status, wording
from game.scenes.ground.board import Board
from game.scenes.ground.field_notes import marks_panel
from game.scenes.ground.forecast_panel import forecast_card
from game.scenes.ground.intent import Intent, goal_areas
from game.scenes.ground.panel_turns import PanelTurns
from game.scenes.ground.rotation import rotation_buttons
from game.scenes.ground.sheet import Inspection
from game.scenes.ground.side_goals import in_words
from game.scenes.ground.threat_overlay import ThreatOverlay
from game.scenes.hint import Preview, draw_mark
from game.scenes.parts import roster
from game.scenes.parts.corner import corner
from game.scenes.parts.forecast import Floating
from game.scenes.parts.minimap import Dot, minimap
from game.scenes.parts.prompts import hints
from game.scenes.session import Session
from game.ui.canvas import Run
from game.ui.theme import BAD, SIDE_TEXT, side_name
from game.words import tr

_MINIMAP_FROM_CELLS = 32 * 32
_ABOVE_THE_BAR = status.BAR_HEIGHT + 18
_UNDER_THE_HINTS = (490, 20)
_CORNER_WIDTH = 176
_HINT_WIDTH = 628
"""Clear of the forecast, in the narrowest window."""


class FieldScene(GameScene[View, Command, Event]):
    offers = (*GameScene.offers, *CAMERA, "confirm", "previous", "next", "inspect", "hint")

    def __init__(self, app: App, session: Session, board: Board) -> None:
        super().__init__(app, session, ui.Controls(arrows=False), board.timeline)
        self.board, self.cursor = board, Cursor(board)
        land = load_lands().land(self.view.battle.scenario.land)
        self.music, self.ambience = land.theme, SOUNDS.get(self.view.battle.weather.look, land.ambience)
        self.selected: int | None = None
        self._threat: ThreatOverlay | None = None
        self._card_size = (0, 0)
        self._shows_threat = False
        self._roster, self._panel_turns = roster.Roster(), PanelTurns()
        self._under_tools = ui.Space()
        """The room that the panels leave for the minimap, which is drawn anew in every frame."""

    @property
    def busy(self) -> bool:
        return super().busy or self.board.rotation is not None

    @property
    def unit(self) -> Unit | None:
        return None if self.selected is None else self.view.battle.units[self.selected]

    @property
    def threat(self) -> ThreatOverlay | None:
        """To the chosen unit, or else to the side's first."""
        hero = self.unit or next(iter(self.view.battle.fighters(self.view.side)), None)
        if not hero or not hero.fighting or self.board.timeline.busy:
            return None
        if not self._threat or self._threat.hero is not hero:
            self._threat = ThreatOverlay(self.view.battle, hero)
        return self._threat

    def settle(self) -> None:
        self.board.catch_up(self.view.battle)

    def select(self, unit: int) -> None:
        self.selected = unit
        cell = self.view.battle.units[unit].cell
        self.board.follow(self.board.spot_of(cell))
        if self.cursor.by_keys:
            self.cursor.put(cell)

    def preview(self, command: Command) -> Preview:
        cell: Cell | None = getattr(command, "cell", None)
        if (unit := getattr(command, "unit", None)) is not None:
            self.select(unit)
        if cell and self.unit:
            self.cursor.put(cell)
            self.board.follow_all([cell, self.unit.cell])
        return Preview(advice.sentence(self.view.battle, command), cell)

    def select_next(self, among: list[Unit], step: int = 1) -> None:
        if among:
            self.select(self.next_of(among, step))

    def next_of(self, among: list[Unit], step: int = 1) -> int:
        now = self.selected
        return min(among, key=lambda one: (now is not None and one.id * step <= now * step, one.id * step)).id

    def handle(self, event: pygame.Event) -> None:
        meaning = self.cursor.handle(event, self.app.pointer, self.unit.cell if self.unit else (0, 0))
        if not meaning:
            return  # a mouse may report many moves a frame, and `update` follows the last
        self._track()
        if meaning == "inspect":
            self.inspect(self.view.battle.unit_at(self.cursor.cell) if self.cursor.cell else None)
        else:
            self.respond(meaning)
            super().handle(event)

    def respond(self, meaning: str) -> None:
        """To an action, or to a click on the field."""
        raise NotImplementedError

    def move_scenery(self, seconds: float) -> None:
        self.board.update(seconds)
        self._panel_turns.next_frame(seconds)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._track()

    def topic(self) -> str:
        battle, cell = self.view.battle, self.cursor.cell
        if cell and cell in battle.field:
            if there := battle.unit_at(cell):
                return wording.topic(there.character.kind)
            if obstacle := battle.field[cell].obstacle:
                return wording.topic(obstacle.kind)
        return wording.topic(self.unit.character.kind) if self.unit else ""

    def menu_extras(self) -> list[Answer]:
        scenario = self.view.battle.scenario
        aim = tr(
            "{objective}. {terms}",
            objective=wording.objective(scenario, self.side),
            terms=wording.terms(scenario),
        )
        weather, goals = (
            " ".join(sky_wording.in_full(self.view.battle.weather)),
            in_words(self.view.battle, self.side),
        )
        text = "\n\n".join(
            filter(None, (tr(scenario.briefing), aim, wording.land_rule(scenario), weather, goals))
        )
        briefing = Dialog(self.app, tr(scenario.title), text, [Answer(tr("Close"), key="cancel")], width=560)
        return [Answer(tr("Briefing"), lambda: self.app.push(briefing))]

    def picks_figures(self) -> bool:
        return True

    def cancels_first(self) -> bool:
        """Esc has something to cancel, so it does not open the menu."""
        return False

    def inspect(self, unit: Unit | None = None) -> None:
        if unit := unit or self.unit:
            self.app.push(Inspection(self.app, self.view.battle, unit))

    def whose(self, side: int, alone: str, together: str) -> tuple[str, Colour]:
        """A phrase in the side's colour: `alone` for one person against an AI, else with the side's name."""
        return tr(together if self.hotseat else alone, side=side_name(side)), SIDE_TEXT[side]

    def draw_field(self, canvas: ui.Canvas, marks: Marks) -> None:
        battle = self.view.battle
        # The reach of a move is a wash that would hide the very zone that one is walking to.
        areas = sorted([*goal_areas(battle), *marks.areas], key=lambda area: area[0] not in ("far", "move"))
        if threat := self.threat if self._shows_threat else None:
            # Dots among the pips would be counted with them.
            areas = [*(area for area in areas if area[0] != "seen"), *threat.areas]
        if self.cursor.cell:
            areas.append(("cursor", frozenset([self.cursor.cell])))
        marks = Marks(tuple(area for area in areas if area[1]), marks.path)
        self.board.draw(canvas, marks, self.selected, busy=self._panel_turns.any_waiting)
        if threat:
            threat.draw_figures(canvas, self.board)
        if self.hinted and self.hinted.cell:
            draw_mark(canvas, self.board.place_of(canvas, self.board.point_of(self.hinted.cell), 18))

    def party_panels(
        self, battle: Battle, line: Sequence[Run], units: Sequence[Unit], chosen: Unit | None
    ) -> ui.Node:
        """Down the left edge."""
        party = status.party(self._roster, battle, units, self.selected, self.select)
        card = status.card(battle, chosen, self.inspect) if chosen else ui.Space(status.BAR_HEIGHT)
        return ui.Column(status.heading(battle, line), party, card, gap=8).pad(12, 10)

    def rotation_panel(self) -> ui.Node:
        """Left of the `side_panels`."""
        return rotation_buttons(self._rotate).align(ui.RIGHT).pad(12, 10, right=status.SIDE_WIDTH + 4)

    def side_panels(self, battle: Battle, *more_tools: ui.Node) -> ui.Node:
        """Down the right edge."""
        tools = ui.Row(*self._tools(), *more_tools, gap=4, even=True).tall(28)
        objectives, marks = status.objectives(battle, self.side), marks_panel(battle, self.side)
        side = ui.Column(objectives, tools, marks, self._under_tools, gap=7).wide(status.SIDE_WIDTH)
        return side.align(ui.RIGHT).pad(12, 10, bottom=status.BAR_HEIGHT + 6)

    def bar_panel(self, middle: ui.Child) -> ui.Node:
        """Along the bottom, between the unit's card and the `corner_panel`."""
        bar = ui.Stack(middle).tall(status.BAR_HEIGHT).align(y=ui.BOTTOM)
        return bar.pad(12, 10, left=status.SIDE_WIDTH + 8, right=_CORNER_WIDTH + 8)

    def corner_panel(self, main: ui.Control, label: str) -> ui.Node:
        menu = self.menu_button(key="" if self.cancels_first() else "cancel")
        buttons = corner(main, label, self.undo_button(), menu)
        return buttons.wide(_CORNER_WIDTH).align(ui.RIGHT).pad(12, 10)

    def show_in_turn(
        self, canvas: ui.Canvas, name: str, build: Callable[[], ui.Node], *depends_on: object
    ) -> None:
        """As `show_cached`, but all that it shows must be named, and it may follow that some frames late."""
        edition = self._panel_turns.edition(name, (self.app.changes, self.side), depends_on)
        self._panel_cache.draw(
            canvas, self.controls, name, lambda: ui.show(canvas, self.controls, build()), edition
        )

    def draw_minimap(self, canvas: ui.Canvas) -> None:
        board, renderer = self.board, self.board.renderer
        if board.field.width * board.field.height > _MINIMAP_FROM_CELLS:
            standing = (sprite for sprite in board.sprites if sprite.unit.fighting)
            dots = (Dot(renderer.spot(*sprite.spot), sprite.unit.side, 2.2) for sprite in standing)
            plan = minimap(self.app, board.camera, renderer.bounds, renderer.minimap, dots)
            ui.show(canvas, self.controls, plan.tall(132).align(y=ui.TOP), self._under_tools.rect)

    def draw_advice(
        self, canvas: ui.Canvas, hint: list[Run], intent: Intent, *, urgent: bool = False
    ) -> None:
        """A hint, what is under the cursor, and the forecast. Only an `urgent` hint may hide its cells."""
        cell, field = self.cursor.cell, self.board.field
        ground: list[Run] = [wording.ground(self.view.battle, field[cell])] if cell and cell in field else []
        if self._shows_threat and cell and ground and not intent.forecast and (threat := self.threat):
            # The card of a move says so itself.
            ground += [(f"  {danger}", BAD)] if (danger := threat.summary(cell)) else []
        room = canvas.area.move_to(height=canvas.area.height - _ABOVE_THE_BAR).inflate(-24, 0)
        band = Rect(0, 0, *_UNDER_THE_HINTS).move_to(centerx=room.centerx, bottom=room.bottom - 14)
        about = clearance.boxes(canvas, self.board, intent.cells() | intent.figures(self.view.battle), ())
        if intent.forecast and not urgent and band.collidelist(about) >= 0:
            ground, hint = [], []
        self.show_cached(
            canvas, "hints", lambda: hints(ground, hint).between(0, _HINT_WIDTH), ground, hint, room=room
        )
        if intent.forecast or intent.subject or intent.cell:
            place = self.clear_of(canvas, intent)
            # The camera's travel has it laid out again only when it has to move.
            forecast = partial(self._forecast, intent, place)
            self.show_cached(canvas, "forecast", forecast, intent, self.selected, place(self._card_size))

    def clear_of(self, canvas: ui.Canvas, intent: Intent) -> Callable[[tuple[int, int]], Rect]:
        """Where a card of some size hides nothing that the intent is about."""
        battle, pointed_at = self.view.battle, [self.cursor.cell] if self.cursor.cell else []
        about = clearance.boxes(canvas, self.board, [*intent.cells(), *pointed_at], intent.figures(battle))
        room = Rect(12, 10, canvas.area.width - 24, canvas.area.height - _ABOVE_THE_BAR - 10)
        left = Rect(0, 0, roster.WIDTH + 20, room.bottom)
        right = Rect(room.right - status.SIDE_WIDTH, 0, status.SIDE_WIDTH, self._under_tools.rect.top)
        heading = Rect(0, 0, status.SIDE_WIDTH + 20, 70)
        arrows = Rect(0, 0, 60, 70).move_to(right=right.left)
        return lambda size: clearance.clear_place(size, room, about, (left, heading, right, arrows))

    def _forecast(self, intent: Intent, place: Callable[[tuple[int, int]], Rect]) -> ui.Node:
        def measured(size: tuple[int, int]) -> Rect:
            self._card_size = size
            return place(size)

        battle = self.view.battle
        build = partial(
            forecast_card, battle, self.unit, intent, self.threat, explained=self.controls.browsing
        )
        card, room = build(), self.app.canvas.area.height - _ABOVE_THE_BAR - 10
        return Floating(card, measured, partial(build, brief=True), room) if card else ui.Space()

    def _tools(self) -> list[ui.Node]:
        cutaway = self.board.renderer.cutaway
        threat = tr("Threat: on") if self._shows_threat else tr("Threat")
        cut = tr("Cut away") if cutaway == TOP_LEVEL else tr("Up to {level}", level=cutaway)
        threatened = tr(
            "Shade where the enemy could attack in its next turn. Near the chosen hero, a pip is one enemy, "
            "and a figure the most that the hero could lose, without criticals, falls or flames."
        )
        cutting = tr("Cut away the upper levels, one more with each press, to see behind them.")
        return [
            tool("threat", threat, self._toggle_threat, threatened),
            tool("cutaway", cut, self._cut_away, cutting),
        ]

    def _track(self) -> None:
        self.cursor.track(self.pointer_on_map, figures=self.picks_figures())

    def _toggle_threat(self) -> None:
        self._shows_threat = not self._shows_threat

    def _rotate(self, quarters: int) -> None:
        """The chosen hero stays in sight, if it was."""
        board = self.board
        kept = [self.cursor.cell] if self.cursor.by_keys and self.cursor.cell else []
        if self.unit and board.camera.view().collidepoint(board.point_of(self.unit.cell)):
            kept.append(self.unit.cell)

        def follow() -> None:
            if kept and not board.timeline.busy:
                board.follow_all(kept)

        board.rotate(quarters, follow)

    def _cut_away(self) -> None:
        renderer = self.board.renderer
        highest = max(plot.floor for plot in self.board.field.plots)
        lower = min(renderer.cutaway, highest) - 1
        renderer.cutaway = lower if lower >= 0 else TOP_LEVEL


def tool(binding: str, label: str, press: Callable[[], object], about: str) -> ui.Node:
    return ui.Button(ui.Control(binding, press, binding, ui.Tip("", (about,))), label, 12)
