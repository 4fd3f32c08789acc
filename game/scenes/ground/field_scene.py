"""What deployment and battle have in common: the board, the cursor, and the panels round them."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.render.marks import Marks
from game.render.palette import Colour
from game.rules.core.grid import Cell
from game.rules.ground.battle import View
from game.rules.ground.combat.threat import threatened_by
from game.rules.ground.commands import Command
from game.rules.ground.events import Event
from game.rules.ground.terrain.field import TOP_LEVEL
from game.rules.ground.unit import Unit
from game.scenes.app import App
from game.scenes.cursor import Cursor
from game.scenes.dialog import Answer, Dialog
from game.scenes.game_scene import GameScene
from game.scenes.ground import minimap, status, wording
from game.scenes.ground.board import Board
from game.scenes.ground.forecast_panel import ForecastPanel
from game.scenes.ground.intent import Intent, goal_areas
from game.scenes.ground.sheet import Inspection
from game.scenes.session import Session
from game.ui import widgets
from game.ui.canvas import CENTRE, Canvas, Run
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import OUTLINE, SIDE_TEXT, side_name
from game.words import tr

_HINT_WIDTH = 610
"""Clear of the forecast, in the narrowest window."""


class FieldScene(GameScene[View, Command, Event]):
    def __init__(self, app: App, session: Session, board: Board) -> None:
        super().__init__(app, session, Controls(arrows=False), board.timeline)
        self.board, self.cursor = board, Cursor(board)
        self.selected: int | None = None
        self._threat: frozenset[Cell] | None = None
        self._shows_threat = False

    @property
    def unit(self) -> Unit | None:
        return None if self.selected is None else self.view.battle.units[self.selected]

    def settle(self) -> None:
        self.board.catch_up(self.view.battle)
        self._threat = None

    def rewound(self) -> None:
        self.look_again()

    def select(self, unit: int) -> None:
        self.selected = unit
        cell = self.view.battle.units[unit].cell
        self.board.follow(self.board.spot_of(cell))
        if self.cursor.by_keys:
            self.cursor.put(cell)

    def select_next(self, among: list[Unit]) -> None:
        if among:
            self.select(self.next_of(among))

    def next_of(self, among: list[Unit]) -> int:
        backwards = pygame.key.get_mods() & pygame.KMOD_SHIFT
        ids = sorted((unit.id for unit in among), reverse=bool(backwards))
        if self.selected is not None:
            now = self.selected
            ids.sort(key=lambda id: id >= now if backwards else id <= now)
        return ids[0]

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
        """To a key's binding, or to a click on the field."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        self.cursor.update(seconds)
        self.board.update(seconds)
        self._track()
        super().update(seconds)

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
        text = "\n\n".join(filter(None, (tr(scenario.briefing), aim)))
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

    def draw_field(self, canvas: Canvas, marks: Marks) -> None:
        battle = self.view.battle
        # The reach of a move is a wash that would hide the very zone that one is walking to.
        areas = sorted([*goal_areas(battle), *marks.areas], key=lambda area: area[0] not in ("far", "move"))
        if self._shows_threat and not self.board.timeline.busy:
            if self._threat is None:
                enemies = [unit for unit in battle.fighters() if unit.side != self.view.side]
                self._threat = frozenset(threatened_by(battle, enemies))
            areas.append(("threat", self._threat))
        if self.cursor.cell:
            areas.append(("cursor", frozenset([self.cursor.cell])))
        self.board.draw(canvas, Marks(tuple(area for area in areas if area[1]), marks.path), self.selected)

    def draw_tools(
        self, canvas: Canvas, below: Rect, *extra: tuple[str, str, Callable[[], object], str]
    ) -> Rect:
        cutaway = self.board.renderer.cutaway
        threat = tr("Threat: on") if self._shows_threat else tr("Threat")
        cut = tr("Cut away") if cutaway == TOP_LEVEL else tr("Up to {level}", level=cutaway)
        tools = [
            (
                "threat",
                threat,
                self._toggle_threat,
                tr("Show every cell that the enemy could attack in its next turn."),
            ),
            (
                "cutaway",
                cut,
                self._cut_away,
                tr("Cut away the upper levels, one more with each press, to see behind them."),
            ),
            *extra,
        ]
        width = (below.width - 4 * (len(tools) - 1)) // len(tools)
        for number, (key, label, press, tip) in enumerate(tools):
            rect = Rect(below.left + number * (width + 4), below.bottom + 6, width, 28)
            widgets.button(
                canvas, self.controls, Control(key, press, key, Tip("", (tip,)), rect=rect), label, size=12
            )
        return Rect(below.left, below.bottom + 6, below.width, 28)

    def draw_minimap(self, canvas: Canvas, tools: Rect) -> None:
        if minimap.is_needed(self.board):
            minimap.draw(canvas, self.controls, tools, self.board, self.app)

    def draw_forecast(self, canvas: Canvas, intent: Intent) -> None:
        panel = ForecastPanel(canvas, self.view.battle, self.unit, intent)
        corner = (canvas.area.right - status.MARGIN, canvas.area.bottom - status.BAR_HEIGHT - 18)
        rect = Rect((0, 0), panel.size).move_to(bottomright=corner)
        if self.cursor.cell and rect.inflate(60, 80).collidepoint(
            canvas.to_layout(self.board.pixel_of(self.cursor.cell))
        ):
            rect.left = 170  # out of the way of what it describes
        panel.draw(rect, self.controls)

    def draw_hint(self, canvas: Canvas, hint: list[Run]) -> None:
        """What to do next, and over it what is under the cursor."""
        cell, field = self.cursor.cell, self.board.field
        ground: list[Run] = [wording.ground(self.view.battle, field[cell])] if cell and cell in field else []
        y = canvas.area.bottom - status.BAR_HEIGHT - 28
        for line in filter(None, (hint, ground)):
            strip = Rect(0, 0, min(_HINT_WIDTH, canvas.runs_width(line, 13)) + 18, 21).move_to(
                center=(canvas.area.centerx, y)
            )
            canvas.fill(OUTLINE, strip, 228)
            canvas.runs(line, strip.center, 13, CENTRE, fit=_HINT_WIDTH)
            y -= 23

    def draw_corner(
        self, canvas: Canvas, label: str, proceed: Callable[[], object], why_not: str = ""
    ) -> Rect:
        """Undo, the menu and the big button. Returns the room between them and the unit's card."""
        right, top = canvas.area.right - status.MARGIN, canvas.area.bottom - status.BAR_HEIGHT - 10
        undo, menu = Rect(right - 168, top, 76, 34), Rect(right - 87, top, 87, 34)
        self.undo_button(canvas, undo)
        key = "" if self.cancels_first() else "cancel"
        widgets.button(
            canvas, self.controls, Control("menu", self.open_menu, key, rect=menu), tr("Menu"), size=14
        )
        big = Control("proceed", proceed, "proceed", why_not=why_not, rect=Rect(undo.left, top + 40, 168, 48))
        widgets.button(canvas, self.controls, big, label, primary=True, size=17)
        left = status.MARGIN + status.CARD_WIDTH + 8
        return Rect(left, top, undo.left - 8 - left, status.BAR_HEIGHT)

    def _track(self) -> None:
        over_panel = self.controls.at(self.app.canvas.to_layout(self.app.pointer))
        inside = self.app.canvas.screen.get_rect().collidepoint(self.app.pointer)
        self.cursor.track(
            self.app.pointer if inside and not over_panel else None, figures=self.picks_figures()
        )

    def _toggle_threat(self) -> None:
        self._shows_threat = not self._shows_threat

    def _cut_away(self) -> None:
        renderer = self.board.renderer
        highest = max(plot.floor for plot in self.board.field.plots)
        lower = min(renderer.cutaway, highest) - 1
        renderer.cutaway = lower if lower >= 0 else TOP_LEVEL
