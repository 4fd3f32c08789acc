"""What an engineer can do on its cell."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.rules.sea.commands import Command, Improve
from game.rules.sea.land import TASKS
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.parts.pictures import mark
from game.scenes.sea import wording
from game.scenes.sea.orders.selection import ChartSelection
from game.ui.theme import GLEAM
from game.words import tr


class WorksMenu(Popup):
    def __init__(
        self, app: App, selection: ChartSelection, engineer: int, order: Callable[[Command], object]
    ) -> None:
        self._orders = [Improve(engineer, task) for task in TASKS]
        self._reasons = [selection.why_not(command) for command in self._orders]
        possible = (task for task, why_not in zip(TASKS, self._reasons, strict=True) if not why_not)
        super().__init__(app, ui.Controls(focus=next(possible, "close")))
        self._tasks, self._order = selection.view.world.catalogue.tasks, order

    def content(self) -> ui.Node:
        tiles = ui.Column(*map(self._tile, range(len(TASKS))), gap=5)
        return self.panel(tr("Works"), tiles, self.footer(), note=tr("on the engineer’s own cell")).wide(520)

    def _tile(self, number: int) -> ui.Node:
        command, why_not = self._orders[number], self._reasons[number]
        task = self._tasks[command.task]
        control = ui.Control(
            command.task, partial(self._begin, command), f"slot_{number + 1}", why_not=why_not
        )
        turns = ui.Bold(wording.turns(task.turns), 13, None if why_not else GLEAM)
        top = ui.Row(ui.Bold(tr(task.name), 15).grow(), turns, ui.KeyCap(control.key), gap=8)
        words = ui.Column(top, ui.Note(why_not or tr(task.about), 13), gap=0)
        return ui.Tile(control, ui.Row(ui.Image(mark(command.task), 39), words.grow(), gap=9), inset=(7, 4))

    def _begin(self, command: Improve) -> None:
        self.app.pop()
        self._order(command)
