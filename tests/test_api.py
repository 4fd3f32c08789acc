import re
from pathlib import Path

import pytest

from game.api import BadFile, Game, Refused
from game.content.theatres import MAP_READERS

ROOT = Path(__file__).parents[1]
COVE = ROOT / "maps" / "ground" / "gull-cove.tmx"


def test_the_bot_in_the_manual_fights_its_battle_to_the_end(monkeypatch):
    monkeypatch.chdir(ROOT)
    (bot,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "reference" / "api.md").read_text("utf-8"), re.DOTALL
    )
    names = {}
    exec(bot, names)
    game = names["game"]
    assert game.outcome["reason"] == "rout"
    assert any(unit["fate"] == "dead" for unit in game.view()["battle"]["units"] if unit["side"] == 2)


@pytest.mark.parametrize("theatre", MAP_READERS)
def test_any_theatre_can_be_played_saved_and_loaded(theatre, tmp_path):
    game = Game.new(ROOT / "maps" / theatre / "mirror.tmx", seed=2, ai={2: "easy"})
    start = game.view()
    for number in range(12):
        commands = game.commands()
        command = commands[number * 7919 % len(commands)]
        game.forecast(command)
        game.play(command)
    game.save(tmp_path / "bot.starsave")
    assert Game.load(tmp_path / "bot.starsave").view() == game.view() != start


def test_the_documented_keys_of_a_forecast():
    game = Game.new(COVE, seed=3)
    game.play({"type": "Ready"})
    forecast = game.forecast(next(command for command in game.commands() if command.get("power") == "tonic"))
    assert (forecast["stamina"], forecast["attack"], forecast["results"][0]["damage"]) == (0, None, [0, 0])


@pytest.mark.parametrize(
    ("command", "code"), [({"type": "EndTurn"}, "still_deploying"), ({"type": "Win"}, "not_a_command")]
)
def test_an_illegal_command_is_refused_and_changes_nothing(command, code):
    game = Game.new(COVE)
    before = game.view()
    with pytest.raises(Refused) as refused:
        game.play(command)
    assert (refused.value.code, game.view()) == (code, before)


def test_bad_arguments_say_what_is_wrong():
    with pytest.raises(BadFile, match="nowhere"):
        Game.new("nowhere.tmx")
    with pytest.raises(ValueError, match="genius"):
        Game.new(COVE, ai={2: "genius"})
