"""What on the screen answers to the mouse and to actions. A scene lists its controls as it draws them."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist
from typing import NamedTuple

import pygame
from pygame import Rect

from game.render import sound
from game.ui.canvas import Point
from game.ui.debounce import NO_BUTTON
from game.ui.input.actions import ACTION, ACTION_STEPS, DIRECTIONS, PAN, SLOTS, STEPS, action_of
from game.ui.input.labels import in_use, label
from game.ui.input.scrolling import SCROLL

_STEERING = ("confirm", *STEPS, *DIRECTIONS)


@dataclass(frozen=True)
class Tip:
    title: str
    lines: tuple[str, ...] = ()
    topic: str = ""
    """Its article in the encyclopedia, such as "ground/knight"."""
    beside: bool = False
    """To the right of its control, so as not to cover the rest of a list."""


class Control(NamedTuple):
    name: str
    press: Callable[[], object] | None = None
    """Without it, the control only has a tip, or keeps clicks off what lies behind."""
    key: str = ""
    tip: Tip | None = None
    why_not: str = ""
    """The reason that it is disabled."""
    once: bool = False
    """A double press counts as one, since the first half puts something else in its place."""
    scroll: Callable[[int], object] | None = None
    """For the wheel over it, or over anything that lies on it: 1 is onwards and -1 back."""
    turn: Callable[[int], object] | None = None
    """For a row of tabs, which a controller's shoulder buttons go through."""
    rect: Rect = Rect()
    """Given by the layout."""

    def at(self, rect: Rect) -> "Control":
        return Control(*self[:-1], rect)


class Controls:
    def __init__(self, *, arrows: bool = True, focus: str = "", wary: bool = False) -> None:
        """With `arrows`, the arrow keys, Tab and Enter work the controls; a map keeps them for itself.

        If it is `wary`, Enter does nothing until another key has put the focus somewhere.
        """
        self._wary = wary
        self.listed: dict[str, Control] = {}
        self.browsing = False
        """The keys are going round the panels, and stop at whatever can be pressed or has a tip."""
        self._arrows = arrows
        self._focus = self._awaited = focus
        self._focus_was_at: Point | None = None
        self._by_keys = False
        self._pressed = ""
        self._pointer: Point = (-1, -1)
        self._hovered = ""
        self._inputs = 0

    @property
    def moment(self) -> object:
        """It differs after any input but a move of the mouse, and when another control is attended."""
        return self._inputs, self._attended, self._pressed and self._hovered

    @property
    def steered(self) -> bool:
        """The directions move the focus, and not a map's cursor."""
        return self._arrows or self.browsing

    @property
    def tabs(self) -> Control | None:
        return next((control for control in self.listed.values() if control.turn), None)

    def shortcuts(self) -> list[Control]:
        """Those that have a key, but no button on the controller. The numbered ones come first."""
        tabs = self.tabs.rect if self.tabs else Rect()
        keyed = [c for c in self.listed.values() if c.key and not label(c.key) and not tabs.contains(c.rect)]
        first = next((at for at, control in enumerate(keyed) if control.key in SLOTS), 0)
        return keyed[first:] + keyed[:first]

    def has_more_to_browse(self) -> bool:
        """Than the directions reach as it is."""
        return not self._arrows or any(c.tip and not c.press for c in self.listed.values())

    def keep_focus(self) -> None:
        """Once they are listed. A controller has no pointer, so something must always be in focus."""
        choices = {control.name: control for control in self.choices()} if self.steered else {}
        if self._awaited in choices:
            self._focus, self._awaited = self._awaited if in_use.pad else self._focus, ""
        if in_use.pad and choices and self._focus not in choices:
            self._focus = self._likeliest(list(choices.values())).name
        if self._focus in choices:
            self._focus_was_at = choices[self._focus].rect.center

    def focus_on(self, name: str) -> None:
        """As if the keys had gone there."""
        self._focus, self._by_keys = name, True
        self._inputs += 1

    def point_at(self, pointer: Point) -> None:
        """The mouse has moved while another scene had its events."""
        self._pointer = pointer

    def begin(self) -> None:
        under = self.at(self._pointer)
        self._hovered = under.name if under else ""
        self.listed = {}

    def add(self, control: Control) -> bool:
        """True if it should be drawn lit."""
        self.listed[control.name] = control
        return self.attends(control)

    def attends(self, control: Control) -> bool:
        return control.name == self._attended

    def is_held(self, control: Control) -> bool:
        """The mouse button went down on it, and has neither come up nor left it."""
        return control.name == self._pressed == self._hovered

    def at(self, point: Point) -> Control | None:
        return next((c for c in reversed(self.listed.values()) if c.rect.collidepoint(point)), None)

    @property
    def attended(self) -> Control | None:
        """The control under the pointer, or after a key, the one in focus."""
        return self.listed.get(self._attended)

    @property
    def _attended(self) -> str:
        return self._focus if self._by_keys or in_use.pad else self._hovered

    def target_of(self, event: pygame.Event, pointer: Point) -> str | None:
        """The name of the control that a press is for. None where a double press counts once, as on a map."""
        if event.type == pygame.MOUSEBUTTONDOWN:
            control = self.at(pointer)
            if not (control or self._arrows):
                return None
        else:
            action = action_of(event)
            control = self._bound_to(action) or (
                self.listed.get(self._focus) if action == "confirm" else None
            )
        if not control:
            return ""
        return None if control.once else control.name

    def handle(self, event: pygame.Event, pointer: Point) -> bool:
        """True if the event was a control's."""
        self._inputs += event.type not in (pygame.MOUSEMOTION, PAN)
        if event.type == ACTION:
            return self._key(action_of(event))
        if event.type == SCROLL:
            return self._scroll(pointer, event.scroll.page)
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return False
        self._pointer, self._by_keys, self.browsing = pointer, False, False
        under = self.at(pointer)
        if event.type == pygame.MOUSEBUTTONUP and event.button == NO_BUTTON:
            self._pressed = ""
        if event.type == pygame.MOUSEMOTION or event.button != pygame.BUTTON_LEFT:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed = under.name if under else ""
            return under is not None
        pressed, self._pressed = self._pressed, ""
        if under and under.name == pressed:
            self._press(under)
        return bool(pressed)

    def _scroll(self, pointer: Point, way: int) -> bool:
        for control in reversed(self.listed.values()):
            if control.scroll and control.rect.collidepoint(pointer):
                if way:
                    control.scroll(way)
                return True
        return False

    def _key(self, action: str) -> bool:
        self._by_keys = True
        if action == "panels" or (self.browsing and action == "cancel"):
            self._browse(not self.browsing)
            return True
        if in_use.pad and not self._bound_to(action) and self._pad_step(action):
            sound.play("tick")
            return True
        if bound := self._bound_to(action):
            focus_before = self._focus
            self._press(bound)
            if not bound.why_not:  # a key of its own does not take Enter away from where it was
                self._focus = focus_before if self.steered else ""
            return True
        if not self.steered:
            self._focus = ""
            return False
        choices, focus = self.choices(), self.listed.get(self._focus)
        if not choices or action not in _STEERING:
            return False
        if action != "confirm":
            sound.play("tick")
        if action == "confirm" and len(choices) == 1:
            self._press(choices[0])
        elif focus not in choices or focus is None:
            self._focus = "" if self._wary and action == "confirm" else choices[0].name
        elif action == "confirm":
            self._press(focus)
        elif action in STEPS:
            self._focus = choices[(choices.index(focus) + STEPS[action]) % len(choices)].name
        else:
            self._focus = neighbour(focus, choices, DIRECTIONS[action]).name
        return True

    def _likeliest(self, choices: list[Control]) -> Control:
        """The nearest to where the focus was, or at first, the first under any tabs.

        What has a button of its own, such as Close, is not to be pressed by accident.
        """
        apt = [control for control in choices if not label(control.key)] or choices
        if was_at := self._focus_was_at:
            return min(apt, key=lambda control: dist(control.rect.center, was_at))
        tabs = self.tabs.rect if self.tabs else Rect()
        return min(apt, key=lambda c: (bool(c.why_not), not _is_under(c, tabs)))

    def _pad_step(self, action: str) -> bool:
        """To the next tab, or to the next control that a keyboard would have a key for."""
        if action in STEPS and not self.browsing and (tabs := self.tabs) and tabs.turn:
            tabs.turn(STEPS[action])
            focus, self._focus_was_at = self.listed.get(self._focus), None
            if focus and not (_is_under(focus, tabs.rect) or label(focus.key)):
                self._focus = ""
            return True
        if action in ACTION_STEPS and (names := [control.name for control in self.shortcuts()]):
            step = ACTION_STEPS[action]
            at = names.index(self._focus) + step if self._focus in names else min(0, step)
            self._focus = names[at % len(names)]
            self.browsing = not self._arrows or not self.listed[self._focus].press
            return True
        if action == "next_target" and self.browsing:
            if self.attended in self.shortcuts():
                return True  # an ability that is lit but not yet chosen must not turn into a plain attack
            self._browse(browsing=False)
        return False

    def _bound_to(self, action: str) -> Control | None:
        if not action or (self.browsing and action in _STEERING):
            return None
        return next((control for control in self.listed.values() if control.key == action), None)

    def choices(self) -> list[Control]:
        return [c for c in self.listed.values() if c.press or (self.browsing and (c.tip or c.why_not))]

    def _browse(self, browsing: bool) -> None:
        self.browsing = browsing
        names = [control.name for control in self.choices()]
        if not (browsing or self._arrows):
            self._focus = ""
        elif names and self._focus not in names:
            self._focus = names[0]

    def _press(self, control: Control) -> None:
        # A disabled control keeps the focus even on a map, so that its tip says why.
        self._focus = control.name if self._arrows or control.why_not or not control.press else ""
        if control.why_not:
            sound.play("refuse")
        elif control.press:
            sound.play("back" if control.key == "cancel" else "click")
            self.browsing = False
            control.press()


def _is_under(control: Control, tabs: Rect) -> bool:
    return control.rect.top >= tabs.bottom and control.rect.left >= tabs.left


def neighbour(origin: Control, choices: list[Control], way: tuple[int, int]) -> Control:
    """The nearest control that way, preferring one straight ahead. A single column goes round."""
    ahead = []
    for control in choices:
        here, there = origin.rect, control.rect
        gap_x = max(there.left - here.right, here.left - there.right, 0)
        gap_y = max(there.top - here.bottom, here.top - there.bottom, 0)
        dx, dy = there.centerx - here.centerx, there.centery - here.centery
        along, aside, drift = (gap_x, gap_y, abs(dy)) if way[0] else (gap_y, gap_x, abs(dx))
        # What lies alongside and reaches past on both sides, as a list does over its pager, is not ahead.
        spans = (
            there.left < here.left <= here.right < there.right
            if way[0]
            else there.top < here.top <= here.bottom < there.bottom
        )
        if dx * way[0] + dy * way[1] > (here.width if way[0] else here.height) / 2 and not (spans and aside):
            ahead.append((along + 3 * aside + drift / 10, control))
    if ahead:
        return min(ahead, key=lambda entry: entry[0])[1]
    is_a_menu = all(control.rect.left == origin.rect.left for control in choices)
    return choices[0 if way[1] > 0 else -1] if way[1] and is_a_menu else origin
