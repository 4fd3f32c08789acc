"""`--set` and `check --options`."""

import json

import pytest

from game.cli.main import main
from game.content.folders import MAPS
from game.match import files

MIRROR = str(MAPS / "ground" / "mirror.tmx")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("play --set round_limit", "is not KEY=VALUE"),
        ("play --set rounds=3", "use one of round_limit, goal"),
        ("play --watch --set round_limit=0", "from 1 up to 9999"),
        ("play --seed 1 --set seed=2", "--seed is 1, but"),
        ("play --ai easy --set player_2=hard", "--ai is easy, but"),
        ("play --hotseat --set player_2=hard", "--hotseat needs two people"),
        ("play --set player_1=hard", "no seat is left for a person"),
        ("sim --set handicap_1=100", "from 0 up to 75"),
        ("sim --set player_1=person", "no person plays"),
        ("sim --ai easy,easy --set player_2=hard", "player_2 is hard"),
    ],
)
def test_a_bad_option_is_bad_usage(capsys, words, said):
    command, *rest = words.split()
    with pytest.raises(SystemExit) as exit:
        main([command, MIRROR, *rest])
    assert exit.value.code == 2
    assert said.lower() in capsys.readouterr().err.lower()


def test_sim_plays_by_the_options_and_swaps_a_players_own(capsys, tmp_path):
    options = ["round_limit=1", "seed=9", "player_1=random", "player_2=easy", "handicap_1=50"]
    words = [word for option in options for word in ("--set", option)]
    assert main(["sim", MIRROR, "--games", "2", "--swap", "--json", "--record", str(tmp_path), *words]) == 0
    assert json.loads(capsys.readouterr().out)["median_rounds"] == 1
    swapped = files.read(tmp_path / "mirror-random-easy-9-swapped.starreplay").header
    assert (swapped.seats, swapped.choices) == (
        {1: "easy", 2: "random"},
        {"round_limit": 1, "handicap_2": 50},
    )


def test_check_lists_what_a_map_allows(capsys):
    assert main(["check", MIRROR, "--options", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["options"]["goal"] == {"usual": "hold", "range": "rout, hold"}
