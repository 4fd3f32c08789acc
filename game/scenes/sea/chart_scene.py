"""A turn on the chart."""

from functools import partial

import pygame
from pygame import Rect

from game import ui
from game.rules.sea.commands import Attack, Automate, Command, Concede, Fortify, Improve, Rest, Sail
from game.rules.sea.events import Arrived, Event
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.trade.port import port_of
from game.rules.sea.world import Unit, View
from game.scenes.app import App
from game.scenes.cursor import Cursor
from game.scenes.dialog import Answer, Dialog
from game.scenes.game_scene import GameScene
from game.scenes.log import Line
from game.scenes.sea import wording
from game.scenes.sea.chart.animator import Animator
from game.scenes.sea.chart.board import Board
from game.scenes.sea.knockout import Knockouts, everyone_is_out
from game.scenes.sea.logbook.log import Log
from game.scenes.sea.logbook.reports import open_missed_reports
from game.scenes.sea.orders.controller import ChartController
from game.scenes.sea.orders.intent import Aim, Intent, Shot, Storm, company_at
from game.scenes.sea.orders.selection import ChartSelection
from game.scenes.sea.panels import actions, forecasts, hints, sidebar, status, troop_panel, unit_panel
from game.scenes.sea.panels.company_panel import company_panel
from game.scenes.sea.panels.price_panel import price_panel
from game.scenes.sea.panels.roster import Roster
from game.scenes.session import Session
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.keys import DIRECTIONS
from game.ui.runs import phrase
from game.ui.theme import BRIGHT, SIDE_TEXT
from game.words import tr


class ChartScene(GameScene[View, Command, Event]):
    def __init__(self, app: App, session: Session, board: Board) -> None:
        super().__init__(app, session, Controls(arrows=False), board.timeline)
        self.board, self.cursor = board, Cursor(board)
        self.selection: ChartSelection = session.private.setdefault("selection", ChartSelection(self.view))
        self.log = Log(self.side, self.view.world, self.match.events(self.side))
        self.controller, self._roster = ChartController(self, self.selection, board, self.cursor), Roster()
        self._animator = Animator(board, self._note)
        self._knockouts: Knockouts = session.shared.setdefault("knockouts", Knockouts(self))
        self._dismissed = False
        """The chosen troop has just been given standing orders, so the next unit is wanted."""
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
        self._animator.play(events, self.view)

    def give(self, command: Command) -> None:
        super().give(command)
        self._dismissed = isinstance(command, Fortify | Rest | Improve | Automate)
        if isinstance(command, Sail):
            self.selection.choose(command.ship)
            events = self.match.events(self.side, len(self.match.steps) - 1)
            self._docking = Arrived(command.ship, command.cell) in events

    def settle(self) -> None:
        selection, world = self.selection, self.view.world
        self.board.catch_up(self.view)
        selection.see(self.view)
        if not self.awaits_orders or self.controller.bring_up_the_rear():
            return
        if world.offer:
            self.controller.hear_offer()
            return
        turn_begins = world.round != self.session.private.get("round")
        self.session.private["round"] = world.round
        if self._docking and selection.ship and (town := port_of(world, selection.ship)):
            self.controller.open_subscreen(town)
        elif turn_begins:
            self.controller.choose(
                selection.unit if selection.unit in selection.waiting() else selection.next_unit()
            )
        elif self._dismissed and selection.waiting():
            self.controller.choose_next()
        self._docking = self._dismissed = False

    def rewound(self) -> None:
        self.look_again()
        self.log = Log(self.side, self.view.world, self.match.events(self.side))

    def recap(self, events: list[Event]) -> list[Line]:
        return self.log.recap(events)

    def topic(self) -> str:
        world, cell = self.board.view.world, self.cursor.cell
        units: list[Unit] = [*world.ships_at(cell), *world.troops_at(cell)] if cell else []
        unit = units[0] if units and self.selection.unit not in units else self.selection.unit
        return f"sea/{unit.kind}" if unit else ""

    def menu_extras(self) -> list[Answer]:
        answers = [Answer(tr("Keep playing")), Answer(tr("Concede"), self._concede)]
        ask = Dialog(
            self.app, tr("Concede?"), tr("Your ships and troops are lost, and your towns set free."), answers
        )
        return [Answer(tr("Concede"), partial(self.app.push, ask))] if self.awaits_orders else []

    def _concede(self) -> None:
        """Nobody has to watch every ship go down before being told."""
        self.controller.order(Concede())
        self.hurry()

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if self not in self.app.scenes:
            return
        selection = self.selection
        meaning = self.cursor.handle(
            event, self.app.pointer, selection.unit.cell if selection.unit else (0, 0)
        )
        self._track()
        if not self.awaits_orders and meaning in ("confirm", "put_down"):
            self.hurry()
        elif meaning == "confirm" and self.cursor.cell:
            self.controller.confirm(self.cursor.cell)
        elif meaning in ("cancel", "put_down"):
            self.controller.cancel(menu=meaning == "cancel")
        elif meaning == "next_target" and (cell := selection.next_mark(self.cursor.cell)):
            selection.target = None
            self.cursor.put(cell)
        elif meaning == "next_here":
            self.controller.choose_next_here()
        elif meaning == "inspect" and self.awaits_orders:
            self.controller.visit(self.view.world.town_at(self.cursor.cell) if self.cursor.cell else None)
        elif meaning in DIRECTIONS:
            selection.target = None

    def update(self, seconds: float) -> None:
        self.cursor.update(seconds)
        self.board.update(seconds)
        self._track()
        super().update(seconds)
        if self.app.scene is self and self._playing_out:
            self.hurry()

    def draw(self, canvas: Canvas) -> None:
        selection, board, view, ready = self.selection, self.board, self.board.view, self.awaits_orders
        intent = selection.intent(self.cursor.cell) if ready else None
        if ready:
            mark = partial(
                selection.preview.mark, intent=intent, cursor=self.cursor.cell, now=self.timeline.now
            )
            board.draw(canvas, mark, selection.chosen)
            selection.preview.label(canvas, board, intent)
        else:
            board.draw(canvas)
        shown = (view, selection.chosen, selection.mode, selection.target, selection.preview)
        room = self.draw_cached(canvas, "panels", partial(self._draw_panels, canvas, view), shown)
        sidebar.draw_lookout(canvas, self.controller, room)
        ui.show(canvas, self.controls, self.log.recent(self.timeline.now))
        if ready and self.app.scene is self:
            self.draw_advice(canvas, intent)
        elif self.app.scene is self and self._playing_out:
            hints.draw(canvas, [tr("You are out. The others are playing on to the result.")])

    def draw_goal(self, canvas: Canvas, view: View, above: Rect) -> Rect:
        return status.goal(canvas, self.controls, view, above)

    def draw_advice(self, canvas: Canvas, intent: Intent) -> None:
        hints.draw(canvas, hints.hint(self.selection, intent, by_keys=self.cursor.by_keys))
        self._draw_subject(canvas, intent)

    def _note(self, event: Event) -> None:
        self.log.add(event, self.board.view.world, self.timeline.now)

    def _track(self) -> None:
        canvas, pointer = self.app.canvas, self.app.pointer
        free = canvas.screen.get_rect().collidepoint(pointer) and not self.controls.at(
            canvas.to_layout(pointer)
        )
        self.cursor.track(pointer if free else None)

    def _draw_panels(self, canvas: Canvas, view: View) -> Rect:
        """Returns the room that is left in the sidebar."""
        chosen = self.selection.chosen
        self._draw_heading(canvas, view)
        self._roster.draw(canvas, self.controls, view, chosen, self.controller.choose)
        goal = self.draw_goal(canvas, view, status.purse(canvas, self.controls, view))
        room = sidebar.draw(canvas, self.controller, self.log, goal)
        if chosen is not None and (unit := view.world.unit(chosen)):
            self._draw_unit(canvas, view, unit)
        return room

    def _draw_heading(self, canvas: Canvas, view: View) -> None:
        world = view.world
        ours = world.turn == self.side and not self.hotseat
        whose = tr("Your turn") if ours else wording.faction(world, world.turn)
        line: Line = [
            *phrase(tr("Round {round}"), round=(str(world.round), BRIGHT)),
            "  ·  ",
            (whose, SIDE_TEXT[world.turn]),
        ]
        status.heading(canvas, self.controls, view, line)

    def _draw_unit(self, canvas: Canvas, view: View, unit: Unit) -> None:
        controls, world, buttons = self.controls, view.world, actions.buttons(self.controller, unit)
        if isinstance(unit, Ship):
            unit_panel.ship_panel(canvas, controls, world, unit, buttons)
        else:
            troop_panel.troop_panel(canvas, controls, world, unit, buttons)
        place = troop_panel.gun_place(canvas)
        if gun := actions.bombard(self.controller, unit, place):
            troop_panel.gun_button(canvas, controls, gun, aiming=self.selection.mode == "aiming")
        if len(company := company_at(view, unit.cell)) > 1:
            left = place.right + 6 if gun else place.left
            company_panel(canvas, self.controller, company, unit, left)

    def _draw_subject(self, canvas: Canvas, intent: Intent) -> None:
        """The open target's panel, a forecast or a port's prices, on the far side from the chosen unit."""
        selection, world = self.selection, self.view.world
        aim = intent if isinstance(intent, Aim) and selection.target is not None else None
        if (cell := aim.target.cell if aim else self.cursor.cell) is None:
            return
        beside = canvas.to_layout(self.board.pixel_of(cell))
        unit = canvas.to_layout(self.board.pixel_of(selection.unit.cell)) if selection.unit else beside
        if aim:
            leftwards = self.controller.is_right_of(cell)
            unit_panel.target_panel(
                canvas, self.controls, world, aim, beside, self._attack, leftwards=leftwards
            )
        elif isinstance(intent, Shot | Storm) and selection.unit:
            if selection.mode or not intent.why_not:
                forecasts.draw(canvas, forecasts.sheet(world, selection.unit, intent), beside, unit)
        elif (town := world.town_at(cell)) and town.port and not selection.troop:
            price_panel(canvas, self.view, town, beside, unit)

    def _attack(self) -> None:
        if self.selection.chosen is not None and self.selection.target is not None:
            self.controller.order(Attack(self.selection.chosen, self.selection.target))
