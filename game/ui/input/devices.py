"""The one way from the keyboard and the controllers to the scenes."""

import pygame

from game.ui.input import keyboard
from game.ui.input.actions import PAN, PANS, Listening, action_of

EVENTS = keyboard.EVENTS


class Devices:
    def __init__(self) -> None:
        self.keyboard = keyboard.Keyboard()

    @property
    def busy(self) -> bool:
        """Something is held down."""
        return bool(self.keyboard.held)

    def translate(self, event: pygame.Event, listening: Listening) -> pygame.Event | None:
        """The event as a scene should get it, if at all. Those of the mouse and the window pass unchanged."""
        meant = self.keyboard.translate(event, listening) if event.type in keyboard.EVENTS else event
        return pygame.Event(pygame.QUIT) if meant and action_of(meant) == "quit" else meant

    def advance(self, seconds: float) -> list[pygame.Event]:
        """What comes of holding things down for so long."""
        ways = [PANS[action] for action in self.keyboard.held if action in PANS]
        across, down = (sum(way[axis] for way in ways) * seconds for axis in (0, 1))
        return [pygame.Event(PAN, by=(across, down))] if across or down else []
