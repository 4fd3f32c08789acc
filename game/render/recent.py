"""A cache that forgets what has gone longest unused."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    """Like `functools.lru_cache`, but single entries can be forgotten and the capacity can change."""

    def __init__(self, make: Callable[[Key], Value], capacity: int) -> None:
        self.capacity = capacity
        self._make = make
        self._values: OrderedDict[Key, Value] = OrderedDict()

    def __getitem__(self, key: Key) -> Value:
        try:
            self._values.move_to_end(key)
            return self._values[key]
        except KeyError:
            pass
        value = self[key] = self._make(key)
        return value

    def __setitem__(self, key: Key, value: Value) -> None:
        self._values[key] = value
        while len(self._values) > self.capacity:
            self._values.popitem(last=False)

    def __contains__(self, key: Key) -> bool:
        return key in self._values

    def forget(self, key: Key) -> None:
        self._values.pop(key, None)

    def forget_if(self, spoilt: Callable[[Value], object]) -> None:
        for key in [key for key, value in self._values.items() if spoilt(value)]:
            del self._values[key]

    def clear(self) -> None:
        self._values.clear()
