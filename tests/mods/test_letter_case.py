"""Names and paths mean the same on disks that ignore letter case and on those that do not."""

import json
import shutil
from pathlib import Path

import pytest

from game.api import Game
from game.cli.main import main
from game.content.folders import MODS, TILESETS
from game.content.ground.catalogue import load_catalogue
from game.content.languages import catalogues
from game.content.map_files import maps_in
from game.content.mods.choice import beneath, switch_on, switched_on, use_exactly, use_switched_on
from game.content.mods.listing import listings
from game.content.mods.manifest import install, installed
from game.content.mods.stack import in_use, tilesets_of
from game.content.sources import sources_of
from game.reading.findings import Findings
from game.reading.paths import as_stored, find
from game.tiled.properties import CustomTypes
from game.tiled.sources import Sources
from tests.mods.making import BRIGAND, ENEMIES, HEROES, duel_map, errors, mod, square


def knight(hp):
    return {HEROES: f"[knight]\nhp = {hp}"}


def knight_hp():
    return load_catalogue().heroes["knight"].hp


@pytest.fixture
def two_spellings(tmp_path):
    (tmp_path / "probe").touch()
    if (tmp_path / "PROBE").exists():
        pytest.skip("this disk cannot hold two names that differ only in case")


@pytest.mark.parametrize("written", ["Art/Caf\u00e9.png", r"ART\CAFÉ.PNG", "./art/../art/cafe\u0301.png"])
def test_every_spelling_of_a_path_gives_the_one_on_the_disk(tmp_path, monkeypatch, written):
    mod(tmp_path, {"Art/Caf\u00e9.png": b""})
    assert find(written, tmp_path).parts[-2:] == ("Art", "Caf\u00e9.png")
    monkeypatch.chdir(tmp_path)
    assert as_stored(written).parts[-2:] == ("Art", "Caf\u00e9.png")
    assert not as_stored(written).is_absolute()


def test_a_path_to_nothing_stays_as_it_was_typed(tmp_path):
    assert find("Gone.png", tmp_path) is None
    assert str(as_stored(tmp_path / "Gone" / "Map.tmx")) == str(tmp_path / "Gone" / "Map.tmx")


def test_a_map_typed_in_another_case_is_the_same_map_with_the_same_mod(tmp_path, monkeypatch, capsys):
    duel_map(mod(tmp_path / "Raid", {ENEMIES: BRIGAND}) / "Maps" / "Ambush.tmx", "brigand")
    monkeypatch.chdir(tmp_path)
    outputs = []
    for typed in ("Raid/Maps/Ambush.tmx", r"RAID\maps\AMBUSH.TMX"):
        assert main(["check", typed, "--json"]) == 0
        assert main(["sim", typed, "--games", "1", "--seed", "1", "--ai", "easy,easy", "--json"]) == 0
        outputs.append((capsys.readouterr().out, Game.new(typed, seed=1).view()))
    assert outputs[0] == outputs[1]


def test_a_maps_tilesets_and_their_pictures_are_found_in_another_case_and_with_backslashes(tmp_path):
    assert main(["new", "ground", str(tmp_path / "cove")]) == 0
    path = tmp_path / "cove" / "cove.tmx"
    before = sorted(map(str, sources_of(path)))
    for document in (path, *path.parent.glob("tilesets/*.tsx")):
        pieces = document.read_text("utf-8").split(' source="')
        for at, piece in enumerate(pieces[1:], 1):
            reference, _, rest = piece.partition('"')
            pieces[at] = ".\\" + reference.upper().replace("/", "\\") + '"' + rest
        document.write_text(' source="'.join(pieces), "utf-8")
    assert "TILESETS\\" in path.read_text("utf-8")
    assert sorted(map(str, sources_of(path))) == before
    assert main(["check", str(path)]) == 0


def test_a_stock_tileset_named_in_another_case_is_still_the_one_that_a_mod_replaces(tmp_path):
    stock = next(TILESETS.glob("*.tsx"))
    own = mod(tmp_path / "mod", {f"Tilesets/{stock.name.upper()}": ""}) / "Tilesets" / stock.name.upper()
    sources = Sources(Findings(), CustomTypes(), substitutes=tilesets_of((tmp_path / "mod",)))
    assert str(sources.locate("tileset", f"TILESETS/{stock.name.upper()}", TILESETS.parent / "a.tmx")) == str(
        own
    )


def test_files_are_listed_in_any_case_and_in_one_order(tmp_path, home):
    mod(tmp_path, dict.fromkeys(["b.tmx", "C.TMX", "A.tmx", "Ab/z.tmx"], ""))
    assert [path.name for path in maps_in(tmp_path)] == ["A.tmx", "z.tmx", "b.tmx", "C.TMX"]
    mod(home, {"languages/de.MO": b""})
    assert "de" in catalogues()


@pytest.mark.parametrize("typed", ["IRON", r"..\here\iron"])
def test_a_mod_is_chosen_by_its_name_or_its_folder_in_any_case(home, tmp_path, monkeypatch, typed):
    mod(home / "mods" / "Iron", knight(71))
    mod(tmp_path / "here" / "Iron" if typed != "IRON" else tmp_path / "here" / "other", knight(72))
    monkeypatch.chdir(tmp_path / "here")
    use_exactly([Path(typed)])
    assert (knight_hp(), in_use()[0].name) == (71 if typed == "IRON" else 72, "Iron")


def test_a_mod_stays_on_when_its_folder_changes_case(home):
    mod(home / "mods" / "Iron", knight(71))
    (home / "mods.json").write_text('["iron", "IRON"]')
    use_switched_on()
    assert (switched_on(), knight_hp()) == (["Iron"], 71)
    switch_on([])
    assert json.loads((home / "mods.json").read_text()) == []


def test_a_mod_dropped_under_another_case_replaces_the_installed_one(home, tmp_path):
    switch_on([install(mod(tmp_path / "1" / "iron [v]", knight(71)))])
    for number, name in enumerate(("IRON [v]", "Iron [v]"), 2):
        newer = mod(tmp_path / str(number) / name, knight(70 + number))
        assert beneath(newer) == ()
        assert install(newer) == name
        use_switched_on()
        assert (switched_on(), knight_hp()) == ([name], 70 + number)
    assert [path.name for path in (home / "mods").iterdir()] == ["Iron [v]"]
    assert {path.name for path in (home / "replaced mods").iterdir()} == {"iron [v]-1", "IRON [v]-2"}


def test_the_players_mod_hides_a_shipped_one_in_another_case(home):
    assert (MODS / "lamplighters").is_dir()
    mod(home / "mods" / "LampLighters")
    assert [name for name in installed() if name.lower() == "lamplighters"] == ["LampLighters"]


def test_two_installed_mods_that_differ_only_in_case_are_off_until_one_goes(home, two_spellings):
    mod(home / "mods" / "Iron", knight(71))
    switch_on(["Iron"])
    mod(home / "mods" / "iron", knight(72))
    assert "Iron" in use_switched_on() and not in_use()
    faults = {one.key: one.errors[0].message for one in listings() if one.errors}
    assert faults.keys() == {"Iron", "iron"} and 'twice, also as "Iron"' in faults["iron"]
    shutil.rmtree(home / "mods" / "Iron")
    assert not use_switched_on() and knight_hp() == 72


@pytest.mark.parametrize(
    ("first", "second", "clash"),
    [
        ("data/ground/Heroes.toml", HEROES, HEROES),
        ("Data/ground/enemies.toml", HEROES, "data"),
        ("sprites/icons/Gust.png", "sprites/icons/gust.png", "sprites/icons/gust.png"),
        ("maps/Notes.txt", "maps/notes.txt", "maps/notes.txt"),
    ],
)
def test_a_mod_that_another_disk_could_not_hold_is_refused(tmp_path, two_spellings, first, second, clash):
    files = {place: square("red") if place.endswith(".png") else "" for place in (first, second)}
    (error,) = errors(folder := mod(tmp_path / "mod", files))
    assert error.startswith(f"{clash}: it is there twice")
    (folder / first).unlink()
    assert errors(folder) == []
