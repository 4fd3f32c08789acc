"""Which menu offers a file, however it was written."""

import pytest

from game.content.folders import home
from game.content.offer import offered_campaigns, offered_maps
from tests.mods.making import mod


@pytest.mark.parametrize(
    "text",
    [
        '{"layers": [], "properties": [{"value": "sea", "type": "string", "name": "theatre"}]}',
        '<map><properties><property value="Sea" name="Theater"/></properties></map>',
        '<map class="sea"/>',
    ],
)
def test_a_map_is_offered_in_its_theatre(text):
    path = mod(home() / "maps", {"mine.tmx": text}) / "mine.tmx"
    assert path in offered_maps("sea") and path not in offered_maps("ground")


@pytest.mark.parametrize(
    "line", ["[chapters.one]", "  [ Chapters . one ]", "[chapters]", "chapters.one = {}"]
)
def test_a_story_is_known_by_its_chapters(line):
    folder = mod(home() / "maps", {"road.toml": f'title = ""\n{line}', "notes.toml": "# [chapters.one]"})
    assert [file.name for file in offered_campaigns() if file.parent == folder] == ["road.toml"]
