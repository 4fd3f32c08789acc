"""A duel, fought over the chart."""

import pygame
from pygame import Rect, Surface

from game.render.memory import trim_heap
from game.rules.duel.bout import DuelView
from game.rules.duel.events import DuelEvent, DuelOpened
from game.rules.sea.commands import Command
from game.rules.sea.duels.fight import duel_view
from game.rules.sea.events import Event, Reported
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.dialog import Answer
from game.scenes.duel.auto_attack import AutoAttack
from game.scenes.duel.screen import OpenMenu
from game.scenes.duel.table import DuelTable, duel_events
from game.scenes.duel.table_scene import TableScene
from game.scenes.hand_over import Recap
from game.scenes.sea.chart.board import Board
from game.scenes.sea.logbook.log import Log
from game.scenes.sea.logbook.news import news_of
from game.scenes.sea.logbook.reports import open_missed_reports, spoils_lines
from game.scenes.session import Session
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.theme import LABEL
from game.words import tr


def draw_table(
    canvas: Canvas,
    controls: Controls,
    table: DuelTable,
    on_page: Rect,
    menu: OpenMenu = None,
) -> None:
    rect = on_page.move(canvas.page.topleft)
    table.draw(canvas, controls, rect, menu)
    canvas.outline(LABEL, rect.inflate(4, 4), 2)


class DuelScene(TableScene[View, Command, Event]):
    room = Rect(48, 27, 1184, 666)
    """For the table, on the page, with the chart showing round it."""

    def __init__(self, app: App, session: Session, board: Board) -> None:
        super().__init__(app, session, Controls(focus=tr("Continue")), board.timeline)
        self.board = board
        self._chart: Surface | None = None
        duel, auto = duel_view(self.view), session.private.setdefault("auto attack", AutoAttack(app.worker))
        assert duel
        self.table = DuelTable(
            duel, self.timeline, self.give, auto, [Answer(tr("Continue"), self.move_on, "proceed")]
        )

    def enter(self) -> None:
        missed, self.session.missed = self.session.missed, []
        seen = self.match.events(self.side)
        self.board.catch_up(self.view, at_once=True)
        self._play_what_is_new(duel_events(seen), len(duel_events(missed)))
        if missed and (news := news_of(Log(self.side, self.view.world, seen), self.view.world, missed)):
            self.app.push(Recap(self.app, [matter.line for matter in news]))
        open_missed_reports(self.app, self.view, missed)

    def _play_what_is_new(self, events: list[DuelEvent], missed: int) -> None:
        """The opening of the duel, or the last few events, which passed while the person was away."""
        openings = [(at, event) for at, event in enumerate(events) if isinstance(event, DuelOpened)]
        for first, opened in openings[-1:]:
            new = first if first == len(events) - 1 else max(first, len(events) - missed)
            self.table.show(DuelView(self.side, opened.duel, self.view.world.armoury))
            self.table.play(events[first:new])
            self.timeline.skip()
            self.table.play(events[new:])

    def suits(self, view: View) -> bool:
        return view.world.fight is not None

    def look_again(self) -> None:
        """The report stays up until it is put away."""
        if self.suits(self.view):
            super().look_again()

    def play(self, before: View, events: list[Event]) -> None:
        super().play(before, events)
        for report in (event.report for event in events if isinstance(event, Reported)):
            self.table.spoils = spoils_lines(self.view, report)
            self.session.private["aftermath"] = events

    def settle(self) -> None:
        if duel := duel_view(self.view):
            self.table.show(duel)

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if not self.timeline.busy:
            self.hurry()

    def draw(self, canvas: Canvas) -> None:
        self._draw_chart(canvas)
        draw_table(canvas, self.controls, self.table, self.room, self.open_menu)

    def rest(self) -> None:
        super().rest()
        self._chart = None

    def _draw_chart(self, canvas: Canvas) -> None:
        """It stands still, dimmed and nearly hidden, which leaves its time and memory to the table."""
        if not self._chart or self._chart.size != canvas.size:
            self.board.draw(canvas)
            self._chart = canvas.screen.copy()
            self.board.renderer.rest()
            trim_heap()
        canvas.blit(self._chart, (0, 0))
