"""What hints call an action's key, or its button while a controller is in use."""

import re
from dataclasses import dataclass

from game.ui.input import keys, pad_buttons
from game.ui.input.actions import DIRECTIONS, LISTED, PANS, meaning_of
from game.ui.input.chords import Chord
from game.words import tr

_FIRST_NON_LATIN = 0x370
_XBOX = {
    **{"a": "A", "b": "B", "x": "X", "y": "Y", "back": "View", "start": "Start"},
    **{"leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT"},
    **{"leftstick": "L3", "rightstick": "R3", "dpup": "↑", "dpdown": "↓", "dpleft": "←", "dpright": "→"},
    **{"misc1": "Share", "touchpad": "Pad", **{f"paddle{number}": f"P{number}" for number in range(1, 5)}},
}
_OTHER_MAKES = {
    r"PS[345]|PlayStation|DualS": {
        **{"a": "Cross", "b": "Circle", "x": "Square", "y": "Triangle"},
        **{"back": "Share", "start": "Options", "misc1": "Mic"},
        **{"leftshoulder": "L1", "rightshoulder": "R1", "lefttrigger": "L2", "righttrigger": "R2"},
    },
    # SDL names Nintendo's A, B, X and Y by their letters, and not by their places.
    r"Nintendo|Switch|Joy-Con": {
        **{"back": "−", "start": "+", "misc1": "Capture"},
        **{"leftshoulder": "L", "rightshoulder": "R", "lefttrigger": "ZL", "righttrigger": "ZR"},
    },
    r"Steam Deck": {"leftshoulder": "L1", "rightshoulder": "R1", "lefttrigger": "L2", "righttrigger": "R2"},
}
"""By the controller's name, what is printed otherwise than on an Xbox's."""


@dataclass
class _InUse:
    pad: bool = False
    """The last input was a controller's."""
    pad_name: str = ""


in_use = _InUse()


def by_device(mouse_and_keys: str, pad: str) -> str:
    """Whichever wording suits what the player is holding."""
    return pad if in_use.pad else mouse_and_keys


def label(action: str) -> str:
    """For a cap beside a control. Empty if the action has no key or button of its own."""
    return button_label(action) if in_use.pad else key_label(action)


def way_to(action: str) -> str:
    """Its label, or failing that, the label of what leads to it."""
    if label(action) or not in_use.pad:
        return label(action)
    if action in (*PANS, *DIRECTIONS):
        return tr("Right stick") if action in PANS else tr("Left stick")
    return label("more" if action in LISTED else "next_action")


def is_indirect(action: str) -> bool:
    return not label(action) and action not in (*PANS, *DIRECTIONS)


def mention(action: str) -> str:
    """For a sentence. It is never empty."""
    steps = way_to(action), meaning_of(action) * is_indirect(action)
    return " › ".join(filter(None, steps))


def key_label(action: str) -> str:
    return _printed(keys.bindings.table[action][0]) if action in keys.KEYED else ""


def second_key_label(action: str) -> str:
    """Its shortcut with a modifier, if it has one besides."""
    return next((_printed(chord) for chord in keys.bindings.table[action][1:] if chord.mods), "")


def _printed(chord: Chord) -> str:
    """A key of another script has a Latin letter too. Alone, the Russian letter on T would be read as E."""
    latin = chord._replace(key=keys.bindings.layout.portable(chord.key))
    if chord.types and chord.key >= _FIRST_NON_LATIN and latin != chord:
        return f"{latin.label}/{Chord(chord.key).label}"
    return chord.label


def button_label(action: str) -> str:
    button = pad_buttons.bindings.table.get(action, "")
    makes = (names for make, names in _OTHER_MAKES.items() if re.search(make, in_use.pad_name))
    return next(makes, _XBOX).get(button) or _XBOX.get(button, "")
