"""Drops the clicks and keys that were meant for whatever was on the screen a moment ago."""

from math import dist
from typing import NamedTuple

import pygame

from game.ui.canvas import Point
from game.ui.input.actions import ACTION_STEPS, DIRECTIONS, PANS, STEPS, action_of

DOUBLE_PRESS = 0.4
"""Seconds. The same press again within this is the second half of a double click or tap."""
NEWS = 0.4
"""A result or a cover takes no press until it has been up for this long."""
PAUSE = 0.9
"""The press that brought up a cover passes it only after being left alone for this long."""
REACTION = 0.25
"""Nobody answers what they see sooner than this."""
_SAME_PLACE = 8
"""In the layout's units."""
NO_BUTTON = 0
"""A release of this lets go of whatever is held or dragged, and presses nothing."""

_SKIPPING = ("click", "confirm", "proceed")
_BACKING_OUT = ("right click", "cancel")
_HARMLESS = (
    *DIRECTIONS,
    *PANS,
    *STEPS,
    *ACTION_STEPS,
    *("next_here", "next_target", "zoom_in", "zoom_out"),
    *("undo", "speed", "quick_save", "full_screen"),
)
_BUTTONS = {pygame.BUTTON_LEFT: "click", pygame.BUTTON_RIGHT: "right click"}


class Showing(NamedTuple):
    scene: object
    prompt: object
    """See `Scene.prompt`."""
    announces: bool
    covers: bool = False


class _Press(NamedTuple):
    name: str
    """An action, or a mouse button."""
    at: Point
    target: str | None
    """See `Controls.target_of`."""
    time: float

    def repeats(self, earlier: "_Press | None", within: float) -> bool:
        if not earlier or earlier.name != self.name or self.time - earlier.time >= within:
            return False
        return self.name not in _BUTTONS.values() or dist(self.at, earlier.at) <= _SAME_PLACE


class Debouncer:
    """Its clock is the sum of the frames, so a stall does not use up a wait that nobody saw."""

    def __init__(self) -> None:
        self._now = self._news_until = self._reaction_until = 0.0
        self._showing: Showing | None = None
        self._taken: _Press | None = None
        self._dropped: _Press | None = None
        self._raised_cover: _Press | None = None
        self._changed = False
        """Since the last press that was taken."""
        self._live_buttons: set[int] = set()
        """They went down on what is still on the screen."""

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def hold_off(self) -> None:
        """The window has been dark, and whatever comes up must be seen first."""
        self._news_until = self._now + NEWS

    def see(self, showing: Showing, *, by_input: bool) -> None:
        before, self._showing = self._showing, showing
        if before is None or showing == before:
            return
        self._changed = True
        self._live_buttons.clear()
        opened = showing.scene is not before.scene
        if opened:
            raised = self._taken if showing.covers else None
            self._raised_cover = raised and raised._replace(time=self._now)
        if (opened and not by_input) or (showing.announces and (opened or not before.announces)):
            self._news_until = self._now + NEWS
        elif not by_input and showing.prompt is not None:
            self._reaction_until = self._now + REACTION

    def sift(self, event: pygame.Event, pointer: Point, target: str | None) -> pygame.Event | None:
        """The event as the scene should get it, if at all."""
        if event.type == pygame.MOUSEBUTTONUP and event.button in _BUTTONS:
            live = event.button in self._live_buttons
            self._live_buttons.discard(event.button)
            return event if live else pygame.Event(event.type, pos=event.pos, button=NO_BUTTON)
        clicked = event.type == pygame.MOUSEBUTTONDOWN
        if not (name := _BUTTONS.get(event.button) if clicked else action_of(event)):
            return event
        press = _Press(name, pointer, target, self._now)
        if name not in _HARMLESS and press.repeats(self._raised_cover, PAUSE):
            self._raised_cover = press
            return None
        if name not in _HARMLESS and self._is_stale(press):
            self._dropped = press
            return None
        self._taken, self._dropped, self._changed = press, None, False
        self._reaction_until = 0  # whoever moves the cursor first is not trying to skip
        if clicked:
            self._live_buttons.add(event.button)
        return event

    def _is_stale(self, press: _Press) -> bool:
        showing, taken = self._showing, self._taken
        if press.time < self._news_until or (press.name in _SKIPPING and press.time < self._reaction_until):
            return True
        if not showing or (press.name in _BACKING_OUT and not showing.announces):
            return False
        asking = showing.prompt is not None
        if asking and press.repeats(self._dropped, REACTION):  # still drumming to skip what is already over
            return True
        if taken and press.repeats(taken, DOUBLE_PRESS):
            return self._changed or (asking and (press.target is None or press.target != taken.target))
        return False
