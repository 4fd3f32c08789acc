"""Bringing a unit in from the reserve."""

from functools import partial

from game import ui
from game.rules.core.grid import Cell
from game.rules.fleet.commands import Enter
from game.rules.fleet.room import command_points, entry_squares, why_not_in_play
from game.rules.fleet.scenario import square_name
from game.rules.fleet.unit import Unit
from game.scenes.app import App
from game.scenes.dialog import Popup
from game.scenes.fleet import sheet, wording
from game.scenes.fleet.board_scene import BoardScene
from game.scenes.fleet.unit_list import Entry, UnitList
from game.ui.theme import BAD
from game.words import tr, tr_n


class Reserve(Popup):
    def __init__(self, app: App, battle: BoardScene) -> None:
        self._battle, view = battle, battle.view
        self._units = view.battle.reserve(view.side)
        self._unit = max(self._units, key=lambda unit: bool(entry_squares(view, unit)))
        self._home = view.battle.scenario.home_row(view.side)
        cell = self._home[0]
        if isinstance(hint := battle.advised, Enter):
            self._unit, cell = view.battle.unit(hint.unit), hint.cell
        super().__init__(app, ui.Controls(focus=f"enter {square_name(cell)}"))

    def content(self) -> ui.Node:
        view = self._battle.view
        why_not = wording.refused(why_not_in_play(view, self._unit))
        words = why_not or tr(
            "It arrives next round, and the enemy sees where. A ship cannot attack in that round."
        )
        panel = self.panel(
            tr("Reserve"),
            UnitList(view, [*map(self._entry, self._units)]),
            ui.Caption(tr("Call {name} to", name=wording.name(view, self._unit))),
            ui.Row(*map(self._square, sorted(self._home)), even=True).tall(44),
            ui.Note(words, 14, BAD if why_not else None),
            self.footer(),
            note=tr_n("{n} command point free", "{n} command points free", max(0, command_points(view).free)),
        )
        return panel.wide(600).pad(y=40)

    def _entry(self, unit: Unit) -> Entry:
        view = self._battle.view
        control = ui.Control(
            f"unit {unit.id}", partial(setattr, self, "_unit", unit), tip=sheet.tip(view, unit)
        )
        due = next((call.cell for call in view.battle.calls if call.unit == unit.id), None)
        note = tr("due in {square}", square=square_name(due)) if due else wording.points(view.listing(unit))
        return Entry(
            unit, control, note, chosen=unit is self._unit, can_enter=bool(entry_squares(view, unit))
        )

    def _square(self, cell: Cell) -> ui.Node:
        command, name = Enter(self._unit.id, cell), square_name(cell)
        why_not = wording.why_not(self._battle.view, command)
        control = ui.Control(f"enter {name}", partial(self._enter, command), why_not=why_not)
        return ui.Button(control, name, primary=True)

    def _enter(self, command: Enter) -> None:
        self.app.pop()
        self._battle.give(command)
