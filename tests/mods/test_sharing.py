"""Packing a mod, taking a zip for its folder, and mods that need or override each other."""

import json
import stat
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from game.api import Game
from game.cli.main import main
from game.content.folders import home
from game.content.ground.catalogue import load_catalogue
from game.content.mods import archives
from game.content.mods.choice import switch_on, switched_on, use_exactly
from game.content.mods.listing import listings
from game.content.mods.manifest import install, mods_folder
from game.match import files
from game.match.game_info import missing_mods
from tests.mods.making import BRIGAND, ENEMIES, duel_map, errors, mod

CHIEF = '[chief]\nlike = "brigand"\nname = "Chief"\n'


def zipped(path, entries):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in entries.items():
            archive.writestr(name, text)
    return path


def test_a_packed_mod_is_played_from_another_home_folder(tmp_path, monkeypatch):
    folder = mod(tmp_path / "gang", {ENEMIES: BRIGAND, ".git/config": "", "old.zip": ""})
    duel_map(folder / "maps" / "den.tmx", "brigand")
    assert main(["pack", str(folder), "-o", str(tmp_path / "out.zip")]) == 0
    assert sorted(ZipFile(tmp_path / "out.zip").namelist()) == [
        f"gang/{one}" for one in (ENEMIES, "maps/den.tmx", "mod.toml")
    ]
    monkeypatch.setenv("STARKEEL_HOME", str(tmp_path / "friend"))
    assert install(tmp_path / "out.zip") == "gang"
    units = Game.new(mods_folder() / "gang" / "maps" / "den.tmx").view()["battle"]["units"]
    assert [unit["hp"] for unit in units if unit["side"] == 2] == [77]


def test_a_faulty_mod_is_not_packed(tmp_path, capsys):
    folder = mod(tmp_path / "gang", {ENEMIES: BRIGAND + "hq = 1\n"})
    assert main(["pack", str(folder), "-o", str(tmp_path / "out.zip")]) == 1
    assert "brigand.hq: unknown key" in capsys.readouterr().err and not (tmp_path / "out.zip").exists()


@pytest.mark.parametrize("within", ["", "gang/", "Downloads/gang/", "gang\\"])
def test_a_zip_made_by_hand_is_taken_for_its_folder(tmp_path, within):
    data = within + (ENEMIES.replace("/", "\\") if "\\" in within else ENEMIES)
    clutter = {"__MACOSX/gang/._mod.toml": "x", f"{within}.DS_Store": "x", f"{within}Thumbs.db": "x"}
    archive = zipped(tmp_path / "gang.zip", {f"{within}mod.toml": "", data: BRIGAND, **clutter})
    assert errors(archive) == []
    use_exactly([archive])
    assert load_catalogue().enemies["brigand"].hp == 77
    assert install(archive) == "gang"


def test_a_zip_among_the_installed_mods_is_one_of_them_and_follows_its_updates():
    mods_folder().mkdir(parents=True)
    for hp in (77, 123):
        zipped(
            mods_folder() / "download (1).zip",
            {"gang/mod.toml": "", f"gang/{ENEMIES}": BRIGAND.replace("77", str(hp))},
        )
        switch_on(["gang"])
        assert load_catalogue().enemies["brigand"].hp == hp
    (mods_folder() / "cut.zip").write_bytes(b"PK\x03\x04")
    (broken,) = (one for one in listings() if one.errors)
    assert "damaged or cut short" in broken.errors[0].message


def test_a_fault_in_a_zip_is_told_of_the_zip(tmp_path):
    archive = zipped(tmp_path / "z.zip", {"gang/mod.toml": "", f"gang/{ENEMIES}": BRIGAND + "speed = -1"})
    assert errors(archive)[0].startswith(f"{ENEMIES}: brigand.speed: ")


def link():
    entry = ZipInfo("gang/data")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gang/../../../escaped.txt", "no name for a file"),
        ("gang\\..\\..\\escaped.txt", "no name for a file"),
        ("/escaped.txt", "no name for a file"),
        ("C:/escaped.txt", "no name for a file"),
        (link(), "is a link"),
        ("gang/MOD.toml", "letter case"),
        ("other/mod.toml", "several mods"),
    ],
    ids=str,
)
def test_a_zip_that_would_not_stay_in_its_place_is_refused_before_anything_is_written(tmp_path, name, cause):
    archive = zipped(tmp_path / "z.zip", {"gang/mod.toml": "", name: ""})
    (fault,) = errors(archive)
    assert cause in fault
    assert not list(tmp_path.rglob("escaped.txt")) and not (home() / "unpacked mods").exists()


def test_a_zip_past_the_limit_is_refused_unread(tmp_path, monkeypatch):
    archive = zipped(tmp_path / "z.zip", {"mod.toml": "", "a.txt": "0" * 3_000_000})
    monkeypatch.setattr(archives, "MOST_BYTES", 2 * 1024 * 1024)
    monkeypatch.setattr(ZipFile, "read", None)
    assert errors(archive)[0].endswith("unpacked, it is over the limit of 2 MB")


class TestRequirements:
    def install(self, needs='"Gang >= 1.2"', version="1.10"):
        mod(mods_folder() / "gang", {"mod.toml": f'version = "{version}"', ENEMIES: BRIGAND})
        return mod(mods_folder() / "boss", {"mod.toml": f"requires = [{needs}]", ENEMIES: CHIEF})

    @pytest.mark.parametrize("asked", [["boss"], ["boss", "gang"]])
    def test_what_a_mod_requires_is_switched_on_before_it(self, asked):
        self.install()
        switch_on(asked)
        assert (switched_on(), load_catalogue().enemies["chief"].hp) == (["gang", "boss"], 77)
        assert [one.needed_by for one in listings()[:2]] == [("boss",), ()]

    def test_the_menu_tells_what_it_changes_in_them_from_what_it_adds(self):
        mod(self.install(), {"mod.toml": 'requires = ["gang"]', ENEMIES: f"brigand.hp = 5\n{CHIEF}"})
        mod(mods_folder() / "lost", {"mod.toml": 'requires = ["absent >= 2", "boss"]'})
        switch_on(["boss"])
        listed = {one.key: one for one in listings()}
        assert listed["boss"].collisions == listed["gang"].collisions == {}
        assert [(one.name, one.is_new) for one in listed["boss"].changes] == [
            ("Brigand", False),
            ("Chief", True),
        ]
        assert listed["lost"].needs == (("absent", "2", False), ("boss", "", True))

    def test_check_and_the_mods_own_maps_find_it_though_it_is_off(self):
        boss = self.install()
        field = duel_map(boss / "maps" / "den.tmx", "chief")
        assert errors(boss) == []
        assert Game.new(field).view()["battle"]["units"][-1]["hp"] == 77

    @pytest.mark.parametrize(
        ("needs", "version", "cause"),
        [
            ('"absent"', "1", 'it needs the mod "absent", which is not installed'),
            ('"gang >= 1.2"', "1.1", 'it needs version 1.2 or later of "gang", not "1.1"'),
            ('"gang > 1"', "2", "write a mod's folder name"),
            ('"boss"', "1", "needs this one in turn"),
        ],
    )
    def test_what_is_missing_is_named_and_nothing_else(self, needs, version, cause):
        (fault,) = errors(self.install(needs, version))
        assert fault.startswith("mod.toml: requires[0]: ") and cause in fault

    @pytest.mark.parametrize(
        ("least", "cause"),
        [('"0.1"', None), ("99", "needs Starkeel 99 or later"), ('"new"', "least version")],
    )
    def test_the_version_of_the_game(self, tmp_path, least, cause):
        found = errors(mod(tmp_path / "m", {"mod.toml": f"game = {least}"}))
        assert [cause in fault for fault in found] == [True] * bool(cause)


def test_mods_collide_only_where_they_set_one_key_differently():
    mod(mods_folder() / "one", {ENEMIES: "[raider]\nhp = 1\nspeed = 2\nmana = 3"})
    mod(mods_folder() / "two", {ENEMIES: "[Raider]\nHP = 9\nspeed = 2\nstamina = 30"})
    switch_on(["one", "two"])
    assert [one.collisions for one in listings()[:2]] == [
        {"two": [("raider.hp", 1, 9)]},
        {"one": [("raider.hp", 9, 1)]},
    ]


def test_a_save_names_its_mods_and_opens_without_them(tmp_path):
    folder = mod(tmp_path / "gang", {"mod.toml": 'version = "1.2"', ENEMIES: BRIGAND})
    game = Game.new(duel_map(tmp_path / "den.tmx", "brigand"), mods=[folder])
    game.save(save := tmp_path / "den.starsave")
    before = json.dumps(game.view())
    use_exactly(())
    assert files.read_preview(save).header.mods == ("gang >= 1.2",)
    assert missing_mods(files.read(save).game.info) == ["gang"]
    assert json.dumps(Game.load(save).view()) == before
