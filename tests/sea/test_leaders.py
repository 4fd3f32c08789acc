"""Who leads a faction, and the benchmark that compares how they play."""

from msgspec.structs import replace

from game.api import Game
from game.content.folders import MAPS
from game.content.theatres import load_map
from game.match.game_info import info_of
from game.match.series import Fixture
from game.rules.sea.opening import usual_leader
from tests.sea.charts import data
from tools.benchmarks.sea_contest import ContestRunner, report

MIRROR = MAPS / "sea" / "mirror.tmx"


def test_the_last_leader_of_a_faction_leads_it_and_the_first_by_name_any_other():
    catalogue = data()[0]
    steady = catalogue.leaders["steady"]
    own = replace(steady, faction=2)
    catalogue = replace(catalogue, leaders={"stock": own, "modded": own, "anyone": steady})
    assert [usual_leader(catalogue, side) for side in (0, 1, 2)] == ["", "anyone", "modded"]


def test_a_match_option_seats_another_leader_and_all_know_it():
    game = Game.new(MIRROR, seed=1, mods=[], settings={"leader_2": "thale"})
    assert [one["leader"] for one in game.view()["world"]["factions"]] == ["", "ashby", "thale"]


def test_the_contest_benchmark_reports_each_players_points_from_its_own_seat():
    loaded = load_map(MIRROR)
    runner = ContestRunner("sea", replace(loaded.scenario, round_limit=1), info_of(loaded))
    game = runner.play(Fixture(1, ("no-trade", "easy"), swapped=True))
    row = next(line for line in report([game], (1, 2)) if "points: fleet" in line)
    assert [float(word) for word in row.split()[-2:]] == [game.counts["2 fleet"], game.counts["1 fleet"]]
    assert game.counts["1 fleet"] > 0
