"""The title screen."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from game import ui
from game.content.folders import home
from game.content.mods.choice import end_visit
from game.reading.paths import matching
from game.render.effects import icon
from game.scenes.app import App, Scene
from game.scenes.backdrop import backdrop
from game.scenes.menus.title_scenery import draw_scenery
from game.scenes.saves.waiting import is_ready
from game.scenes.theatres import TITLES, flow_of
from game.scenes.window.notices import broken_mod
from game.ui.theme import LABEL
from game.words import tr

if TYPE_CHECKING:
    from game.match.files import Kind


class Title(Scene):
    """It imports no theatre and no save until one is asked for, so that the window opens at once."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._now = 0.0
        self._search: Future[bool] | None = None
        self.controls = ui.Controls(focus="continue" if self._can_continue else next(iter(TITLES)))

    @property
    def shows(self) -> object:
        return self._can_continue

    @property
    def _can_continue(self) -> bool:
        """Many saves take a while to look through, and until then one of them is taken to be unfinished."""
        if not self._search:
            self._search = self.app.saver.read(_has_unfinished_game)
            is_ready(self._search)
        return not self._search.done() or self._search.result()

    def uncovered(self) -> None:
        self.app.saver.finish()
        self._search = None

    def update(self, seconds: float) -> None:
        self._now += seconds

    def draw(self, canvas: ui.Canvas) -> None:
        backdrop(canvas, dim=False)
        if self.app.settings.motion and self.app.scene is self:
            draw_scenery(canvas, self._now)
        # On a wide screen the menu stays over the painting's open sea.
        middle = min(canvas.page.left + 250, canvas.area.width // 5)
        self.show_cached(
            canvas, "menu", lambda: ui.Pinned(self._menu(), (middle, canvas.page.top + 22), y=ui.TOP)
        )

    def _menu(self) -> ui.Node:
        games = {
            name: (ui.Control(name, self._slow(self._set_up, name)), tr(TITLES[name])) for name in TITLES
        }
        first = [(ui.Control("continue", self._slow(self._continue)), tr("Continue"))] * self._can_continue
        first += [games.pop("campaign")] if "campaign" in games else []
        first.append((ui.Control("voyage", self._slow(self._voyage)), tr("Voyage")))
        others = (
            (ui.Control("load", self._slow(self._browse, "save")), tr("Load")),
            (ui.Control("replays", self._slow(self._browse, "replay")), tr("Replays")),
            (ui.Control("mods", self._slow(self._mods)), tr("Mods")),
            (ui.Control("encyclopedia", self.app.look_up), tr("Encyclopedia")),
            (ui.Control("settings", self._slow(self._settings)), tr("Settings")),
            (ui.Control("quit", self.app.quit), tr("Quit")),
        )
        buttons = ui.Column(
            *(ui.Button(*entry, 21, primary=not at).tall(48) for at, entry in enumerate(first)),
            ui.Caption(tr("Quick battle")).pad(2, top=6),
            ui.Grid((ui.Button(*entry, 17).tall(42) for entry in games.values()), 2, gap=8),
            ui.Grid((ui.Button(*entry, 15).tall(34) for entry in others), 2, gap=8).pad(top=12),
            gap=8,
        )
        return ui.Column(
            ui.Image(icon("starkeel"), 80),
            ui.Heading("Starkeel", 82, halo=True).tall(88),
            ui.Divider(LABEL).wide(300),
            ui.Note(tr("The war for one ocean world"), 18, halo=True).pad(top=6),
            buttons.wide(340).pad(top=14 if self._can_continue else 40),
            gap=3,
            x=ui.CENTRE,
        ).wide(400)

    def _slow(self, press: Callable[..., object], *about: str) -> Callable[[], object]:
        """What has yet to be imported and read."""
        return partial(self.app.load, partial(press, *about))

    def _mods(self) -> None:
        from game.scenes.menus.mods import Mods

        self.app.push(Mods(self.app))

    def _settings(self) -> None:
        from game.scenes.menus.settings import SettingsPage

        self.app.push(SettingsPage(self.app))

    def _set_up(self, theatre: str) -> None:
        self._end_visit()
        self.app.push(flow_of(theatre).setup(self.app))

    def _voyage(self) -> None:
        from game.scenes.logbook.setup import VoyageSetup

        self._end_visit()
        self.app.push(VoyageSetup(self.app))

    def _end_visit(self) -> None:
        for name in end_visit():
            self.app.notify(broken_mod(name))

    def _continue(self) -> None:
        from game.scenes.saves.loading import continue_latest

        continue_latest(self.app)

    def _browse(self, kind: "Kind") -> None:
        from game.scenes.saves.load_screen import LoadScreen

        self.app.push(LoadScreen(self.app, kind))


def _has_unfinished_game() -> bool:
    if not (matching(home() / "saves", "*.starsave") or matching(home() / "voyages", "*.s*")):
        return False
    from game.match.latest import latest_unfinished

    return latest_unfinished() is not None
