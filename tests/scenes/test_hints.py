"""The Hint key shows `normal`'s next order, ready to be given, and plays nothing."""

from dataclasses import replace

import pytest
from msgspec import Struct

from game.match.duel import quick_duel
from game.match.fleet import SPEC as FLEET
from game.match.ground import SPEC as GROUND
from game.match.match import Match
from game.rules.campaign.commands import Land
from game.rules.fleet.commands import Enter, Fire
from game.rules.ground.commands import EndTurn, Move, Strike
from game.rules.sea.commands import March, Sail
from game.scenes.campaign.battles import FieldBattle, FieldDeployment
from game.scenes.campaign.chart import Chart
from game.scenes.duel.duel_scene import QuickDuelScene
from game.scenes.session import begin
from tests.ai.turns import bare
from tests.boards import board
from tests.bots import opened
from tests.fleet.arena import Arena
from tests.scenes.campaigner import land, open_saga, ready
from tests.scenes.ground import fight, settled
from tests.scenes.hints import advised, ask
from tests.scenes.test_hotseat import sit_down, watch, with_secrets, without_secrets


def follow(player, key):
    """Asks for a hint, which must change nothing, and presses one key, which must give that very order."""
    match, command = player.app.session.match, advised(player)
    before, steps = match.digest(), len(match.steps)
    sentence = ask(player)
    assert match.digest() == before
    player.key(key)
    assert match.commands[steps] == command
    return command, sentence


@pytest.mark.parametrize(
    ("picture", "kind", "words"), [("A X .", Strike, "attack"), ("A . . . X", Move, "cell shown")]
)
def test_on_the_ground_enter_gives_the_hinted_order_and_the_hint_goes(player, picture, kind, words):
    begin(player.app, Match(GROUND, bare(board(picture)), {2: "easy"}, 1))
    player.wait(2)
    scene = player.scene
    command, sentence = follow(player, "return")
    assert isinstance(command, kind) and words in sentence
    settled(player)
    assert not scene.hinted


def test_it_is_in_the_menu_and_a_second_press_puts_it_away(player):
    scene = fight(player, "A X", ai="easy")
    player.press("menu", "Hint")
    player.until(lambda: scene.hinted)
    assert scene.intent.forecast.results
    player.key("f4")
    assert not scene.hinted


def advising(scene, policy):
    match = scene.session.match
    match.spec = replace(match.spec, policies={**match.spec.policies, "normal": policy})


def test_frames_go_on_while_it_thinks_and_an_order_ends_the_thinking(player):
    def endlessly(view, dice):
        while True:
            yield

    scene = fight(player, "A . . . X", ai="easy")
    advising(scene, endlessly)
    player.key("f4")
    player.wait(2)
    assert scene.busy and not scene.hinted
    scene.give(EndTurn())
    settled(player)
    assert not scene.busy


def test_a_kind_of_command_with_no_sentence_is_shown_by_its_name(player):
    class PullLever(Struct):
        unit: int
        cell: tuple[int, int]

    def novel(view, dice):
        yield
        return PullLever(0, (1, 0))

    scene = fight(player, "A . X", ai="easy")
    advising(scene, novel)
    assert ask(player).endswith("give the order “Pull lever”.")
    assert scene.cursor.cell == scene.hinted.cell == (1, 0)


def test_in_orbit_the_main_button_fires_the_hinted_shots(player):
    begin(player.app, Match(FLEET, Arena("cruiser B2", "cruiser B2, frigate B2").state, {2: "easy"}, 1))
    player.wait()
    command = advised(player)
    assert isinstance(command, Fire) and "fire at" in ask(player)
    player.key("e")
    assert set(player.app.session.match.commands[0].shots) == set(command.shots)


def test_on_a_shared_screen_a_hint_looks_the_same_whatever_is_hidden(player):
    sit_down(player, with_secrets())
    assert isinstance(advised(player), Enter), "all that the side knows would give its reserve away"

    def play(player):
        player.key("f4")
        player.until(lambda: player.scene.hinted)
        player.seen[:] = [player.scene.hinted, player.scene.selection.fire]

    assert watch(with_secrets(), play)[0] == watch(without_secrets(), play)[0]


def test_on_the_chart_enter_gives_the_hinted_order(player, tmp_path):
    begin(player.app, opened("sea", tmp_path, ai={2: "easy"})._match)
    player.until(lambda: player.scene.awaits_orders)
    while not isinstance(command := advised(player), Sail | March):
        assert ask(player)
        player.scene.give(command)
        player.scene.hurry()
    follow(player, "return")


def test_in_a_duel_the_hand_is_picked_and_the_card_is_in_focus(player):
    begin(player.app, quick_duel("isolde", "isolde", {2: "easy"}, 1))
    player.until(lambda: player.scene.awaits_orders)
    command = advised(player)
    assert ask(player).startswith("Fight with") and player.scene.chosen == list(command.cards)
    player.key("e")
    player.until(lambda: isinstance(player.scene, QuickDuelScene) and player.scene.awaits_orders)
    assert follow(player, "return")[1].startswith("Lead ")


def test_in_a_campaign_it_knows_the_company_and_the_battle(player, tmp_path):
    open_saga(player, tmp_path)
    ready(player, Chart)
    match, stock = player.app.session.match, player.app.session.match.spec

    def landing(view, dice):
        yield
        return Land(next(iter(view.progress.script.battles)))

    advising(player.scene, landing)
    assert ask(player).startswith("Land the party")
    match.spec = stock
    land(player)
    player.press("onward")
    ready(player, FieldDeployment)
    player.press("proceed")
    ready(player, FieldBattle)
    follow(player, "return")
