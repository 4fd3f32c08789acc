"""Work that is done a little at a time, by iterating."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import perf_counter

Steps = Iterator[object]

_unseen = ContextVar("unseen", default=False)


def finish(steps: Steps) -> None:
    deque(steps, maxlen=0)


def work_until(deadline: float, steps: Iterable[object]) -> bool:
    """Take at least one step, and no more once `perf_counter` is past the deadline. True if none is left."""
    return not any(perf_counter() > deadline for _ in steps)


@contextmanager
def working_ahead() -> Iterator[None]:
    """Nobody waits for the frame that is drawn inside, so it may do what the next ones would have to."""
    token = _unseen.set(True)
    try:
        yield
    finally:
        _unseen.reset(token)


def is_working_ahead() -> bool:
    return _unseen.get()
