"""What the screens that open over the chart share: orders, undo, and the way back."""

from collections.abc import Sequence

import pygame

from game import ui
from game.render import sound
from game.rules.sea.commands import Command
from game.rules.sea.events import Event
from game.rules.sea.legality import check
from game.rules.sea.sailing.ship import Ship
from game.rules.sea.towns.town import Town
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.backdrop import sea_backdrop
from game.scenes.dialog import Popup
from game.scenes.game_scene import ANYWHERE_IN_A_GAME, GameScene
from game.scenes.parts.shop import GAP, SIGN_WIDTH, sign
from game.scenes.sea.chart.sounds import sound_of
from game.scenes.sea.pictures import port_backdrop
from game.scenes.sea.port.visit import Memory, Visit
from game.ui.input.actions import action_of
from game.ui.theme import SIDE_TEXT
from game.words import tr

Host = GameScene[View, Command, Event]


class Subscreen(Popup):
    """Pushed over the chart's scene, through which it gives its commands and undoes them."""

    overlay = announces = False
    offers = ("cancel", *ANYWHERE_IN_A_GAME)

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, ui.Controls())
        self.session, self.host, self.memory = host.session, host, Memory()
        self._visit: Visit | None = None
        self._batches: list[int] = []
        """How many commands each press gave."""

    @property
    def shows(self) -> object:
        return self.host.view

    def draw_backdrop(self, canvas: ui.Canvas) -> None:
        if self._visit and self._visit.town:
            port_backdrop(canvas, self._visit.town)
        else:
            sea_backdrop(canvas, in_port=True)

    def draw(self, canvas: ui.Canvas) -> None:
        self.draw_backdrop(canvas)
        self.show_cached(canvas, "content", lambda: self.content().pad(12, 12), room=canvas.page)

    def visit(self, town: Town | None = None, ship: Ship | None = None) -> Visit:
        view, last = self.host.view, self._visit
        if not (last and last.view is view and last.town is town and last.ship is ship):
            last = self._visit = Visit(view, town, ship, self.memory, self.give)
        return last

    def handle(self, event: pygame.Event) -> None:
        if action_of(event) in ANYWHERE_IN_A_GAME:
            self.host.handle(event)
        else:
            super().handle(event)

    def give(self, commands: Sequence[Command]) -> None:
        """One undo takes them all back."""
        self.memory.forget_plans()
        self._batches.append(len(commands))
        host, since = self.host, len(self.host.match.steps)
        for command in commands:
            if not check(self.host.view, command):  # a sale on the way may have won the game
                self.host.give(command)
        for event in host.match.events(host.side, since):  # the chart is out of sight, and is skipped
            sound.play(sound_of(event, host.side))
        self.host.hurry()

    def undo(self) -> None:
        self.memory.forget_plans()
        for _ in range(self._batches.pop() if self._batches else 1):
            self.host.undo()

    def sign(self, title: str, line: str) -> ui.Node:
        return sign(title, line, SIDE_TEXT[self.host.view.side], self.host.view.faction.gold)

    def way_back(self) -> ui.Node:
        undo = self.host.undo_button(16, self.undo)
        over_chart = self.app.scenes[self.app.scenes.index(self) - 1] is self.host
        label = tr("To the chart") if over_chart else tr("Back")
        leave = ui.Button(ui.Control("leave", self.app.pop, "cancel"), label, 18, primary=True)
        return ui.Row(undo.wide(112), leave.grow(), gap=GAP).size(SIGN_WIDTH, 46)
