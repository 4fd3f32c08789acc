"""The window, the main loop and the stack of scenes."""

from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

import pygame
from pygame import Rect

from game import ui
from game.content.settings import Settings
from game.faults import BadFile
from game.render import sound
from game.render.memory import release_memory
from game.scenes.saves.background_saver import BackgroundSaver, Notice
from game.scenes.window import display, legend
from game.scenes.window.fade import Fade
from game.scenes.window.frame_pacer import FRAMES_A_SECOND, FramePacer
from game.scenes.window.notices import NOTICE_SECONDS, notice_stack
from game.scenes.window.preferences import Preferences
from game.ui.canvas import Point
from game.ui.debounce import Debouncer, Showing
from game.ui.input import devices
from game.ui.input.actions import ACTION, PAN, Listening, action_of, pressed
from game.ui.input.labels import in_use
from game.ui.panel_cache import PanelCache
from game.ui.tooltip import focus_ring, tooltip
from game.words import tr

if TYPE_CHECKING:
    from game.match.match import Match

_Result = TypeVar("_Result")
_LONGEST_FRAME = 0.1  # after a stall, animations carry on instead of leaping
_STIRRING = (
    *(*devices.EVENTS, pygame.DROPFILE, pygame.QUIT),
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
    *(pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWFOCUSGAINED),
)


class OpenGame(Protocol):
    """What the window knows of a `Session`."""

    match: "Match[Any, Any, Any, Any]"
    side: int
    music: str

    def leave(self, then: Callable[[], object], thumbnail: bytes) -> None: ...

    def rescue(self) -> Path: ...


class GlobalActions(NamedTuple):
    """What can be asked for over any scene. They open scenes, so the window is given them."""

    toggle_encyclopedia: Callable[["App"], object]
    open_file: Callable[["App", Path], object]
    toggle_more: Callable[["App"], object]


class Scene:
    overlay = False
    """The scene below shows through."""
    covers = False
    """Secrets lie behind it, so more of the press that brought it up must not pass it."""
    listening: Listening = "actions"
    """Or for the text that is typed, or for whichever key or button is pressed next."""
    offers: tuple[str, ...] = ()
    """The actions that its `handle` takes. A controller's legend and its list of more are made from them."""
    session: OpenGame | None = None
    """The game that it belongs to."""
    music = ""
    """The theme that plays under it, if not that of its game or of the scene below."""
    ambience = ""
    """The sound of the place that it shows, which goes on under whatever is opened over it."""

    def __init__(self, app: "App", controls: ui.Controls | None = None) -> None:
        self.app = app
        self.controls = controls or ui.Controls()
        self._panel_cache = PanelCache()

    @property
    def busy(self) -> bool:
        """Something is under way that needs every frame, though nobody touches anything."""
        return False

    @property
    def prompt(self) -> object:
        """What it asks: a double press cannot span a change of this. None while a press would only skip."""
        return ""

    @property
    def announces(self) -> bool:
        """It shows a result, a cover or the like, which a press as it opens must not dismiss."""
        return self.session is not None and not self.overlay

    @property
    def shows(self) -> object:
        """Whatever can change its cached panels without any input. While it is `busy`, anything can."""
        return object() if self.busy else None

    def topic(self) -> str:
        """The encyclopedia's article on whatever is chosen or under the cursor."""
        return ""

    def enter(self) -> None:
        """It has just been put on the stack, and may already hand over to another."""

    def uncovered(self) -> None:
        """It is the top scene again."""

    def thumbnail(self) -> bytes:
        """For the save that is written as its game is left."""
        return b""

    def handle(self, event: pygame.Event) -> None:
        """Input that no control has taken."""

    def update(self, seconds: float) -> None:
        """Only the top scene moves."""

    def draw(self, canvas: ui.Canvas) -> None:
        raise NotImplementedError

    def draw_over(self, canvas: ui.Canvas) -> None:
        """After `draw`, while it is the top scene: what a base class lays over whatever its heirs draw."""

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


class App:
    def __init__(self, actions: GlobalActions, size: tuple[int, int] | None = None) -> None:
        """Without a size, the window is as the settings have it. Raises NoDisplay."""
        display.open_display()
        self._actions = actions
        self.scenes: list[Scene] = []
        self.changes = 0
        """Counts inputs, and changes of scene or setting. After one, any panel may look different."""
        self.pointer: Point = (-1, -1)
        """In the window's pixels."""
        self.saver = BackgroundSaver()
        self.notices: dict[Notice, float] = {}
        """Each with the seconds that it has left on the screen."""
        self.drawing_seconds = 0.0
        """Of the last frame."""
        self.last_drawn: Scene | None = None
        self.watchers: list[Callable[[], object]] = []
        """Called every frame, whichever scene is on top."""
        self.debouncer = Debouncer()
        self.devices = devices.Devices()
        self.has_played = False
        self._littered = False
        self._preferences = Preferences(self.notify)
        self.window = display.Window(self.settings.window, full_screen=self.settings.full_screen)
        if size:
            self.window.native.size = size
        self._opened_at = self.window.size
        self.canvas = self.window.canvas(self.settings.scale)
        self._pacer = FramePacer()
        self._fade = Fade()

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def session(self) -> OpenGame | None:
        """The game that is being played, whatever is open over it."""
        return next((scene.session for scene in reversed(self.scenes) if scene.session), None)

    @property
    def music(self) -> str:
        themes = (one.music or (one.session.music if one.session else "") for one in reversed(self.scenes))
        return next(filter(None, themes), "title")

    @property
    def ambience(self) -> str:
        return next((scene.ambience for scene in reversed(self.scenes) if scene.ambience), "")

    def push(self, scene: Scene) -> None:
        self.changes += 1
        self.scenes.append(scene)
        scene.enter()

    def pop(self) -> None:
        self.changes += 1
        self.scenes.pop()
        if self.scenes:
            self.scene.controls.point_at(self.canvas.to_layout(self.pointer))
            self.scene.uncovered()

    def switch(self, scene: Scene) -> None:
        self.replace(self.scene, scene)

    def replace(self, old: Scene, new: Scene) -> None:
        """Whatever is open over the old scene goes with it."""
        del self.scenes[self.scenes.index(old) :]
        self._littered |= type(new) is not type(old)
        self.push(new)

    def leave_game(self, then: Callable[[], object]) -> None:
        """Once the game, if one is open, has been saved, or the player has chosen to do without."""
        if session := self.session:
            session.leave(then, next(filter(None, (scene.thumbnail() for scene in self.scenes)), b""))
        else:
            then()

    def close_to_title(self, opening: Scene | None = None) -> None:
        """It saves nothing: see `leave_game`."""
        while len(self.scenes) > 1:
            self._littered = True
            self.pop()
        if opening:
            self.push(opening)

    def back_to_title(self) -> None:
        self.leave_game(self.close_to_title)

    def quit(self) -> None:
        self.leave_game(self._close)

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
        self._actions.toggle_encyclopedia(self)

    def topic(self) -> str:
        """The article on whatever is pointed at or chosen, or else on the game's theatre."""
        attended = self.scene.controls.attended
        topics = [
            attended.tip.topic if attended and attended.tip else "",
            *(s.topic() for s in self._shown[::-1]),
        ]
        topics.append(self.session.match.spec.name if self.session else "")
        return next(filter(None, topics), "")

    def notify(self, notice: Notice) -> None:
        self.notices[notice] = NOTICE_SECONDS[notice.bad]
        if notice.bad:
            sound.play("refuse")

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            passed = max(1, clock.tick(FRAMES_A_SECOND)) / 1000
            stirring = (
                pygame.event.peek(_STIRRING) or self.scene.busy or self.devices.busy or self._fade.running
            )
            if seconds := self._pacer.due(passed, stirring=stirring):
                self.frame(min(seconds, _LONGEST_FRAME))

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
            self.scene.update(seconds)
            self._note_changes(by_input=False)
            self.notices = {notice: left - seconds for notice, left in self.notices.items() if left > seconds}
            for notice in self.saver.notices():
                self.notify(notice)
            began = perf_counter()
            self._draw()
            self._fade.advance(seconds, type(self._shown[0]), wanted=self.settings.motion)
            self._fade.flip(self.canvas.screen, self.window.flip)
            self.drawing_seconds = perf_counter() - began
            sound.music(self.music, self.ambience)
            sound.advance(seconds)
            self.devices.gamepads.start()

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
                self._actions.open_file(self, Path(event.file))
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
        # Controls are listed by drawing, and the next event must not press one that has just gone.
        if self.scenes and event.type in (ACTION, pygame.MOUSEBUTTONUP):
            self._draw()

    @property
    def _shown(self) -> list[Scene]:
        return self.scenes[max(at for at, scene in enumerate(self.scenes) if not scene.overlay) :]

    def _draw(self) -> None:
        if self._littered:  # before the next scene makes its own pictures
            self._littered, self.last_drawn = False, None
            release_memory()
        self.canvas = self.canvas.with_footer(legend.HEIGHT * in_use.pad)
        for one in self._shown:
            one.controls.begin()
            one.draw(self.canvas)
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
        field = controls.listed.get(ui.TextField.NAME)
        self.devices.keyboard.set_typing(
            self.window.in_points(self.canvas.to_pixels(field.rect)) if field else None
        )
        self.last_drawn = self.scene

    def _remember_window(self) -> None:
        size = self.window.size
        if size != self._opened_at and self.window.is_worth_keeping and not self.settings.full_screen:
            self._preferences.change(window=size)
            self._opened_at = size
