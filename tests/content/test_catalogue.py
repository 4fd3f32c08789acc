import shutil

import msgspec
import pytest

from game.content.folders import DATA
from game.content.ground.catalogue import load_catalogue
from game.rules.ground.catalogue import Catalogue, Weapon
from game.rules.ground.effects import Afflict, Span
from tests.tiled.drafting import refusal

FLAIL = {"name": '"Flail"', "type": '"chain"', "damage": "[3, 5]"}


@pytest.fixture
def data(tmp_path):
    folder = shutil.copytree(DATA, tmp_path / "data")
    append(folder, "weapon_types", '[chain]\nname = "Chain"\naccuracy = 0')
    return folder


def append(data, table, text):
    with (data / "ground" / f"{table}.toml").open("a", encoding="utf-8") as file:
        file.write(f"\n{text}\n")


def add_flail(data, **changes):
    keys = [f"{key} = {value}" for key, value in (FLAIL | changes).items() if value]
    append(data, "weapons", "\n".join(["[test_flail]", *keys]))


def test_the_stock_data_is_read_once_and_meets_its_own_types():
    assert load_catalogue() is load_catalogue()
    assert msgspec.convert(msgspec.to_builtins(load_catalogue()), Catalogue) == load_catalogue()


def test_quoted_numbers_and_stray_capitals_mean_what_they_say(data):
    effects = '[{ do = "Afflict", condition = " Rooted", Rounds = 2.0 }]'
    add_flail(data, type='"Chain"', damage='["3", 5.0]', accuracy='"-2"', effects=effects)
    assert load_catalogue(data).weapons["test_flail"] == Weapon(
        name="Flail", type="chain", damage=Span(3, 5), accuracy=-2, effects=(Afflict("rooted", 2),)
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(data, encoding):
    file = data / "ground" / "heroes.toml"
    file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert load_catalogue(data).heroes == load_catalogue().heroes


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"acuracy": "1"}, 'test_flail.acuracy: unknown key; did you mean "accuracy"?'),
        ({"accuracy": "11"}, "test_flail.accuracy: it is 11; make it a whole number from -10 up to 10"),
        ({"accuracy": "true"}, "test_flail.accuracy: it is true"),
        ({"name": "7"}, "test_flail.name: it is 7; make it a text"),
        ({"damage": ""}, "test_flail: add the missing key damage"),
        ({"damage": "4"}, "test_flail.damage: it is 4; write it as [least, most]"),
        ({"damage": "[5, 3]"}, "test_flail.damage: the range [5, 3] must give the smaller number first"),
        ({"type": '"chian"'}, 'test_flail.type: "chian" is not in weapon_types.toml; did you mean "chain"?'),
        ({"effects": '"push"'}, 'test_flail.effects: it is "push"; make it a list'),
        (
            {"effects": '[{ do = "pusj" }]'},
            'test_flail.effects[0]: do = "pusj" is unknown; did you mean "push"?',
        ),
        ({"effects": "[{ cells = 1 }]"}, "test_flail.effects[0]: add the missing key do"),
        ({"effects": '[{ do = "cure", condition = "x" }]'}, 'test_flail.effects[0].condition: "x" is not in'),
        ({"name": "Flail"}, "the TOML is broken"),
    ],
)
def test_a_fault_names_its_file_and_key(data, changes, words):
    add_flail(data, **changes)
    [line] = refusal(load_catalogue, data).splitlines()
    assert line.startswith(f"{data / 'ground' / 'weapons.toml'}: {words}")


def test_every_fault_is_reported_but_not_the_echoes_of_a_missing_file(data):
    (data / "ground" / "armours.toml").unlink()
    add_flail(data, accuracy="99", range="0")
    said = refusal(load_catalogue, data)
    assert len(said.splitlines()) == 3
    assert "armours.toml: there is no such file" in said


def test_tables_that_share_their_names_cannot_repeat_one(data):
    append(data, "items", '[fireball]\nname = "Fireball"\ntarget = "cell"\nrange = 1\neffects = []')
    assert "fireball: spells.toml has this name too" in refusal(load_catalogue, data)


def test_an_empty_file_is_not_taken_for_an_empty_table(data):
    (data / "ground" / "heroes.toml").write_text("")
    assert "heroes.toml: the file is empty" in refusal(load_catalogue, data)
