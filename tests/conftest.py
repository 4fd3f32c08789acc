import ctypes
import gc
import os
import platform
from gettext import NullTranslations
from itertools import count

import pytest
from hypothesis import settings

from game.content.mods.choice import use_exactly
from game.ui.input import keys, labels, pad_buttons
from game.ui.input.key_layout import AMERICAN
from game.ui.theme import name_sides
from game.words import speak
from tests.kept import keep_what_never_changes

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("quick", max_examples=25, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_numbers = count()


def pytest_sessionstart():
    if platform.libc_ver()[0] == "glibc":  # or each large picture is asked of the system, page by page
        for setting in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(setting, 256 * 1024 * 1024)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Or the collector would search every test and module again and again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()


@pytest.fixture(autouse=True, scope="session")
def kept():
    with pytest.MonkeyPatch.context() as patch:
        keep_what_never_changes(patch)
        yield


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart from the tests' other folders, which are listed for each new one, and for each map in one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """No test touches the player's own saves, or inherits another's mods."""
    folder = homes / f"home{next(_numbers)}"
    folder.mkdir()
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
