"""What hints call an action's key."""

from game.ui.input import keys


def label(action: str) -> str:
    return keys.bindings.table[action][0].label
