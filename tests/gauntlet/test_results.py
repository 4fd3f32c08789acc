import json
from datetime import date

import pytest

from game.content.folders import home
from game.content.gauntlet.results import RunResult, keep_result, read_results


def result(game, beaten, defeats=0, durability=0):
    return RunResult(
        game=game,
        captain="Anne",
        ending="sunk",
        beaten=beaten,
        foes=8,
        defeats=defeats,
        durability=durability,
        seed=1,
        modded=False,
        day=date(2026, 1, 1),
    )


def test_results_rank_by_foes_then_defeats_then_durability_and_a_gauntlet_counts_once():
    ranked = [result("a", 8, 0, 1), result("b", 8, 1, 9), result("c", 8, 1, 2), result("d", 3)]
    for one in (*reversed(ranked), result("a", 5), ranked[0]):
        keep_result(one)
    assert read_results() == (ranked, ())
    assert len(list((home() / "gauntlets").iterdir())) == 5


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:30], "no longer JSON"),
        (lambda text: "[]", "not the result"),
        (lambda text: json.dumps(json.loads(text) | {"version": 2}), "newer Starkeel"),
        (lambda text: json.dumps(json.loads(text) | {"beaten": "all"}), "beaten"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_spoils_no_other_and_is_never_lost(damage, words):
    keep_result(result("a", 4))
    (path,) = (home() / "gauntlets").iterdir()
    path.write_text(damaged := damage(path.read_text()))
    keep_result(result("b", 2))
    best, (fault,) = read_results()
    assert (best, fault.file) == ([result("b", 2)], str(path)) and words in fault.message
    keep_result(result("a", 4))
    assert read_results() == ([result("a", 4), result("b", 2)], ())
    assert path.with_suffix(".damaged").read_text() == damaged
