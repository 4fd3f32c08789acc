"""Works the game as a player does: by events on pygame's queue, a frame at a time."""

import pygame

from game.scenes.start import new_app
from game.ui.input.chords import chord_named
from game.words import tr

FRAME = 1 / 10
"""Long frames keep the tests short. Animations come out the same."""


class Player:
    def __init__(self, size=(1280, 720)):
        self.app = new_app(size)
        self._clicked = None
        pygame.event.clear()
        self.wait()

    @property
    def scene(self):
        return self.app.scene

    @property
    def controls(self):
        return self.scene.controls.listed

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def wait(self, frames=1):
        for _ in range(frames):
            self.app.frame(FRAME)

    def look(self):
        """Take in the screen, so that the next press is a decision of its own. It costs no frames."""
        self.app.debouncer.advance(1)

    def until(self, happened, frames=3000):
        for _ in range(frames):
            if happened():
                return
            self.wait()
        raise AssertionError(f"still waiting, in {type(self.scene).__name__}")

    def until_read(self):
        """The other thread takes its own time, which no number of frames is sure to outlast."""
        for _ in range(3):  # the folder, then the files on show, then their picture
            self.app.saver.read(int).result()
            self.wait()
        assert not self.scene.busy

    def until_in(self, scene):
        self.until(lambda: isinstance(self.scene, scene))

    def point(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        self.wait()

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        """Soon after another on the same pixel, with no `look` between, it is half of a double click."""
        if pixel != self._clicked:
            self.look()
        self._clicked = pixel
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.wait()

    def drag(self, origin, target):
        self.look()
        self.point(origin)
        self.post(pygame.MOUSEBUTTONDOWN, pos=origin, button=pygame.BUTTON_LEFT)
        way = (target[0] - origin[0], target[1] - origin[1])
        self.post(pygame.MOUSEMOTION, pos=target, rel=way, buttons=(1, 0, 0))
        self.wait()
        self.post(pygame.MOUSEBUTTONUP, pos=target, button=pygame.BUTTON_LEFT)
        self.wait()

    def pixel_of(self, control):
        return self.app.canvas.to_pixels(
            (self.controls.get(control) or self.controls[tr(control)]).rect
        ).center

    def press(self, *controls):
        """Click the middle of each control, found by its name."""
        for control in controls:
            self.look()
            self.click(self.pixel_of(control))

    def key(self, *names):
        """By pygame's names: "return", "escape", "tab", "up", "e", "f5", "ctrl+z"."""
        for name in names:
            self.look()
            key, mod = chord_named(name)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=key, mod=mod)
            self.wait()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.wait()

    def scroll(self, right=0, up=0):
        """In notches of a wheel, or the parts of them that a trackpad gives. It takes no frame."""
        self.post(pygame.MOUSEWHEEL, x=int(right), y=int(up), precise_x=right, precise_y=up)

    def resize(self, size):
        self.app.window.native.size = size
        self.wait()

    def pixels(self):
        return pygame.image.tobytes(self.app.canvas.screen, "RGB")
