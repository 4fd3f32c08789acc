"""Which sign the keyboard's layout has on which key."""

import pygame

_AMERICAN = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}
_POSITIONS = {ord(sign): scancode for scancode, sign in _AMERICAN.items()}
_SCANCODES = 512
_SIGNS = (*range(0x21, 0x7F), *range(0xA1, 0x2200))
"""The alphabets that keyboards have, and their punctuation."""


class KeyLayout:
    def __init__(self, signs: dict[int, int]) -> None:
        """The key code for each scancode. Dead keys have none."""
        self.signs = signs
        lacking = reversed([american for american in _POSITIONS if not self.has(american)])
        self._portable = {self.in_place_of(american): american for american in lacking}

    def has(self, key: int) -> bool:
        return key in self.signs.values()

    def in_place_of(self, key: int) -> int | None:
        """The key that lies where an American keyboard has this one."""
        return self.signs.get(_POSITIONS.get(key, 0))

    def portable(self, key: int) -> int:
        """For "д" it is "l", which finds the same key after a switch between Russian and English."""
        return self._portable.get(key, key)


AMERICAN = KeyLayout({scancode: ord(sign) for scancode, sign in _AMERICAN.items()})


def current_layout() -> KeyLayout:
    # pygame has no call for this. Its table of held keys is indexed by key code through SDL's layout,
    # so a table that holds each scancode's own number tells where a key is.
    scancodes = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    found = {int(scancodes[key]): key for key in _SIGNS}
    found.pop(pygame.KSCAN_UNKNOWN, None)
    if found.get(pygame.KSCAN_NONUSHASH) == ord("#"):  # SDL's filler for a key that no keyboard reports
        del found[pygame.KSCAN_NONUSHASH]
    return KeyLayout(found) if found else AMERICAN
