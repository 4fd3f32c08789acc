"""The worker's process, from both ends of its pipes."""

import os
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from game.match.worker.parcels import Packer, Parcel

_TRACE = "STARKEEL_TRACE_WORKER"
"""With this variable set, each result is printed."""


class Answer(NamedTuple):
    ticket: int
    result: Any = None
    last: bool = False
    """It has no result, and says that the job is over."""
    failed: bool = False


class WorkerProcess:
    """No call waits for the process, not even the one that starts it."""

    def __init__(self) -> None:
        self.alive = True
        context = get_context("spawn")  # a fork would share the window
        their_jobs, self._jobs = context.Pipe(duplex=False)
        self._answers, their_answers = context.Pipe(duplex=False)
        self._their_ends = their_jobs, their_answers
        self._process = context.Process(target=_serve, args=self._their_ends, daemon=True)
        self._packer = Packer()
        self._outbox: SimpleQueue[tuple[int, Parcel] | None] = SimpleQueue()
        self._sender = Thread(target=self._start_and_send, daemon=True)
        self._sender.start()

    def send(self, ticket: int, job: object, constants: tuple[type, ...]) -> None:
        """The job is copied at once, so what it holds may then be changed."""
        self._outbox.put((ticket, self._packer.pack(job, constants)))

    def answer(self, ticket: int) -> Answer | None:
        """The next that has come for this job. Those for earlier ones are thrown away."""
        try:
            while self._answers.poll():
                answer: Answer = self._answers.recv()
                if answer.ticket == ticket:
                    if os.environ.get(_TRACE) and not answer.last:
                        print(f"The worker, process {self._process.pid}, gives {answer.result}", flush=True)
                    return answer
        except (EOFError, OSError):
            self._give_up()
        else:
            if self._process.exitcode is not None or not self._sender.is_alive():
                self._give_up()
        return None

    def stop(self) -> None:
        """With its pipes closed, the process ends after the step that it is in."""
        self.alive = False
        self._outbox.put(None)
        self._answers.close()

    def _give_up(self) -> None:
        print("starkeel: the AI's process has ended, so it now thinks in the window's.", file=sys.stderr)
        self.stop()

    def _start_and_send(self) -> None:
        with self._jobs, suppress(OSError):
            self._process.start()
            for end in self._their_ends:
                end.close()
            while message := self._outbox.get():
                self._jobs.send(message)


def _serve(jobs: Connection, answers: Connection) -> None:
    """Until the pipes close, as they do however the game ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle
    with suppress(EOFError, OSError):
        while True:
            ticket, parcel = jobs.recv()
            try:
                _work(ticket, parcel.open(), jobs, answers)
            except Exception:  # the window does the job again, and if it raises there too, reports it
                answers.send(Answer(ticket, last=True, failed=True))


def _work(ticket: int, job: Callable[[], Iterable[object]], jobs: Connection, answers: Connection) -> None:
    for result in job():
        if jobs.poll():
            return
        if result is not None:
            answers.send(Answer(ticket, result))
    answers.send(Answer(ticket, last=True))
