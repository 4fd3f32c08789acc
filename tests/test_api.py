from pathlib import Path

import pytest

from game.ai.policy import LEVELS
from game.api import BadFile, Game, Refused
from game.content.theatres import MAP_READERS
from tests.bots import KINDS, opened

ROOT = Path(__file__).parents[1]
COVE = ROOT / "maps" / "ground" / "gull-cove.tmx"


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
    with pytest.raises(ValueError, match=r"genius.*easy"):
        Game.new(COVE).advise("genius")
    with pytest.raises(ValueError, match="each side"):
        Game.new(COVE, ai="hard")
    with pytest.raises(ValueError, match=r"nobody.*isolde"):
        Game.duel("isolde", "nobody")


def test_allows_tells_what_play_would_take():
    game = Game.new(COVE)
    assert game.allows({"type": "Ready"}) and not game.allows({"type": "EndTurn"})
    game.play({"type": "Ready"})
    assert game.allows({"type": "EndTurn"}) and not game.allows({"type": "Ready"})


@pytest.mark.parametrize("kind", KINDS)
def test_asking_for_advice_changes_nothing_and_gives_one_answer(kind, tmp_path):
    asking, silent = (opened(kind, tmp_path, ai={2: "random"}) for _ in range(2))
    for number in range(8):
        if asking.outcome:
            break
        level = LEVELS[number % 3]
        advice = asking.advise(level)
        assert asking.advise(level) == advice and asking.allows(advice)
        asking.play(advice), silent.play(advice)
        assert (asking.view(), asking.events()) == (silent.view(), silent.events())
    assert asking._match.digest() == silent._match.digest()


def test_following_a_level_plays_the_game_that_it_would_and_ends_with_no_advice():
    game, alone = (
        Game.new(COVE, seed=5, ai={2: "random"}),
        Game.new(COVE, seed=5, ai={1: "easy", 2: "random"}),
    )
    while not game.outcome:
        game.play(game.advise("easy"))
    assert (game.view(), game.events()[-1]) == (alone.view(), {"type": "Ended", "outcome": alone.outcome})
    assert alone.events()[-len(game.events()) :] == game.events() != alone.events()
    assert not game.allows({"type": "EndTurn"})
    with pytest.raises(Refused, match="game_over"):
        game.advise("easy")


@pytest.mark.parametrize("kind", KINDS)
def test_a_program_in_every_seat_hears_once_what_each_side_saw_and_again_after_a_load(kind, tmp_path):
    game, heard = opened(kind, tmp_path), {1: [], 2: []}
    for _ in range(25):
        if not game.outcome:
            heard[game.side] += game.events()
            game.play(game.advise("easy"))
    game.save(tmp_path / "bot.starsave")
    loaded = Game.load(tmp_path / "bot.starsave")
    assert (loaded.side, loaded.events()) == (game.side, game.events())
    told = [event["type"] for event in heard[game.side] + game.events()]
    assert told and told == [type(event).__name__ for event in game._match.events(game.side)]


def test_events_begin_with_what_the_computer_did_first_and_keep_its_secrets():
    game = Game.new(ROOT / "maps" / "fleet" / "mirror.tmx", ai={1: "easy"})
    assert "FleetChanged" not in [event["type"] for event in game.events()]
    game.play(game.advise())
    assert [(event["type"], event["side"]) for event in game.events()] == [("FleetChanged", 2)]
    game = Game.new(ROOT / "maps" / "ground" / "mirror.tmx", ai={1: "normal"})
    assert "Placed" in [event["type"] for event in game.events()]
