"""The window, the main loop and the stack of scenes."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.faults import BadFile
from game.render.effects import icon
from game.scenes.scribe import Notice, Scribe
from game.ui import kit
from game.ui.canvas import LAYOUT, Canvas, Point, leading
from game.ui.controls import Controls
from game.ui.keys import DIRECTIONS, binding_of
from game.ui.theme import BAD, BRIGHT, GOOD, OUTLINE
from game.ui.widgets import tooltip

if TYPE_CHECKING:
    from game.scenes.session import Session

FRAMES_A_SECOND = 60
_SMALLEST_WINDOW = (160, 90)
_LONGEST_FRAME = 0.1  # after a stall, animations carry on instead of leaping
_NOTICE_SECONDS = {False: 2.0, True: 10.0}  # bad news takes longer to read


class NoDisplay(Exception):
    pass


class Scene:
    overlay = False
    """The scene below shows through."""
    typing = False
    """Keys are text, and press no control."""
    session: "Session | None" = None
    """The game that it belongs to."""

    def __init__(self, app: "App", controls: Controls | None = None) -> None:
        self.app = app
        self.controls = controls or Controls()

    def enter(self) -> None:
        """It has just been put on the stack, and may already hand over to another."""

    def uncovered(self) -> None:
        """It is the top scene again."""

    def leave(self) -> None:
        """The player is going back to the title screen, or quitting."""

    def handle(self, event: pygame.Event) -> None:
        """Input that no control has taken."""

    def update(self, seconds: float) -> None:
        """Only the top scene moves."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class App:
    def __init__(self, size: tuple[int, int] = LAYOUT) -> None:
        self.canvas = Canvas(_open_window(size))
        self.scenes: list[Scene] = []
        self.pointer: Point = (-1, -1)
        """In the window's pixels."""
        self.scribe = Scribe()
        self.notices: dict[Notice, float] = {}
        """Each with the seconds that it has left on the screen."""
        self.last_drawn: Scene | None = None
        self.watchers: list[Callable[[], object]] = []
        """Called every frame, whichever scene is on top."""
        self._held: set[int] = set()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def session(self) -> "Session | None":
        """The game that is being played, whatever is open over it."""
        return next((scene.session for scene in reversed(self.scenes) if scene.session), None)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        scene.enter()

    def pop(self) -> None:
        self.scenes.pop()
        if self.scenes:
            self.scene.uncovered()

    def switch(self, scene: Scene) -> None:
        self.replace(self.scene, scene)

    def replace(self, old: Scene, new: Scene) -> None:
        """Whatever is open over the old scene goes with it."""
        del self.scenes[self.scenes.index(old) :]
        self.push(new)

    def back_to_title(self) -> None:
        while len(self.scenes) > 1:
            self.scene.leave()
            self.pop()

    def quit(self) -> None:
        self.back_to_title()
        self.scenes.clear()

    def notify(self, notice: Notice) -> None:
        self.notices[notice] = _NOTICE_SECONDS[notice.bad]

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            self.frame(min(clock.tick(FRAMES_A_SECOND) / 1000, _LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        screen = pygame.display.get_surface()
        events = pygame.event.get()
        if screen and any(event.type == pygame.WINDOWSIZECHANGED for event in events):
            self.canvas = _canvas_on(screen)
        for event in events:
            if self.scenes and not self._is_echo(event):
                self._dispatch(event)
        for watcher in self.watchers if self.scenes else ():
            watcher()
        if self.scenes:
            self.scene.update(seconds)
            self.notices = {notice: left - seconds for notice, left in self.notices.items() if left > seconds}
            for notice in self.scribe.notices():
                self.notify(notice)
            self._draw()
            pygame.display.flip()

    def _is_echo(self, event: pygame.Event) -> bool:
        """A held arrow repeats. Any other held key would end turn after turn."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and binding_of(event) not in DIRECTIONS:
            if event.key in self._held and not (self.scene.typing and event.key == pygame.K_BACKSPACE):
                return True
            self._held.add(event.key)
        return False

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
            return
        self.pointer = getattr(event, "pos", self.pointer)
        scene = self.scene
        typed = scene.typing and event.type == pygame.KEYDOWN
        try:
            if typed or not scene.controls.handle(event, self.canvas.to_layout(self.pointer)):
                scene.handle(event)
        except BadFile as error:  # what was asked for does not open, and the scene can carry on
            self.notify(Notice(str(error), bad=True))
        # Controls are listed by drawing, and the next event must not press one that has just gone.
        if self.scenes and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP):
            self._draw()

    def _draw(self) -> None:
        lowest = max(at for at, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[lowest:]:
            scene.controls.begin()
            scene.draw(self.canvas)
        tooltip(self.canvas, self.scene.controls.attended)
        self._draw_notices()
        self.last_drawn = self.scene

    def _draw_notices(self) -> None:
        canvas, top = self.canvas, 84
        for notice in self.notices:
            lines = canvas.wrap(notice.text, 15, 640)[:8]
            width = min(640, max(canvas.width(line, 15) for line in lines))
            rect = Rect(0, top, width + 34, len(lines) * leading(15) + 18).move_to(
                centerx=canvas.area.centerx
            )
            kit.plate(canvas, rect, OUTLINE, BAD if notice.bad else GOOD)
            canvas.paragraph(notice.text, rect.inflate(-28, -18), 15, BRIGHT)
            top = rect.bottom + 6


def _canvas_on(screen: pygame.Surface) -> Canvas:
    """In a sliver of a window, panels would have no pixels at all. The game is then drawn out of sight."""
    roomy = screen.get_rect().contains((0, 0), _SMALLEST_WINDOW)
    return Canvas(screen if roomy else pygame.Surface(_SMALLEST_WINDOW))


def _open_window(size: tuple[int, int]) -> pygame.Surface:
    try:
        pygame.display.init()
        # With no display, SDL quietly falls back on a driver that shows nothing.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay("no display was found")
        pygame.display.set_caption("Starkeel")
        pygame.display.set_icon(icon("starkeel"))
        pygame.key.set_repeat(280, 70)
        return pygame.display.set_mode(size, pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
