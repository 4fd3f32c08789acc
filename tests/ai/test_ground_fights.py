import json

import pytest

from game.content.folders import MAPS
from game.rules.ground.commands import Concede, Flee, Strike
from tests.boards import Scripted, board, give, unit
from tools.benchmarks import ground_fights


def test_counters_flights_and_the_exhausted_are_counted():
    state = board("B A X", A="brute", X="dancer")
    unit(state, "A").stamina, state.dice = 1, Scripted(100, 100)
    events = [event for command in (Strike(0, (2, 0)), Flee(1), Concede()) for event in give(state, command)]
    counts = +ground_fights.count(state, events)
    assert counts == {"counters": 1, "flights": 1, "losers": 2, "exhausted losers": 1, "winners": 1}


def test_the_report_names_what_missed_its_aim(capsys):
    status = ground_fights.main([str(MAPS / "ground" / "gull-cove.tmx"), "--games", "1", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert status == 1 and "flight_rate" in report["missed"]  # of one battle, it is none or all
    assert report["maps"]["gull-cove"]["length_vs_tireless"] == report["length_vs_tireless"] > 0


@pytest.mark.parametrize(("name", "why"), [("fleet/mirror.tmx", "not a ground map"), ("no.tmx", "no.tmx")])
def test_a_wrong_map_is_refused(name, why, capsys):
    with pytest.raises(SystemExit):
        ground_fights.main([str(MAPS / name)])
    assert why in capsys.readouterr().err
