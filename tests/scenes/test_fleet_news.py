"""What a player in orbit is told of the last turns, and of what this round may decide."""

import pytest

from game.rules.fleet.commands import Enter
from game.rules.fleet.events import Contact, Destroyed, Moved, TurnBegan
from game.scenes.fleet.guidance import at_stake
from game.scenes.fleet.news import news_of
from tests.fleet.arena import square, station
from tests.scenes.hints import advised, ask
from tests.scenes.test_fleet_forecasts import words
from tests.scenes.test_fleet_turns import open_scene


def test_losses_since_the_last_turn_come_first_and_older_ones_are_left_out(player):
    view = open_scene(player, "frigate A1", "cruiser F6").view
    old, own, enemy = (
        Contact(number, side, model, square("B2"), 1)
        for number, side, model in [(7, 1, "battleship"), (8, 1, "corvette"), (9, 2, "frigate")]
    )
    events = [TurnBegan(1, 1), Destroyed(old), TurnBegan(1, 2), Destroyed(enemy), TurnBegan(2, 2)]
    news = news_of(view, [*events, Destroyed(own), Moved(enemy, square("C3")), TurnBegan(1, 2)])
    assert [line.lower() for line in words(news.losses)] == ["lost: corvette. destroyed: frigate."]
    assert [line.lower() for line in words(news.summary)] == ["frigate is destroyed", "corvette is destroyed"]


@pytest.mark.parametrize(
    ("percent", "warnings"), [(1, ["Blue (Orange) wins when this round ends."]), (100, [])]
)
def test_a_round_that_would_win_the_battle_is_announced(player, percent, warnings):
    scene = open_scene(player, "frigate A1", "cruiser F6", goals=(station("F6"),), winning_percent=percent)
    assert [text.removeprefix("As things stand, ") for text, _ in at_stake(scene.view)] == warnings


def test_the_reserve_opens_on_the_call_that_was_hinted(player):
    scene = open_scene(player, "frigate A1, corvette reserve, frigate reserve", "cruiser F6")
    call = advised(player)
    assert isinstance(call, Enter)
    ask(player)
    player.key("j", "return")
    assert scene.match.commands[0] == call


def test_a_board_with_goals_can_be_fought_for_its_centre(player):
    player.press("fleet", "options", "goal more", "close", "quick")
    battle = player.app.session.match.view(1).battle
    assert not battle.goals and battle.scenario.centre() and not battle.scenario.winning_percent
