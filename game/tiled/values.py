"""Names and numbers as people type them."""

import math
from collections.abc import Iterable
from difflib import get_close_matches

_SPELLINGS = {"theater": "theatre"}
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def fold(name: str) -> str:
    """The form in which the names of properties, classes and kinds are compared."""
    folded = name.strip().lower()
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


def truth(value: object) -> bool | None:
    """What `true`, `"No"` or `1` says; None for whatever is neither true nor false."""
    return _TRUTHS.get(fold(str(value)))


def suggestion(name: str, known: Iterable[str]) -> str:
    """The cure for an unknown name: the one that was probably meant, or else all of them."""
    choices = sorted(known)
    if close := get_close_matches(fold(name), choices, n=1):
        return f'did you mean "{close[0]}"?'
    return f"use one of {', '.join(choices)}" if choices else "none is defined"
