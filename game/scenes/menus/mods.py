"""The menu in which mods are switched on and put in order."""

import webbrowser
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content.folders import MODS
from game.content.mods.choice import switch_on, switched_on, use_switched_on
from game.content.mods.listing import Listing, listings
from game.content.mods.manifest import mods_folder
from game.faults import BadFile, Fault
from game.render.effects import icon
from game.render.picture import with_alpha
from game.render.picture_files import read_picture
from game.render.scaling import covering
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, Canvas, leading
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import ACCENT, BAD, BRIGHT, FAINT, GLEAM, GOOD, OUTLINE, QUIET, TRACK
from game.words import tr, tr_n

_ROWS, _ROW, _COVER_HEIGHT = 7, 72, 340


class Mods(Scene):
    def __init__(self, app: App, chosen: str = "") -> None:
        super().__init__(app, Controls(focus="switch"))
        self._chosen = chosen
        self._read()

    def _read(self) -> None:
        use_switched_on()
        self._mods = listings()
        self._covers = {mod.key: _cover(mod.cover) for mod in self._mods}
        keys = [mod.key for mod in self._mods]
        self._chosen = self._chosen if self._chosen in keys else next(iter(keys), "")
        self._top = keys.index(self._chosen) // _ROWS * _ROWS if keys else 0

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED:  # back from the file manager or an editor
            self._read()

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

    def _turn_page(self) -> None:
        self._top = self._top + _ROWS if self._top + _ROWS < len(self._mods) else 0

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=True)
        x, y = canvas.page.topleft
        self._draw_list(canvas, Rect(x + 12, y + 12, 420, 642))
        if mod := next((mod for mod in self._mods if mod.key == self._chosen), None):
            self._draw_mod(canvas, Rect(x + 442, y + 12, 826, 642), mod)
            self._draw_switches(canvas, Rect(x + 442, y + 664, 826, 44), mod)
        back = Control("back", self.app.pop, "cancel", rect=Rect(x + 12, y + 664, 170, 44))
        widgets.button(canvas, self.controls, back, tr("Back"))
        tip = Tip(tr("Your mods are kept in"), (str(mods_folder()),))
        folder = Control("folder", _show_folder, tip=tip, rect=Rect(x + 192, y + 664, 240, 44))
        widgets.button(canvas, self.controls, folder, tr("Open the folder"))

    def _draw_list(self, canvas: Canvas, rect: Rect) -> None:
        kit.panel(canvas, rect, tr("Mods"), tr("a later one overrides an earlier"))
        for row, mod in enumerate(self._mods[self._top : self._top + _ROWS]):
            self._draw_row(canvas, Rect(rect.left + 10, rect.top + 44 + row * _ROW, 400, _ROW - 6), mod)
        foot = Rect(rect.left + 10, rect.bottom - 88, 400, 34)
        if len(self._mods) > _ROWS:
            widgets.button(
                canvas, self.controls, Control("more", self._turn_page, rect=foot), tr("More mods"), size=14
            )
        hint = tr(
            "To add a mod, drop its folder on this window. A mod holds data and pictures, and never code."
        )
        canvas.paragraph(hint, Rect(rect.left + 14, rect.bottom - 48, 392, 42), 13, FAINT)

    def _draw_row(self, canvas: Canvas, box: Rect, mod: Listing) -> None:
        chosen, body = mod.key == self._chosen, Rect(box.left + 50, box.top, box.width - 50, box.height)
        tick = Control(
            f"tick {mod.key}",
            partial(self._toggle, mod.key),
            why_not=_why_not(mod),
            rect=box.move_to(width=46),
        )
        widgets.tile(canvas, self.controls, tick)
        socket = Rect(0, 0, 26, 26).move_to(center=tick.rect.center)
        kit.plate(
            canvas, socket, ACCENT if mod.place and not mod.errors else OUTLINE, BAD if mod.errors else TRACK
        )
        mark = "!" if mod.errors else str(mod.place or "")
        canvas.text(mark, socket.center, 16, BAD if mod.errors else OUTLINE, "bold", CENTRE)
        choose = Control(f"mod {mod.key}", partial(setattr, self, "_chosen", mod.key), rect=body)
        widgets.tile(canvas, self.controls, choose, chosen=chosen)
        self._draw_cover(canvas, Rect(body.left + 8, body.top + 9, 72, 48), mod)
        left, room = body.left + 92, body.width - 100
        canvas.text(tr(mod.name), (left, body.top + 22), 17, GLEAM if chosen else BRIGHT, "bold", fit=room)
        if mod.errors:
            state = tr_n("Off: {n} fault", "Off: {n} faults", len(mod.errors))
        else:
            state = tr("On") if mod.place else tr("Off")
        canvas.text(
            state, (left, body.top + 45), 13, BAD if mod.errors else GOOD if mod.place else QUIET, fit=room
        )

    def _draw_cover(self, canvas: Canvas, rect: Rect, mod: Listing) -> None:
        if cover := self._covers[mod.key]:
            kit.framed(canvas, _cut_to(cover, canvas.to_pixels(rect).size), rect)
        else:
            kit.plate(canvas, rect, OUTLINE, TRACK)
            canvas.image(icon("starkeel"), Rect(0, 0, 36, 36).move_to(center=rect.center), 110)

    def _draw_mod(self, canvas: Canvas, rect: Rect, mod: Listing) -> None:
        credits = (mod.manifest.author, mod.manifest.version)
        kit.panel(canvas, rect, tr(mod.name), " · ".join(filter(None, credits)))
        left, top, width = rect.left + 18, rect.top + kit.TITLE_BAR + 14, rect.width - 36
        if self._covers[mod.key] and not mod.errors:
            self._draw_cover(canvas, Rect(left, top, width, _COVER_HEIGHT), mod)
            top += _COVER_HEIGHT + 14
        if mod.manifest.about:
            top = (
                canvas.paragraph(tr(mod.manifest.about), Rect(left, top, width, 4 * leading(15)), 15, BRIGHT)
                + 14
            )
        bottom = rect.bottom - 36
        origin = tr("Comes with the game") if mod.folder.parent == MODS else str(mod.folder)
        canvas.text(origin, (left, bottom + 16), 12, FAINT, fit=width)
        if mod.errors:
            kit.caption(canvas, tr("Why it is switched off"), (left, top + 8))
            reasons = "\n".join(_within(mod.folder, fault) for fault in mod.errors)
            canvas.paragraph(reasons, Rect(left, top + 22, width, bottom - top - 22), 14, BAD)
            return
        parts = {tr("Maps"): mod.maps, tr("Adds"): mod.adds, tr("Changes"): mod.changes}
        for caption, names in parts.items():
            if names and top + leading(14) < bottom:
                kit.caption(canvas, caption, (left, top + 10))
                room = Rect(left + 110, top, width - 110, min(3 * leading(14), bottom - top))
                top = canvas.paragraph(" · ".join(map(tr, names)), room, 14, QUIET) + 10

    def _draw_switches(self, canvas: Canvas, rect: Rect, mod: Listing) -> None:
        last = max(one.place for one in self._mods)
        for name, label, step, end in (("earlier", tr("Earlier"), -1, 1), ("later", tr("Later"), 1, last)):
            why_not = tr("It can go no further.") if mod.place == end else ""
            box = Rect(rect.left + 90 + step * 90, rect.top, 170, rect.height)
            control = Control(
                name,
                partial(self._move, step),
                why_not=why_not if mod.place else tr("Switch it on first."),
                rect=box,
            )
            widgets.button(canvas, self.controls, control, label)
        box = Rect(rect.right - 300, rect.top, 300, rect.height)
        switch = Control("switch", partial(self._toggle, mod.key), why_not=_why_not(mod), rect=box)
        label = tr("Switch off") if mod.place else tr("Switch on")
        widgets.button(canvas, self.controls, switch, label, primary=not mod.place, size=19)


def _why_not(mod: Listing) -> str:
    return tr("Mend its faults first.") if mod.errors and not mod.place else ""


def _within(folder: Path, fault: Fault) -> str:
    file = Path(fault.file)
    inside = file.is_relative_to(folder) and file != folder
    return f"{file.relative_to(folder).as_posix() if inside else file.name}: {fault.message}"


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
