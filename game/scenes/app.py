"""The main loop: it hands input to the top scene, and draws those that show."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pygame
from pygame import Rect

from game import ui
from game.content.settings import Settings
from game.faults import BadFile
from game.match.worker.worker import Worker
from game.render import sound
from game.render.memory import share_one_heap
from game.render.steps import working_ahead
from game.scenes.saves.background_saver import BackgroundSaver, Notice
from game.scenes.window import display, legend
from game.scenes.window.base_scene import BaseScene
from game.scenes.window.fade import Fade
from game.scenes.window.frame_pacer import FRAMES_A_SECOND, FramePacer
from game.scenes.window.layers import Layers
from game.scenes.window.loader import Loader
from game.scenes.window.notices import NOTICE_SECONDS, notice_stack
from game.scenes.window.preferences import Preferences
from game.scenes.window.scene_stack import SceneStack
from game.ui.canvas import Point
from game.ui.debounce import Debouncer, Showing
from game.ui.input import devices
from game.ui.input.actions import ACTION, PAN, action_of, pressed
from game.ui.input.labels import in_use
from game.ui.panel_cache import PanelCache
from game.ui.tooltip import focus_ring, tooltip
from game.words import tr

_Result = TypeVar("_Result")
_LONGEST_FRAME = 0.1  # after a stall, animations carry on instead of leaping
_STIRRING = (
    *(*devices.EVENTS, pygame.DROPFILE, pygame.QUIT),
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
    *(pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWFOCUSGAINED),
)


class GlobalActions(NamedTuple):
    """What can be asked for over any scene. They open scenes, so the window is given them."""

    toggle_encyclopedia: Callable[["App"], object]
    open_file: Callable[["App", Path], object]
    toggle_more: Callable[["App"], object]


class Scene(BaseScene):
    """One screen, or a box over one. It reaches the window through its `app`."""

    def __init__(self, app: "App", controls: ui.Controls | None = None) -> None:
        super().__init__(controls)
        self.app = app
        self._panel_cache = PanelCache()

    def rest(self) -> None:
        self._panel_cache = PanelCache()

    def draw_cached(
        self, canvas: ui.Canvas, name: str, draw: Callable[[], _Result], *depends_on: object
    ) -> _Result:
        """Draw panels that change only with input, with what the scene `shows`, or with what is named."""
        return self._panel_cache.draw(
            canvas, self.controls, name, draw, (self.app.changes, self.shows, depends_on)
        )

    def show_cached(
        self,
        canvas: ui.Canvas,
        name: str,
        build: Callable[[], ui.Node],
        *depends_on: object,
        room: Rect | None = None,
    ) -> None:
        """The same for a tree of nodes, which is built only when it has to be drawn again."""
        self.draw_cached(
            canvas, name, lambda: ui.show(canvas, self.controls, build(), room), depends_on, room
        )


class App(SceneStack[Scene]):
    def __init__(self, actions: GlobalActions, size: tuple[int, int] | None = None) -> None:
        """Without a size, the window is as the settings have it. Raises NoDisplay."""
        super().__init__()
        share_one_heap()
        display.open_display()
        self._actions = actions
        self.pointer: Point = (-1, -1)
        """In the window's pixels."""
        self.saver = BackgroundSaver()
        self.worker = Worker()
        """Until it is started, the AIs think in this process."""
        self.notices: dict[Notice, float] = {}
        """Each with the seconds that it has left on the screen."""
        self.last_drawn: Scene | None = None
        self.watchers: list[Callable[[], object]] = []
        """Called every frame, whichever scene is on top."""
        self.debouncer = Debouncer()
        self.devices = devices.Devices()
        self.has_played = False
        self._preferences = Preferences(self.notify)
        self.window = display.Window(self.settings.window, full_screen=self.settings.full_screen)
        if size:
            self.window.native.size = size
        self._opened_at = self.window.size
        self.canvas = self.window.canvas(self.settings.scale)
        self._pacer = FramePacer()
        self._fade, self._layers = Fade(), Layers()
        self._loader = Loader(self.window, self._fade, self.debouncer)
        self._is_outdated = False
        self._settled: Scene | None = None
        """The scene that has had a whole frame on top, and so has made its pictures and set its words."""

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    def quit(self) -> None:
        super().leave_game(self._close)

    def leave_game(self, then: Callable[[], object]) -> None:
        self.load(partial(super().leave_game, then))

    def load(self, job: Callable[[], _Result]) -> _Result:
        """For whatever makes a screen ready. It runs on another thread, and must leave the window alone.

        The picture fades meanwhile. If it goes quite dark, presses are dropped: they are for nothing on show.
        """
        return self._loader.run(job, self.canvas.compositor, motion=self.settings.motion)

    def rework(self, job: Callable[[], object]) -> None:
        """The same for a slow change within a screen, whose picture stays, and whose presses wait."""

        def work_and_draw() -> None:
            job()
            self._draw_frame()

        self.changes += 1
        self._loader.run_in_place(work_and_draw, self.canvas.compositor)

    def open(self, make: Callable[[], Scene]) -> None:
        """Push a scene that is slow to make."""
        self.load(lambda: self.push(make()))

    def prefer(self, **changes: Any) -> None:
        """Change these settings, at once and for good."""
        if "window" not in changes:
            self._remember_window()
        self._preferences.change(**changes)
        self.changes += 1
        if changes.keys() & {"window", "full_screen"}:
            self.window.arrange(self.settings.window, full_screen=self.settings.full_screen)
            self._opened_at = self.window.size
        if changes.keys() & {"window", "full_screen", "scale"}:
            self.canvas = self.window.canvas(self.settings.scale)

    def remember(self, screen: str, choices: dict[str, Any]) -> None:
        """What was last chosen on a setup screen."""
        self._preferences.remember(screen, choices)

    def bind(self, setting: str, action: str, name: str) -> None:
        self._preferences.bind(setting, action, name)

    def perform(self, action: str) -> None:
        """As if its key had been pressed."""
        self._draw()
        self._dispatch(pressed(action))

    def look_up(self) -> None:
        """Open the encyclopedia at the `topic`, or close it."""
        self.load(partial(self._actions.toggle_encyclopedia, self))

    def notify(self, notice: Notice) -> None:
        self.notices[notice] = NOTICE_SECONDS[notice.bad]
        if notice.bad:
            sound.play("refuse")

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            milliseconds = clock.tick(
                FRAMES_A_SECOND * self._loader.has_picture
            )  # the first frame does not wait
            passed = min(max(1, milliseconds) / 1000, _LONGEST_FRAME)
            stirring = (
                pygame.event.peek(_STIRRING) or self.scene.busy or self.devices.busy or self._fade.running
            )
            if seconds := self._pacer.due(passed, stirring=stirring):
                self.frame(min(seconds, _LONGEST_FRAME))
                if self._pacer.is_idle:
                    self.use_a_lull()

    def frame(self, seconds: float) -> None:
        events = [self.window.in_pixels(event) for event in pygame.event.get()]
        if any(event.type == pygame.WINDOWSIZECHANGED for event in events):
            self.canvas = self.window.canvas(self.settings.scale)
        self.debouncer.advance(seconds)
        self._note_changes(by_input=True)
        for event in events:
            sound.notice(event)
            if self.scenes:
                self._take(self._translated(event))
        for event in self.devices.advance(seconds, self.scene.listening) if self.scenes else ():
            self._take(event)
        for watcher in self.watchers if self.scenes else ():
            watcher()
        if self.scenes:
            (updated := self.scene).update(seconds)
            self._note_changes(by_input=False)
            self.notices = {notice: left - seconds for notice, left in self.notices.items() if left > seconds}
            for notice in self.saver.notices():
                self.notify(notice)
            self._draw()
            self._settled = updated
            self._fade.advance(seconds, type(self._shown[0]), wanted=self.settings.motion)
            # SDL packs a large panel anew for each surface that it is drawn on, which takes a frame's time.
            self._fade.draw(self.canvas.compositor, stay_aside=self.scene.overlay)
            self.window.flip()
            self._loader.has_picture = True
            sound.music(self.music, self.ambience)
            sound.advance(seconds)
            self.devices.gamepads.start()

    def _uncover(self) -> None:
        self.scene.controls.point_at(self.canvas.to_layout(self.pointer))
        super()._uncover()

    def _close(self) -> None:
        self.scenes.clear()
        self._remember_window()

    def _translated(self, event: pygame.Event) -> pygame.Event | None:
        by_pad = in_use.pad
        meant = self.devices.translate(event, self.scene.listening)
        if in_use.pad != by_pad:  # hints change, and so do some controls
            self.pointer = (-1, -1)
            self.changes += 1
            self._draw()
            if event.type == pygame.CONTROLLERDEVICEREMOVED:
                self.notify(Notice(tr("The controller is unplugged.")))
        return meant

    def _take(self, event: pygame.Event | None) -> None:
        if not (event and self.scenes):
            return
        if (
            self._is_outdated
        ):  # controls are listed by drawing, and this must not press one that has just gone
            self._draw()
        self.pointer = getattr(event, "pos", self.pointer)
        pointer = self.canvas.to_layout(self.pointer)
        if meant := self.debouncer.sift(event, pointer, self.scene.controls.target_of(event, pointer)):
            self._dispatch(meant)
            self._note_changes(by_input=True)

    def _note_changes(self, *, by_input: bool) -> None:
        if self.scenes:
            scene = self.scene
            self.debouncer.see(Showing(scene, scene.prompt, scene.announces, scene.covers), by_input=by_input)

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
            return
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._pacer.focused = event.type == pygame.WINDOWFOCUSGAINED
        self.changes += event.type not in (pygame.MOUSEMOTION, PAN)
        scene = self.scene
        try:
            if event.type == pygame.DROPFILE:
                self.load(partial(self._actions.open_file, self, Path(event.file)))
            elif action_of(event) == "full_screen":
                self.prefer(full_screen=not self.settings.full_screen)
            elif action_of(event) == "encyclopedia":
                self.look_up()
            elif action_of(event) == "more":
                self._actions.toggle_more(self)
            elif not scene.controls.handle(event, self.canvas.to_layout(self.pointer)):
                scene.handle(event)
        except BadFile as error:  # what was asked for does not open, and the scene can carry on
            self.notify(Notice(str(error), bad=True))
        self._is_outdated |= event.type in (ACTION, pygame.MOUSEBUTTONUP)

    def _draw(self) -> None:
        self.canvas = self.canvas.with_footer(legend.HEIGHT * in_use.pad)
        changed = self.scene is not self.last_drawn
        if changed and self._layers.foreshadow(self.canvas, self._shown):
            self._fade.draw(self.canvas.compositor, stay_aside=True)
        if changed or self._littered or self.scene is not self._settled:
            self.load(self._draw_first_frame)
        else:
            self._draw_frame()
        field = self.scene.controls.listed.get(ui.TextField.NAME)
        self.devices.keyboard.set_typing(
            self.window.in_points(self.canvas.to_pixels(field.rect)) if field else None
        )
        self.last_drawn, self._is_outdated = self.scene, False

    def _draw_first_frame(self) -> None:
        if self._littered:  # or the game that was left would outlive the collection
            self.last_drawn = self._settled = None
            self._layers = Layers()
        self._clear_up()
        sound.read_ahead(self.ambience)
        with nullcontext() if self._layers.has_drawn(self._shown[0]) else working_ahead():
            self._draw_frame()

    def _draw_frame(self) -> None:
        with self.canvas.compositor.frame():
            self._draw_scenes()

    def _draw_scenes(self) -> None:
        self._layers.draw(self.canvas, self._shown)
        scene, canvas, controls = self.scene, self.canvas, self.scene.controls
        scene.draw_over(canvas)
        if scene.prompt is not None:
            controls.keep_focus()
        if in_use.pad:
            shown = [*legend.entries(controls, scene.offers, scene.listening)]
            scene.show_cached(canvas, "legend", lambda: legend.legend(shown), shown, room=canvas.footer)
        focus_ring(canvas, controls)
        scene.draw_cached(canvas, "tip", lambda: tooltip(canvas, controls.attended), controls.attended)
        if self.notices:
            ui.show(canvas, controls, notice_stack(self.notices))

    def _remember_window(self) -> None:
        size = self.window.size
        if size != self._opened_at and self.window.is_worth_keeping and not self.settings.full_screen:
            self._preferences.change(window=size)
            self._opened_at = size
