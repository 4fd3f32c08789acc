"""Keeping a fleet under a name, and buying it again."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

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
from game.ui import widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import BAD, BRIGHT, QUIET
from game.words import tr

_ROWS, _ROW = 7, 56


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
        saved = save_preset(name, faction, view.battle.basket, replacing)
        app.notify(Notice(tr("Saved as {name}.", name=saved.name)))

    ask(tr("My fleet"))


class PresetList(Popup):
    def __init__(self, app: App, view: View, buy: Callable[[BuyFleet], object]) -> None:
        super().__init__(app, Controls(focus="preset 0"))
        self._view, self._buy = view, buy
        self._read()

    def _read(self) -> None:
        """The presets of other factions are left out, unless they are too damaged to tell."""
        register, faction = self._view.register, self._view.battle.factions[self._view.side]
        presets = [
            one for one in read_presets() if one.faction == faction or one.faction not in register.factions
        ]
        self._presets, self._first = [(one, *fit(one, self._view)) for one in presets], 0

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (720, _ROWS * _ROW + 110), tr("Your presets"))
        if not self._presets:
            canvas.text(
                tr("You have saved no fleet of this faction yet."), inside.center, 15, QUIET, align=CENTRE
            )
        for row, (preset, purchase, faults) in enumerate(self._presets[self._first : self._first + _ROWS]):
            box = Rect(inside.left, inside.top + row * _ROW, inside.width - 96, _ROW - 6)
            widgets.tile(
                canvas,
                self.controls,
                Control(f"preset {row}", partial(self._load, purchase, faults), rect=box),
            )
            models = self._view.register.models
            ships = ", ".join(f"{count} {tr(models[model].name)}" for model, count in purchase.fleet.items())
            canvas.text(preset.name, (box.left + 12, box.top + 16), 16, BRIGHT, "bold", fit=box.width - 24)
            summary, colour = (faults[0], BAD) if faults else (ships, QUIET)
            canvas.text(summary, (box.left + 12, box.top + 36), 13, colour, fit=box.width - 24)
            delete = Control(
                f"delete {row}",
                partial(self._ask_to_delete, preset),
                rect=Rect(box.right + 8, box.top + 8, 88, 34),
            )
            widgets.button(canvas, self.controls, delete, tr("Delete"), size=14)
        if len(self._presets) > _ROWS:
            more = Control("more", self._turn_page, rect=Rect(inside.left, inside.bottom - 34, 120, 34))
            widgets.button(canvas, self.controls, more, tr("More"))
        self.close_button(canvas, inside)

    def _turn_page(self) -> None:
        self._first = self._first + _ROWS if self._first + _ROWS < len(self._presets) else 0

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

        self.app.push(
            Dialog(
                self.app,
                tr("Delete this preset?"),
                preset.name,
                [Answer(tr("Keep it")), Answer(tr("Delete it"), delete)],
            )
        )
