"""The one way from the keyboard and the controllers to the scenes."""

import pygame

from game.ui.input import gamepad, keyboard, scrolling
from game.ui.input.actions import PAN, PANS, Listening, action_of
from game.ui.input.labels import in_use

EVENTS = (*keyboard.EVENTS, *gamepad.EVENTS, *scrolling.EVENTS)

_JOLT = 3
"""Pixels. A mouse that moves less in one report has only felt the desk shake."""


class Devices:
    def __init__(self) -> None:
        self.keyboard, self.gamepads = keyboard.Keyboard(), gamepad.Gamepads()
        self._scrolling = scrolling.Scrolling()
        self._note_device()

    @property
    def busy(self) -> bool:
        """Something is held down."""
        return bool(self.keyboard.held) or self.gamepads.busy

    def translate(self, event: pygame.Event, listening: Listening) -> pygame.Event | None:
        """The event as a scene should get it, if at all. Clicks and the window's events pass unchanged."""
        meant = self._scrolling.translate(event)
        if event.type in gamepad.ALL_EVENTS:
            meant = self.gamepads.translate(event, listening)
        elif event.type in keyboard.EVENTS:
            meant = self.keyboard.translate(event, listening)
        elif event.type == pygame.MOUSEMOTION and in_use.pad and max(map(abs, event.rel)) < _JOLT:
            return None
        if event.type in (pygame.KEYDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
            self.gamepads.last_used = None
        if in_use.pad or self.gamepads.last_used is not None:
            self._note_device()
        return pygame.Event(pygame.QUIT) if meant and action_of(meant) == "quit" else meant

    def advance(self, seconds: float, listening: Listening) -> list[pygame.Event]:
        """What comes of holding things down for so long."""
        self._scrolling.advance(seconds)
        ways = [self.gamepads.panning, *(PANS[action] for action in self.keyboard.held if action in PANS)]
        across, down = (sum(way[axis] for way in ways) * seconds for axis in (0, 1))
        pan = pygame.Event(PAN, by=(across, down)) if across or down else None
        return [event for event in (pan, self.gamepads.advance(seconds, listening)) if event]

    def _note_device(self) -> None:
        in_use.pad = self.gamepads.last_used is not None
        in_use.pad_name = self.gamepads.name if in_use.pad else in_use.pad_name
        pygame.mouse.set_visible(not in_use.pad)
