import pytest

from game.match.duel import quick_duel
from game.render.timeline import Timeline
from game.rules.core.contract import Outcome
from game.rules.duel.commands import ChooseHand, PlayCard, PlayEmpty
from game.rules.duel.play import play
from game.rules.duel.secrecy import view_of
from game.scenes.app import Scene
from game.scenes.duel import setup
from game.scenes.duel.choosing import Choosing
from game.scenes.duel.duel_scene import QuickDuelScene
from game.scenes.duel.how_to_play import HowToPlay
from game.scenes.duel.table import DuelTable
from game.scenes.hand_over import HandOver, Recap
from game.scenes.menus.title import Title
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.session import begin
from tests.duel.tables import duel_of, played, ship
from tests.scenes.driver import Player


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(setup, "new_seed", lambda: 5)


def cards(player):
    return [name for name in player.controls if name.startswith("card ")]


def until_asked(player):
    """Skips the animations, until there is a card to play, a report to read or a hand-over."""
    for _ in range(500):
        if cards(player) or "Rematch" in player.controls or not isinstance(player.scene, QuickDuelScene):
            return
        player.press("skip") if "skip" in player.controls else player.wait()
    raise AssertionError("the duel is stuck")


def to_the_table(player, *choices):
    player.press("duel", *choices, "begin")
    player.until(lambda: player.scene.awaits_orders)
    player.press("card 1", "card 2", "card 4", "fight")


def fight_it_out(player):
    while until_asked(player) or cards(player):
        player.press(cards(player)[0])


def test_a_duel_is_played_by_mouse_from_the_title_to_the_report(player):
    to_the_table(player, "sefa 1", "kraken 2", "easy")
    match = player.scene.match
    assert (match.info.title, match.seats[2]) == ("Sefa Okoro against Kraken", "easy")
    assert match.commands[1] == ChooseHand((0, 1, 3))
    fight_it_out(player)
    assert isinstance(match.pending(), Outcome)
    assert player.scene.table.view.duel == match.view(1).duel
    player.press("Leave")
    assert isinstance(player.scene, Title)


def test_a_duel_is_played_by_keys_alone(player):
    while getattr(player.scene.controls.attended, "name", "") != "duel":
        player.key("tab")
    player.key("return", "f1")
    assert isinstance(player.scene, HowToPlay)
    player.key("escape", "e")
    player.until(lambda: player.scene.awaits_orders)
    player.key("1", "2", "3", "4", "e")
    match = player.scene.match
    player.key("right", "right", "return")
    assert match.commands[1:3] == [ChooseHand((1, 2, 3)), PlayCard(1)]
    while "Rematch" not in player.controls:
        player.key(cards(player)[0][-1] if cards(player) else "return" if "skip" in player.controls else "x")
    assert not player.scene.table.auto.on
    player.key("e")
    assert isinstance(player.scene, Choosing)


def test_fight_is_grey_and_says_why_until_three_cards_are_chosen(player):
    player.press("duel", "begin", "card 1", "card 2", "card 3", "card 3", "fight")
    assert isinstance(player.scene, Choosing)
    assert player.controls["fight"].why_not == "Choose 3 cards."


def test_auto_attack_plays_on_through_the_next_duel_until_it_is_cancelled(player):
    to_the_table(player)
    player.press("auto attack")
    while "Rematch" not in player.controls:
        player.key("return" if "skip" in player.controls else "x")
    player.press("Rematch")
    player.until_in(QuickDuelScene)
    player.key("a")
    player.wait(40)
    assert len(player.scene.match.commands) == 2
    assert player.controls["card 1"].why_not == ""


def test_a_duel_is_loaded_in_the_middle_and_its_replay_can_be_watched(player):
    to_the_table(player)
    player.press("card 1")
    until_asked(player)
    saved = player.scene.view
    player.key("f5")
    fight_it_out(player)
    player.app.saver.finish()
    player.key("f9")
    assert player.scene.table.view.duel == saved.duel
    fight_it_out(player)
    ending = player.scene.view.duel
    player.press("Leave", "replays")
    player.key("return")
    player.until_in(ReplayViewer)
    player.key("v", "v", "v")
    player.until(lambda: player.scene.replay_view.table and player.scene.replay_view.table.reporting)
    assert player.scene.replay_view.table.view.duel == ending


def test_hotseat_hands_over_at_each_change_of_player_and_recaps_the_round(player):
    player.press("duel", "hotseat", "begin")
    hand_overs, recaps = [], 0
    while "Rematch" not in player.controls:
        if isinstance(player.scene, HandOver):
            hand_overs.append(player.scene.session.side)
            player.press("ready")
        elif isinstance(player.scene, Recap):
            recaps += 1
            player.press("close")
        elif isinstance(player.scene, Choosing):
            player.press("card 1", "card 2", "card 3", "fight")
        else:
            player.press(cards(player)[0])
            until_asked(player)
    assert hand_overs[:4] == [2, 1, 2, 1]
    assert recaps == 2


def test_nothing_on_screen_depends_on_the_other_players_hand_but_its_colours():
    def pictures(hidden_hand):
        player, match = Player(), quick_duel("isolde", "brannoch", {}, 5)
        match.give(ChooseHand(hidden_hand))
        begin(player.app, match)
        player.wait()
        seen = []
        for keys in (["return"], ["1", "2", "3", "e"], ["1"], ["return"]):
            player.key(*keys)
            seen.append(player.pixels())
        assert isinstance(player.scene, HandOver)
        player.app.saver.finish()
        return seen

    assert pictures((0, 1, 2)) == pictures((2, 3, 4))


class Host(Scene):
    """The least that a scene must do to open the table."""

    def __init__(self, app, duel, side):
        super().__init__(app)
        self.duel, self.given, self.timeline = duel, [], Timeline()
        self.table = DuelTable(view_of(duel, side), self.timeline, self.give)

    def give(self, command):
        self.given.append(command)
        self.duel, events = play(self.duel, command)
        self.table.play(events)

    def update(self, seconds):
        self.timeline.advance(seconds)
        self.table.update(seconds)

    def draw(self, canvas):
        self.table.draw(canvas, self.controls)


@pytest.mark.parametrize("size", [(1280, 720), (1500, 1100)])
def test_any_scene_can_open_the_table_and_a_worn_out_card_only_gives_up_its_round(size):
    player = Player(size)
    host = Host(
        player.app, played(duel_of(ship(0, "flame", face_up=True), ship(3, "tide 2 0", durability=3)), 0), 3
    )
    player.app.push(host)
    player.wait()
    player.press("card 1")
    assert host.given == [PlayEmpty(0)]
    player.until(lambda: host.table.reporting)
    assert host.table.view == view_of(host.duel, 3)


def test_the_order_and_a_lead_face_down_are_switched_on_and_the_bluff_is_answered(player):
    match = quick_duel("isolde", "brannoch", {}, 5)
    for command in (ChooseHand((0, 1, 2)), ChooseHand((0, 1, 2))):
        match.give(command)
    begin(player.app, match)
    for presses in (("order", "face down", "card 2"), ("card 3",)):
        while not cards(player):
            player.key("return")
        player.press(*presses)
        player.until_in(HandOver)
    assert match.commands[2:] == [PlayCard(1, order=True, face_down=True), PlayCard(2)]


def test_a_rematch_remembers_the_cards_that_were_played(player):
    to_the_table(player, "teodor 2")
    fight_it_out(player)
    first = player.scene.match.view(1)
    known = {card.kind for card in (*first.duel.defender.shown, *first.duel.defender.cards) if card}
    player.press("Rematch")
    player.until(lambda: player.scene.awaits_orders)
    player.wait()
    assert {card.kind for card in player.scene.view.scenario.defender.combatant.shown} == known
    assert len([name for name in player.controls if name.startswith("foe ")]) == len(known) > 3
