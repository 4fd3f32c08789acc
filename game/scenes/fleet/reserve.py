"""Bringing a unit in from the reserve."""

from functools import partial

from pygame import Rect

from game.rules.fleet.commands import Enter
from game.rules.fleet.room import command_points, entry_squares, why_not_in_play
from game.rules.fleet.scenario import square_name
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.fleet import sheet, wording
from game.scenes.fleet.hangar import FleetScene
from game.ui import kit, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BAD, QUIET
from game.words import tr, tr_n


class Reserve(Popup):
    def __init__(self, app: App, battle: FleetScene) -> None:
        self._battle, view = battle, battle.view
        self._units = view.battle.reserve(view.side)
        self._unit = max(self._units, key=lambda unit: bool(entry_squares(view, unit)))
        super().__init__(
            app, Controls(focus=f"enter {square_name(view.battle.scenario.home_row(view.side)[0])}")
        )

    def draw(self, canvas: Canvas) -> None:
        view, tall = self._battle.view, min(414, 46 * len(self._units))
        inside = self.box(
            canvas,
            (600, tall + 216),
            tr("Reserve"),
            tr_n("{n} command point free", "{n} command points free", command_points(view).free),
        )
        boxes = sheet.cells(Rect(inside.topleft, (inside.width, tall)), len(self._units))
        for unit, box in zip(self._units, boxes, strict=True):
            control = Control(
                f"unit {unit.id}", partial(setattr, self, "_unit", unit), tip=sheet.tip(view, unit), rect=box
            )
            widgets.tile(canvas, self.controls, control, chosen=unit is self._unit)
            sheet.row(canvas, box, view, unit, wording.points(view.listing(unit)))
        top, home = inside.top + tall + 14, sorted(view.battle.scenario.home_row(view.side))
        kit.caption(canvas, tr("{name} arrives in", name=wording.name(view, self._unit)), (inside.left, top))
        width = (inside.width + 6) // len(home)
        for number, cell in enumerate(home):
            command, box = (
                Enter(self._unit.id, cell),
                Rect(inside.left + number * width, top + 14, width - 6, 44),
            )
            why_not = wording.why_not(view, command)
            control = Control(
                f"enter {square_name(cell)}", partial(self._enter, command), why_not=why_not, rect=box
            )
            widgets.button(canvas, self.controls, control, square_name(cell), primary=True)
        why_not = wording.reason(why_not_in_play(view, self._unit))
        words = why_not or tr("Arriving is its move for this round. It may still attack.")
        canvas.text(words, (inside.left, top + 80), 14, BAD if why_not else QUIET, fit=inside.width)
        self.close_button(canvas, inside)

    def _enter(self, command: Enter) -> None:
        self.app.pop()
        self._battle.give(command)
