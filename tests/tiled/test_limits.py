import json

import pytest

from game.content.theatres import load_map
from game.tiled import limits, objects
from game.tiled.reader import read_map
from tests.tiled.drafting import element, refusal, sheet, write, write_map


@pytest.fixture
def few_parts(monkeypatch):
    monkeypatch.setattr(limits, "PARTS", 50)


def test_cells_written_as_elements_are_not_parts(tmp_path, few_parts):
    data = "<data>" + '\n <tile gid="2"/><tile/><tile gid="3" /><tile />' * 16 + "</data>"
    floor = element("layer", data, width=4, height=16)
    path = write_map(tmp_path, sheet(tmp_path, firstgid=1), floor, width=4, height=16)
    assert read_map(path).layers[0].rows == ((2, 0, 3, 0),) * 16


def test_a_file_of_too_many_parts_is_refused_unparsed(tmp_path, few_parts):
    for text in ("<map>" + "<a/>" * 50, '{"layers": [' + "{}," * 50):
        assert "parts; remove" in refusal(read_map, write(tmp_path / "map.tmx", text))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ({"layers": [{"type": "group", "layers": [{"type": "imagelayer"}] * 65}]}, "65 layers"),
        ({"layers": [{"type": "objectgroup", "objects": [{}] * 10_001}]}, "10,001 objects"),
        ({"layers": [], "tilesets": [{}] * 257}, "257 tilesets"),
    ],
)
def test_json_is_counted_before_it_is_rewritten(tmp_path, content, words):
    assert words in refusal(read_map, write(tmp_path / "map.tmj", json.dumps(content)))


@pytest.mark.parametrize("kind", ["deploy", "breach"])
def test_zones_that_would_take_minutes_are_refused(tmp_path, kind):
    zones = [element("object", type=kind, width=4096, height=4096)] * 9
    path = write_map(tmp_path, element("objectgroup", *zones), width=256, height=256)
    assert "the zones are over the limit" in refusal(load_map, path)


def test_a_broken_template_is_opened_once(tmp_path, monkeypatch):
    opened, open_document = [], objects.open_document
    monkeypatch.setattr(
        objects, "open_document", lambda *given: opened.append(given) or open_document(*given)
    )
    write(tmp_path / "a.tx", "<template>")
    path = write_map(tmp_path, element("objectgroup", *[element("object", template="a.tx")] * 3))
    assert "the XML is broken" in refusal(read_map, path)
    assert len(opened) == 1
