"""Jobs for the worker, which imports this file, and so must not find pygame in it."""

import os
import sys
from time import sleep

from game.match.worker.worker import Worker


def process_id():
    yield
    return os.getpid()


def modules():
    yield
    return set(sys.modules)


def fail():
    yield
    raise LookupError(os.getpid())


def think_for_ever():
    worker = Worker()
    worker.start()
    for _ in worker.results(_for_ever):
        sleep(0.01)


def _for_ever():
    print("thinking", flush=True)
    while True:
        yield sleep(0.01)
