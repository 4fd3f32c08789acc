"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from game.content.folders import home
from game.content.mods.choice import end_visit
from game.render.effects import icon
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.menus.title_scenery import draw_scenery
from game.scenes.theatres import TITLES, flow_of
from game.scenes.window.notices import broken_mod
from game.ui import kit, widgets
from game.ui.canvas import CENTRE, Canvas
from game.ui.controls import Control, Controls
from game.ui.theme import HEADING, LABEL, QUIET
from game.words import tr

if TYPE_CHECKING:
    from game.match.files import Kind

_WIDTH = 340


class _Entry(NamedTuple):
    name: str
    label: str
    press: Callable[[], object]


class Title(Scene):
    """It imports no theatre and no save until one is asked for, so that the window opens at once."""

    def __init__(self, app: App) -> None:
        self._has_saves = any((home() / "saves").glob("*.starsave"))
        super().__init__(app, Controls(focus="continue" if self._has_saves else next(iter(TITLES))))
        self._now = 0.0

    def uncovered(self) -> None:
        self.app.saver.finish()
        self._has_saves = any((home() / "saves").glob("*.starsave"))

    def update(self, seconds: float) -> None:
        self._now += seconds

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas, dim=False)
        if self.app.settings.motion and self.app.scene is self:
            draw_scenery(canvas, self._now)
        middle, top = min(canvas.page.left + 250, canvas.area.width // 5), canvas.page.top
        canvas.image(icon("starkeel"), Rect(middle - 40, top + 34, 80, 80))
        canvas.text("Starkeel", (middle, top + 160), 82, HEADING, "title", CENTRE, halo=True)
        canvas.fill(LABEL, Rect(middle - 150, top + 208, 300, 1))
        motto = tr("The war for one ocean world")
        canvas.text(motto, (middle, top + 230), 18, QUIET, align=CENTRE, halo=True, fit=_WIDTH + 60)
        row = Rect(middle - _WIDTH // 2, top + (270 if self._has_saves else 296), _WIDTH, 48)
        games = {name: _Entry(name, tr(title), partial(self._set_up, name)) for name, title in TITLES.items()}
        first = [_Entry("continue", tr("Continue"), self._continue)] * self._has_saves
        first += [games.pop("campaign")] if "campaign" in games else []
        for number, (name, label, press) in enumerate(first):
            widgets.button(
                canvas, self.controls, Control(name, press, rect=row), label, primary=number == 0, size=21
            )
            row = row.move(0, 56)
        kit.caption(canvas, tr("Quick battle"), (row.left + 2, row.top + 14))
        below = self._draw_pairs(canvas, row.move_to(top=row.top + 28, height=42), list(games.values()), 17)
        others = [
            _Entry("load", tr("Load"), partial(self._browse, "save")),
            _Entry("replays", tr("Replays"), partial(self._browse, "replay")),
            _Entry("mods", tr("Mods"), self._mods),
            _Entry("encyclopedia", tr("Encyclopedia"), self.app.look_up),
            _Entry("settings", tr("Settings"), self._settings),
            _Entry("quit", tr("Quit"), self.app.quit),
        ]
        self._draw_pairs(canvas, row.move_to(top=below + 20, height=34), others, 15)

    def _draw_pairs(self, canvas: Canvas, row: Rect, entries: list[_Entry], size: int) -> int:
        half = row.move_to(width=row.width // 2 - 4)
        for number, (name, label, press) in enumerate(entries):
            rect = half.move(number % 2 * (half.width + 8), number // 2 * (row.height + 8))
            widgets.button(canvas, self.controls, Control(name, press, rect=rect), label, size=size)
        return row.top + -(-len(entries) // 2) * (row.height + 8) - 8

    def _mods(self) -> None:
        from game.scenes.menus.mods import Mods

        self.app.push(Mods(self.app))

    def _settings(self) -> None:
        from game.scenes.menus.settings import SettingsPage

        self.app.push(SettingsPage(self.app))

    def _set_up(self, theatre: str) -> None:
        for name in end_visit():
            self.app.notify(broken_mod(name))
        self.app.push(flow_of(theatre).setup(self.app))

    def _continue(self) -> None:
        from game.scenes.saves.loading import continue_latest

        continue_latest(self.app)

    def _browse(self, kind: "Kind") -> None:
        from game.scenes.saves.load_screen import LoadScreen

        self.app.push(LoadScreen(self.app, kind))
