"""Damages maps, data files and saves at random, and reports whatever is not a clear error."""

import argparse
import signal
import sys
import tempfile
import traceback
from _thread import interrupt_main
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, cycle
from pathlib import Path
from random import Random
from threading import Event, Thread
from time import process_time

from game.faults import BadFile
from tools.fuzz.trials import TRIALS

HANG_SECONDS = 20
"""Of CPU time, so that a busy machine is not taken for a hang."""


class Hang(BaseException):
    """Not an Exception, so that nothing on the way swallows it."""


def _give_up(*_: object) -> None:
    raise Hang(f"still busy after {HANG_SECONDS} s")


@contextmanager
def _watching_for_a_hang() -> Iterator[None]:
    """From a thread, since Windows has no timer that sends a signal."""
    done, deadline = Event(), process_time() + HANG_SECONDS

    def watch() -> None:
        while not done.wait(0.05):
            if process_time() > deadline:
                interrupt_main(signal.SIGABRT)
                return

    before, watcher = signal.signal(signal.SIGABRT, _give_up), Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
        signal.signal(signal.SIGABRT, before)


def attempt(kind: str, seed: int, folder: Path) -> str:
    """Whether the damaged file was "accepted" or "refused". Anything else is raised."""
    try:
        with _watching_for_a_hang():
            TRIALS[kind](Random(f"{kind} {seed}"), folder)
    except BadFile as bad:
        if not bad.faults or not all(fault.file and fault.message for fault in bad.faults):
            raise ValueError("a refusal names no file or no cause") from bad
        return "refused"
    return "accepted"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("--kind", action="append", choices=TRIALS, help="of file to damage (default: all)")
    parser.add_argument("--minutes", type=float, default=3, help="of CPU time (default: 3)")
    parser.add_argument("--seed", type=int, default=0, help="that of the first trial (default: 0)")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="try only --seed, with its files here")
    args = parser.parse_args()
    kinds = args.kind or list(TRIALS)
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
        print(attempt(kinds[0], args.seed, Path(tempfile.mkdtemp(dir=args.keep))))
        return 0
    tally: Counter[str] = Counter()
    reported = set()
    for seed, kind in zip(count(args.seed), cycle(kinds)):
        if process_time() > 60 * args.minutes:
            break
        with tempfile.TemporaryDirectory() as folder:
            try:
                tally[attempt(kind, seed, Path(folder))] += 1
            except (Exception, Hang) as error:
                tally["failed"] += 1
                last = traceback.extract_tb(error.__traceback__)[-1]
                if (place := f"{last.filename}:{last.lineno}") not in reported:
                    reported.add(place)
                    print(f"--kind {kind} --seed {seed}: {error!r:.200} at {place}", flush=True)
    counts = ", ".join(f"{tally[outcome]} {outcome}" for outcome in ("accepted", "refused", "failed"))
    print(f"{tally.total()} damaged files: {counts}")
    return int(tally["failed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
