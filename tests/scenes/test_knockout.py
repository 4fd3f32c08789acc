import pytest

from game.content.games import load_game
from game.match.campaign import new_campaign
from game.match.match import Match
from game.rules.core.contract import Outcome
from game.rules.sea.commands import Concede
from game.scenes.campaign.chart import Chart
from game.scenes.campaign.chronicle import Chronicle
from game.scenes.dialog import Dialog
from game.scenes.hand_over import HandOver
from game.scenes.menus.title import Title
from game.scenes.sea.debrief import Debrief
from game.scenes.session import begin
from tests.campaign import saga
from tests.content.sketching import piece
from tests.scenes.campaigner import ready
from tests.scenes.sailor import Sailor
from tests.sea.charts import Game

APART = "s.#S.#t."
AIS = {2: "easy", 3: "easy"}


@pytest.fixture
def sailor():
    sailor = Sailor()
    yield sailor
    sailor.app.saver.finish()


def concede(player):
    player.press("menu", "Concede", "Concede")
    assert isinstance(player.scene, Dialog)


def reload(player):
    match = player.app.session.match
    begin(player.app, Match.resumed(match.spec, match.record()), resumed=True)
    player.wait()


def test_the_last_person_is_told_before_the_others_play_on_and_may_see_who_wins(sailor):
    concede(sailor.embark(Game(APART, round_limit=12), AIS))
    sailor.wait(5)
    assert sailor.match.commands == [Concede()]
    sailor.press("See who wins")
    sailor.until(lambda: isinstance(sailor.scene, Debrief), frames=30)
    assert sailor.scene.verdict() != "Victory" and sailor.match.pending().rounds == 12


def test_such_a_game_says_so_again_when_it_is_loaded(sailor):
    concede(sailor.embark(Game(APART), AIS))
    reload(sailor)
    sailor.press("Leave to the title")
    assert isinstance(sailor.scene, Title)


def test_one_whose_last_ship_is_sunk_is_told_after_the_duel(sailor):
    game = Game("sF#t.")
    game.first().durability = 1
    sailor.embark(game, AIS).key("q", "return", "return")
    sailor.fight()
    sunk = len(sailor.match.steps)
    sailor.press("Continue")
    sailor.until_in(Dialog)
    sailor.wait()
    assert "See who wins" in sailor.controls and len(sailor.match.steps) == sunk


def test_in_hotseat_each_is_told_once_and_before_the_cover(sailor):
    sailor.embark(Game(APART)).take_over()
    concede(sailor)
    assert sailor.app.session.side == 1 and list(sailor.controls) == ["Play on"]
    sailor.press("Play on")
    for side in (2, 3, 2):
        sailor.take_over()
        sailor.until_orders()
        assert sailor.scene.side == side
        sailor.end_turn()
    sailor.until_in(HandOver)
    reload(sailor)
    sailor.take_over()
    assert sailor.scene.awaits_orders


def test_when_it_ends_the_game_the_result_comes_instead(sailor):
    sailor.embark(Game("s.#S."), {2: "easy"}).press("menu", "Concede", "Concede")
    sailor.until_in(Debrief)
    assert sailor.scene.verdict() == "Defeat"


@pytest.mark.parametrize("hotseat", [False, True])
def test_a_conquest_tells_it_too(player, tmp_path, hotseat):
    third = piece("town", 0, 4, name="Third", side=3)
    chart = saga.write(tmp_path, "", third, round_limit=3).with_name("chart.tmx")
    match = new_campaign(load_game(chart, conquest=True), {3: "easy"} if hotseat else AIS, 1)
    begin(player.app, match)
    player.wait()
    if hotseat:
        player.press("ready")
    ready(player, Chart)
    concede(player)
    assert match.steps[-1].side == 1
    player.press("Play on" if hotseat else "See who wins")
    player.until_in(HandOver if hotseat else Chronicle)
    assert isinstance(match.pending(), Outcome) != hotseat
