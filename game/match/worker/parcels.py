"""Pickles jobs for the worker, which keeps their large, unchanging parts from one job to the next.

That saves sending a catalogue each time, and keeps it the same object there, which the rules' caches go by.
"""

import pickle
from collections import ChainMap, deque
from collections.abc import Callable
from io import BytesIO
from typing import Any, NamedTuple

import msgspec

_JOBS_KEPT = 4
"""A constant is forgotten once so many jobs have done without it."""

_kept: dict[int, object] = {}
"""In the worker: constants, by their ids in the window's process."""


class Parcel(NamedTuple):
    job: bytes
    constants: dict[int, tuple[type, bytes] | None]
    """All that the worker is to keep, with None for those that it has."""

    def open(self) -> Any:
        """Each of a packer's parcels must be opened, in order, in one process."""
        for key in _kept.keys() - self.constants.keys():
            del _kept[key]
        for key, new in self.constants.items():
            if new:
                _kept[key] = msgspec.json.decode(new[1], type=new[0])
        return pickle.loads(self.job)


class Packer:
    def __init__(self) -> None:
        self._recent: deque[dict[int, object]] = deque(maxlen=_JOBS_KEPT)
        """The constants of the last jobs. They are held, so that no others can be given their ids."""

    def pack(self, job: object, constants: tuple[type, ...]) -> Parcel:
        sent, used = ChainMap(*self._recent), dict[int, object]()

        def by_id(constant: object) -> tuple[Callable[[int], object], tuple[int]]:
            used[id(constant)] = constant
            return _recall, (id(constant),)

        pickler = pickle.Pickler(pickled := BytesIO())
        pickler.dispatch_table = dict.fromkeys(constants, by_id)
        pickler.dump(job)
        if used:
            self._recent.append(used)
        kept = ChainMap(*self._recent).items()
        return Parcel(pickled.getvalue(), {key: None if key in sent else _written(one) for key, one in kept})


def _written(constant: object) -> tuple[type, bytes]:
    """As in a save, which takes a sixth of the time that pickling would."""
    return type(constant), msgspec.json.encode(constant)


def _recall(key: int) -> object:
    return _kept[key]
