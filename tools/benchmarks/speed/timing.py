"""Timing two things fairly on a machine that may be busy."""

from collections.abc import Callable, Sequence
from statistics import fmean, median, quantiles
from time import thread_time

Figures = dict[str, float | None]
Frame = Callable[[], object]
"""Draws the next frame of something."""

_STINT = 20
"""Frames in a row: enough that each has the processor's caches to itself, as it would in a game."""


def milliseconds(work: Callable[[], object]) -> float:
    """Of the processor, so that waiting behind another program does not count."""
    start = thread_time()
    work()
    return 1000 * (thread_time() - start)


def in_turns(frames: Sequence[Frame], count: int) -> list[list[float]]:
    """The times of so many frames of each. They take turns, so a slow spell falls on all alike."""
    times: list[list[float]] = [[] for _ in frames]
    for _ in range(count // _STINT):
        for frame, own in zip(frames, times, strict=True):
            own += (milliseconds(frame) for _ in range(_STINT))
    return times


def percentile_99(times: Sequence[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


def summary(name: str, times: Sequence[float]) -> Figures:
    return {
        f"{name}_median_ms": median(times),
        f"{name}_mean_ms": fmean(times),
        f"{name}_p99_ms": percentile_99(times),
    }


def compared(frames: dict[str, Frame], count: int = 600) -> Figures:
    """The median frame of the slowest but the last, over the last's. Each first has a lap to warm up."""
    in_turns(list(frames.values()), count // 2)
    times = dict(zip(frames, in_turns(list(frames.values()), count), strict=True))
    *ours, theirs = map(median, times.values())
    figures: Figures = {"ratio": max(ours) / theirs}
    for name, own in times.items():
        figures |= summary(name, own)
    return figures
