from unittest.mock import patch

from msgspec.structs import replace

from game.content.folders import home
from game.match.fleet import SPEC
from game.match.match import Match
from game.match.replay import Replay
from game.rules.fleet.battle import Call
from game.rules.fleet.scenario import Storm
from game.scenes.fleet import setup
from game.scenes.fleet.debrief import Debrief
from game.scenes.fleet.how_to_play import PAGES
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.session import begin
from tests.fleet.arena import convoy, relay, station
from tests.scenes.fleet import advance, buy, close_in, engage, own, to_orders
from tests.scenes.test_fleet_board import CROWD, melee_state

NAMES = {"Wolves", "Enter"}


def stops(player):
    with patch.object(setup, "new_seed", lambda: 5):
        yield from _shipyard(player)
        yield from _battle(player)
        yield from _hangars(player)
        yield from _crowd(player)
        yield from _landmarks(player)
        yield from _shared_screen(player)


def _shipyard(player):
    player.press("fleet", "easy")
    yield
    player.press("shipyard")
    yield
    player.press("commander")
    yield
    player.press("appoint raider")
    for _ in range(2):
        player.press("Save as a preset")
        player.type("Wolves")
        player.key("return")
    yield
    player.press("Cancel", "Load a preset")
    yield
    player.press("close", "deploy")
    yield


def _battle(player):
    engage(player)
    scene = player.scene
    player.key("down")
    yield
    for page in ("j", "c"):
        player.key(page)
        yield
        player.key("escape")
    player.key("f1")
    for page in PAGES:
        player.press(page)
        yield
    player.key("escape")
    close_in(player)
    player.key("q")
    yield
    if not scene.selection.single:
        player.press(f"unit {scene.selection.units[0].id}")
    player.press("weapon 1")
    yield
    player.key(*["escape"] * (1 + scene.selection.picked))
    while scene.view.battle.round < 3:
        advance(player)
        to_orders(player)
    close_in(player)
    player.key("q")
    yield
    player.key("e")
    player.wait(4)
    yield
    to_orders(player)
    player.key("l")
    yield
    player.press("close", "end round")
    yield
    player.press("Go back", "menu", "Concede", "Concede")
    player.until_in(Debrief)
    yield
    player.app.saver.finish()
    player.app.push(ReplayViewer(player.app, Replay(next((home() / "replays").iterdir()))))
    player.key("down")
    yield
    player.app.back_to_title()
    player.wait()


def _hangars(player):
    buy(player, "+1 safe_harbour", "+12 tern", "+12 tern", "+12 skua", "deploy")
    for squadron in own(player, "tern"):
        player.press(f"unit {squadron.id}")
        yield
        player.key("h", "return")
    engage(player)
    player.press("hangar", *(f"craft {squadron.id}" for squadron in own(player, "tern")))
    yield
    player.press("merge")
    yield


def _crowd(player):
    """The lists in columns, and a long forecast."""
    player.app.back_to_title()
    begin(player.app, Match(SPEC, melee_state(CROWD), {2: "easy"}, 1))
    to_orders(player)
    yield
    player.key("q")
    yield
    player.press("unit 1")
    yield
    player.press("hangar")
    yield


def _landmarks(player):
    """Every tag at once, and a move that has much to be said about it."""
    player.app.back_to_title()
    state = melee_state({1: ("long_patience", "marlin", "tern", "tern"), 2: ("pyre", "flail")})
    battle = state.battle
    battle.goals = (station("C3"), relay("B2", 2), convoy("E2", 1, "E3", "F4"), station("A5"))
    battle.scenario = replace(battle.scenario, goals=battle.goals, storms=(Storm(((1, 1),), (0, 1)),))
    battle.calls, battle.units[2].formed = (Call(2, (0, 5), None),), 12
    begin(player.app, Match(SPEC, state, {2: "easy"}, 1))
    to_orders(player)
    player.key("c", "1")
    to_orders(player)
    player.key("up", "left")
    yield


def _shared_screen(player):
    player.app.back_to_title()
    player.wait()
    player.press("fleet", "hotseat", "quick")
    yield
    player.press("secrets")
    yield
    player.press("show")
    yield
