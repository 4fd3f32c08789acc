"""Turns key events into actions."""

import pygame

from game.ui.input import key_layout
from game.ui.input.actions import CAPTURED, DIRECTIONS, Listening, pressed
from game.ui.input.chords import MODIFIER_KEYS, Chord, chord_of
from game.ui.input.keys import bindings

EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.KEYMAPCHANGED, pygame.TEXTINPUT, pygame.TEXTEDITING)

_EDITING = {
    pygame.K_RETURN: "confirm",
    pygame.K_KP_ENTER: "confirm",
    pygame.K_ESCAPE: "cancel",
    pygame.K_BACKSPACE: "remove",
}
"""In a text field, whatever they are bound to."""
_WHILE_TYPING = ("confirm", "cancel", "undo", "quit")
"""On their own keys too, unless those type."""


class Keyboard:
    def __init__(self) -> None:
        self._held: dict[int, str] = {}
        """The action of each key that is down."""
        self._typing = self._composing = False
        self._lone_modifier = 0
        pygame.key.set_repeat(280, 70)
        pygame.key.stop_text_input()
        bindings.use_layout(key_layout.current_layout())

    @property
    def held(self) -> list[str]:
        return list(self._held.values())

    def set_typing(self, field: pygame.Rect | None) -> None:
        """Outside a field, an input method would swallow letters, and a Mac would offer accents."""
        if field:
            pygame.key.set_text_input_rect(field)
        if bool(field) != self._typing:
            self._typing, self._composing = bool(field), False
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()

    def translate(self, event: pygame.Event, listening: Listening) -> pygame.Event | None:
        if event.type == pygame.KEYMAPCHANGED:
            bindings.use_layout(key_layout.current_layout())
            return event
        if event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            self._composing = self._typing and event.type == pygame.TEXTEDITING and bool(event.text)
            return event if self._typing else None
        chord = _chord_in(event)
        position = getattr(event, "scancode", 0) or event.key  # the layout may change while it is down
        if event.type == pygame.KEYUP:
            self._held.pop(position, None)
            alone, self._lone_modifier = self._lone_modifier == chord.key, 0
            return _captured(Chord(chord.key)) if alone and listening == "key" else None
        echo = position in self._held
        action = self._action_for(chord, listening)
        self._held[position] = action
        if listening == "button" and chord.key == pygame.K_ESCAPE:
            return pygame.Event(CAPTURED, name=None)
        if listening == "key" and not echo:
            self._lone_modifier = chord.key if chord.key in MODIFIER_KEYS else 0
            return None if self._lone_modifier else _captured(chord)
        # A held arrow repeats. Any other held key would end turn after turn.
        repeats = action in DIRECTIONS or (listening == "text" and action == "remove")
        return pressed(action) if action and (repeats or not echo) else None

    def _action_for(self, chord: Chord, listening: Listening) -> str:
        action = bindings.action_for(chord)
        if listening != "text":
            return action if listening == "actions" else ""
        if self._composing:
            return ""
        types = (chord.types or chord.key == pygame.K_SPACE) and not _is_shortcut(chord)
        return _EDITING.get(chord.key) or (action if action in _WHILE_TYPING and not types else "")


def _chord_in(event: pygame.Event) -> Chord:
    """A sign that the layout is not known to have goes by its position."""
    chord, layout = chord_of(event.key, getattr(event, "mod", 0)), bindings.layout
    if chord.types and not layout.has(chord.key):
        return chord._replace(key=layout.signs.get(getattr(event, "scancode", 0), chord.key))
    return chord


def _is_shortcut(chord: Chord) -> bool:
    """Windows reports AltGr, which types, as Ctrl with Alt."""
    return bool(chord.mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not chord.mods & pygame.KMOD_ALT


def _captured(chord: Chord) -> pygame.Event:
    return pygame.Event(CAPTURED, name=chord.name)
