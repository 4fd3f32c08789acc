"""What hints call an action's key."""

from game.ui.input import keys
from game.ui.input.chords import Chord

_FIRST_NON_LATIN = 0x370


def label(action: str) -> str:
    return key_label(keys.bindings.table[action][0])


def key_label(chord: Chord) -> str:
    """A key of another script has a Latin letter too. Alone, the Russian letter on T would be read as E."""
    latin = chord._replace(key=keys.bindings.layout.portable(chord.key))
    if chord.types and chord.key >= _FIRST_NON_LATIN and latin != chord:
        return f"{latin.label}/{Chord(chord.key).label}"
    return chord.label
