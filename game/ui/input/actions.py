"""What the player can ask for, by name, and the events that bring it to a scene."""

from typing import Literal

import pygame

from game.words import tr, tr_later

ACTION = pygame.event.custom_type()
"""A press. Its `action` is the name. A direction from a stick also has its exact `tilt`."""
PAN = pygame.event.custom_type()
"""One for each frame while the map is being panned. Its `by` is across and down, in seconds at full speed."""
CAPTURED = pygame.event.custom_type()
"""What was pressed while a scene listened for a key or a button.

Its `name` is as the settings have it, or None if the player backed out on the other device.
"""

Listening = Literal["actions", "text", "key", "button"]

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
PANS = {f"pan_{name}": way for name, way in DIRECTIONS.items()}
STEPS = {"next": 1, "previous": -1}
ROTATIONS = {"rotate_left": -1, "rotate_right": 1}
"""In quarters, clockwise."""
ACTION_STEPS = {"next_action": 1, "previous_action": -1}
LISTED = (
    *("menu", "undo", "inspect", "next_here", "next_target", "next", "previous", "zoom_in", "zoom_out"),
    *("hint", "help", "encyclopedia", "speed", "quick_save", "quick_load", "full_screen"),
)
"""On a controller, those without a button are listed under More. Any other is some control's."""
SLOTS = tuple(f"slot_{number}" for number in range(1, 11))

_MEANINGS = {
    "confirm": tr_later("Confirm"),
    "cancel": tr_later("Cancel, menu"),
    "next": tr_later("Next unit or button"),
    "previous": tr_later("Previous unit or button"),
    "up": tr_later("Cursor up"),
    "down": tr_later("Cursor down"),
    "left": tr_later("Cursor left"),
    "right": tr_later("Cursor right"),
    "pan_up": tr_later("Pan up"),
    "pan_down": tr_later("Pan down"),
    "pan_left": tr_later("Pan left"),
    "pan_right": tr_later("Pan right"),
    "zoom_in": tr_later("Zoom in"),
    "zoom_out": tr_later("Zoom out"),
    "rotate_left": tr_later("Rotate the field left"),
    "rotate_right": tr_later("Rotate the field right"),
    "proceed": tr_later("End turn, go on"),
    "next_here": tr_later("Next in this cell"),
    "towns": tr_later("Towns"),
    "technology": tr_later("Technology"),
    "diplomacy": tr_later("Diplomacy"),
    "next_target": tr_later("Next target"),
    "guard": tr_later("Guard, hold, move a stack"),
    "flee": tr_later("Flee, land"),
    "salvo": tr_later("Salvo, bombard"),
    "threat": tr_later("Show threats, scan, lock"),
    "cutaway": tr_later("Cut away, company, orders"),
    "inspect": tr_later("Inspect, visit"),
    "reports": tr_later("Reports"),
    "hangar": tr_later("Hangars, sky lift"),
    "reserve": tr_later("Reserve, strike"),
    "log": tr_later("Log"),
    "remove": tr_later("Remove"),
    "repair": tr_later("Repair, mint, ledger"),
    "load_cargo": tr_later("Load cargo, compare"),
    "set_sail": tr_later("Set sail, settle"),
    "skip_lesson": tr_later("Skip the lesson"),
    "undo": tr_later("Undo"),
    "hint": tr_later("Hint"),
    "speed": tr_later("Animation speed"),
    "quick_save": tr_later("Quick save"),
    "quick_load": tr_later("Quick load"),
    "help": tr_later("How to play"),
    "panels": tr_later("Go round the panels"),
    "encyclopedia": tr_later("Encyclopedia"),
    "full_screen": tr_later("Full screen"),
    "next_action": tr_later("Next action"),
    "previous_action": tr_later("Previous action"),
    "more": tr_later("More"),
    "menu": tr_later("Menu"),
    "quit": tr_later("Save and quit"),
}
ACTIONS = (*_MEANINGS, *SLOTS)


def pressed(action: str, tilt: tuple[float, float] | None = None) -> pygame.Event:
    return pygame.Event(ACTION, action=action, tilt=tilt)


def action_of(event: pygame.Event) -> str:
    """Nothing for any other event than a press."""
    return str(event.action) if event.type == ACTION else ""


def meaning_of(action: str) -> str:
    if action in SLOTS:
        return tr("Action {number}", number=action.removeprefix("slot_"))
    return tr(_MEANINGS[action])
