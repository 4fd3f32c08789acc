"""The settings screen. Every change takes effect at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import asdict
from pygame import Rect

from game.content.languages import ENGLISH, PSEUDO, catalogues
from game.content.settings import Settings
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog, Popup
from game.scenes.menus.key_settings import KeySettings
from game.scenes.window import display
from game.scenes.window.preferences import PACES
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, LAYOUT, Canvas
from game.ui.controls import Control, Controls, Tip
from game.ui.theme import BRASS_TONES, BRIGHT, GLEAM, OUTLINE, TRACK
from game.words import tr

_WINDOWS = ((1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))
_SCALES = (80, 90, 100, 110, 125, 150, 175, 200, 250, 300)
_VOLUMES = {level: f"{level}%" for level in range(0, 101, 10)}
_ROW, _STEPPER = 46, 230


class _Row(NamedTuple):
    setting: str
    label: str
    meaning: str
    choices: Mapping[Any, str]
    why_not: str = ""


class SettingsPage(Popup):
    def __init__(self, app: App) -> None:
        super().__init__(app, Controls(focus="full_screen more"))
        self._languages = {ENGLISH: "English", **{name: name for name in catalogues()}, PSEUDO: "Pšéüdö"}

    def draw(self, canvas: Canvas) -> None:
        inside = self.box(canvas, (1000, 530), tr("Settings"))
        column = Rect(inside.left + 4, inside.top + 12, inside.width // 2 - 28, 0)
        below = self._draw_group(canvas, column, tr("Display"), self._display(canvas))
        self._draw_group(canvas, column.move_to(top=below), tr("Sound"), _sound())
        column.right = inside.right - 4
        below = self._draw_group(canvas, column, tr("Motion"), _motion())
        kit.caption(canvas, tr("Keys"), (column.left, below))
        words = tr("Everything can be played by keyboard alone, and every key can be changed.")
        canvas.paragraph(words, Rect(column.left, below + 18, column.width, 44), 15)
        self._button(canvas, "keys", Rect(column.left, below + 70, 220, 38), tr("Change keys"), self._keys)
        usual = Rect(0, 0, 220, 34).move_to(bottomleft=inside.bottomleft)
        self._button(canvas, "restore", usual, tr("Restore defaults"), self._ask_to_restore)
        self.close_button(canvas, inside)

    def _display(self, canvas: Canvas) -> list[_Row]:
        settings, (width, height) = self.app.settings, display.desktop()
        sizes = {size for size in _WINDOWS if size == LAYOUT or (size[0] <= width and size[1] <= height)}
        windows = {size: f"{size[0]} × {size[1]}" for size in sorted({*sizes, settings.window})}
        fitting = sorted({*(s for s in _SCALES if s <= canvas.largest * 100), settings.scale} - {0})
        scales = {**{scale: f"{scale}%" for scale in fitting}, 0: tr("Fill the window")}
        modes = {False: tr("Window"), True: tr("Full screen")}
        filled = tr("The game fills the screen.") if settings.full_screen else ""
        smaller = tr("A smaller interface leaves more room for the map. It is never larger than fits.")
        tongues = tr("Translations are read from the languages folder beside your saves.")
        return [
            _Row("full_screen", tr("Mode"), tr("Play in a window or on the whole screen."), modes),
            _Row("window", tr("Window size"), tr("You can also drag the window's edge."), windows, filled),
            _Row("scale", tr("Interface size"), smaller, scales),
            _Row("language", tr("Language"), tongues, self._languages),
        ]

    def _draw_group(self, canvas: Canvas, column: Rect, heading: str, rows: list[_Row]) -> int:
        kit.caption(canvas, heading, column.topleft)
        for number, row in enumerate(rows):
            self._draw_row(canvas, Rect(column.left, column.top + 18 + number * _ROW, column.width, 36), row)
        return column.top + len(rows) * _ROW + 40

    def _draw_row(self, canvas: Canvas, rect: Rect, row: _Row) -> None:
        value, tip = getattr(self.app.settings, row.setting), Tip(row.label, (row.meaning,))
        field = Rect(0, rect.top, _STEPPER, rect.height).move_to(right=rect.right)
        self.controls.add(Control(row.setting, tip=tip, rect=Rect(rect.topleft, (rect.width - _STEPPER, 36))))
        canvas.text(row.label, (rect.left, rect.centery), 16, BRIGHT, fit=rect.width - _STEPPER - 8)
        kit.plate(canvas, field, OUTLINE, TRACK)
        middle = field.centery
        if row.choices is _VOLUMES:
            kit.bar(
                canvas, Rect(field.left + 46, field.bottom - 10, _STEPPER - 92, 4), value / 100, BRASS_TONES
            )
            middle -= 4
        shown = row.choices.get(value) or (f"{value}%" if row.choices is _VOLUMES else value)
        canvas.text(shown, (field.centerx, middle), 15, GLEAM, "bold", CENTRE, fit=_STEPPER - 84)
        for name, sign, way, left in (("less", "‹", -1, field.left), ("more", "›", 1, field.right - 36)):
            box, step = Rect(left, field.top, 36, 36), partial(self._step, row, way)
            control = Control(f"{row.setting} {name}", step, why_not=row.why_not, rect=box)
            widgets.button(canvas, self.controls, control, sign, size=22)

    def _button(self, canvas: Canvas, name: str, rect: Rect, label: str, press: Callable[[], object]) -> None:
        widgets.button(canvas, self.controls, Control(name, press, rect=rect), label)

    def _step(self, row: _Row, way: int) -> None:
        value, values = getattr(self.app.settings, row.setting), list(row.choices)
        if row.choices is _VOLUMES:  # a volume does not wrap from silent to loudest
            self.app.prefer(**{row.setting: min(100, max(0, round(value, -1) + 10 * way))})
        else:
            at = values.index(value) + way if value in values else 0
            self.app.prefer(**{row.setting: values[at % len(values)]})

    def _keys(self) -> None:
        self.app.push(KeySettings(self.app))

    def _ask_to_restore(self) -> None:
        restore = partial(self.app.prefer, **asdict(Settings()))
        answers = [Answer(tr("Keep mine")), Answer(tr("Restore"), restore)]
        question = tr("Every setting and every key goes back to what it was at first.")
        self.app.push(Dialog(self.app, tr("Restore defaults?"), question, answers))


def _sound() -> list[_Row]:
    return [
        _Row("volume", tr("Everything"), tr("The loudness of effects and music together."), _VOLUMES),
        _Row("effects", tr("Effects"), tr("Blows, guns, cards and buttons."), _VOLUMES),
        _Row("music", tr("Music"), tr("Each theatre has a theme of its own."), _VOLUMES),
    ]


def _motion() -> list[_Row]:
    switch = {False: tr("Off"), True: tr("On")}
    paces = {pace: tr(name) for pace, (name, _) in PACES.items()}
    return [
        _Row("pace", tr("Animation speed"), tr("A click always skips what is playing."), paces),
        _Row("shake", tr("Screen shake"), tr("Blasts and heavy blows shake the picture."), switch),
        _Row("flashes", tr("Flashes"), tr("Whatever is hit flashes white."), switch),
        _Row(
            "motion", tr("Fades and scenery"), tr("Screens fade in, and the title's scenery moves."), switch
        ),
    ]
