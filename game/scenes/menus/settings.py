"""The settings screen. Every change takes effect at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import asdict

from game import ui
from game.content.languages import ENGLISH, PSEUDO, catalogues
from game.content.settings import Settings
from game.scenes.app import App
from game.scenes.dialog import Answer, Dialog, Popup
from game.scenes.menus.key_settings import ButtonSettings, KeySettings
from game.scenes.parts.stepper import stepper
from game.scenes.window.preferences import PACES
from game.ui.canvas import LAYOUT
from game.ui.theme import BRASS_TONES, GLEAM
from game.words import tr

_WINDOWS = ((1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))
_SCALES = (80, 90, 100, 110, 125, 150, 175, 200, 250, 300)
_VOLUMES = {level: f"{level}%" for level in range(0, 101, 10)}


class _Row(NamedTuple):
    setting: str
    label: str
    meaning: str
    choices: Mapping[Any, str]
    why_not: str = ""


class SettingsPage(Popup):
    def __init__(self, app: App) -> None:
        super().__init__(app, ui.Controls(focus="full_screen more"))
        self._languages = {ENGLISH: "English", **{name: name for name in catalogues()}, PSEUDO: "Pšéüdö"}

    def content(self) -> ui.Node:
        app = self.app
        left = ui.Column(self._group(tr("Display"), self._display()), self._group(tr("Sound"), _sound()))
        keys = ui.Button(ui.Control("keys", lambda: app.push(KeySettings(app))), tr("Change keys"))
        buttons = ui.Button(
            ui.Control("buttons", lambda: app.push(ButtonSettings(app))), tr("Change buttons")
        )
        right = ui.Column(
            self._group(tr("Motion"), _motion()),
            self._group(tr("Hotseat"), _hotseat()),
            ui.Caption(tr("Keys and controller")),
            ui.Paragraph(tr("Everything can be played by keyboard alone, or by controller alone."), 15),
            ui.Row(keys, buttons, even=True).tall(38).pad(top=8),
        )
        restore = ui.Button(ui.Control("restore", self._ask_to_restore), tr("Restore defaults")).wide(220)
        return self.panel(tr("Settings"), ui.Row(left, right, gap=48, even=True), self.footer(restore)).wide(
            1000
        )

    def _display(self) -> list[_Row]:
        settings, window = self.app.settings, self.app.window
        (width, height), largest = window.desktop, round(100 * self.app.canvas.largest / window.density, 1)
        sizes = {size for size in _WINDOWS if size == LAYOUT or (size[0] <= width and size[1] <= height)}
        windows = {size: f"{size[0]} × {size[1]}" for size in sorted({*sizes, self._value("window")})}
        fitting = sorted({*(s for s in _SCALES if s <= largest), settings.scale} - {0})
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

    def _value(self, setting: str) -> Any:
        if setting == "window":
            return self.app.settings.window or self.app.window.first_size
        return getattr(self.app.settings, setting)

    def _group(self, heading: str, rows: list[_Row]) -> ui.Node:
        return ui.Column(ui.Caption(heading), *map(self._row, rows), gap=10).pad(bottom=18)

    def _row(self, row: _Row) -> ui.Node:
        def step(name: str, way: int) -> ui.Control:
            return ui.Control(f"{row.setting} {name}", partial(self._step, row, way), why_not=row.why_not)

        value, volume = self._value(row.setting), row.choices is _VOLUMES
        shown = ui.Bold(row.choices.get(value) or f"{value}{'%' * volume}", 15, GLEAM).align(ui.CENTRE)
        middle = ui.Column(shown, volume and ui.Bar(value / 100, BRASS_TONES, 4), gap=2).align(y=ui.CENTRE)
        label = ui.Text(row.label, 16).tip(row.setting, ui.Tip(row.label, (row.meaning,)))
        return ui.Row(label.grow(), stepper(step("less", -1), middle, step("more", 1)).wide(230))

    def _step(self, row: _Row, way: int) -> None:
        value, values = self._value(row.setting), list(row.choices)
        if row.choices is _VOLUMES:  # a volume does not wrap from silent to loudest
            self.app.prefer(**{row.setting: min(100, max(0, round(value, -1) + 10 * way))})
        else:
            at = values.index(value) + way if value in values else 0
            self.app.prefer(**{row.setting: values[at % len(values)]})

    def _ask_to_restore(self) -> None:
        restore = partial(self.app.prefer, **asdict(Settings()))
        answers = [Answer(tr("Keep mine")), Answer(tr("Restore"), restore)]
        question = tr("Every setting, key and button goes back to what it was at first.")
        self.app.push(Dialog(self.app, tr("Restore defaults?"), question, answers))


def _sound() -> list[_Row]:
    return [
        _Row("volume", tr("Everything"), tr("The loudness of effects and music together."), _VOLUMES),
        _Row("effects", tr("Effects"), tr("Blows, guns, cards and buttons."), _VOLUMES),
        _Row("music", tr("Music"), tr("Each theatre has a theme of its own."), _VOLUMES),
    ]


def _hotseat() -> list[_Row]:
    meaning = tr(
        "Either the screen is covered only when a secret would show, or at each change of player in any "
        "game that has secrets."
    )
    choices = {False: tr("For secrets"), True: tr("Every turn")}
    return [_Row("strict_covers", tr("Cover the screen"), meaning, choices)]


def _motion() -> list[_Row]:
    switch = {False: tr("Off"), True: tr("On")}
    paces = {pace: tr(name) for pace, (name, _) in PACES.items()}
    return [
        _Row(
            "pace",
            tr("Animation speed"),
            tr("Whatever is playing can also be skipped."),
            paces,
        ),
        _Row("shake", tr("Screen shake"), tr("Blasts and heavy blows shake the picture."), switch),
        _Row("flashes", tr("Flashes"), tr("Whatever is hit flashes white."), switch),
        _Row("motion", tr("Fades and scenery"), tr("Screens fade in, and scenery and weather move."), switch),
    ]
