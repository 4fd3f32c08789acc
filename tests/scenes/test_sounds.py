"""What a player hears for what they do."""

import pytest
from pygame import mixer

from game.render import sound
from game.scenes.ground.debrief import Debrief
from game.scenes.hand_over import HandOver
from tests.rules.test_party import SOLDIER
from tests.scenes import test_duel, test_fleet
from tests.scenes.ground import at, click_cell, fight
from tests.scenes.port_calls import Call, opening
from tests.scenes.sailor import Sailor
from tests.scenes.test_chart import EASY, alone
from tests.scenes.test_war import FOE, siege
from tests.sea.charts import Game


@pytest.fixture
def heard():
    with sound.listening() as heard:
        yield heard


@pytest.fixture
def player():
    sailor = Sailor()
    yield sailor
    sailor.app.saver.finish()


def test_menus_answer_to_mouse_and_keys_under_the_title_theme(player, heard):
    player.key("down")
    player.press("ground")
    player.key("escape")
    assert (heard, sound.speaker.theme) == (["tick", "click", "back"], "title")


def test_a_walk_and_a_blow_are_heard_in_order(player, heard):
    fight(player, "A . . X\n. . . .")
    heard.clear()
    click_cell(player, (3, 0))
    assert heard in (["step", "step", "swing", *end] for end in (["miss"], ["hit", "hurt"]))
    assert sound.speaker.theme == "ground"


def test_a_bomb_bursts_once_and_the_empty_button_refuses(player, heard):
    fight(player, "A . . X .")
    player.press("bomb")
    click_cell(player, (3, 0))
    assert heard.count("blast") == 1 and "hurt" in heard[heard.index("blast") :]
    heard.clear()
    player.press("bomb")
    assert heard == ["refuse"]


def test_what_is_skipped_is_not_heard(player, heard):
    scene = fight(player, "A . . X .")
    player.press("bomb")
    player.click(at(player, (3, 0)))
    player.key("return")
    player.wait(20)
    assert len(scene.match.commands) == 1 and "blast" not in heard


def test_a_lost_battle_ends_on_its_lament(player, heard):
    fight(player, "* . . X", ai="easy", parties={1: [SOLDIER]})
    player.key("e", "f")
    player.press("Flee")
    player.until_in(Debrief)
    assert heard[-2:] == ["flee", "defeat"]


def test_fleets_move_and_fire(player, heard):
    player.press("fleet", "easy", "shipyard", "deploy")
    test_fleet.engage(player)
    while not player.scene.selection.targets:
        test_fleet.advance(player)
        player.wait(2)
        test_fleet.to_orders(player)
    assert "thrust" in heard and sound.speaker.theme == "fleet"
    heard.clear()
    target = next(iter(player.scene.selection.targets))
    player.click(player.scene.table.spot(target.id, target.cell))
    player.wait(5)
    assert set(heard) & {"laser", "heavy_laser", "ion", "lock", "missile", "torpedo"}


def test_a_ship_sails(player, heard):
    alone(player, "e.f.......##").click_cell((5, 1))
    player.until_orders()
    assert (heard[-1], sound.speaker.theme) == ("sail", "sea")


def test_each_shot_of_a_salvo_is_heard_leaving_and_falling(player, heard):
    player.embark(siege(), EASY).press("bombard")
    player.click_cell(FOE)
    player.until_orders()
    assert heard.count("catapult") == heard.count("timbers") + heard.count("earth") == 2


def test_a_trade_rings_though_the_chart_is_out_of_sight(player, heard):
    call = Call(player, by_keys=False)
    call.at(opening())
    heard.clear()
    call.press("buy 5 fish")
    assert (heard, sound.speaker.theme) == (["click", "coin"], "sea")


def test_cards_are_played_and_answered_with_guns(player, heard):
    test_duel.to_the_table(player)
    while "timbers" not in heard:
        player.until(lambda: "timbers" in heard or test_duel.cards(player), frames=100)
        player.press(*test_duel.cards(player)[:1])
    assert {"card_play", "cannon"} <= set(heard)


def test_a_hand_over_cuts_every_effect_and_what_was_done_in_the_fog_is_never_heard(player, heard):
    player.embark(Game("s...........#...........S", foggy=True)).take_over()
    player.click_cell((2, 0))
    player.until_orders()
    assert "sail" in heard
    sound.play("victory")
    assert mixer.get_busy()
    player.end_turn()
    player.until_in(HandOver)
    assert not mixer.get_busy()
    heard.clear()
    player.take_over()
    player.wait(10)
    assert "sail" not in heard
