"""The odds of a shell, wherever guns are fired."""

from fractions import Fraction

FACES = 1024
"""A shell rolls 0 to 1023, and hits on its threshold or more."""


def threshold(defence: int, strength: int) -> int:
    """The sums wrap as signed 32-bit numbers do. If they leave nothing to divide by, a hit is hardest."""
    numerator, denominator = _int32(defence * FACES), _int32(defence + strength)
    if not denominator:
        return FACES - 1
    return max(1, min(FACES - 1, int(Fraction(numerator, denominator))))


def cell_threshold(base: int, bonus: int, strength: int) -> int:
    """Against a place, the defence is rounded down before it meets the strength."""
    return threshold(int(Fraction(base * (100 + bonus), 100)), strength)


def unit_threshold(defence: int, bonus: int, strength: int, *, in_port: bool = False) -> int:
    """Against a unit nothing is rounded first. A ship in port is easier to hit."""
    found = threshold(defence * (100 + bonus), strength * 100)
    return (found + 1) // 2 if in_port else found


def chance_of_a_hit(threshold: int, shells: int) -> Fraction:
    return 1 - Fraction(threshold, FACES) ** shells


def _int32(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31
