import gc
import os
from gettext import NullTranslations

import pytest
from hypothesis import settings

from game.content.mods.choice import use_exactly
from game.ui.input import keys, labels, pad_buttons
from game.ui.input.key_layout import AMERICAN
from game.ui.theme import name_sides
from game.words import speak

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("quick", max_examples=25, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


def pytest_collection_finish():
    """Or the collector would search every test and module again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the player's own saves, or inherits another's mods."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("STARKEEL_HOME", str(folder))
    yield folder
    speak(NullTranslations())
    name_sides({})
    keys.bindings.rebind({})
    keys.bindings.use_layout(AMERICAN)
    pad_buttons.bindings.rebind({})
    labels.in_use.pad = False
    use_exactly(())
    name_sides({})
