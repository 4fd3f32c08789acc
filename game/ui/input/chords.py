"""A key with its modifiers, and how the settings file and the screen spell it."""

import sys
from typing import NamedTuple
from unicodedata import normalize

import pygame

SHIFT, CTRL, ALT, SUPER = pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI

MODIFIER_KEYS = {
    **dict.fromkeys((pygame.K_LSHIFT, pygame.K_RSHIFT), SHIFT),
    **dict.fromkeys((pygame.K_LCTRL, pygame.K_RCTRL), CTRL),
    **dict.fromkeys((pygame.K_LALT, pygame.K_RALT), ALT),
    **dict.fromkeys((pygame.K_LGUI, pygame.K_RGUI), SUPER),
}
_NAMES = {CTRL: "Ctrl", ALT: "Alt", SHIFT: "Shift", SUPER: "Super"}
_MAC_NAMES = _NAMES | {ALT: "Option", SUPER: "Cmd"}
_SPELLINGS = {name.lower(): mod for names in (_NAMES, _MAC_NAMES) for mod, name in names.items()} | {
    "control": CTRL,
    "command": SUPER,
    "win": SUPER,
}
_SHORT_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_DELETE: "Del",
    pygame.K_EQUALS: "+",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
}


def on_mac() -> bool:
    return sys.platform == "darwin"


class Chord(NamedTuple):
    key: int
    """SDL's key code, which for a key that types is the code point of its sign."""
    mods: int = 0

    @property
    def types(self) -> bool:
        """Its key has a sign, and so differs from layout to layout."""
        return pygame.K_SPACE < self.key <= sys.maxunicode and self.key != pygame.K_DELETE

    @property
    def is_letter(self) -> bool:
        return self.types and chr(self.key).isalpha()

    @property
    def name(self) -> str:
        """For the settings file. Empty if that could not name it."""
        name = pygame.key.name(self.key, use_compat=False)
        return self._after_modifiers(name) if name and _key_named(name) == self.key else ""

    @property
    def label(self) -> str:
        name = _SHORT_NAMES.get(self.key) or pygame.key.name(self.key, use_compat=False)
        capital = self.is_letter and name.upper().lower() == name  # not "SS" for "ß"
        return self._after_modifiers(name.upper() if capital else name)

    def _after_modifiers(self, name: str) -> str:
        names = _MAC_NAMES if on_mac() else _NAMES
        return "+".join([*(names[mod] for mod in names if self.mods & mod), name])


def chord_of(key: int, mod_state: int) -> Chord:
    """Left and right are alike, the locks do not count, and a modifier does not modify itself."""
    return Chord(key, sum(mod for mod in _NAMES if mod_state & mod and mod != MODIFIER_KEYS.get(key)))


def chord_named(name: str) -> Chord | None:
    """Such as "F5", "Keypad +" or "Ctrl+Shift+Z"."""
    mods, rest = 0, name if len(name) == 1 else normalize("NFC", name)
    while (word := rest.partition("+")[0].strip().lower()) in _SPELLINGS:
        mods, rest = mods | _SPELLINGS[word], rest.partition("+")[2]
    key = _key_named(rest.strip() or rest)
    return chord_of(key, mods) if key else None


def _key_named(name: str) -> int:
    try:
        return pygame.key.key_code(name.lower() if len(name.lower()) == 1 else name)
    except ValueError:
        return 0
