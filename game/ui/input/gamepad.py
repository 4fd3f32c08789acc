"""Turns the events of game controllers into actions. All that are plugged in act as one."""

from contextlib import suppress
from math import hypot
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from game.ui.input.actions import CAPTURED, DIRECTIONS, Listening, pressed
from game.ui.input.pad_buttons import BUTTONS, TRIGGERS, bindings

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

EVENTS = (
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
    *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED),
)
_UNUSED_EVENTS = (
    *(pygame.JOYAXISMOTION, pygame.JOYBALLMOTION, pygame.JOYHATMOTION, pygame.JOYBUTTONDOWN),
    *(pygame.JOYBUTTONUP, pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMAPPED),
    *(pygame.CONTROLLERTOUCHPADDOWN, pygame.CONTROLLERTOUCHPADMOTION, pygame.CONTROLLERTOUCHPADUP),
)
"""They cannot be blocked: SDL makes a controller's events from those of its joystick."""
ALL_EVENTS = frozenset((*EVENTS, *_UNUSED_EVENTS))

_LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
_TRIGGER_AXES = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
_FULL_TILT = 32767
_PRESSED, _RELEASED = 0.55, 0.35
"""Of a full tilt. The gap keeps a trembling thumb from pressing again and again."""
_DEAD_ZONE = 0.25
_FIRST_REPEAT, _REPEAT = 0.35, 0.11
_REPEATING = (*DIRECTIONS, "next_action", "previous_action")
_STEERING_STICK = "stick"


class Gamepads:
    def __init__(self) -> None:
        self.last_used: int | None = None
        """The instance id of the one that was last pressed or pushed."""
        self._started = False
        self._opened: dict[int, Controller] = {}
        self._axes: dict[tuple[int, int], float] = {}
        self._held: dict[tuple[int, str], str] = {}
        """For a controller and a button or its left stick, the action that it gave."""
        self._repeating: tuple[int, str] | None = None
        self._until_repeat = 0.0

    @property
    def name(self) -> str:
        """Of the one that was last used."""
        return next((pad.name for id, pad in self._opened.items() if id == self.last_used), "")

    @property
    def busy(self) -> bool:
        return self._repeating in self._held or any(self.panning)

    @property
    def panning(self) -> tuple[float, float]:
        """The right stick's tilt, which counts from the edge of the dead zone."""
        x, y = self._stick(self.last_used, _RIGHT_STICK)
        tilt = hypot(x, y)
        share = (min(1, tilt) - _DEAD_ZONE) / (1 - _DEAD_ZONE) / tilt if tilt > _DEAD_ZONE else 0
        return x * share, y * share

    def start(self) -> None:
        """SDL then reports those that are already plugged in. Its search for them can be slow."""
        if not self._started:
            self._started = True
            from pygame._sdl2 import controller

            with suppress(pygame.error):  # the keyboard and the mouse still work
                controller.init()

    def translate(self, event: pygame.Event, listening: Listening) -> pygame.Event | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._forget(event.instance_id)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return self._tilt(event.instance_id, event.axis, event.value / _FULL_TILT, listening)
        elif event.type in EVENTS and 0 <= event.button < len(BUTTONS) and BUTTONS[event.button]:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return self._button(event.instance_id, BUTTONS[event.button], listening, down=down)
        return None

    def advance(self, seconds: float, listening: Listening) -> pygame.Event | None:
        """The left stick steers, and a held direction or trigger steps on.

        The stick is read once a frame, since its two axes come in separate events.
        """
        if (pad := self.last_used) is None:
            return None
        tilt = self._stick(pad, _LEFT_STICK)
        source = (pad, _STEERING_STICK)
        if listening in ("actions", "text") and self._steer(source, tilt):
            return pressed(self._held[source], tilt)
        self._until_repeat -= seconds
        if not (self._repeating and self._repeating in self._held) or self._until_repeat > 0:
            return None
        action = self._held[self._repeating]
        self._until_repeat = _REPEAT if action in DIRECTIONS else 2 * _REPEAT
        return pressed(action, tilt if self._repeating == source else None)

    def _open(self, index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(pygame.error):  # it has been pulled out again
            pad = Controller(index)
            self._opened[pad.as_joystick().get_instance_id()] = pad

    def _forget(self, pad: int) -> None:
        if opened := self._opened.pop(pad, None):
            opened.quit()
        self._held = {source: action for source, action in self._held.items() if source[0] != pad}
        self._axes = {source: tilt for source, tilt in self._axes.items() if source[0] != pad}
        if self.last_used == pad:
            self.last_used = None

    def _stick(self, pad: int | None, axes: tuple[int, int]) -> tuple[float, float]:
        x, y = (0.0 if pad is None else self._axes.get((pad, axis), 0.0) for axis in axes)
        return x, y

    def _tilt(self, pad: int, axis: int, tilt: float, listening: Listening) -> pygame.Event | None:
        self._axes[pad, axis] = tilt
        if axis in _TRIGGER_AXES:
            trigger = TRIGGERS[_TRIGGER_AXES.index(axis)]
            down = tilt > (_RELEASED if (pad, trigger) in self._held else _PRESSED)
            return self._button(pad, trigger, listening, down=down)
        reach = hypot(*self._stick(pad, _LEFT_STICK if axis in _LEFT_STICK else _RIGHT_STICK))
        if reach > _PRESSED:
            self.last_used = pad
        elif reach < _RELEASED and axis in _LEFT_STICK:
            self._held.pop((pad, _STEERING_STICK), None)
        return None

    def _steer(self, source: tuple[int, str], tilt: tuple[float, float]) -> bool:
        """True if the stick has just been pushed. While it is held, it only changes its direction."""
        held = source in self._held
        if not held and hypot(*tilt) < _PRESSED:
            return False
        way = max(DIRECTIONS, key=lambda name: Vector2(DIRECTIONS[name]).dot(tilt))
        if not held:
            self._press(source, way)
        self._held[source] = way
        return not held

    def _button(self, pad: int, button: str, listening: Listening, *, down: bool) -> pygame.Event | None:
        source, action = (pad, button), bindings.action_for(button)
        if not down:
            self._held.pop(source, None)
        elif source not in self._held:
            if listening in ("actions", "text"):
                return self._press(source, action)
            self._press(source, "")
            if listening == "button" or action == "cancel":
                return pygame.Event(CAPTURED, name=button if listening == "button" else None)
        return None

    def _press(self, source: tuple[int, str], action: str) -> pygame.Event | None:
        self.last_used, self._held[source] = source[0], action
        self._repeating, self._until_repeat = source if action in _REPEATING else None, _FIRST_REPEAT
        return pressed(action) if action else None
