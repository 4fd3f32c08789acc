"""Writes and reads saves and replays on a thread of its own, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import NamedTuple, TypeVar

from game.faults import BadFile
from game.words import tr

_Result = TypeVar("_Result")


class Notice(NamedTuple):
    text: str
    bad: bool = False


class BackgroundSaver:
    def __init__(self) -> None:
        self._writer = ThreadPoolExecutor(max_workers=1)  # one, so that files are written in order
        self._jobs: deque[tuple[Future[object], str, str]] = deque()

    def write(self, job: Callable[[], object], what: str, done: str = "") -> None:
        self._jobs.append((self._writer.submit(job), what, done))

    def read(self, job: Callable[[], _Result]) -> Future[_Result]:
        """After whatever is still to be written."""
        return self._writer.submit(job)

    def finish(self) -> None:
        wait([job for job, _, _ in self._jobs])

    def notices(self) -> Iterator[Notice]:
        """Of the jobs that have ended since it was last asked."""
        while self._jobs and self._jobs[0][0].done():
            job, what, done = self._jobs.popleft()
            try:
                job.result()
            except BadFile as error:
                fault = error.faults[0]
                yield Notice(
                    tr(
                        "The {what} {fault}. Earlier saves are as they were. ({file})",
                        what=tr(what),
                        fault=fault.message,
                        file=fault.file,
                    ),
                    bad=True,
                )
            else:
                if done:
                    yield Notice(tr(done))
