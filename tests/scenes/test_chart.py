import re
from pathlib import Path

import pytest

from game.content.theatres import load_map, shipped_maps
from game.match.replay import Replay
from game.rules.core.refusal import refusal
from game.rules.sea import legality
from game.rules.sea.commands import Arm, Attack, Concede
from game.rules.sea.sailing.ship import Stowed
from game.scenes.dialog import Dialog
from game.scenes.duel.report import ReportPopup
from game.scenes.log import LogPage
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.sea import wording
from game.scenes.sea.chart_scene import ChartScene
from game.scenes.sea.debrief import Debrief
from game.scenes.sea.duel_scene import DuelScene
from game.scenes.sea.port.harbour import Harbour
from tests.scenes.sailor import Sailor
from tests.sea.charts import Game
from tests.sea.test_duel_memory import with_habits

EASY = {2: "easy"}
FAR_RIVAL = """
    ############
    {}
    ############
    ############
    ############
    ############
    S.##########
"""


@pytest.fixture
def sailor():
    sailor = Sailor()
    yield sailor
    sailor.app.saver.finish()


def alone(sailor, *rows, **settings):
    """The rival's ship is walled in."""
    return sailor.embark(Game(FAR_RIVAL.format(" ".join(rows)), **settings), EASY)


def words(lines):
    return ["".join(run if isinstance(run, str) else run[0] for run in line) for line in lines]


def test_every_refusal_of_the_rules_has_words():
    source = "".join(path.read_text() for path in Path(legality.__file__).parent.rglob("*.py"))
    calls = re.findall(r'refusal\(\s*"(\w+)"(?: if \w+ else "(\w+)")?([^\n]*)', source)
    assert len(calls) > 40
    for code, other, rest in calls:
        details = dict.fromkeys(re.findall(r"(\w+)=", rest), 2)
        assert all(wording.refused(refusal(each, **details)).endswith(".") for each in (code, other) if each)


def test_a_player_sails_trades_attacks_and_duels_with_the_mouse(sailor):
    alone(sailor, "e.f.......##", "i.....c...##")
    purse = sailor.scene.view.faction.gold
    sailor.click_cell((0, 1))
    sailor.until_in(Harbour)
    sailor.wait()
    sailor.press("buy 1 spice", "leave")
    assert (sailor.ship.cell, sailor.ship.cargo) == ((0, 1), {"spice": 1})
    assert sailor.scene.view.faction.gold < purse

    sailor.press("proceed")
    sailor.until_orders()
    sailor.click_cell((0, 2))
    sailor.until_in(Harbour)
    sailor.wait()
    sailor.press("sell 1 spice", "leave")
    assert sailor.ship.cargo == {}
    assert any("sells 1 Spice in i" in line for line in words(sailor.scene.log.lines))

    sailor.press("proceed")
    sailor.until_orders()
    sailor.click_cell((3, 1))
    sailor.until_orders()
    sailor.press("proceed")
    sailor.until_orders()
    sailor.click_cell(sailor.world.fleet(0)[0].cell)
    sailor.press("attack")
    sailor.fight()
    fought = sailor.scene.table.view.duel
    sailor.press("Continue")
    sailor.until_orders()
    assert sailor.ship.attacked
    sailor.press("reports", "report 0")
    assert isinstance(sailor.scene, ReportPopup)
    assert [report.duel.rounds for report in sailor.match.view(1).faction.reports] == [fought.rounds]


def test_the_keys_alone_sail_and_attack_and_the_ship_goes_where_the_panel_said(sailor):
    alone(sailor, "s.........##", "...c......##")
    sailor.key("right", "return")
    sailor.until_orders()
    assert sailor.ship.cell == (1, 1)
    sailor.key("q", "return")
    promised = sailor.scene.selection.intent(None).prospect.approach
    assert (promised.cell, len(promised.path)) == ((2, 2), 2)
    sailor.key("return")
    sailor.until_in(DuelScene)
    assert sailor.world.fleet(1)[0].cell == (2, 2)


def test_an_attack_that_is_not_possible_has_a_grey_button_that_says_why(sailor):
    game = Game(FAR_RIVAL.format("s.c+......##"), safe=((2, 1),))
    sailor.embark(game, EASY).click_cell((2, 1))
    assert sailor.controls["attack"].why_not == wording.REFUSALS["target_in_safe_water"]
    sailor.press("attack")
    sailor.key("return")
    assert sailor.match.commands == []
    sailor.key("escape")
    assert "attack" not in sailor.controls and isinstance(sailor.scene, ChartScene)


def test_a_ship_sent_into_the_clouds_sails_on_by_itself(sailor):
    alone(sailor, "s...........", foggy=True)
    sailor.wait(3)
    sailor.point(sailor.scene.board.pixel_of((11, 1)))
    turns = sailor.scene.selection.intent(sailor.scene.cursor.cell).course.turns
    sailor.click_cell((11, 1))
    for _ in range(turns - 1):
        sailor.until_orders()
        assert sailor.ship.cell != (11, 1)
        sailor.press("proceed")
    sailor.until_orders()
    assert turns > 1 and sailor.ship.cell == (11, 1)


def test_a_trade_route_is_laid_port_by_port(sailor):
    alone(sailor, "e.s...i#####")
    sailor.press("route")
    sailor.click_cell((3, 1))
    sailor.click_cell((0, 1))
    assert sailor.controls["sail this route"].why_not == wording.REFUSALS["route_too_short"]
    sailor.click_cell((6, 1))
    sailor.press("sail this route")
    sailor.until_orders()
    assert sailor.ship.cargo["spice"] > 0 and sailor.ship.orders.cell == (6, 1)


def test_tab_goes_round_the_ships_that_can_still_sail(sailor):
    alone(sailor, "s.s.s.....##")
    sailor.key("4")
    seen = []
    for _ in range(3):
        sailor.key("tab")
        seen.append(sailor.ship.cell)
    assert seen == [(2, 1), (4, 1), (2, 1)]


def test_ending_a_turn_asks_only_while_a_ship_is_unused(sailor):
    alone(sailor, "s.........##")
    sailor.key("e")
    assert isinstance(sailor.scene, Dialog)
    sailor.press("Give orders")
    sailor.key("4")
    sailor.until_orders()
    sailor.key("e")
    sailor.until_orders()
    assert sailor.world.round == 2
    sailor.key("l")
    assert isinstance(sailor.scene, LogPage)


def test_undo_puts_the_ship_back_on_the_screen_too(sailor):
    sailor.embark(Game("##### 1.f#S"), EASY).click_cell((1, 1))
    sailor.until_orders()
    assert sailor.ship.cell == (1, 1)
    sailor.key("z")
    board = sailor.scene.board
    assert board.sprites[sailor.ship.id].spot == board.renderer.spot(2, 1)


def test_auto_attack_stays_on_for_the_next_duel(sailor):
    alone(sailor, "fc........##", "fc........##")
    for row in (1, 2):
        sailor.click_cell((0, row))
        sailor.click_cell((1, row))
        sailor.press("attack")
        sailor.until_card_or_report()
        if row == 1:
            sailor.press("auto attack")
        while not sailor.scene.table.reporting:
            sailor.click((4, 4))
        sailor.press("Continue")
        sailor.until_orders()
    assert len(sailor.scene.view.faction.reports) == 2


def test_a_monster_attacks_in_its_own_turn_and_the_game_waits_for_the_report_to_be_read(sailor):
    alone(sailor, "f.C.......##")
    sailor.end_turn()
    sailor.fight()
    steps = len(sailor.match.steps)
    sailor.wait(5)
    assert isinstance(sailor.scene, DuelScene) and len(sailor.match.steps) == steps
    sailor.key("e")
    sailor.until_orders()
    assert sailor.world.round == 2


def test_a_game_saved_in_a_duel_opens_in_it_without_its_map(sailor):
    alone(sailor, "fc........##")
    sailor.key("q", "return", "return")
    sailor.until_card_or_report()
    sailor.play_a_card()
    sailor.until_card_or_report()
    saved = sailor.scene.table.view
    sailor.key("f5")
    sailor.app.saver.finish()
    sailor.fight()
    sailor.key("f9")
    assert sailor.until_card_or_report()
    assert sailor.scene.table.view == saved and len(saved.duel.rounds) == 1


def test_a_finished_game_is_debriefed_and_can_be_watched_again(sailor, home):
    alone(sailor, "f...c.....##")
    sailor.key("q", "return", "return")
    sailor.fight()
    sailor.key("e")
    sailor.until_orders()
    sailor.press("menu", "Concede", "Concede")
    sailor.until_in(Debrief)
    assert sailor.match.commands[-1] == Concede()

    sailor.app.saver.finish()
    viewer = ReplayViewer(sailor.app, Replay(next((home / "replays").iterdir())))
    viewer.speed = 8
    sailor.app.push(viewer)
    sailor.until(lambda: viewer.replay_view.table)
    sailor.until(lambda: not viewer.playing and not viewer.replay_view.timeline.busy)
    assert viewer.replay_view.table is None and viewer.replay_view.board.view.fleet == []
    sailor.key("up")
    assert len(viewer.replay_view.board.view.fleet) == 1


def test_the_shipped_charts_have_every_goal_and_number_of_factions():
    scenarios = [load_map(path).scenario for path in shipped_maps("sea")]
    assert {scenario.objective for scenario in scenarios} == {"capitals", "gold", "slay", "points"}
    assert {scenario.factions for scenario in scenarios} == {2, 3, 4}


def test_cards_are_chosen_against_a_monster_and_the_duel_is_then_settled_from_its_panel(sailor):
    game = with_habits(Game(FAR_RIVAL.format("sc........##")))
    ship, crab = game.first(), game.first(0)
    ship.cards, crab.cards = (*[Stowed("gust", 1)] * 3, *[Stowed("blaze", 1)] * 2), (Stowed("spark", 1),) * 3
    sailor.embark(game, EASY).click_cell(crab.cell)
    assert sailor.controls["settle"].why_not
    sailor.press("compare", "card 4", "card 5", "take")
    sailor.until_orders()
    sailor.wait()
    sailor.press("settle")
    sailor.until_in(ReportPopup)
    assert sailor.match.commands == [Arm(ship.id, (2, 3, 4)), Attack(ship.id, crab.id, at_once=True)]
