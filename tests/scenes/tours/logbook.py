import shutil

from game.content.folders import home
from game.content.games import load_game
from game.match.campaign import new_campaign
from game.scenes.session import begin
from tests.scenes.pond import cast_off, finished_story, open_setup, win, write_pond
from tools.samples import SAMPLES


def stops(player):
    begin(player.app, new_campaign(load_game(write_pond()), {2: "normal"}, 1))
    cast_off(player)
    player.key("escape")
    player.press("Leave to the title")
    (home() / "logbook").mkdir()
    shutil.copy(SAMPLES / "logbook-1.json", home() / "logbook")
    (home() / "logbook" / "torn.json").write_text("{")
    open_setup(player)
    yield
    player.press("begin")
    yield
    player.press("Back", "next voyage")
    yield
    player.press("logbook feats")
    yield
    player.press("tab voyages")
    yield
    player.press("entry 0")
    yield
    player.key("escape", "escape", "escape")
    player.press("continue")
    player.wait()
    win(player)
    player.app.notices.clear()
    yield
    begin(player.app, finished_story())
    player.wait()
    yield
