"""Going round a list, as a key that means "next" does."""

from collections.abc import Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


def next_after(current: object, items: Sequence[_Item], step: int = 1) -> _Item:
    """The first comes after the last, and after whatever is not among them."""
    return items[(items.index(current) + step) % len(items)] if current in items else items[0]
