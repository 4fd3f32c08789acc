"""Whatever a player presses, and whenever, the game carries on."""

import pytest

from game.scenes.theatres import TITLES
from tests.scenes.monkey import let_loose


@pytest.mark.parametrize("theatre", TITLES)
def test_random_input_from_the_title_screen_breaks_nothing(player, theatre):
    with let_loose(player, seed=1, theatre=theatre) as monkey:
        while monkey.inputs < 180:
            monkey.act()
    assert any(game.steps for game in monkey.games)
