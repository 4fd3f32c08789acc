"""A mouse's wheel and a trackpad's gestures become `SCROLL` events.

SDL reports both as a wheel, and does not say which it was. A wheel moves only up and down, by whole notches
or, if it is a fine one, by eighths. Any other movement shows that the whole stroke is a trackpad's.
"""

import sys
from dataclasses import dataclass
from math import inf, trunc

import pygame

from game.ui.canvas import Point

SCROLL = pygame.event.custom_type()
"""Its `scroll` is a `Scroll`."""
EVENTS = (pygame.MOUSEWHEEL, pygame.MULTIGESTURE)

UNITS_A_NOTCH = 60 if sys.platform == "win32" else 10
"""How far fingers have moved, in the layout's units, when SDL counts one. Each system has its own measure."""
_PAUSE = 0.25
"""So many seconds without movement end a stroke."""
_PAGE, _ROW, _ZOOM_STEP = 80, 20, 60
"""How far fingers move for each, in the layout's units."""
_PINCH_STEP = 0.04
"""In shares of the trackpad."""
_ROWS_A_NOTCH = 3
_ZOOM_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI  # Windows reports a pinch as Ctrl and the wheel
_FINGERS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)


@dataclass(frozen=True)
class Scroll:
    """What a movement means to each thing that may be under the pointer."""

    page: int = 0
    """1 is onwards and -1 back."""
    rows: int = 0
    """Of text, onwards."""
    zoom: int = 0
    """Steps inwards."""
    pan: Point = (0, 0)
    """The camera's move right and down, in the layout's units."""


class _Steps:
    """Adds up fractions, and gives out the whole steps."""

    def __init__(self) -> None:
        self._part = 0.0

    def add(self, steps: float) -> int:
        whole = trunc(round(self._part + steps, 4))
        self._part += steps - whole
        return whole


class _Stroke:
    def __init__(self) -> None:
        self.by_fingers = False
        self._notches, self._rows, self._zoom = _Steps(), _Steps(), _Steps()
        self._across = self._down = 0.0
        self._turned = 0

    def of_wheel(self, up: float) -> Scroll:
        notches = self._notches.add(up)
        way = _sign(notches)  # a Mac counts several for each notch of a wheel that turns fast
        return Scroll(page=-way, rows=-_ROWS_A_NOTCH * notches, zoom=way)

    def of_zooming(self, down: float) -> Scroll:
        return Scroll(zoom=self._zoom.add(-down / _ZOOM_STEP))

    def of_panning(self, across: float, down: float) -> Scroll:
        """A stroke turns one page, however long it is, unless it turns back."""
        if down * self._turned > 0:
            self._across = self._down = 0
        else:
            self._across, self._down = self._across + abs(across), self._down + down
        page = _sign(self._down) if abs(self._down) >= max(_PAGE, self._across) else 0
        self._turned = page or self._turned
        if page:
            self._across = self._down = 0
        rows = self._rows.add(down / _ROW) if abs(down) > abs(across) else 0
        return Scroll(page, rows, pan=(across, down))


class Scrolling:
    def __init__(self) -> None:
        self._stroke, self._pinch = _Stroke(), _Steps()
        self._since_scroll = self._since_pinch = inf
        self._zooming = False

    def advance(self, seconds: float) -> None:
        self._since_scroll += seconds
        self._since_pinch += seconds

    def translate(self, event: pygame.Event) -> pygame.Event | None:
        """It must see every event. Those that are no part of scrolling pass unchanged."""
        if event.type in EVENTS:
            scroll = self._scrolled(event) if event.type == pygame.MOUSEWHEEL else self._pinched(event)
            return None if scroll == Scroll() else pygame.Event(SCROLL, scroll=scroll)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._zooming = bool(getattr(event, "mod", 0) & _ZOOM_KEYS)
        elif event.type == pygame.MOUSEMOTION and not getattr(event, "touch", False):
            self._pinch = _Steps()  # a finger that points while the thumb rests is not pinching
        elif event.type in _FINGERS or _is_wheel_as_button(event):
            return None
        return event

    def _scrolled(self, event: pygame.Event) -> Scroll:
        if self._since_scroll > _PAUSE:
            self._stroke = _Stroke()
        self._since_scroll, stroke = 0, self._stroke
        right, up = event.precise_x, event.precise_y
        stroke.by_fingers |= bool(right or up * 8 % 1)
        if not stroke.by_fingers:
            return stroke.of_wheel(up)
        across, down = right * UNITS_A_NOTCH, -up * UNITS_A_NOTCH
        return stroke.of_zooming(down) if self._zooming else stroke.of_panning(across, down)

    def _pinched(self, event: pygame.Event) -> Scroll:
        if self._since_pinch > _PAUSE:
            self._pinch = _Steps()
        self._since_pinch = 0
        if event.num_fingers != 2 or self._since_scroll <= _PAUSE:  # fingers that pan also spread a little
            return Scroll()
        return Scroll(zoom=self._pinch.add(event.pinched / _PINCH_STEP))


def _is_wheel_as_button(event: pygame.Event) -> bool:
    """pygame reports each notch a second time, as a click."""
    clicked = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return clicked and event.button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)
