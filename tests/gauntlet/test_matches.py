import shutil

import pytest

from game.api import Game
from game.content.folders import DATA
from game.content.gauntlet.catalogue import load_catalogue
from game.faults import BadFile
from game.match.gauntlet import new_gauntlet, result_of
from game.match.rematch import rematch


def test_a_bot_runs_the_gauntlet_through_a_save(tmp_path):
    game = Game.gauntlet("mei", seed=3)
    assert game.commands() == [{"type": "SailOn"}]
    game.play({"type": "SailOn"})
    game.save(tmp_path / "run.starsave")
    game = Game.load(tmp_path / "run.starsave")
    while not game.outcome:
        game.play(game.advise("easy"))
    assert game.outcome["reason"] in ("cleared", "sunk", "driven_off")
    assert game.view()["run"]["beaten"] == game.outcome["rounds"] - (game.outcome["winner"] != 1)


def test_only_a_captain_runs_it_and_only_as_side_1():
    with pytest.raises(ValueError, match="no captain 'kraken'"):
        Game.gauntlet("kraken")
    with pytest.raises(ValueError, match="the sides are"):
        Game.gauntlet("mei", ai={2: "hard"})


def test_a_run_by_the_computer_is_no_result_of_the_players():
    match = new_gauntlet("mei", 1, {1: "random"})
    match.play_on()
    assert result_of(match) is None


def test_starting_again_draws_the_road_of_the_new_seed():
    first, second = new_gauntlet("mei", 1, {}), new_gauntlet("mei", 2, {})
    assert rematch(first, 2).digest() == second.digest()
    assert first.view(1).run.road != second.view(1).run.road


@pytest.mark.parametrize(
    ("table", "text", "words"),
    [
        ("stages", '[bay]\norder = 1\nrivals = ["krakken"]', "kraken"),
        ("stages", "".join(f'[s{n}]\norder = 1\nrivals = ["mei"]\n' for n in range(13)), "13 stages"),
        ("skills", '[idler]\nname = "Idler"', "does nothing"),
        ("skills", '[cook]\nname = "Cook"\nlevels = 1\ntypes = ["ladle"]', "ladle"),
    ],
)
def test_wrong_data_is_named(tmp_path, table, text, words):
    for folder in ("duel", "gauntlet"):
        shutil.copytree(DATA / folder, tmp_path / folder)
    (tmp_path / "gauntlet" / f"{table}.toml").write_text(text)
    with pytest.raises(BadFile, match=words):
        load_catalogue(tmp_path)
