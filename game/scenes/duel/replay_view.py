"""A quick duel in the replay viewer."""

import pygame
from pygame import Rect

from game import ui
from game.render.timeline import Timeline
from game.rules.duel.bout import DuelView
from game.rules.duel.events import Event
from game.rules.duel.quick import View
from game.scenes.duel.choosing import screen_of
from game.scenes.duel.screen import duel_panels
from game.scenes.duel.table import DuelTable
from game.ui.theme import OUTLINE, QUIET
from game.words import tr

_ABOVE_THE_BAR = Rect(96, 4, 1088, 612)


class DuelReplayView:
    def __init__(self, view: View) -> None:
        self.timeline = Timeline()
        self._screen = screen_of(view)
        self.table: DuelTable | None = None

    def show(self, view: View) -> None:
        if view.duel is None:
            self.table = None
        elif self.table:
            self.table.show(DuelView(view.side, view.duel))
        else:
            self.table = DuelTable(DuelView(view.side, view.duel), self.timeline)

    def play(self, before: View, events: list[Event], after: View) -> None:
        self.show(before if before.duel else after)
        if self.table:
            self.table.play(events)

    def handle(self, event: pygame.Event) -> None:
        if self.table:
            self.table.handle(event)

    def update(self, seconds: float) -> None:
        self._screen.ships.clock += seconds
        if self.table:
            self.table.update(seconds)

    def draw(self, canvas: ui.Canvas, controls: ui.Controls) -> None:
        canvas.clear(OUTLINE)
        rect = _ABOVE_THE_BAR.move(canvas.page.topleft)
        if self.table:
            self.table.draw(canvas, controls, rect)
        else:
            waiting = ui.Heading(tr("Both sides choose their cards"), 24, QUIET).align(ui.CENTRE)
            self._screen.draw(canvas, controls, rect, lambda: duel_panels(self._screen.ships, waiting))
