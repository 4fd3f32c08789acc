"""What an engineer can do on its cell."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.sea.commands import Command, Improve
from game.rules.sea.land import TASKS
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.sea import wording
from game.scenes.sea.orders.selection import ChartSelection
from game.scenes.sea.port.pictures import mark
from game.ui import keys, kit, widgets
from game.ui.canvas import RIGHT, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BRIGHT, FAINT, GLEAM, QUIET
from game.words import tr

_ROW = 52


class WorksMenu(Popup):
    def __init__(
        self, app: App, selection: ChartSelection, engineer: int, order: Callable[[Command], object]
    ) -> None:
        self._orders = [Improve(engineer, task) for task in TASKS]
        self._reasons = [selection.why_not(command) for command in self._orders]
        possible = (task for task, why_not in zip(TASKS, self._reasons, strict=True) if not why_not)
        super().__init__(app, Controls(focus=next(possible, "close")))
        self._tasks, self._order = selection.view.world.catalogue.tasks, order

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(
            canvas, (520, len(TASKS) * _ROW + 104), tr("Works"), tr("on the engineer’s own cell")
        )
        for row, (command, why_not) in enumerate(zip(self._orders, self._reasons, strict=True)):
            rect, task = (
                Rect(inside.left, inside.top + row * _ROW, inside.width, _ROW - 5),
                self._tasks[command.task],
            )
            control = Control(
                command.task, partial(self._begin, command), f"slot_{row + 1}", why_not=why_not, rect=rect
            )
            widgets.tile(canvas, self.controls, control)
            canvas.image(
                mark(command.task), Rect(rect.left + 6, rect.top + 4, 39, 39), 110 if why_not else 255
            )
            left = rect.left + 54
            canvas.text(
                tr(task.name), (left, rect.top + 14), 15, FAINT if why_not else BRIGHT, "bold", fit=290
            )
            canvas.text(
                why_not or tr(task.about), (left, rect.top + 33), 13, FAINT if why_not else QUIET, fit=410
            )
            turns = wording.turns(task.turns)
            canvas.text(
                turns, (rect.right - 34, rect.top + 14), 13, FAINT if why_not else GLEAM, "bold", RIGHT
            )
            kit.key_cap(canvas, keys.label(control.key), (rect.right - 17, rect.top + 14))
        self.close_button(canvas, inside)

    def _begin(self, command: Improve) -> None:
        self.app.pop()
        self._order(command)
