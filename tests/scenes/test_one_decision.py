"""Presses come here as fast as a hand makes them, with none of the driver's pauses."""

import pygame
import pytest

from game.rules.duel.commands import PlayCard
from game.rules.ground.commands import EndTurn, Move
from game.scenes.campaign.briefing import Briefing
from game.scenes.campaign.debrief import Debrief as StoryDebrief
from game.scenes.dialog import Dialog
from game.scenes.ground.debrief import Debrief
from game.scenes.hand_over import HandOver
from game.scenes.menus.title import Title
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.realm.town import TownScreen
from tests.scenes import test_duel, test_fleet
from tests.scenes.campaigner import land, leave_to_the_ai, open_saga
from tests.scenes.ground import at, fight
from tests.scenes.port_calls import Call, opening
from tests.scenes.sailor import Sailor
from tests.scenes.test_chart import alone
from tests.scenes.test_realm import HOME, Audience, realm
from tests.sea.charts import Game

FIELD = "A . . . . . . . . X"
TICK = 0.05


def idle(player, seconds):
    for _ in range(round(seconds / TICK)):
        player.app.frame(TICK)


def tap(player, what, times=1, gap=0.15):
    """A key by its name, or the left button on a pixel."""
    for _ in range(times):
        if isinstance(what, str):
            kinds, details = (pygame.KEYDOWN, pygame.KEYUP), {"key": pygame.key.key_code(what), "mod": 0}
        else:
            player.post(pygame.MOUSEMOTION, pos=what, rel=(0, 0), buttons=(0, 0, 0))
            kinds, details = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP), {"pos": what, "button": 1}
        for kind in kinds:
            player.post(kind, **details)
        idle(player, gap)


def double(player, what):
    """A key, a pixel, or a control by its name."""
    player.look()
    tap(player, player.pixel_of(what) if what in player.controls else what, 2)


def given(player, side=1):
    return [step.command for step in player.app.session.match.steps if step.side == side]


@pytest.fixture
def sailor():
    sailor = Sailor()
    yield sailor
    sailor.app.saver.finish()


@pytest.mark.parametrize("how", ["proceed", "e"])
def test_a_double_press_ends_one_turn_on_the_chart_and_a_later_press_the_next(sailor, how):
    sailor.app.prefer(pace="instant")
    sailor.embark(Game("1........S"), {2: "easy"}).end_turn()
    sailor.until_orders()
    what, before = sailor.pixel_of(how) if how == "proceed" else how, len(given(sailor))
    sailor.look()
    tap(sailor, what, 2, 0.3)
    assert len(given(sailor)) == before + 1
    sailor.until_orders()
    idle(sailor, 0.3)
    tap(sailor, what)
    assert len(given(sailor)) == before + 2


def test_a_double_tap_does_not_answer_the_question_that_it_raises(player):
    fight(player, FIELD)
    double(player, "e")
    assert isinstance(player.scene, Dialog) and not given(player)
    idle(player, 0.2)
    tap(player, "e")
    assert given(player) == [EndTurn()]


def test_a_double_click_on_an_answer_gives_no_order_to_the_cell_beneath_it(player):
    scene = fight(player, FIELD)
    player.key("e")
    pixel = player.pixel_of("Go back")
    scene.board.pick = lambda *_, **__: (1, 0)  # wherever the camera has come to
    double(player, pixel)
    assert player.scene is scene and not given(player)
    player.look()
    tap(player, pixel)
    assert given(player) == [Move(0, (1, 0))]


def test_a_double_click_on_the_map_is_one_click_though_the_camera_moves(player):
    scene = fight(player, "A B . . . . . . . X")
    pixel, select = at(player, (1, 0)), scene.select

    def select_and_pan(unit):
        select(unit)
        at(player, (2, 0))

    scene.select = select_and_pan
    double(player, pixel)
    assert scene.selected == 1 and scene.cursor.cell == (2, 0) and not given(player)


@pytest.mark.parametrize("key", ["e", "g", "return"])
def test_the_key_that_skips_a_walk_gives_no_order_however_often_it_is_drummed(player, key):
    player.app.prefer(pace="slow")
    scene = fight(player, FIELD)
    player.click(at(player, (3, 0)))
    player.point(at(player, (4, 0)))
    assert scene.timeline.busy
    tap(player, key, 6)
    assert player.scene is scene and scene.awaits_orders and given(player) == [Move(0, (3, 0))]


def test_the_end_turn_key_only_skips_a_voyage(sailor):
    alone(sailor, "f...........").click_cell((4, 1))
    assert sailor.scene.timeline.busy
    sailor.key("e")
    assert isinstance(sailor.scene, ChartScene) and sailor.scene.awaits_orders and len(given(sailor)) == 1


@pytest.mark.parametrize("how", ["click", "key", "held"])
def test_a_skip_that_comes_just_too_late_gives_no_order(player, how):
    scene = fight(player, FIELD)
    player.click(at(player, (3, 0)))
    player.look()
    if how == "held":
        player.post(pygame.MOUSEBUTTONDOWN, pos=(640, 360), button=1)
    player.until(lambda: scene.awaits_orders)
    pixel = at(player, (4, 0))
    if how == "held":
        idle(player, 0.5)
        player.post(pygame.MOUSEBUTTONUP, pos=at(player, (4, 0)), button=1)
        player.wait()
    else:
        player.point(pixel)
        tap(player, pixel if how == "click" else "return")
    assert len(given(player)) == 1
    idle(player, 0.2)
    tap(player, at(player, (4, 0)))
    assert len(given(player)) == 2


def test_a_double_tap_spends_one_turn_in_orbit(player):
    player.app.prefer(pace="instant")
    test_fleet.buy(player, "+1 marlin")
    player.press("deploy")
    test_fleet.engage(player)
    before = len(given(player))
    player.look()
    player.post(pygame.KEYDOWN, key=pygame.K_e, mod=0)
    player.post(pygame.KEYUP, key=pygame.K_e, mod=0)
    player.app.frame(0.001)
    while not player.scene.awaits_orders:  # as on a machine whose AI takes no time
        player.app.frame(0.001)
    tap(player, "e")
    assert len(given(player)) == before + 1


def test_drumming_plays_one_card_and_leaves_the_report_up(player):
    player.app.prefer(pace="instant")
    test_duel.to_the_table(player, "easy")
    test_duel.until_asked(player)
    player.look()
    tap(player, "1", gap=0.1)
    tap(player, "return", 4, gap=0.1)
    assert [type(command) for command in given(player)[1:]] == [PlayCard]
    scene = player.scene
    while test_duel.until_asked(player) or test_duel.cards(player):
        player.press(test_duel.cards(player)[0])
    tap(player, "e")
    assert player.scene is scene and scene.table.reporting


@pytest.mark.parametrize("key", ["return", "escape", "e"])
def test_a_key_as_the_debrief_opens_does_not_dismiss_it(player, key):
    fight(player, FIELD)
    player.press("menu", "Concede", "Concede")
    player.until_in(Debrief)
    idle(player, 0.2)
    tap(player, key)
    assert isinstance(player.scene, Debrief)
    idle(player, 0.2)
    tap(player, key)
    assert not isinstance(player.scene, Debrief)


def test_a_key_as_the_cover_goes_up_does_not_lift_it(sailor):
    sailor.embark(Game("1.s...S.2")).take_over()
    sailor.end_turn()
    sailor.until_in(HandOver)
    tap(sailor, "space", 5)
    assert isinstance(sailor.scene, HandOver)
    idle(sailor, 0.2)
    tap(sailor, "space")
    assert not isinstance(sailor.scene, HandOver)


def test_auto_resolve_asks_first_and_its_result_stays_up(player, tmp_path):
    open_saga(player, tmp_path)
    land(player)
    before = given(player)
    double(player, "auto")
    assert isinstance(player.scene, Dialog)
    player.key("return")
    assert isinstance(player.scene, Briefing) and given(player) == before
    leave_to_the_ai(player)
    tap(player, "e")
    assert isinstance(player.scene, StoryDebrief)


def test_a_double_click_takes_one_thing_from_a_list_that_closes_up(player):
    audience = Audience(player, by_keys=False)
    audience.open(realm(), TownScreen, HOME)
    make = next(name for name, one in player.controls.items() if name.startswith("make ") and not one.why_not)
    player.press(make, make, make)
    double(player, "remove 1")
    assert len(audience.town.queue) == 2


def test_quick_repeats_buy_five_and_undo_five(player):
    call = Call(player, by_keys=False)
    call.at(opening())
    tap(player, player.pixel_of("buy 1 fish"), 3, TICK)
    tap(player, "return", 2, TICK)
    assert call.ship.cargo == {"fish": 5}
    tap(player, "z", 5, TICK)
    assert not call.ship.cargo


def test_quick_repeats_buy_ships(player):
    test_fleet.buy(player)
    tap(player, player.pixel_of("+1 tern"), 5, TICK)
    assert player.scene.view.battle.basket == {"tern": 5}


def test_quick_repeats_step_a_number_and_back_out_of_menus(player):
    player.press("settings")
    tap(player, player.pixel_of("music less"), 5, TICK)
    assert player.app.settings.music == 10
    player.press("keys")
    tap(player, "escape", 2, TICK)
    assert isinstance(player.scene, Title)
