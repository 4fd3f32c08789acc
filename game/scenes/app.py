"""The window, the main loop and the stack of scenes."""

import os

import pygame

from game.render.effects import icon
from game.ui.canvas import LAYOUT, Canvas, Point
from game.ui.controls import Controls
from game.ui.keys import DIRECTIONS, binding_of
from game.ui.widgets import tooltip

FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # after a stall, animations carry on instead of leaping


class NoDisplay(Exception):
    pass


class Scene:
    overlay = False
    """The scene below shows through."""

    def __init__(self, app: "App", controls: Controls | None = None) -> None:
        self.app = app
        self.controls = controls or Controls()

    def enter(self) -> None:
        """It has just been put on the stack, and may already hand over to another."""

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
        self._held: set[int] = set()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        scene.enter()

    def pop(self) -> None:
        self.scenes.pop()

    def switch(self, scene: Scene) -> None:
        self.pop()
        self.push(scene)

    def back_to_title(self) -> None:
        del self.scenes[1:]

    def quit(self) -> None:
        self.scenes.clear()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            self.frame(min(clock.tick(FRAMES_A_SECOND) / 1000, _LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        screen = pygame.display.get_surface()
        events = pygame.event.get()
        if screen and any(event.type == pygame.WINDOWSIZECHANGED for event in events):
            self.canvas = Canvas(screen)
        for event in events:
            if self.scenes and not self._is_echo(event):
                self._dispatch(event)
        if self.scenes:
            self.scene.update(seconds)
            self._draw()
            pygame.display.flip()

    def _is_echo(self, event: pygame.Event) -> bool:
        """A held arrow repeats. Any other held key would end turn after turn."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and binding_of(event) not in DIRECTIONS:
            if event.key in self._held:
                return True
            self._held.add(event.key)
        return False

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
            return
        self.pointer = getattr(event, "pos", self.pointer)
        scene = self.scene
        if not scene.controls.handle(event, self.canvas.to_layout(self.pointer)):
            scene.handle(event)
        # Controls are listed by drawing, and the next event must not press one that has just gone.
        if self.scenes and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP):
            self._draw()

    def _draw(self) -> None:
        lowest = max(at for at, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[lowest:]:
            scene.controls.begin()
            scene.draw(self.canvas)
        tooltip(self.canvas, self.scene.controls.attended)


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
