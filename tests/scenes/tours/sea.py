from game.content.folders import home
from game.match.replay import Replay
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.sea.debrief import Debrief
from game.scenes.sea.orders.intent import Storm
from tests.scenes import port_tour
from tests.scenes.sailor import Sailor
from tests.scenes.test_chart import EASY, FAR_RIVAL
from tests.scenes.test_knockout import AIS, APART, concede
from tests.scenes.test_turn_report import trading_game
from tests.scenes.test_war import FOE, GUN, hover, war
from tests.sea.charts import Game
from tests.sea.contests import eventful_sound
from tests.sea.test_duel_memory import with_habits

NAMES = {"Enter", "Esc", "Tab"}


def stops(player):
    player.__class__ = Sailor
    yield from _siege(player)
    yield from _assault(player)
    yield from _contest(player)
    yield from _duel(player)
    yield from _housekeeping(player)
    yield from _crowd(player)
    concede(player.embark(Game(APART), AIS))
    yield
    player.app.back_to_title()
    yield from port_tour.stops(player)


def _siege(player):
    player.press("sea")
    yield
    player.key("f1")
    yield
    player.press("Towns and war")
    yield
    player.press("Ports and lanes")
    yield
    player.key("escape")
    player.press("map siege", "sail")
    player.until_orders()
    yield
    troops = {troop.kind: troop for troop in player.scene.view.army}
    player.press(f"troop {troops['engineer'].id}", "works")
    yield
    player.key("escape")
    player.press(f"troop {troops['mortar'].id}", "bombard")
    player.key("q")
    yield
    player.key("return")
    player.until_orders()
    player.key("e")
    yield
    player.key("escape")


def _assault(player):
    player.embark(war(("musketeers", 1, (4, 1)), ("militia", 1, GUN), ("grenadiers", 2, FOE)), EASY)
    assert isinstance(hover(player, FOE), Storm)
    yield
    player.click_cell(FOE)
    player.until_orders()
    player.key("l")
    yield


def _contest(player):
    player.embark(game := eventful_sound(), EASY)
    hover(player, game.town("i").cell)
    yield
    player.press("free ports")
    yield
    player.press("leave")
    player.scene.controller.open_subscreen(game.town("i"))
    yield
    player.press("leave")


def _duel(player):
    player.embark(with_habits(Game(FAR_RIVAL.format("f...c....e##"))), EASY)
    hover(player, (9, 1))
    yield
    player.key("q", "return")
    yield
    player.press("compare")
    yield
    player.press("take", "attack")
    player.fight()
    yield
    player.key("e")
    player.until_orders()
    player.press("reports")
    yield
    player.press("close", "menu", "Concede", "Concede")
    player.until_in(Debrief)
    yield
    player.press("page accounts")
    yield
    player.app.saver.finish()
    player.app.push(ReplayViewer(player.app, Replay(next((home() / "replays").iterdir()))))
    player.wait()
    yield


def _housekeeping(player):
    player.app.back_to_title()
    game = trading_game()
    player.embark(game, EASY)
    player.key("m")
    yield
    player.press("routes")
    yield
    player.press(next(name for name in player.controls if name.startswith("ply ")), "prices")
    yield
    player.press("leave", f"troop {game.world.army(1)[0].id}", "upgrade")
    yield
    player.press("close", "disband")
    yield
    player.key("escape")
    player.end_turn()
    player.until_orders()
    assert player.scene.report.is_open
    yield


def _crowd(player):
    """More units than fit the roster, the panel of their cell, or the sidebar."""
    player.app.back_to_title()
    player.embark(war(*(("sloop", 1, (x, 0)) for x in range(8)), *[("militia", 1, GUN)] * 16), EASY)
    player.press(f"troop {player.scene.view.army[0].id}")
    hover(player, GUN)
    yield
