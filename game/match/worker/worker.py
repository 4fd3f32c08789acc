"""What the window asks to think. Without a process, the caller thinks for itself, a step at a time."""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from game.ai.policy import Thinking

if TYPE_CHECKING:
    from game.match.worker.process import WorkerProcess

T = TypeVar("T")

Job = Callable[[], Iterable[T | None]]
"""It gives results, with None between its small steps. It must pickle, and depend only on what it holds."""


class Worker:
    """Does one job at a time: a new one ends the last."""

    def __init__(self) -> None:
        self.waiting = False
        """The job's next result had not come when it was last asked for, so this frame need not ask again."""
        self._process: WorkerProcess | None = None
        self._ticket = 0

    @property
    def started(self) -> bool:
        return self._process is not None

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.alive

    def start(self) -> None:
        from game.match.worker.process import WorkerProcess  # the title's first frame does without

        self._process = WorkerProcess()

    def stop(self) -> None:
        if self._process:
            self._process.stop()

    def drop(self) -> None:
        """The job is no longer wanted."""
        self.prepare()

    def prepare(self, *code: object) -> None:
        """Have it import these functions' modules now, and not while a player waits."""
        self._send(partial(_nothing, *code), ())

    def results(self, job: Job[T], constants: tuple[type, ...] = ()) -> Generator[T | None, None, bool]:
        """With None while the next has not come. Returns False if the caller must do the rest itself.

        That is so without a process, and when the job is dropped or raises. Closing this drops the job.
        A value of one of the `constants`' types never changes, so it is sent only once.
        """
        ticket = self._send(job, constants)
        try:
            while self._process and self._process.alive and ticket == self._ticket:
                answer = self._process.answer(ticket)
                self.waiting = answer is None
                if answer and answer.last:
                    return not answer.failed
                yield answer.result if answer else None
        finally:
            if ticket == self._ticket:
                self.drop()
        return False

    def decision(self, question: Callable[[], Thinking[T]], constants: tuple[type, ...] = ()) -> Thinking[T]:
        """The same as `question()`, wherever it is thought out."""
        job: Job[T] = partial(_once, question)
        for result in self.results(job, constants):
            if result is not None:
                return result
            yield
        return (yield from question())

    def _send(self, job: Job[object], constants: tuple[type, ...]) -> int:
        self._ticket, self.waiting = self._ticket + 1, False
        if self._process and self._process.alive:
            self._process.send(self._ticket, job, constants)
        return self._ticket


def _once(question: Callable[[], Thinking[T]]) -> Iterator[T | None]:
    yield (yield from question())


def _nothing(*code: object) -> tuple[()]:
    return ()
