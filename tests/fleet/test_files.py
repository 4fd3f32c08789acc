import json
import shutil
from pathlib import Path

import pytest

from game.content.fleet.catalogue import load_catalogue
from game.content.fleet.presets import delete_preset, fit, preset_named, read_presets, save_preset
from game.content.folders import DATA
from game.content.theatres import load_map
from game.faults import BadFile
from game.match import files
from game.match.fleet import SPEC
from game.match.match import Match
from game.rules.fleet.classes import CLASSES
from tests.fleet.arena import Arena

TILES = {" ": None, ".": "space", "~": "Nebula", "#": "asteroids", "?": "nebulla"}
PLAIN = ["....", ".~#.", "....", "...."]


def board(folder, rows=PLAIN, orientation="orthogonal", **properties):
    def listed(values):
        return [{"name": name, "type": "string", "value": str(value)} for name, value in values.items()]

    size = {"width": len(rows[0]), "height": len(rows)}
    tiles = [
        {"id": at, "properties": listed({"terrain": kind})}
        for at, kind in enumerate(filter(None, TILES.values()))
    ]
    document = size | {
        "type": "map",
        "orientation": orientation,
        "tilewidth": 32,
        "tileheight": 16,
        "properties": listed({"theatre": "fleet"} | properties),
        "tilesets": [{"firstgid": 1, "name": "sky", "tilewidth": 32, "tileheight": 16, "tiles": tiles}],
        "layers": [
            size
            | {
                "type": "tilelayer",
                "name": "Squares",
                "data": [list(TILES).index(mark) for mark in "".join(rows)],
            }
        ],
    }
    (folder / "far-side.tmj").write_text(json.dumps(document))
    return folder / "far-side.tmj"


def faults_of(load, path):
    with pytest.raises(BadFile) as bad:
        load(path)
    return [fault.message for fault in bad.value.faults]


@pytest.mark.parametrize("orientation", ["orthogonal", "isometric"])
def test_a_board_gives_its_squares_and_terms(tmp_path, orientation):
    scenario = load_map(
        board(tmp_path, PLAIN, orientation, credits=900, roster="Fair Wind, corvette")
    ).scenario
    assert scenario.terrain[1] == ("space", "nebula", "asteroids", "space")
    assert (scenario.title, scenario.credits, scenario.round_limit) == ("Far Side", 900, 20)
    assert scenario.roster == ("fair_wind", "flail", "petrel", "poker", "shearwater")


def test_every_fault_of_a_board_is_reported_at_once(tmp_path):
    rows = ["#" * 13, ".?" + "." * 11, ".. " + "." * 10, "." * 13]
    faults = faults_of(load_map, board(tmp_path, rows, round_limit=0, roster="petrell, poker"))
    expected = ["13×4", '"nebula"', "cell (2, 2)", "home row", "round_limit", '"petrel"', "Tideward League"]
    assert [part in fault for part, fault in zip(expected, faults, strict=True)] == [True] * 7


def test_terms_on_which_no_ship_can_be_brought_are_refused(tmp_path):
    assert all("can bring no ship" in fault for fault in faults_of(load_map, board(tmp_path, credits=20)))


def test_a_misspelt_property_is_a_warning(tmp_path):
    assert 'did you mean "credits"' in load_map(board(tmp_path, credit=5)).warnings[0].message


def test_each_stock_faction_has_fourteen_models_or_more_and_every_class():
    catalogue = load_catalogue()
    assert len(catalogue.factions) == 2
    for faction in catalogue.factions:
        classes = [model.ship_class for model in catalogue.models.values() if model.faction == faction]
        assert len(classes) >= 14 and set(classes) == set(CLASSES)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hull = 9000\ncommand_points = 1", "new.hull: it is 9000; make it 25 to 81"),
        ("hull = 50\ncommand_points = 3", "costs 1 or 2 command_points"),
        ("hull = 50\ncommand_points = 1\nfighter_room = 2", "small craft have no hangar"),
        (
            'hull = 50\ncommand_points = 1\nweapons = [{attack = 1, kind = "missile", damage = 90}]',
            "give salvos",
        ),
    ],
)
def test_a_model_that_breaks_the_rules_is_named(tmp_path, line, message):
    shutil.copytree(DATA / "fleet", tmp_path / "fleet")
    with (tmp_path / "fleet" / "models.toml").open("a") as file:
        file.write(f'[new]\nname = "New"\nfaction = "court"\nship_class = "fighter"\nprice = 1\n{line}\n')
    (fault,) = faults_of(load_catalogue, tmp_path)
    assert message in fault


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("STARKEEL_HOME", str(tmp_path))
    return tmp_path


@pytest.mark.parametrize("name", ["../../Wolf/pack", "CON", "Волки"])
def test_a_preset_comes_back_whole_and_its_name_is_never_a_path(home, name):
    assert read_presets() == []
    save_preset(name, "blue", {"x": 1})
    saved = save_preset(name, "blue", {"cruiser": 2, "x": 12}, preset_named(name, "blue"))
    assert read_presets() == [saved] and saved.name == name
    assert [path.parent for path in home.rglob("*.json")] == [home / "fleets"]
    purchase, problems = fit(saved, Arena().view())
    assert (purchase.fleet, problems) == ({"cruiser": 2, "x": 12}, [])
    delete_preset(saved)
    assert read_presets() == []


def test_an_outdated_preset_says_what_is_wrong_and_loads_what_it_can(home):
    path = save_preset(
        "Old", "blue", {"galleon": 1, "stranger": 1, "battleship": 3, "cruiser": 2, "y": "many"}
    ).path
    path.write_text(path.read_text().replace('"version": 1', '"version": 2'))
    arena = Arena()
    purchase, problems = fit(read_presets()[0], arena.view())
    arena.give(purchase)
    assert purchase.fleet == {"battleship": 3, "cruiser": 1}
    expected = ["newer", '"many"', '"galleon"', "only 1 of 2 × Cruiser", "Stranger"]
    assert [part in problem for part, problem in zip(expected, problems, strict=True)] == [True] * 5


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b'{"format": "starkeel fl',
        b"[1]",
        b"\xff\xfe\x00",
        b"[" * 100_000,
        b'{"format": "starkeel fleet"}',
    ],
    ids=["empty", "cut short", "a list", "binary", "deep", "bare"],
)
def test_a_damaged_preset_is_listed_with_its_fault_and_left_alone(home, text):
    path = save_preset("Mine", "blue", {"x": 1}).path
    path.write_bytes(text)
    (preset,) = read_presets()
    assert preset.faults and preset.fleet == {} and path.read_bytes() == text


def test_the_frozen_save_has_a_lock_under_way():
    record = files.read(Path(__file__).parents[1] / "samples" / "fleet-1.starsave").game
    assert any(unit.locks for unit in Match.resumed(SPEC, record).view(1).battle.units)


def test_a_preset_that_was_renamed_by_hand_is_not_replaced_under_its_old_name(home):
    path = save_preset("Mine", "blue", {"x": 1}).path
    path.write_text(path.read_text().replace("Mine", "Best"))
    assert preset_named("Mine", "blue") is preset_named("Best", "red") is None
    save_preset("Mine", "blue", {"x": 2})
    assert [(one.name, one.fleet) for one in read_presets()] == [("Best", {"x": 1}), ("Mine", {"x": 2})]


@pytest.mark.parametrize(
    ("lines", "fault"), [('"x": 1,', "line 2 is not JSON"), ('"x": 1, "X": 2', 'lists "X" twice')]
)
def test_a_slip_in_a_preset_edited_by_hand_is_named(home, lines, fault):
    path = save_preset("Mine", "blue", {"x": 1}).path
    path.write_text('{"format": "starkeel fleet", "version": 1,\n"fleet": {' + lines + "}}")
    assert fault in read_presets()[0].faults[0].message
