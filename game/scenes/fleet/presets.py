"""Keeping a fleet under a name, and buying it again."""

from collections.abc import Callable
from functools import partial

from game import ui
from game.content.fleet.presets import (
    LONGEST_NAME,
    Preset,
    delete_preset,
    fit,
    preset_named,
    read_presets,
    save_preset,
)
from game.rules.fleet.battle import View
from game.rules.fleet.commands import BuyFleet
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog, Popup
from game.scenes.name_prompt import NamePrompt
from game.scenes.saves.background_saver import Notice
from game.ui.theme import BAD
from game.words import tr


def ask_to_save(app: App, view: View) -> None:
    faction = view.battle.factions[view.side]

    def ask(suggestion: str) -> None:
        app.push(NamePrompt(app, tr("Name this fleet"), suggestion, named, LONGEST_NAME))

    def named(name: str) -> None:
        if not (taken := preset_named(name, faction)):
            save(name)
            return
        answers = [
            Answer(tr("Choose another name"), partial(ask, name)),
            Answer(tr("Replace it"), partial(save, name, taken)),
            Answer(tr("Cancel"), key="cancel"),
        ]
        words = tr("You already have a preset called “{name}”.", name=taken.name)
        app.push(Dialog(app, tr("Replace this preset?"), words, answers))

    def save(name: str, replacing: Preset | None = None) -> None:
        saved = save_preset(
            name, faction, view.battle.basket, replacing, view.battle.commanders.get(view.side, "")
        )
        app.notify(Notice(tr("Saved as {name}.", name=saved.name)))

    ask(tr("My fleet"))


class PresetList(Popup):
    def __init__(self, app: App, view: View, buy: Callable[[BuyFleet], object]) -> None:
        super().__init__(app, ui.Controls(focus="preset 0"))
        self._view, self._buy, self._pager = view, buy, ui.Pager("presets", rows=7)
        self._read()

    def _read(self) -> None:
        """The presets of other factions are left out, unless they are too damaged to tell."""
        register, faction = self._view.register, self._view.battle.factions[self._view.side]
        presets = [
            one for one in read_presets() if one.faction == faction or one.faction not in register.factions
        ]
        self._presets = [(one, *fit(one, self._view)) for one in presets]

    def content(self) -> ui.Node:
        rows = self._pager.grid(range(len(self._presets)), self._row)
        none = not self._presets and ui.Note(tr("You have saved no fleet of this faction yet."), 15)
        listed = ui.Stack(rows, none and none.align(ui.CENTRE)).grow()
        return self.panel(tr("Your presets"), listed, self.footer(self._pager.buttons())).size(720, 500)

    def _row(self, number: int) -> ui.Node:
        (preset, purchase, faults), models = self._presets[number], self._view.register.models
        ships = ", ".join(f"{count} {tr(models[model].name)}" for model, count in purchase.fleet.items())
        summary = ui.Text(faults[0], 13, BAD) if faults else ui.Note(ships, 13)
        load = ui.Control(f"preset {number}", partial(self._load, purchase, faults))
        delete = ui.Control(f"delete {number}", partial(self._ask_to_delete, preset))
        tile = ui.Tile(load, ui.Bold(preset.name, 16), summary, inset=(12, 4))
        return ui.Row(tile.grow(), ui.Button(delete, tr("Delete"), 14).size(88, 34), gap=8)

    def _load(self, purchase: BuyFleet, faults: list[str]) -> None:
        self.app.pop()
        if purchase.fleet:
            self._buy(purchase)
        if faults:
            self.app.notify(Notice("\n".join(faults), bad=True))

    def _ask_to_delete(self, preset: Preset) -> None:
        def delete() -> None:
            delete_preset(preset)
            self._read()

        answers = [Answer(tr("Keep it")), Answer(tr("Delete it"), delete)]
        self.app.push(Dialog(self.app, tr("Delete this preset?"), preset.name, answers))
