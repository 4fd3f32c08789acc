import json
import os
from dataclasses import replace

import pytest

from game.reading.files import FILE_BYTES
from game.tiled.reader import read_map
from tests.tiled.drafting import element, layer, properties, refusal, sheet, write, write_map


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_unicode_form_with_windows_line_ends_is_read(tmp_path, encoding):
    path = write_map(tmp_path, properties(title="Järvi 湖"), layer([[0, 0], [0, 0]]))
    text = '<?xml version="1.0" encoding="UTF-8"?>\n' + path.read_text("utf-8")
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_map(path).properties == {"title": "Järvi 湖"}


def test_another_encoding_is_read_only_if_it_is_declared(tmp_path):
    path = write_map(tmp_path, properties(title="Järvi"))
    latin = path.read_text("utf-8").encode("latin-1")
    path.write_bytes(b'<?xml version="1.0" encoding="ISO-8859-1"?>' + latin)
    assert read_map(path).properties == {"title": "Järvi"}
    path.write_bytes(latin)
    assert "line 1 is not UTF-8 text" in refusal(read_map, path)


def test_a_declared_encoding_may_have_several_bytes_to_a_letter(tmp_path):
    path = write_map(tmp_path, properties(title="湖"))
    path.write_bytes(
        f'<?xml version="1.0" encoding="Shift_JIS"?>{path.read_text("utf-8")}'.encode("shift_jis")
    )
    assert read_map(path).properties == {"title": "湖"}


def test_a_path_may_have_backslashes_and_the_wrong_case(tmp_path):
    folder = tmp_path / "Kartat ä"
    write(folder / "Tiles.tsx", sheet(folder))
    path = write_map(tmp_path / "maps", element("tileset", firstgid=1, source="..\\kartat Ä\\TILES.TSX"))
    assert read_map(path).tile(1).image.samefile(folder / "sheet.png")


@pytest.mark.parametrize(
    "source", [r"\\host.invalid\art\t.tsx", "//host.invalid/t.tsx", "https://host.invalid/t.tsx"]
)
def test_network_paths_are_refused(tmp_path, source):
    path = write_map(tmp_path, element("tileset", firstgid=1, source=source))
    assert "is a network path" in refusal(read_map, path)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "the file is empty"),
        ("a,b\n1,2", "neither XML nor a JSON object"),
        ("<map>\n<layer></map>", "line 2"),
        ('{"layers":\n[', "line 2"),
        ('{"layers": 3}', '"layers" is not a list'),
        ('{"layers": [{"type": "group", "layers": [{"type": "mist"}]}]}', 'has the type "mist"'),
        ('{"layers":' + "[" * 100_000, "nested too deeply"),
        ("<tileset/>", 'not a Tiled map: it holds a "tileset"'),
        ("<map/>", "<map> has no width"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "XML entities are not allowed"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_not_a_map_is_refused_with_its_cause(tmp_path, text, words):
    path = write(tmp_path / "map.tmx", text)
    said = refusal(read_map, path)
    assert said.startswith(str(path))
    assert words in said


def test_only_a_regular_file_within_the_size_limit_is_opened(tmp_path):
    assert "no such file" in refusal(read_map, tmp_path / "gone.tmx")
    assert "not a regular file" in refusal(read_map, tmp_path)
    os.truncate(path := write_map(tmp_path), FILE_BYTES + 1)
    assert "over the limit of 32 MB" in refusal(read_map, path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(tmp_path / "pipe.tsx")
    path = write_map(tmp_path, element("tileset", firstgid=1, source="pipe.tsx"))
    assert "not a regular file" in refusal(read_map, path)


def test_json_reads_as_the_same_map_as_xml(tmp_path):
    frames = element("animation", element("frame", tileid=1, duration=50))
    tile = element("tile", properties(terrain="sand"), frames, id=0, type="shore")
    things = (
        element("object", properties(side=2, awake=True), "<ellipse/>", id=1, type="unit", x=1.5, width=4),
        element("object", '<polygon points="0,0 4,0 0,4"/>', id=2, class_="goal", rotation=30, visible=0),
    )
    layers = (
        layer([[1, 0], [0, 2]]),
        element("objectgroup", *things, name="units"),
        element("imagelayer", element("image", source="sheet.png"), name="sky", repeaty=1),
    )
    tileset = sheet(tmp_path, element("tileoffset", x=1, y=2), tile, firstgid=1)
    from_xml = read_map(
        write_map(tmp_path, tileset, element("group", properties(height=1), *layers, offsety=-8))
    )

    tile = {
        "id": 0,
        "type": "shore",
        "properties": [{"name": "terrain", "type": "string", "value": "sand"}],
        "animation": [{"tileid": 1, "duration": 50}],
    }
    stated = [{"name": "side", "type": "int", "value": 2}, {"name": "awake", "type": "bool", "value": True}]
    corners = [{"x": 0, "y": 0}, {"x": 4, "y": 0}, {"x": 0, "y": 4}]
    things = [
        {"id": 1, "type": "unit", "x": 1.5, "width": 4, "ellipse": True, "properties": stated},
        {"id": 2, "class": "goal", "rotation": 30, "visible": False, "polygon": corners},
    ]
    layers = [
        {"type": "tilelayer", "name": "floor", "width": 2, "height": 2, "data": [1, 0, 0, 2]},
        {"type": "objectgroup", "name": "units", "objects": things},
        {"type": "imagelayer", "name": "sky", "image": "sheet.png", "repeaty": True},
    ]
    size = {"tilewidth": 16, "tileheight": 16}
    tileset = {"image": "sheet.png", "tileoffset": {"x": 1, "y": 2}, "tiles": [tile], **size}
    write(tmp_path / "sheet.tsj", json.dumps(tileset))
    group = {"type": "group", "offsety": -8, "layers": layers, "properties": [{"name": "height", "value": 1}]}
    document = {
        "width": 2,
        "height": 2,
        "tilesets": [{"firstgid": 1, "source": "sheet.tsj"}],
        "layers": [group],
    }
    from_json = read_map(write(tmp_path / "map.json", json.dumps(document | size)))

    assert replace(from_json, path=from_xml.path, tilesets=from_xml.tilesets) == from_xml
