import json
import shutil

import pytest

from game.content.fleet import settings as fleet_settings
from game.content.folders import MAPS, TILESETS
from game.content.ground import pieces as ground_pieces
from game.content.ground import settings as ground_settings
from game.content.ground import tiles as ground_tiles
from game.content.ground.catalogue import load_catalogue
from game.content.sea import pieces as sea_pieces
from game.content.sea import settings as sea_settings
from game.content.sea import terrain as sea_terrain
from game.content.theatres import load_map
from game.content.tiled_classes import classes
from game.content.tiled_project import project_files, write_project
from game.tiled.reader import read_map
from tests.tiled.drafting import element, layer, properties, sheet, write_map


def test_the_committed_project_is_the_one_that_the_data_makes():
    made = project_files(MAPS)
    names = {*made, *(path.relative_to(MAPS).as_posix() for path in (MAPS / "templates").rglob("*.tx"))}
    stale = [
        name for name in names if not (MAPS / name).exists() or (MAPS / name).read_text() != made.get(name)
    ]
    assert not stale, "run python -m tools.tiled_project"


def test_every_property_that_is_read_is_offered():
    offered = {one.name: {member.name for member in one.members} for one in classes()}
    read = [
        ("ground", ground_settings._MAP_PROPERTIES),
        ("fleet", fleet_settings._MAP_PROPERTIES),
        ("sea", sea_settings._MAP_PROPERTIES),
        ("ground tile", set(ground_tiles._TILE_PROPERTIES) - {"height"}),
        ("sea tile", sea_terrain._PROPERTIES),
        *ground_pieces._PROPERTIES.items(),
        *sea_pieces._PROPERTIES.items(),
    ]
    assert [(name, missing) for name, names in read if (missing := set(names) - offered[name])] == []


@pytest.mark.parametrize("name", ["ground/gull-cove", "fleet/mirror", "sea/siege"])
def test_the_classes_defaults_change_no_shipped_map(tmp_path, name):
    theatre = name.partition("/")[0]
    copy = tmp_path / "copy.tmx"
    copy.write_text((MAPS / f"{name}.tmx").read_text().replace("<map ", f'<map class="{theatre}" '))
    alone = load_map(copy)
    write_project(tmp_path)
    within = load_map(copy)
    assert "round_limit" in within.tiled.properties
    assert (within.scenario, within.order, within.warnings) == (alone.scenario, alone.order, alone.warnings)


def test_a_tiles_class_sets_no_elevation_hit_points_or_remains(tmp_path):
    write_project(tmp_path)
    grass = element("tile", properties(terrain="grass"), id=0, type="ground tile")
    crate = element("tile", properties(obstacle="crate"), id=1, type="ground tile")
    pieces = [
        element("object", id=1, type="deploy", x=8, y=8),
        element("object", properties(kind="raider"), id=2, type="unit", x=24, y=24),
    ]
    floor = element("group", properties(elevation=2), layer([[1, 1], [1, 1]], class_="level"))
    parts = (sheet(tmp_path, grass, crate, firstgid=1), floor, layer([[0, 2], [0, 0]]))
    scenario = load_map(write_map(tmp_path, *parts, element("objectgroup", *pieces))).scenario
    assert scenario.field[0, 0].height == 2
    assert scenario.field[1, 0].obstacle.hp == load_catalogue().obstacles["crate"].hp
    assert not scenario.field.remains
    assert (list(scenario.deploy), scenario.placements[0].side) == ([1], 2)


def test_a_maps_class_gives_its_theatre_without_the_project(tmp_path):
    space = sheet(tmp_path, element("tile", properties(terrain="space"), id=0), firstgid=1)
    board = write_map(tmp_path, space, layer([[1] * 4] * 4), width=4, height=4, class_="Fleet")
    assert load_map(board).theatre == "fleet"


def test_each_template_places_its_unit_with_the_folders_own_figures(tmp_path):
    for name in ("units.tsx", "units.png", "devices.tsx", "devices.png"):
        shutil.copy(TILESETS / name, tmp_path)
    write_project(tmp_path)
    templates = sorted(tmp_path.rglob("*.tx"))
    objects = [element("object", template=path.relative_to(tmp_path)) for path in templates]
    tiled = read_map(write_map(tmp_path, element("objectgroup", *objects)))
    assert [thing.properties["kind"] for thing in tiled.layers[0].objects] == [
        path.stem for path in templates
    ]
    assert {*load_catalogue().heroes, *load_catalogue().enemies} < {path.stem for path in templates}
    assert {tileset.path for tileset in tiled.tilesets} == {tmp_path / "units.tsx", tmp_path / "devices.tsx"}


def test_writing_again_keeps_what_the_map_maker_added(tmp_path):
    path = write_project(tmp_path)
    project = json.loads(path.read_text())
    project["propertyTypes"].append({"id": 1, "name": "Mine", "type": "enum", "values": ["a"]})
    project["folders"].append("../more")
    path.write_text(json.dumps(project))
    again = json.loads(write_project(tmp_path).read_text())
    assert (again["propertyTypes"][-1]["name"], again["folders"]) == ("Mine", [".", "../more"])
    assert len({entry["id"] for entry in again["propertyTypes"]}) == len(project["propertyTypes"])
