"""What the speed measures are taken on, and how they are reported. Nothing here is timed."""

from game.content.theatres import load_map
from tools.benchmarks.__main__ import as_json, worded
from tools.benchmarks.speed import wesnoth
from tools.benchmarks.speed.fields import HEATH, repeated, thinned

LOG = """\
20260101 10:09:15.500000 debug ai/testing: TURN_START1: 3
20260101 10:09:15.500000 debug ai/testing: TURN_START_UNITS 1: 7
20260101 10:09:15.600000 debug ai/testing: TURN_START_UNITS_COST 1: 122
20260101 10:09:15.750000 debug ai/testing: TURN_END1: 3
20260101 10:09:15.800000 debug ai/testing: TURN_END_UNITS 1: 9
20260101 10:09:59.500000 debug ai/testing: TURN_START_UNITS 2: 6
20260101 10:10:00.000000 debug ai/testing: TURN_END2: 3
"""


def test_wesnoths_turns_are_read_from_its_log():
    assert wesnoth.turns_in(LOG) == [(0.25, 7), (0.5, 6)]


def test_without_wesnoth_there_are_no_turns(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    assert wesnoth.turns(1) == []


def test_maps_made_from_the_heath_keep_its_ground_and_its_enemies_places(tmp_path, monkeypatch):
    monkeypatch.setenv("STARKEEL_HOME", str(tmp_path))
    one, two, few = (load_map(path).scenario for path in (HEATH, repeated(52, 22), thinned(10)))
    assert all(two.field[x + 26, y] == one.field[x, y] for x, y in one.field.cells())
    assert [placed.cell for placed in two.placements] == [(p.cell[0] + 26, p.cell[1]) for p in one.placements]
    assert (len(one.placements), len(few.placements)) == (20, 2)


def test_a_ratio_stands_under_its_own_key_with_its_verdict():
    results = {"map_vs_pyscroll": {"ratio": 0.61}, "ai_vs_wesnoth": {"ratio": None}, "memory": {"peak_mb": 9}}
    written = as_json(results)
    assert [written[name] for name in results] == [0.61, None, {"peak_mb": 9}]
    assert "MISSED" in worded("map_vs_pyscroll", results["map_vs_pyscroll"])
    assert "not installed" in worded("ai_vs_wesnoth", results["ai_vs_wesnoth"])
