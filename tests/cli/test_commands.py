import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from game.cli.main import main
from game.content.folders import MAPS
from game.match import files
from game.match.replay import Replay
from game.match.save_store import SaveStore
from game.rules.ground.commands import Strike
from tests.match.games import saved, skirmish
from tests.rules.test_to_hit import TABLE

COVE = str(MAPS / "ground" / "gull-cove.tmx")


@pytest.fixture
def run(capsys):
    def run(*words):
        try:
            code = main([str(word) for word in words])
        except SystemExit as exit:
            code = exit.code
        return code, *capsys.readouterr()

    return run


def starkeel(*words, **environment):
    environment = {name: value for name, value in (os.environ | environment).items() if value is not None}
    return subprocess.run(
        [sys.executable, "-m", "game", *words], capture_output=True, text=True, env=environment
    )


@pytest.mark.parametrize(("base", "bonus", "dodge", "exhausted", "hit", "critical", "counter"), TABLE)
def test_odds_prints_the_to_hit_table(run, base, bonus, dodge, exhausted, hit, critical, counter):
    flags = [f"--{exhausted}-exhausted"] * bool(exhausted)
    code, out, _ = run("odds", "ground", "--base", base, "--bonus", bonus, "--dodge", dodge, *flags, "--json")
    assert (code, json.loads(out)) == (0, {"hit": hit, "critical": critical, "counter": counter})


def test_sim_prints_only_json_and_the_same_for_any_number_of_jobs(run):
    words = ("sim", COVE, "--games", "4", "--seed", "7", "--ai", "easy,random", "--swap", "--json")
    summary = json.loads(starkeel(*words, "--jobs", "2", PYTHONHASHSEED="5").stdout)
    assert summary == json.loads(run(*words)[1])
    assert summary["games"] == sum(summary["wins"]) + summary["draws"] == 4
    assert 0.5 < summary["hit_rate"] < 1 and 0 <= summary["feeble_hit_rate"] < 0.2
    assert set(summary) >= {"first_mover_wins", "median_rounds", "round_limit_games", "digest"}


def test_sim_counts_what_winners_and_losers_did_in_a_game(run, tmp_path):
    words = ("sim", COVE, "--games", 2, "--ai", "easy,random", "--swap", "--record", tmp_path, "--json")
    counts, expected = json.loads(run(*words)[1])["counts"], Counter()
    for replay in tmp_path.glob("*.starreplay"):
        match = files.match_in(files.read(replay))
        units, winner = match.view(1).battle.units, match.pending().winner
        for step in match.steps:
            expected[step.side == winner, "Strike"] += isinstance(step.command, Strike) / 2
        for unit in units:
            expected[unit.side == winner, "Died"] += (unit.fate == "dead") / 2
    assert expected[True, "Strike"] and expected[False, "Died"]
    assert {(won, name): counts["winners" if won else "losers"][name] for won, name in expected} == expected
    assert counts["winners"].keys() == counts["losers"].keys() >= {"Hurt.blow", "Attacked.action"}


def test_swapping_counts_wins_by_player_not_by_seat(run):
    mirror = MAPS / "ground" / "mirror.tmx"
    summary = json.loads(run("sim", mirror, "--games", 2, "--ai", "random,easy", "--swap", "--json")[1])
    assert (summary["wins"], summary["first_mover_wins"]) == ([0, 2], 1)


def test_sim_records_a_file_a_game_and_each_verifies(run, tmp_path):
    plain = run("sim", COVE, "--games", 2, "--ai", "easy,easy", "--swap")
    assert (
        run("sim", COVE, "--games", 2, "--ai", "easy,easy", "--swap", "--record", tmp_path / "new") == plain
    )
    assert "95% confidence" in plain[1]
    recorded = list((tmp_path / "new").iterdir())
    assert len(recorded) == 2
    assert [run("replay", path, "--verify")[0] for path in recorded] == [0, 0]
    assert "it is a replay" in run("play", recorded[0])[2]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("sim", COVE, "--games", "0"), "0 is not between 1 and"),
        (("sim", COVE, "--games", "many"), "'many' is not a whole number"),
        (("sim", COVE, "--ai", "easy"), "two levels"),
        (("sim", COVE, "--ai", "easy,genius"), "no level 'genius'"),
        (("play", COVE, "--hotseat", "--ai", "easy"), "not allowed with"),
        (("play", "a.starsave", "--seed", "1"), "its own players and dice"),
        (("odds", "ground", "--base", "30"), "--bonus"),
        (("dance",), "dance"),
    ],
)
def test_a_bad_argument_is_one_message_and_exit_code_2(run, words, cause):
    code, out, error = run(*words)
    assert (code, out) == (2, "") and cause in error


@pytest.mark.parametrize("command", ["play", "sim", "replay"])
def test_a_missing_or_broken_file_is_named_with_exit_code_1(run, tmp_path, command):
    (tmp_path / "broken.tmx").write_text("<map><layer>")
    for name in ("missing.tmx", "broken.tmx"):
        code, out, error = run(command, tmp_path / name)
        assert (code, out) == (1, "") and error.startswith(f"{tmp_path / name}: ")


def test_a_damaged_save_is_refused_and_the_latest_good_autosave_offered(run, tmp_path, home):
    spare = SaveStore(home).put_save("auto", files.document("save", skirmish().record()))
    save = saved(tmp_path / "renamed")
    save.write_bytes(save.read_bytes()[:-20])
    code, _, error = run("play", save)
    assert code == 1 and "cut short" in error and str(spare) in error


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so():
    done = starkeel(SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY="none")
    assert done.returncode == 1 and "cannot open a window" in done.stderr and "Traceback" not in done.stderr


def test_output_to_a_closed_pipe_is_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "game", "check", COVE]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


def test_sim_replaces_no_replay_of_another_map_of_the_same_name(run, tmp_path):
    folder, said = tmp_path / "replays", []
    for theatre in ("ground", "fleet"):
        run("new", theatre, tmp_path / theatre / "isle")
        isle = tmp_path / theatre / "isle" / "isle.tmx"
        said.append(run("sim", isle, "--games", 1, "--ai", "easy,easy", "--record", folder)[2])
    assert {path.stem: Replay(path).record.theatre for path in folder.iterdir()} == {
        "isle-easy-easy-1": "ground",
        "isle-easy-easy-1_2": "fleet",
    }
    assert not said[0] and "isle-easy-easy-1_2" in said[1]
