"""What the screens that open over the chart share: orders, undo, and the way back."""

from collections.abc import Sequence

import pygame

from game import ui
from game.render import sound
from game.rules.sea.commands import Command
from game.rules.sea.events import Event
from game.rules.sea.legality import check
from game.rules.sea.world import View
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.game_scene import GameScene
from game.scenes.parts.shop import GAP, SIGN_WIDTH
from game.scenes.sea.chart.sounds import sound_of
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls
from game.ui.keys import binding_of
from game.words import tr

Host = GameScene[View, Command, Event]


class Subscreen(Popup):
    """Pushed over the chart's scene, through which it gives its commands and undoes them."""

    overlay = announces = False

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, Controls())
        self.session, self.host = host.session, host
        self.memory: dict[str, int] = {}
        self.pagers: dict[str, ui.Pager] = {}
        self._batches: list[int] = []
        """How many commands each press gave."""

    def handle(self, event: pygame.Event) -> None:
        if binding_of(event) in ("help", "quick_save", "quick_load"):
            self.host.handle(event)
        else:
            super().handle(event)

    def give(self, commands: Sequence[Command]) -> None:
        """One undo takes them all back."""
        self._batches.append(len(commands))
        host, since = self.host, len(self.host.match.steps)
        for command in commands:
            if not check(self.host.view, command):  # a sale on the way may have won the game
                self.host.give(command)
        for event in host.match.events(host.side, since):  # the chart is out of sight, and is skipped
            sound.play(sound_of(event, host.side))
        self.host.hurry()

    def undo(self) -> None:
        for _ in range(self._batches.pop() if self._batches else 1):
            self.host.undo()

    def way_back(self) -> ui.Node:
        undo = self.host.undo_button(16, self.undo)
        over_chart = self.app.scenes[self.app.scenes.index(self) - 1] is self.host
        label = tr("To the chart") if over_chart else tr("Back")
        leave = ui.Button(Control("leave", self.app.pop, "cancel"), label, 18, primary=True)
        return ui.Row(undo.wide(112), leave.grow(), gap=GAP).size(SIGN_WIDTH, 46)

    def draw_way_back(self, canvas: Canvas) -> None:
        ui.show(canvas, self.controls, self.way_back().align(ui.LEFT, ui.BOTTOM).pad(12, 12), canvas.page)
