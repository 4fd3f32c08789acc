import pytest

from tests.scenes.driver import Player


@pytest.fixture
def player():
    player = Player()
    yield player
    player.app.scribe.finish()
