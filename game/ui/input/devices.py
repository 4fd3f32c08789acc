"""The one way from the keyboard and the controllers to the scenes."""

import pygame

from game.ui.input import keyboard, scrolling
from game.ui.input.actions import PAN, PANS, Listening, action_of

EVENTS = (*keyboard.EVENTS, *scrolling.EVENTS)


class Devices:
    def __init__(self) -> None:
        self.keyboard = keyboard.Keyboard()
        self._scrolling = scrolling.Scrolling()

    @property
    def busy(self) -> bool:
        """Something is held down."""
        return bool(self.keyboard.held)

    def translate(self, event: pygame.Event, listening: Listening) -> pygame.Event | None:
        """The event as a scene should get it, if at all. Clicks and the window's events pass unchanged."""
        meant = self._scrolling.translate(event)
        if event.type in keyboard.EVENTS:
            meant = self.keyboard.translate(event, listening)
        return pygame.Event(pygame.QUIT) if meant and action_of(meant) == "quit" else meant

    def advance(self, seconds: float) -> list[pygame.Event]:
        """What comes of holding things down for so long."""
        self._scrolling.advance(seconds)
        ways = [PANS[action] for action in self.keyboard.held if action in PANS]
        across, down = (sum(way[axis] for way in ways) * seconds for axis in (0, 1))
        return [pygame.Event(PAN, by=(across, down))] if across or down else []
