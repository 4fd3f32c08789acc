import json

import pytest

from game.tiled.footprints import cell_under, cells_covered
from game.tiled.model import FLIP_HORIZONTAL
from game.tiled.reader import read_map
from tests.tiled.drafting import element, properties, refusal, sheet, write, write_map

ISOMETRIC = {"orientation": "isometric", "tilewidth": 32}


def read_object(folder, thing, *tilesets, **attributes):
    objects = element("objectgroup", thing, offsety=-48)
    tiled = read_map(write_map(folder, *tilesets, objects, width=6, height=6, **attributes))
    return tiled, tiled.layers[0].objects[0]


def write_project(folder, *types, **keys):
    write(folder / "game.tiled-project", json.dumps({"propertyTypes": types, **keys}))


def members(name, **values):
    return {"name": name, "type": "class", "members": [{"name": key, "value": values[key]} for key in values]}


def test_an_object_overrides_its_template_which_overrides_its_tile_and_class(tmp_path):
    write_project(tmp_path, members("Unit", a="class", b="class", c="class", d="class"))
    tile = element("tile", properties(b="tile", c="tile", d="tile"), id=2, type="unit")
    write(tmp_path / "units.tsx", sheet(tmp_path, tile))
    template = element("object", properties(c="template", d="template"), name="Ida", gid=3 | FLIP_HORIZONTAL)
    write(
        tmp_path / "kit" / "ida.tx",
        element("template", '<tileset firstgid="1" source="../units.tsx"/>', template),
    )
    thing = element("object", properties(d="own"), template="../kit/ida.tx", x=8)
    _, found = read_object(tmp_path / "maps", thing, element("tileset", firstgid=21, source="../units.tsx"))
    assert found.properties == {"a": "class", "b": "tile", "c": "template", "d": "own"}
    assert (found.name, found.class_name, found.gid) == ("Ida", "unit", 23 | FLIP_HORIZONTAL)
    assert (found.x, found.width, found.height) == (8, 16, 16)


def test_a_template_brings_a_tileset_that_the_map_does_not_list(tmp_path):
    write(tmp_path / "units.tsx", sheet(tmp_path, name="units"))
    template = {"tileset": {"firstgid": 1, "source": "units.tsx"}, "object": {"gid": 2}}
    write(tmp_path / "unit.tj", json.dumps(template))
    tiled, found = read_object(tmp_path, '<object template="unit.tj"/>', sheet(tmp_path, firstgid=1))
    assert (tiled.tile(found.gid).image.name, tiled.tile(found.gid).id) == ("units.png", 1)


def test_a_missing_template_names_the_object(tmp_path):
    said = refusal(read_object, tmp_path, '<object id="4" template="gone.tx"/>')
    assert 'object 4: the template "gone.tx" is missing' in said


def test_every_type_of_property_is_read(tmp_path):
    roles = {"name": "Role", "type": "enum", "values": ["attack", "guard"], "storageType": "int"}
    write_project(tmp_path, members("Loot", gold=1, gems=2), roles)
    written = """<properties>
        <property name=" Theater " value="ground"/>
        <property name="hidden" type="bool" value="false"/>
        <property name="speed" type="float" value="1.5"/>
        <property name="target" type="object" value="12"/>
        <property name="tint" type="color" value="#ff102030"/>
        <property name="song" type="file" value="a.ogg"/>
        <property name="story">two\nlines</property>
        <property name="role" type="int" propertytype="Role" value="1"/>
        <property name="stops" type="list"><item type="int" value="3"/><item value="inn"/></property>
        <property name="loot" type="class" propertytype="Loot">
            <properties><property name="gems" type="int" value="5"/></properties>
        </property>
    </properties>"""
    assert read_object(tmp_path, element("object", written))[1].properties == {
        "theatre": "ground",
        "hidden": False,
        "speed": 1.5,
        "target": 12,
        "tint": "#ff102030",
        "song": "a.ogg",
        "story": "two\nlines",
        "role": "guard",
        "stops": [3, "inn"],
        "loot": {"gold": 1, "gems": 5},
    }


def test_the_object_types_file_of_an_older_project_gives_defaults(tmp_path):
    write_project(tmp_path, objectTypesFile="types.xml")
    unit = element("objecttype", element("property", name="side", type="int", default=2), name="unit")
    write(tmp_path / "types.xml", element("objecttypes", unit))
    assert read_object(tmp_path, '<object type="unit"/>')[1].properties == {"side": 2}


def test_a_broken_project_is_a_warning(tmp_path):
    write(tmp_path / "game.tiled-project", "{")
    [warning] = read_map(write_map(tmp_path)).warnings
    assert warning.file.endswith("game.tiled-project")


@pytest.mark.parametrize(
    ("thing", "header", "cell"),
    [
        (element("object", "<point/>", x=32, y=47), {}, (2, 2)),
        (element("object", "<point/>", x=-1, y=0), {}, (-1, 0)),
        (element("object", x=16, y=0, width=48, height=16), {}, (2, 0)),
        (element("object", x=16, y=0, width=48, height=16, rotation=90), {}, (0, 1)),
        (element("object", gid=1, x=32, y=48, width=16, height=40), {}, (2, 2)),
        (element("object", "<point/>", x=40, y=24), ISOMETRIC, (2, 1)),
        (element("object", gid=1, x=48, y=32, width=64, height=90), ISOMETRIC, (2, 1)),
        (element("object", gid=1, x=40, y=24, width=64, height=90), ISOMETRIC, (2, 1)),
    ],
)
def test_the_cell_under_a_point_a_centre_or_a_foot(tmp_path, thing, header, cell):
    assert cell_under(*read_object(tmp_path, thing, sheet(tmp_path, firstgid=1), **header)) == cell


def test_a_tile_objects_foot_follows_its_alignment(tmp_path):
    tileset = sheet(tmp_path, firstgid=1, objectalignment="topright")
    thing = element("object", gid=1, x=32, y=0, width=16, height=32)
    assert cell_under(*read_object(tmp_path, thing, tileset)) == (1, 1)


@pytest.mark.parametrize(
    ("thing", "header", "cells"),
    [
        (element("object", x=10, y=0, width=32, height=12), {}, [(1, 0), (2, 0)]),
        (element("object", x=8, y=8, width=16, height=16), {}, [(0, 0)]),
        (element("object", x=-99, y=80, width=120, height=99), {}, [(0, 5)]),
        (element("object", x=16, y=0, width=32, height=16, rotation=90), {}, [(0, 0), (0, 1)]),
        (
            element("object", "<ellipse/>", x=2, y=2, width=44, height=44),
            {},
            [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
        ),
        (element("object", '<polygon points="0,0 36,0 0,36"/>', x=16), {}, [(1, 0), (2, 0), (1, 1)]),
        (element("object", "<point/>", x=33, y=1), {}, [(2, 0)]),
        (element("object", x=16, y=0, width=32, height=16), ISOMETRIC, [(1, 0), (2, 0)]),
        (element("object", x=48, y=48, width=32, height=16, rotation=180), ISOMETRIC, [(1, 2), (2, 2)]),
    ],
)
def test_the_cells_whose_centres_a_shape_covers(tmp_path, thing, header, cells):
    assert cells_covered(*read_object(tmp_path, thing, **header)) == cells
