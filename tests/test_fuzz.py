from itertools import count

import pytest

from game.faults import BadFile
from tools.fuzz import __main__ as fuzz
from tools.fuzz.trials import TRIALS


@pytest.mark.parametrize(("kind", "trials"), [("map", 10), ("tiled", 40), ("data", 6), ("save", 10)])
def test_damaged_files_are_used_or_clearly_refused(tmp_path_factory, kind, trials):
    outcomes = [fuzz.attempt(kind, seed, tmp_path_factory.mktemp(kind)) for seed in range(trials)]
    assert "refused" in outcomes


def refuse_mutely(*_):
    raise BadFile


@pytest.mark.parametrize(
    ("trial", "failure"),
    [
        (lambda *_: {}[0], KeyError),
        (refuse_mutely, ValueError),
        (lambda *_: any(n < 0 for n in count()), fuzz.Hang),
    ],
)
def test_a_crash_a_mute_refusal_and_a_hang_are_failures(tmp_path, monkeypatch, trial, failure):
    monkeypatch.setattr(fuzz, "HANG_SECONDS", 0.05)
    monkeypatch.setitem(TRIALS, "map", trial)
    with pytest.raises(failure):
        fuzz.attempt("map", 0, tmp_path)
