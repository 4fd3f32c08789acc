"""A turn on the chart."""

from functools import partial

import pygame

from game import ui
from game.rules.sea.commands import (
    Arm,
    Attack,
    Automate,
    Command,
    Concede,
    EndTurn,
    Fortify,
    Improve,
    Rest,
    Sail,
)
from game.rules.sea.events import Arrived, Event
from game.rules.sea.trade.port import port_of
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.cursor import CAMERA, Cursor
from game.scenes.dialog import Answer
from game.scenes.game_scene import GameScene
from game.scenes.hint import Preview, draw_mark
from game.scenes.log import Line
from game.scenes.parts import prompts
from game.scenes.parts.forecast import Floating
from game.scenes.parts.heading import round_and_turn
from game.scenes.parts.roster import Roster
from game.scenes.pause_menu import asking_first
from game.scenes.sea import wording
from game.scenes.sea.chart.animator import Animator
from game.scenes.sea.chart.board import Board
from game.scenes.sea.knockout import Knockouts, everyone_is_out
from game.scenes.sea.logbook.log import Log
from game.scenes.sea.logbook.news import news_of, since_last_turn
from game.scenes.sea.logbook.reports import open_missed_reports
from game.scenes.sea.orders import advice
from game.scenes.sea.orders.controller import ChartController
from game.scenes.sea.orders.hand_picker import HandPicker
from game.scenes.sea.orders.intent import Aim, Intent, Shot, Storm
from game.scenes.sea.orders.selection import ChartSelection
from game.scenes.sea.panels import forecasts, hints, placement, roster, sidebar, status, unit_panel
from game.scenes.sea.panels.cell_panel import cell_panel
from game.scenes.sea.panels.price_panel import price_panel
from game.scenes.sea.panels.target_panel import Challenges, target_panel
from game.scenes.sea.panels.turn_report import TurnReport
from game.scenes.session import Session
from game.ui.input.actions import DIRECTIONS
from game.ui.theme import SIDE_TEXT
from game.words import tr

_FOOT = unit_panel.HEIGHT + 24
"""Under the roster, for the chosen unit and the hint."""


class ChartScene(GameScene[View, Command, Event]):
    offers = (
        *GameScene.offers,
        *CAMERA,
        "confirm",
        "previous",
        "next",
        "next_target",
        "next_here",
        "inspect",
        "hint",
    )

    def __init__(self, app: App, session: Session, board: Board) -> None:
        super().__init__(app, session, ui.Controls(arrows=False), board.timeline)
        self.board, self.cursor = board, Cursor(board)
        self.selection: ChartSelection = session.private.setdefault("selection", ChartSelection(self.view))
        self.log = Log(self.side, self.view.world, self.match.events(self.side))
        self.controller, self._roster = ChartController(self, self.selection, board, self.cursor), Roster()
        self.report = TurnReport(self.controller)
        self.report.show(False)
        self._animator = Animator(board, self._note)
        self._knockouts: Knockouts = session.shared.setdefault("knockouts", Knockouts(self))
        self._spare = ui.Space()
        """The room that the sidebar leaves for the minimap, which is drawn anew in every frame."""
        self._dismissed = False
        """The chosen troop has just been given standing orders, so the next unit is wanted."""
        self._unreported: list[Event] = []
        """Of a duel that was settled at once, whose report opens when the ship has come alongside."""
        self._armed_against: int | None = None
        """The target whose panel opens again once the cards have been chosen."""
        self._ordered = False
        """The player has given an order since the report was last looked after."""
        self._docking = False
        """The player has just sent the chosen ship into a port, which opens when it gets there."""

    @property
    def holds_the_ai(self) -> bool:
        return super().holds_the_ai or bool(self._knockouts.untold(self))

    @property
    def unwatched(self) -> bool:
        return self._playing_out

    @property
    def _playing_out(self) -> bool:
        """No person is left in the game, and they have been told."""
        return everyone_is_out(self) and not self._knockouts.untold(self)

    def enter(self) -> None:
        session = self.session
        if aftermath := session.private.pop("aftermath", None):
            self.log = Log(self.side, self.view.world, self.match.events(self.side)[: -len(aftermath)])
            self.play(self.view, aftermath)
            return
        missed = session.missed
        super().enter()
        if self in self.app.scenes:
            open_missed_reports(self.app, self.view, missed)

    def look_again(self) -> None:
        if self._knockouts.untold(self):
            self.board.catch_up(self.view)
            self._knockouts.tell(self)
        else:
            super().look_again()

    def suits(self, view: View) -> bool:
        return view.world.fight is None and view.world.outcome is None

    def play(self, before: View, events: list[Event]) -> None:
        self._animator.play(events, before, self.view)

    def give(self, command: Command) -> None:
        super().give(command)
        self._ordered = True
        if isinstance(command, EndTurn | Concede):
            self.report.show(False)
        if isinstance(command, Attack) and command.at_once:
            self._unreported = self.match.events(self.side, len(self.match.steps) - 1)
        self._dismissed = isinstance(command, Fortify | Rest | Improve | Automate)
        if isinstance(command, Sail):
            self.selection.choose(command.ship)
            events = self.match.events(self.side, len(self.match.steps) - 1)
            self._docking = Arrived(command.ship, command.cell) in events

    def settle(self) -> None:
        selection, world = self.selection, self.view.world
        self.board.catch_up(self.view)
        selection.see(self.view)
        selection.target, self._armed_against = self._armed_against, None
        settled, self._unreported = self._unreported, []
        open_missed_reports(self.app, self.view, settled)
        if not self.awaits_orders or self.controller.bring_up_the_rear():
            return
        if world.offer:
            self.controller.hear_offer()
            return
        turn_begins = world.round != self.session.private.get("round")
        self.session.private["round"] = world.round
        self._bring_the_report(turn_begins)
        if self._docking and selection.ship and (town := port_of(world, selection.ship)):
            self.controller.open_subscreen(town)
        elif turn_begins:
            self.controller.choose(
                selection.unit if selection.unit in selection.waiting() else selection.next_unit()
            )
        elif self._dismissed and selection.waiting():
            self.controller.choose_next()
        self._docking = self._dismissed = False

    def _bring_the_report(self, turn_begins: bool) -> None:
        """It opens if there is news, and closes by itself once nothing is left to do."""
        if turn_begins or not self.report.is_open:  # if it grew while open, it would push the roster down
            events = since_last_turn(self.side, self.match.events(self.side))
            self.report.news = news_of(self.log, self.view.world, events)
        if turn_begins:
            self.report.show(bool(self.report.news) and self.wants_report())
        elif self._ordered and self.report.is_open and not any(self.controller.reminders()):
            self.report.show(False)
        self._ordered = False

    def wants_report(self) -> bool:
        return True

    def preview(self, command: Command) -> Preview:
        return advice.preview(self.controller, command)

    def rewound(self) -> None:
        super().rewound()
        self.log = Log(self.side, self.view.world, self.match.events(self.side))

    def recap(self, events: list[Event]) -> list[Line]:
        """For a person who is called to the keyboard out of turn. Their own turn has its report."""
        if self.view.world.turn == self.side:
            return []
        return [news.line for news in news_of(self.log, self.view.world, events)]

    def topic(self) -> str:
        world, cell = self.board.view.world, self.cursor.cell
        units = world.units_at(cell) if cell else []
        unit = units[0] if units and self.selection.unit not in units else self.selection.unit
        return f"sea/{unit.kind}" if unit else ""

    def menu_extras(self) -> list[Answer]:
        warning = tr("Your ships and troops are lost, and your towns set free.")
        concede = Answer(tr("Concede"), self._concede)
        return [
            asking_first(self.app, tr("Concede?"), warning, tr("Keep playing"), concede)
        ] * self.awaits_orders

    def _concede(self) -> None:
        """Nobody has to watch every ship go down before being told."""
        self.controller.order(Concede())
        self.hurry()

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if self not in self.app.scenes:
            return
        selection = self.selection
        home = selection.unit.cell if selection.unit else (0, 0)
        meaning = self.cursor.handle(event, self.app.pointer, home)
        self.cursor.track(self.pointer_on_map)
        if not self.awaits_orders and meaning in ("confirm", "put_down"):
            self.hurry()
        elif meaning == "confirm" and self.cursor.cell:
            self.controller.confirm(self.cursor.cell)
        elif meaning in ("cancel", "put_down"):
            self.controller.cancel(menu=meaning == "cancel")
        elif meaning == "next_target" and (cell := selection.next_mark(self.cursor.cell)):
            selection.target = None
            self.cursor.put(cell)
        elif meaning == "previous" and self.awaits_orders:
            self.controller.choose(selection.next_unit(-1))
        elif meaning == "next_here":
            self.controller.choose_next_here()
        elif meaning == "inspect" and self.awaits_orders:
            self.controller.visit(self.view.world.town_at(self.cursor.cell) if self.cursor.cell else None)
        elif meaning in DIRECTIONS:
            selection.target = None

    def move_scenery(self, seconds: float) -> None:
        self.board.update(seconds)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.cursor.track(self.pointer_on_map)
        if self.app.scene is self and self._playing_out:
            self.hurry()

    def draw(self, canvas: ui.Canvas) -> None:
        selection, board, view, ready = self.selection, self.board, self.board.view, self.awaits_orders
        intent = selection.intent(self.cursor.cell) if ready else None
        if ready:
            mark = partial(
                selection.preview.mark, intent=intent, cursor=self.cursor.cell, now=self.timeline.now
            )
            board.draw(canvas, mark, selection.chosen, selection.preview.mark_reach)
            selection.preview.label(canvas, board, intent)
            if self.hinted and self.hinted.cell:
                draw_mark(canvas, board.place_of(canvas, board.point_of(self.hinted.cell), -34))
        else:
            board.draw(canvas)
        shown = (
            view,
            selection.chosen,
            selection.mode,
            selection.target,
            selection.preview,
            self.report.is_open,
        )
        self.show_cached(canvas, "panels", self._panels, shown)
        cell = self.cursor.cell if ready else None
        room = sidebar.draw_minimap(self.app, self.controls, board, self._spare.rect)
        self.show_cached(canvas, "cell", partial(cell_panel, canvas, view, cell, room), view, cell, room=room)
        ui.show(canvas, self.controls, self.log.recent(self.timeline.now))
        if ready and self.app.scene is self:
            self._draw_hint(canvas, self.hint(intent))
            pointed = (intent, cell, board.camera.view())
            self.show_cached(canvas, "card", lambda: self.card(canvas, intent) or ui.Space(), shown, pointed)
        elif self.app.scene is self and self._playing_out:
            self._draw_hint(canvas, [tr("You are out. The others are playing on to the result.")])

    def goal(self, view: View) -> ui.Node:
        """What stands under the purse, in the sidebar."""
        return status.goal(view)

    def hint(self, intent: Intent) -> Line:
        return hints.hint(self.selection, intent, by_keys=self.cursor.by_keys)

    def card(self, canvas: ui.Canvas, intent: Intent) -> ui.Node | None:
        """The open target's panel, a forecast or a port's prices, on the far side from the chosen unit."""
        selection, world = self.selection, self.view.world
        aim = intent if isinstance(intent, Aim) and selection.target is not None else None
        if (cell := aim.target.cell if aim else self.cursor.cell) is None:
            return None
        beside = canvas.to_layout(self.board.pixel_of(cell))
        unit = canvas.to_layout(self.board.pixel_of(selection.unit.cell)) if selection.unit else beside
        if aim:
            leftwards = self.controller.is_right_of(cell)
            place = partial(placement.placed, canvas, beside=beside, leftwards=leftwards)
            challenges = Challenges(self._attack, partial(self._attack, at_once=True), self._choose_cards)
            return Floating(target_panel(self.view, aim, challenges), place)
        if isinstance(intent, Shot | Storm) and selection.unit:
            if selection.mode or not intent.why_not:
                sheet = forecasts.sheet(world, selection.unit, intent)
                return forecasts.floating(canvas, sheet, beside, unit)
        elif (town := world.town_at(cell)) and town.port and not selection.troop:
            place = partial(placement.clear_of, canvas, beside=beside, unit=unit)
            return Floating(price_panel(self.view, town), place)
        return None

    def _note(self, event: Event) -> None:
        self.log.add(event, self.board.view.world, self.timeline.now)

    def _panels(self) -> ui.Node:
        view, world, chosen = self.board.view, self.board.view.world, self.selection.chosen
        ours = world.turn == self.side and not self.hotseat
        whose = tr("Your turn") if ours else wording.faction(world, world.turn)
        heading = status.heading(view, round_and_turn(world.round, (whose, SIDE_TEXT[world.turn])))
        units = roster.units(self._roster, view, chosen, self.controller.choose)
        unit = None if chosen is None else world.unit(chosen)
        foot = ui.Stack(unit_panel.unit_panels(self.controller, unit) if unit else None).tall(_FOOT)
        side = sidebar.sidebar(self.controller, self.log, self.report, self.goal(view), self._spare)
        report = self.report.is_open and self.report.panel()
        return ui.Row(ui.Column(heading, report, units, foot, gap=8).grow(), side).pad(12, 10)

    def _draw_hint(self, canvas: ui.Canvas, hint: Line) -> None:
        strip = partial(prompts.hints, hint, x=ui.LEFT, size=14)
        self.show_cached(canvas, "hint", lambda: strip().pad(12, bottom=unit_panel.HEIGHT + 15), hint)

    def _attack(self, *, at_once: bool = False) -> None:
        if self.selection.chosen is not None and self.selection.target is not None:
            self.controller.order(Attack(self.selection.chosen, self.selection.target, at_once))

    def _choose_cards(self) -> None:
        world, ship, number = self.view.world, self.selection.ship, self.selection.target
        if ship and number is not None and (target := world.ship(number)):
            self.app.push(HandPicker(self.app, world, ship, target, self._arm))

    def _arm(self, command: Arm) -> None:
        self._armed_against = self.selection.target
        self.controller.order(command)
