import re
from pathlib import Path

from tests.scenes.proofreader import Proofreader

PAGE = Path(__file__).parents[2] / "docs" / "development" / "contributing.md"


def test_the_contributors_screen_works_as_it_is_printed(player):
    section, names = PAGE.read_text("utf-8").partition("## A new screen")[2], {}
    exec(re.search(r"```python\n(.*?)```", section, re.DOTALL)[1], names)
    title, reader = player.scene, Proofreader(player.app)
    player.app.push(names["Heroes"](player.app))
    player.wait()
    player.press("more heroes", "breaker")
    reader.read_at_every_size()
    assert "Breaker" in reader.english and "Knight" not in reader.english
    assert not reader.faults
    player.key("escape")
    assert player.scene is title
