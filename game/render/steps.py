"""Work that is done a little at a time, by iterating."""

from collections import deque
from collections.abc import Iterable, Iterator
from time import perf_counter

Steps = Iterator[object]


def finish(steps: Steps) -> None:
    deque(steps, maxlen=0)


def work_until(deadline: float, steps: Iterable[object]) -> bool:
    """Take at least one step, and no more once `perf_counter` is past the deadline. True if none is left."""
    return not any(perf_counter() > deadline for _ in steps)
