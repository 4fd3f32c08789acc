"""The worker decides as this process does, and the game outlasts it."""

import os
import subprocess
import sys
from functools import partial
from importlib import import_module
from itertools import count, repeat
from time import sleep

import pytest

from game.ai.policy import decided
from game.match.match import Match
from game.match.theatres import THEATRES, spec_of
from game.match.worker.parcels import Packer
from game.match.worker.worker import Worker
from game.rules.core.contract import Decision
from game.rules.duel.catalogue import Catalogue
from tests.match.jobs import fail, modules, process_id

STEPS = 25


@pytest.fixture(scope="module")
def worker():
    worker = Worker()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONHASHSEED", "random")  # even if this process has a fixed one
        worker.start()
        assert awaited(worker.decision(process_id)) != os.getpid()
    yield worker
    worker.stop()


def awaited(thinking):
    def patiently():
        while True:
            try:
                next(thinking)
            except StopIteration as decision:
                return decision.value
            yield sleep(0.001)

    return decided(patiently())


def new_match(theatre, levels):
    state, spec = import_module(f"tests.conformance.{theatre}").new_game(0), spec_of(theatre)
    return Match(spec, state, dict(zip(spec.rules.sides(state), levels, strict=False)), 5)


def play(match, worker=None, steps=STEPS):
    """A person's seat follows the advice of `normal`."""
    while len(match.steps) < steps and isinstance(due := match.pending(), Decision):
        if not match.waits_for_ai:
            advice = match.advice(match.view(due.side), "normal", worker)
            match.give(awaited(advice) if worker else decided(advice))
        elif not match.think(worker) and worker and worker.waiting:
            sleep(0.001)
    return match.commands, match.digest()


@pytest.mark.parametrize("theatre", THEATRES)
def test_turns_and_advice_are_the_same_as_in_this_process(theatre, worker, monkeypatch):
    here, there = (new_match(theatre, repeat("hard")) for _ in range(2))
    here.seats[1] = there.seats[1] = "person"
    expected = play(here)
    assert {step.side for step in here.steps} > {1}
    monkeypatch.setattr(worker, "results", partial(without_fail, worker.results))
    assert play(there, worker) == expected


def without_fail(results, *arguments):
    assert (yield from results(*arguments)), "the worker has left a decision to this process"


def test_it_imports_no_pygame(worker):
    for theatre in THEATRES:
        new_match(theatre, repeat("hard")).prepare(worker)
    imported = awaited(worker.decision(modules))
    assert "game.ai.campaign.levels" in imported and "pygame" not in imported


def test_what_was_decided_ahead_is_dropped_when_another_command_is_given(worker):
    here, there = (new_match("ground", repeat("normal")) for _ in range(2))
    for match, thinker in ((here, None), (there, worker)):
        play(match, thinker, steps=3)
        match.give(decided(match.advice(match.view(match.pending().side), "random")))
    assert play(there, worker, 12) == play(here, steps=12)


def test_a_job_without_end_gives_way_to_the_next(worker):
    endless = worker.results(partial(repeat, None))
    next(endless)
    assert awaited(worker.decision(process_id)) != os.getpid()
    assert awaited(endless) is False


def test_results_that_were_not_taken_do_not_reach_the_next_job(worker):
    numbers = worker.results(partial(count, 1))
    assert next(filter(None, numbers)) == 1
    assert list(filter(None, worker.results(partial(list, "ab")))) == ["a", "b"]


def test_an_error_is_raised_here_and_the_worker_goes_on(worker):
    with pytest.raises(LookupError, match=str(os.getpid())):
        awaited(worker.decision(fail))
    assert awaited(worker.decision(process_id)) != os.getpid()


def test_a_catalogue_is_sent_once_and_stays_the_same_object():
    state, packer = import_module("tests.conformance.duel").new_game(0), Packer()
    first, second = (packer.pack(state, (Catalogue,)) for _ in range(2))
    assert all(first.constants.values()) and list(second.constants.values()) == [None]
    assert first.open() == state and first.open().catalogue is second.open().catalogue


def test_the_game_goes_on_when_the_worker_dies(capsys):
    doomed, match = Worker(), new_match("ground", repeat("easy"))
    doomed.start()
    play(match, doomed, steps=2)
    doomed.prepare(Exit())
    assert play(match, doomed, 10) == play(new_match("ground", repeat("easy")), steps=10)
    assert not doomed.running and "process has ended" in capsys.readouterr().err


class Exit:
    """It ends the process that unpickles it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_it_ends_with_a_game_that_is_killed_while_it_thinks():
    program = "from tests.match.jobs import think_for_ever; think_for_ever()"
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout.readline() == "thinking\n"
        game.kill()
        assert game.communicate(timeout=60)[0] == ""  # the worker shares the pipe, and so holds it open
