import shutil
from pathlib import Path

from game.content.folders import home
from game.faults import Fault
from game.match import files
from game.scenes.hand_over import Cover, LookAway, Recap
from game.scenes.log import Lines, LogPage
from game.scenes.saves.unsaved import Unsaved
from game.scenes.saves.waiting import Waiting
from game.words import tr

SAMPLES = Path(__file__).parents[2] / "samples"


def stops(player):
    yield
    yield from _settings(player)
    yield from _saves(player)
    yield from _mods(player)
    yield from _match_options(player)
    yield from _menus(player)


def _settings(player):
    player.press("settings")
    yield
    player.press("keys", "undo")
    yield
    player.key("g")
    yield
    player.press("stock keys", "close", "buttons")
    yield
    player.press("close", "restore")
    yield
    player.key("escape", "escape")


def _saves(player):
    player.press("load")
    yield
    player.press("back", "replays")
    yield
    player.press("back")
    (home() / "replays").mkdir()
    shutil.copy(SAMPLES / "ground-1.starreplay", home() / "replays")
    player.press("replays")
    player.until_read()
    yield
    player.press("delete 0")
    yield
    player.press("Keep it", "open 0")
    yield
    player.press("leave", "back")


def _mods(player):
    player.press("mods")
    yield
    player.press("switch")
    yield
    player.press("switch", "back")


def _match_options(player):
    player.press("sea", "map four-winds", "options", "goal less", "monsters less", "handicap_4 more")
    yield
    player.press("technologies", "tick drill")
    yield
    player.press("close", "starting_gold_2")
    player.wait()
    player.type("-1")
    yield
    player.press("cancel", "close")
    yield
    player.press("back")


def _menus(player):
    app = player.app
    player.press("ground", "hotseat", "options", "round_limit less", "handicap_1 more", "close")
    player.key("e")
    session = app.session
    app.perform("more")
    yield
    app.pop()
    session.app.scene.open_menu()
    player.wait()
    yield
    player.press("Match options")
    yield
    player.press("close")
    session.app.scene.open_menu()
    player.wait()
    player.press("Save")
    yield
    player.press("accept")
    log = Lines()
    for _ in range(30):
        log.write([tr("A draw")], 0)
    for scene in (LogPage(app, log, tr("Log")), Recap(app, log.lines), session.hand_over(2)):
        app.push(scene)
        yield
    app.back_to_title()
    player.wait()
    yield
    player.press("load")
    player.until_read()
    yield
    player.press("saves 0")
    player.until_read()
    yield
    app.back_to_title()
    app.push(Waiting(app, lambda: False, print))
    yield
    app.push(
        Unsaved(app, files.document("save", session.match.record()), Fault("", tr("A draw")), print, print)
    )
    yield
    app.push(LookAway(app, 2, tr("Orange"), print, print))
    yield
    app.push(Cover(app, 2, tr("Orange"), tr("A draw"), print))
    yield
