"""A turn on the chart."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.rules.core.grid import Cell
from game.rules.sea.commands import Anchor, Attack, Command, Concede, EndTurn, Resume, Sail
from game.rules.sea.events import Arrived, Event
from game.rules.sea.port import port_of
from game.rules.sea.ship import Ship
from game.rules.sea.town import Town
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.cursor import Cursor
from game.scenes.dialog import Answer, Dialog
from game.scenes.game_scene import GameScene
from game.scenes.log import Line, LogPage
from game.scenes.sea import hints, panels, status
from game.scenes.sea.board import Board
from game.scenes.sea.choreography import Choreography
from game.scenes.sea.helm import Helm
from game.scenes.sea.intent import Aim, Choose, Intent, Visit, Voyage
from game.scenes.sea.log import Log
from game.scenes.sea.pilot import mark_roadsteads
from game.scenes.sea.port.harbour import Harbour
from game.scenes.sea.reports import Reports, open_missed_reports
from game.scenes.session import Session
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.keys import DIRECTIONS
from game.ui.theme import BAD, BRIGHT, SIDE_TEXT

_WAIT = "Wait for your turn."
_UNPLACED = Rect()


class ChartScene(GameScene[View, Command, Event]):
    def __init__(self, app: App, session: Session, board: Board) -> None:
        super().__init__(app, session, Controls(arrows=False), board.timeline)
        self.board, self.cursor = board, Cursor(board)
        self.helm: Helm = session.private.setdefault("helm", Helm(self.view))
        self.log = Log(self.side, self.view.world, self.match.events(self.side))
        self._choreography = Choreography(board, self._note)
        self._docking = False
        """The player has just sent the chosen ship into a port, which opens when it gets there."""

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

    def suits(self, view: View) -> bool:
        return view.world.fight is None and view.world.outcome is None

    def play(self, before: View, events: list[Event]) -> None:
        self._choreography.play(events, self.view)

    def settle(self) -> None:
        helm, turn_begins = self.helm, self.view.world.round != self.session.private.get("round")
        self.board.catch_up(self.view)
        helm.see(self.view)
        if not self.awaits_orders:
            return
        self.session.private["round"] = self.view.world.round
        if self._docking and helm.ship and (town := port_of(self.view.world, helm.ship)):
            self._visit(town)
        elif turn_begins and (helm.ship is None or helm.ship not in helm.waiting()):
            self._choose(helm.next_ship())
        elif turn_begins:
            self._choose(helm.ship)
        self._docking = False

    def rewound(self) -> None:
        self.look_again()
        self.log = Log(self.side, self.view.world, self.match.events(self.side))

    def recap(self, events: list[Event]) -> list[Line]:
        return self.log.recap(events)

    def menu_extras(self) -> list[Answer]:
        answers = [Answer("Keep playing"), Answer("Concede", partial(self._order, Concede()))]
        ask = Dialog(self.app, "Concede?", "Your ships are scuttled and your ports set free.", answers)
        return [Answer("Concede", partial(self.app.push, ask))] if self.awaits_orders else []

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if self not in self.app.scenes:
            return
        helm = self.helm
        meaning = self.cursor.handle(event, self.app.pointer, helm.ship.cell if helm.ship else (0, 0))
        self._track()
        if not self.awaits_orders and meaning in ("confirm", "put_down"):
            self.hurry()
        elif meaning == "confirm" and self.cursor.cell:
            self._confirm(self.cursor.cell)
        elif meaning in ("cancel", "put_down"):
            self._cancel(menu=meaning == "cancel")
        elif meaning == "next_target" and (cell := helm.next_mark(self.cursor.cell)):
            helm.target = None
            self.cursor.put(cell)
        elif meaning == "inspect" and self.awaits_orders:
            self._visit(self.view.world.town_at(self.cursor.cell) if self.cursor.cell else None)
        elif meaning in DIRECTIONS:
            helm.target = None

    def update(self, seconds: float) -> None:
        self.cursor.update(seconds)
        self.board.update(seconds)
        self._track()
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        helm, board, view, ready = self.helm, self.board, self.board.view, self.awaits_orders
        intent = helm.intent(self.cursor.cell) if ready else None
        if ready:
            mark = partial(helm.pilot.mark, intent=intent, cursor=self.cursor.cell, now=self.timeline.now)
            board.draw(canvas, mark, helm.chosen)
            helm.pilot.label(canvas, board, intent)
        else:
            board.draw(canvas, partial(mark_roadsteads, view=view))
        self._draw_status(canvas, view)
        self._draw_corner(canvas)
        if helm.chosen is not None and (ship := view.world.ship(helm.chosen)):
            panels.ship_panel(canvas, self.controls, view.world, ship, self._actions(ship))
        self.log.draw_recent(canvas, canvas.area.centerx, self.timeline.now)
        if ready and self.app.scene is self:
            hints.draw(canvas, hints.hint(helm, intent))
            self._draw_subject(canvas, intent)

    def _note(self, event: Event) -> None:
        self.log.add(event, self.board.view.world, self.timeline.now)

    def _track(self) -> None:
        canvas, pointer = self.app.canvas, self.app.pointer
        free = canvas.screen.get_rect().collidepoint(pointer) and not self.controls.at(
            canvas.to_layout(pointer)
        )
        self.cursor.track(pointer if free else None)

    def _order(self, command: Command | None) -> None:
        if command and self.awaits_orders and not self.helm.why_not(command):
            self.give(command)

    def _choose(self, ship: Ship | None) -> None:
        self.helm.choose(ship.id if ship else None)
        if ship:
            self.board.follow_all([ship.cell])
            if self.cursor.by_keys:
                self.cursor.put(ship.cell)

    def _confirm(self, cell: Cell) -> None:
        helm = self.helm
        if helm.route is not None:
            if why_not := helm.call_at(cell):
                self.board.flourish(cell, why_not, BAD)
            return
        was_aiming, helm.target = helm.target is not None, None
        match helm.intent_at(cell):
            case Choose(ship=ship):
                self._choose(ship)
            case Visit(town=town):
                self._visit(town)
            case Aim(target=target):
                helm.target = target.id
                room = panels.room_for_target(self.app.canvas, leftwards=self._ship_is_right_of(cell))
                self.board.camera.bring_into(self.app.canvas.to_pixels(room), [self.board.stage.spot(*cell)])
            case Voyage(course=course) if course and helm.chosen is not None and not was_aiming:
                self._order(Sail(helm.chosen, cell))
                steps = len(self.match.steps)
                self._docking = Arrived(helm.chosen, cell) in self.match.events(self.side, steps - 1)

    def _cancel(self, *, menu: bool) -> None:
        if self.helm.target is not None or self.helm.route is not None:
            self.helm.lay(None)
        elif menu:
            self.open_menu()
        else:
            self.helm.choose(None)

    def _visit(self, town: Town | None, tab: str = "") -> None:
        """Open a port, or without one, the cards and captain of the chosen ship."""
        self.app.push(Harbour(self.app, self, self.helm.chosen, town.id if town else None, tab))

    def _end_turn(self) -> None:
        self.hurry()
        if self.app.scene is not self:
            return
        names = [ship.name for ship in self.helm.unused()]
        if not names:
            self._order(EndTurn())
            return
        answers = [
            Answer("End the turn", partial(self._order, EndTurn()), "proceed"),
            Answer("Give orders", partial(self._choose, self.helm.unused()[0])),
        ]
        self.app.push(Dialog(self.app, "Ships without orders", f"Not yet used: {', '.join(names)}.", answers))

    def _actions(self, ship: Ship) -> list[tuple[str, Control]]:
        helm, town = self.helm, port_of(self.view.world, ship)

        def action(label: str, slot: int, press: Callable[[], object], why_not: str) -> tuple[str, Control]:
            why_not = why_not if self.awaits_orders else _WAIT
            tip = Tip(label, (hints.TIPS[label],))
            return label, Control(label.lower(), _UNPLACED, press, f"slot_{slot}", tip, why_not)

        def order(label: str, slot: int, command: Command | None) -> tuple[str, Control]:
            return action(
                label, slot, partial(self._order, command), helm.why_not(command) if command else ""
            )

        if helm.route is not None:
            return [action("Cancel", 1, partial(helm.lay, None), ""), order("Sail this route", 2, helm.ply())]
        return [
            action("Port", 1, partial(self._visit, town), "" if town else "Sail into a port first."),
            action("Route", 2, partial(helm.lay, ()), helm.why_no_route()),
            order("Resume", 3, Resume(ship.id)),
            order("Anchor", 4, Anchor(ship.id)),
            action("Cards", 5, partial(self._visit, town, "cards"), ""),
        ]

    def _draw_status(self, canvas: Canvas, view: View) -> None:
        world, controls = view.world, self.controls
        whose = (
            "Your turn" if world.turn == self.side and not self.hotseat else world.factions[world.turn].name
        )
        line: Line = ["Round ", (str(world.round), BRIGHT), "  ·  ", (whose, SIDE_TEXT[world.turn])]
        status.heading(canvas, controls, view, line)
        status.roster(canvas, controls, view, self.helm.chosen, self._choose)
        goal = status.goal(canvas, controls, view, status.purse(canvas, controls, view))
        left = Rect(goal.left, goal.bottom + 7, (goal.width - 6) // 2, 28)
        log = Control("log", left, lambda: self.app.push(LogPage(self.app, self.log, "Ship’s log")), "log")
        reports = Control(
            "reports",
            left.move_to(right=goal.right),
            lambda: self.app.push(Reports(self.app, view)),
            "reports",
            Tip("Battle reports", ("Your duels, round by round.",)),
            "" if view.faction.reports else "You have fought no duel yet.",
        )
        widgets.button(canvas, controls, log, "Log", size=13)
        widgets.button(canvas, controls, reports, "Reports", size=13)

    def _draw_corner(self, canvas: Canvas) -> None:
        controls, wait = (
            self.controls,
            "" if self.board.view.world.turn == self.view.world.turn == self.side else _WAIT,
        )
        big = Rect(0, 0, status.SIDE_WIDTH, 44)
        big.bottomright = (canvas.area.right - status.MARGIN, canvas.area.bottom - 10)
        top = big.top - 36
        status.minimap(self.app, controls, self.board, top - 7)
        following = Control(
            "next",
            Rect(big.left, top, 86, 30),
            lambda: self._choose(self.helm.next_ship()),
            "next",
            Tip("Next ship"),
        )
        widgets.button(canvas, controls, following, "Next", size=13)
        self.undo_button(canvas, Rect(big.left + 91, top, 82, 30), 13)
        widgets.button(
            canvas,
            controls,
            Control("menu", Rect(big.left + 178, top, 58, 30), self.open_menu),
            "Menu",
            size=13,
        )
        end = Control("proceed", big, self._end_turn, "proceed", why_not=wait)
        widgets.button(canvas, controls, end, "End turn", primary=True, size=18)

    def _ship_is_right_of(self, cell: Cell) -> bool:
        ship = self.helm.ship
        return ship is not None and self.board.pixel_of(ship.cell)[0] > self.board.pixel_of(cell)[0]

    def _draw_subject(self, canvas: Canvas, intent: Intent) -> None:
        """The panel of the open target or of the town under the cursor, on the far side from the ship."""
        helm, world = self.helm, self.view.world
        aim = intent if isinstance(intent, Aim) and helm.target is not None else None
        if (cell := aim.target.cell if aim else self.cursor.cell) is None:
            return
        beside, leftwards = canvas.to_layout(self.board.pixel_of(cell)), self._ship_is_right_of(cell)
        if aim:
            attack = partial(self._order, None if helm.chosen is None else Attack(helm.chosen, aim.target.id))
            panels.target_panel(canvas, self.controls, world, aim, beside, attack, leftwards=leftwards)
        elif town := world.town_at(cell):
            panels.town_panel(canvas, self.view, town, beside, leftwards=leftwards)
