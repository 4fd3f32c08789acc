"""Names and numbers as people type them."""

import json
import math
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from game.reading.findings import Malformed

_LONGEST_QUOTE = 60
_LEAST_LIKENESS = 0.66
"""Below it, "damage" would pass for "name"."""
_SPELLINGS = {"theater": "theatre"}
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def fold(name: str) -> str:
    """The form in which the names of properties, classes and kinds are compared."""
    folded = unicodedata.normalize("NFKC", name).strip().lower()
    return _SPELLINGS.get(folded, folded)


def whole_number(value: object) -> int | None:
    """2 for each of `2`, `"2"` and `2.0`; None for whatever is not a whole number."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    if isinstance(value, int):
        return value
    try:
        number = float(value)
    except ValueError:
        return None
    return int(number) if math.isfinite(number) and number.is_integer() else None


def whole_in_range(value: object, what: str, least: int | None, most: int | None) -> int:
    number = whole_number(value)
    if number is None or (least is not None and number < least) or (most is not None and number > most):
        bounds = ("" if least is None else f" from {least}") + ("" if most is None else f" up to {most}")
        raise Malformed(f"{what} is {quoted(value)}; make it a whole number{bounds}")
    return number


def truth(value: object) -> bool | None:
    """What `true`, `"No"` or `1` says; None for whatever is neither true nor false."""
    return _TRUTHS.get(fold(str(value)))


def quoted(value: object) -> str:
    """A value as a message shows it: as it would be typed, and not at any length."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The one that it is likely a misspelling of."""
    return next(iter(get_close_matches(fold(name), sorted(known), n=1, cutoff=_LEAST_LIKENESS)), None)


def suggestion(name: str, known: Iterable[str]) -> str:
    """The cure for an unknown name: the one that was probably meant, or else all of them."""
    choices = sorted(known)
    if meant := nearest(name, choices):
        return f'did you mean "{meant}"?'
    return f"use one of {', '.join(choices)}" if choices else "none is defined"
