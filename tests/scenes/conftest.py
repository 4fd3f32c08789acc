from contextlib import nullcontext
from functools import cache
from itertools import count
from unittest.mock import Mock

import pytest

from game.content.folders import MAPS
from game.content.mods.stack import in_use
from game.content.theatres import load_map
from game.render import memory, tiles
from tests.scenes.driver import Player
from tests.scenes.proofreader import Proofreader


@pytest.fixture(autouse=True)
def same_every_run(monkeypatch):
    """Every game gets one seed, an AI's share of a frame is a count of steps, and files are waited for."""
    monkeypatch.setattr("secrets.randbits", lambda bits: 4)
    monkeypatch.setattr("game.scenes.game_scene.perf_counter", count(step=0.0002).__next__)
    monkeypatch.setattr("game.scenes.saves.waiting.PATIENCE_SECONDS", None)


@pytest.fixture(autouse=True)
def loads_take_no_time(monkeypatch):
    """They run on the test's thread: no frame is shown meanwhile, and so no press is dropped."""
    monkeypatch.setattr("game.scenes.window.loader.Loader._run", lambda loader, job, *_: job())
    monkeypatch.setattr("game.scenes.app.working_ahead", nullcontext)  # few tests stay for all of the water


@pytest.fixture(autouse=True)
def no_collections(monkeypatch):
    """A full one at each change of screen would search all that pytest holds, to free what is soon used."""
    monkeypatch.setattr("game.render.memory.ctypes", Mock())
    monkeypatch.setattr("game.render.memory.gc", Mock(get_threshold=tuple))


@pytest.fixture
def player():
    player = Player()
    yield player
    player.app.saver.finish()


@pytest.fixture(autouse=True)
def sheets_are_kept(monkeypatch):
    """Or every test on a shipped map would read the same tilesets again."""
    others = [clear for clear in memory._per_screen if clear != tiles._load.cache_clear]
    monkeypatch.setattr(memory, "_per_screen", others)


stock_map = cache(load_map)


@pytest.fixture(autouse=True)
def stock_maps_are_kept(monkeypatch):
    """Or every setup screen would read them all again."""

    def load(path, theatre):
        return (stock_map if path.is_relative_to(MAPS) and not in_use() else load_map)(path, theatre)

    monkeypatch.setattr("game.scenes.map_pages.load_map", load)


@pytest.fixture
def on_screen(player):
    def words():
        reader = Proofreader(player.app)
        reader.read()
        return " ".join(mark.words for marks in reader._marks.values() for mark in marks)

    return words
