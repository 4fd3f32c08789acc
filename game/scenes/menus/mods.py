"""The menu in which mods are switched on and put in order."""

import webbrowser
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Surface

from game import ui
from game.content.folders import MODS
from game.content.mods.choice import switch_on, switched_on, use_switched_on
from game.content.mods.listing import Listing, listings
from game.content.mods.manifest import mods_folder
from game.faults import BadFile, Fault
from game.render.effects import icon
from game.render.picture_files import read_picture
from game.render.scaling import covering
from game.render.surfaces import with_alpha
from game.scenes.app import App
from game.scenes.menus.mod_facts import facts, missing
from game.scenes.page import Page
from game.ui import shapes
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GOOD, OUTLINE, TRACK
from game.words import tr, tr_n

_ROWS = 7


class Mods(Page):
    def __init__(self, app: App, chosen: str = "") -> None:
        super().__init__(app, ui.Controls(focus="switch"))
        self._chosen, self._pager = chosen, ui.Pager("mods", _ROWS)
        self._read()

    def _read(self) -> None:
        use_switched_on()
        self._mods = listings()
        self._covers = {mod.key: _cover(mod.cover) for mod in self._mods}
        keys = [mod.key for mod in self._mods]
        self._chosen = self._chosen if self._chosen in keys else next(iter(keys), "")
        self._pager.turn_to(keys.index(self._chosen) if keys else 0)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED:  # back from the file manager or an editor
            self.app.rework(self._read)

    def _toggle(self, key: str) -> None:
        """It does what the screen offered, to the list as it is now: another window may have changed that."""
        names, self._chosen = switched_on(), key
        shown_on = any(mod.place for mod in self._mods if mod.key == key)
        switch_on([name for name in names if name != key] if shown_on else [*dict.fromkeys([*names, key])])
        self._read()

    def _move(self, step: int) -> None:
        names = switched_on()
        if self._chosen in names:
            at = names.index(self._chosen)
            names.insert(max(0, at + step), names.pop(at))
            switch_on(names)
        self._read()

    def content(self) -> ui.Node:
        hint = tr("To add a mod, drop its zip or its folder on this window. A mod never holds code.")
        listed = ui.Panel(
            self._pager.grid(self._mods, self._row).grow(),
            ui.Row(ui.Paragraph(hint, 13, FAINT).grow(), self._pager.buttons(), y=ui.CENTRE).tall(56),
            title=tr("Mods"),
            note=tr("a later one overrides an earlier"),
        )
        folder = ui.Control(
            "folder", _show_folder, tip=ui.Tip(tr("Your mods are kept in"), (str(mods_folder()),))
        )
        buttons = ui.Row(
            self.back_button().wide(170), ui.Button(folder, tr("Open the folder")).grow(), gap=10
        )
        mod = next((mod for mod in self._mods if mod.key == self._chosen), None)
        right = ui.Column(self._details(mod).grow(), self._switches(mod), gap=10).grow() if mod else None
        return ui.Row(ui.Column(listed.grow(), buttons, gap=10).wide(420), right, gap=10).pad(12, 12)

    def _row(self, mod: Listing) -> ui.Node:
        mark = ui.Bold("!" if mod.errors else str(mod.place or ""), 16, BAD if mod.errors else OUTLINE)
        colour, edge = ACCENT if mod.place and not mod.errors else OUTLINE, BAD if mod.errors else TRACK
        socket = ui.Plate(mark.align(ui.CENTRE).grow(), colour=colour, edge=edge, inset=(0, 0)).size(26)
        tick = ui.Control(
            f"tick {mod.key}", partial(self.app.rework, partial(self._toggle, mod.key)), why_not=_why_not(mod)
        )
        state = ui.Text(tr("On"), 13, GOOD) if mod.place else ui.Note(tr("Off"), 13)
        if names := missing(mod):
            state = ui.Text(tr("Off: needs {mods}", mods=names), 13, BAD)
        elif mod.errors:
            state = ui.Text(tr_n("Off: {n} fault", "Off: {n} faults", len(mod.errors)), 13, BAD)
        elif mod.place and mod.collisions:
            state = ui.Text(tr("On, and collides with {mods}", mods=", ".join(mod.collisions)), 13, ACCENT)
        words = ui.Column(ui.Bold(tr(mod.name), 17), state, gap=2).align(y=ui.CENTRE)
        body = ui.Row(self._cover(mod).size(72, 48), words.grow(), gap=12)
        choose = ui.Control(f"mod {mod.key}", partial(setattr, self, "_chosen", mod.key))
        return ui.Row(
            ui.Tile(tick, socket.align(ui.CENTRE)).wide(46),
            ui.Tile(choose, body, chosen=mod.key == self._chosen).grow(),
            gap=4,
        )

    def _cover(self, mod: Listing) -> ui.Node:
        if cover := self._covers[mod.key]:
            return ui.Drawing(
                lambda canvas, rect: shapes.framed(canvas, _cut_to(cover, canvas.to_pixels(rect).size), rect)
            )
        return ui.Plate(ui.Image(icon("starkeel"), 36, faded=True).align(ui.CENTRE), edge=TRACK)

    def _details(self, mod: Listing) -> ui.Node:
        return ui.Panel(
            bool(self._covers[mod.key])
            and not mod.errors
            and self._cover(mod).tall(200 if mod.collisions else 260),
            mod.manifest.about and ui.Paragraph(tr(mod.manifest.about), 15, BRIGHT, lines=4),
            *facts(mod, self._mods),
            ui.Space(),
            ui.Text(tr("Comes with the game") if mod.folder.parent == MODS else str(mod.folder), 12, FAINT),
            title=tr(mod.name),
            note=" · ".join(filter(None, (mod.manifest.author, mod.manifest.version))),
            gap=12,
            inset=(18, 14),
        )

    def _switches(self, mod: Listing) -> ui.Node:
        def mover(name: str, label: str, step: int, end: int) -> ui.Node:
            why_not = (
                tr("It can go no further.") * (mod.place == end) if mod.place else tr("Switch it on first.")
            )
            order = [one for one in self._mods if one.place]
            if not why_not and 0 < mod.place + step <= len(order):
                first, second = sorted((mod, order[mod.place + step - 1]), key=lambda one: one.place)
                if second.name in first.needed_by:
                    why_not = tr("{mod} must come after what it requires.", mod=tr(second.name))
            move = partial(self.app.rework, partial(self._move, step))
            return ui.Button(ui.Control(name, move, why_not=why_not), label).wide(170)

        switch = ui.Control(
            "switch", partial(self.app.rework, partial(self._toggle, mod.key)), why_not=_why_not(mod)
        )
        return ui.Row(
            mover("earlier", tr("Earlier"), -1, 1),
            mover("later", tr("Later"), 1, max(one.place for one in self._mods)),
            ui.Space(),
            ui.Button(
                switch, tr("Switch off") if mod.place else tr("Switch on"), 19, primary=not mod.place
            ).wide(300),
            gap=10,
        ).tall(44)


def _why_not(mod: Listing) -> str:
    if mod.place and mod.needed_by:
        return tr("{mod} requires it. Switch that off first.", mod=tr(mod.needed_by[0]))
    if missing(mod) and not mod.place:
        return tr("Install {mods} first.", mods=missing(mod))
    return tr("Mend its faults first.") if mod.errors and not mod.place else ""


def _cover(file: Path | None) -> Surface | None:
    try:
        return with_alpha(read_picture(file)) if file else None
    except BadFile:
        return None


@lru_cache(maxsize=2 * _ROWS)
def _cut_to(cover: Surface, size: tuple[int, int]) -> Surface:
    return covering(cover, size)


def _show_folder() -> None:
    folder = mods_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadFile(Fault(str(folder), f"cannot be made: {error.strerror}")) from error
    if not webbrowser.open(folder.as_uri()):
        raise BadFile(Fault(str(folder), tr("no file manager answered; open it by hand")))
