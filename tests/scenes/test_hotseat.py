"""People at one screen: it is covered for a secret, and only then."""

import pytest
from msgspec.structs import replace

from game.content.games import load_game
from game.match.campaign import new_campaign
from game.match.duel import quick_duel
from game.match.fleet import SPEC
from game.match.match import Match
from game.render import sound
from game.rules.fleet.battle import Call
from game.rules.fleet.commands import Enter, Merge, Prefer
from game.scenes.campaign.battles import FieldBattle
from game.scenes.fleet.battle import BattleScene
from game.scenes.fleet.hangar import Hangar
from game.scenes.fleet.purchase import Purchase
from game.scenes.hand_over import HandOver, LookAway, Recap
from game.scenes.session import begin
from tests.campaign import saga
from tests.fleet.arena import COMMANDED, SURE, TORPEDO, Arena
from tests.scenes.campaigner import land, ready
from tests.scenes.driver import Player
from tests.scenes.fleet import advance, to_orders
from tests.scenes.sailor import Sailor
from tests.sea.charts import Game

OURS, THEIRS = "carrier B2, raider B2, x*3 B2", "cruiser B3, frigate F6"
CARRIER, RAIDER, SQUADRON, CRUISER = 1, 2, 3, 21
DATA = replace(SURE, commanders=COMMANDED.commanders)


def with_secrets():
    hidden = "x*12 in 1, x*12 in 1, y*12 in 1, y*12 in 1, frigate reserve, frigate reserve"
    arena = Arena(f"{OURS}, {hidden}", THEIRS, DATA, command_points=30)
    arena.give(Prefer((CARRIER, RAIDER), "salvos"), Merge((6, 7)), Enter(9, (5, 0)))
    return arena


def without_secrets():
    """That something has been called to F1 is no secret, but what it is, is one."""
    raider = SURE.models["raider"]
    plain = replace(raider, weapons=tuple(one for one in raider.weapons if not one.unlisted))
    data = replace(DATA, models=SURE.models | {"raider": plain})
    arena = Arena(f"{OURS}, corvette reserve", THEIRS, data, command_points=30)
    arena.give(Enter(4, (5, 0)))
    return arena


def sit_down(player, arena):
    player.app.prefer(pace="instant")
    begin(player.app, Match(SPEC, arena.state, {}, 1))
    player.wait()
    return player.scene


class Watcher(Player):
    """Keeps what an onlooker could take from each frame: the picture, and every control's words."""

    def __init__(self):
        self.seen = []
        super().__init__()

    def wait(self, frames=1):
        super().wait(frames)
        words = [(one.name, one.tip, one.why_not) for one in self.controls.values()]
        self.seen.append((hash(self.pixels()), words, list(self.app.notices)))


def watch(arena, play, *, strict=False):
    watcher = Watcher()
    watcher.app.prefer(strict_covers=strict)
    with sound.listening() as heard:
        watcher.seen.clear()
        sit_down(watcher, arena)
        play(watcher)
    watcher.app.saver.finish()
    return watcher.seen, heard


def end_the_turn(player):
    """Passes until it is the other side's."""
    side = player.app.session.side
    for _ in range(4):
        if player.app.session.side == side:
            player.key("0")
            player.wait()


def test_a_whole_turn_on_the_shared_screen_looks_and_sounds_the_same_whatever_is_hidden():
    def play(player):
        table = player.scene.table
        for unit in (CARRIER, RAIDER, CRUISER):
            player.point(table.berth(unit).center)
        player.press(f"unit {RAIDER}", f"unit {RAIDER}", "prefer", "close", "whole square")
        player.press(f"unit {SQUADRON}", "dock", "close", "whole square")
        player.key("h", "escape", "j", "escape", "c", "1")
        to_orders(player)
        player.point(table.square((5, 0)).center)
        player.click(table.square((5, 5)).center)
        player.key("e")
        to_orders(player)
        player.key("l", "escape")
        if player.scene.side == 1:
            end_the_turn(player)
        assert player.scene.side == 2

    (secret, heard), (plain, heard_too) = watch(with_secrets(), play), watch(without_secrets(), play)
    assert secret == plain and heard == heard_too
    assert heard and len({picture for picture, *_ in secret}) > 15


def test_nothing_done_in_private_is_left_on_the_shared_screen():
    def afterwards(*deeds):
        def play(player):
            player.press("hangar", "show", *deeds, "close")
            player.point((0, 0))
            player.seen.clear()
            player.wait()
            player.key("l")

        return watch(Arena(f"{OURS}, x*2 in 1, x*3 in 1", THEIRS), play)[0]

    assert afterwards("craft 4", "craft 5", "merge") == afterwards("craft 4", "craft 5", "craft 5")


def test_with_strict_covers_the_next_player_sees_the_same_whatever_is_hidden():
    def play(player):
        player.key("return", "0")
        player.until_in(HandOver)
        del player.seen[:-1]
        player.key("return", "escape")
        assert player.app.session.side == 2

    assert watch(with_secrets(), play, strict=True)[0] == watch(without_secrets(), play, strict=True)[0]


def test_the_private_view_is_asked_for_and_is_gone_before_the_other_player_acts(player):
    scene = sit_down(player, with_secrets())
    player.key("i")
    assert isinstance(player.scene, LookAway) and not scene.view.battle.reserve(1)
    player.key("return")
    player.press(f"unit {RAIDER}")
    assert scene.view.battle.reserve(1) and TORPEDO in {one.slot for one in scene.selection.fire.shots}
    for side in (2, 1):
        end_the_turn(player)
        assert player.scene is scene and scene.side == side and scene.view.public


def test_hangars_and_the_reserve_show_only_while_their_page_is_open(player):
    scene = sit_down(player, with_secrets())
    player.key("h", "return")
    assert isinstance(player.scene, Hangar)
    player.press("craft 4", "launch", "close")
    assert scene.view.public and scene.view.battle.unit(4).on_board
    player.press("reserve", "show", "enter A1")
    assert scene.view.public and scene.view.battle.calls[-1] == Call(1, (0, 0), None)
    to_orders(player)
    end_the_turn(player)
    player.press("reserve", "show", "Close")
    assert scene.side == 2 and scene.view.public


def test_whoever_has_nothing_to_hide_is_not_asked_again_and_speaks_for_nobody_else(player):
    scene = sit_down(player, with_secrets())
    player.press("secrets", "waive")
    for public in (True, False):
        end_the_turn(player)
        assert scene.view.public == public
    player.press("secrets")
    assert scene.view.public


@pytest.mark.parametrize("strict", [False, True])
def test_fleets_are_bought_behind_covers_and_fought_without_unless_they_are_strict(player, strict):
    player.app.prefer(strict_covers=strict, pace="instant")
    player.press("fleet", "hotseat", "shipyard")
    for side in (1, 2):
        assert isinstance(player.scene, HandOver)
        player.press("ready")
        assert isinstance(player.scene, Purchase) and player.scene.side == side
        player.press("deploy")
        assert {token.side for token in player.scene.table.tokens.values()} == {side}
        player.press("engage")
    player.press(*["ready"] * strict)
    advance(player)
    player.wait(2)
    end_the_turn(player)
    if strict:
        player.press("ready")
        assert isinstance(player.scene, Recap)
        player.key("return")
    assert isinstance(player.scene, BattleScene) and player.scene.side == 2
    assert player.scene.view.public != strict


@pytest.mark.parametrize(("ship", "waits"), [("frigate", False), ("carrier", True)])
def test_a_move_ends_the_turn_unless_there_is_a_hangar_to_launch_from(player, ship, waits):
    sit_down(player, Arena(f"{ship} A1, corvette F1", "cruiser F6"))
    advance(player)
    to_orders(player)
    assert player.scene.side == (1 if waits else 2)


@pytest.mark.parametrize("aboard", ["", ", x*12 in 1"])
def test_a_carrier_that_fires_ends_its_turn_whatever_it_carries(player, aboard):
    sit_down(player, Arena(f"carrier A1, corvette F1{aboard}", "battleship A1"))
    player.key("e")
    to_orders(player)
    assert player.scene.side == 2


def test_the_second_player_cannot_see_whom_the_first_has_appointed():
    def seen_after(commander):
        watcher = Watcher()
        watcher.press("fleet", "hotseat", "shipyard", "ready", "deploy", "commander", commander, "engage")
        chosen = watcher.app.session.match.view(1).battle.commanders[1]
        watcher.seen.clear()
        watcher.press("ready", "commander", "close", "deploy")
        watcher.app.saver.finish()
        return chosen, watcher.seen

    (one, seen), (other, seen_too) = seen_after("appoint raider"), seen_after("appoint warden")
    assert one != other and seen == seen_too


def test_the_key_that_brought_a_cover_up_passes_it_only_after_a_pause(player):
    player.app.prefer(strict_covers=True)
    sit_down(player, Arena("cruiser A1", "cruiser A2"))
    player.key("return", "q", "return")
    player.until_in(HandOver)
    player.look = lambda: player.wait(6)
    player.key("return", "return", "return")
    assert isinstance(player.scene, HandOver)
    player.wait(4)
    player.key("return")
    assert not isinstance(player.scene, HandOver)


def test_a_cover_on_the_chart_names_the_faction(monkeypatch):
    sailor, said = Sailor(), []
    game = Game("1.s...S.2")
    monkeypatch.setattr(sailor.app.canvas, "text", lambda words, *where, **how: said.append(words) or 0)
    sailor.embark(game)
    assert f"I am {sailor.app.session.match.view(1).world.factions[1].name}" in said
    sailor.app.saver.finish()


def test_cards_that_lie_face_up_need_no_cover(player):
    begin(player.app, quick_duel("isolde", "kraken", {}, 5))
    player.wait()
    player.press("fight")
    assert isinstance(player.scene, HandOver) and player.app.session.side == 1


def test_two_monsters_need_no_cover_and_their_only_three_cards_are_chosen_for_them(player):
    begin(player.app, quick_duel("siren", "kraken", {}, 5))
    player.wait()
    player.press("fight")
    assert player.scene.side == 1 and player.scene.chosen == [0, 1, 2]


def test_a_landing_is_fought_uncovered_and_covered_afterwards_even_for_whoever_played_last(player, tmp_path):
    chart = saga.write(tmp_path).with_name("chart.tmx")
    begin(player.app, new_campaign(load_game(chart, conquest=True), {}, 1))
    player.wait()
    player.press("ready")
    land(player)
    player.press("onward", "ready", "onward")
    sides = []
    while len(sides) < 3:
        player.until(
            lambda: isinstance(player.scene, HandOver) or getattr(player.scene, "awaits_orders", True)
        )
        assert not isinstance(player.scene, HandOver)
        if isinstance(player.scene, FieldBattle) and sides[-1:] != [player.scene.side]:
            sides.append(player.scene.side)
        else:
            player.key("e")
    if player.scene.side != 1:
        player.key("e", "e")
    ready(player, FieldBattle)
    assert player.scene.side == 1
    player.key("escape")
    player.press("Concede", "Concede")
    player.until_in(HandOver)
    assert player.app.session.side == 1
