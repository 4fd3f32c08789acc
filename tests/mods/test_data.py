"""A mod's data, laid over the stock data and checked."""

import pytest
from msgspec.structs import replace

from game.content.ground import catalogue as ground
from game.content.mods.choice import switch_on, use_exactly, use_switched_on
from game.content.mods.manifest import installed, read_manifest
from game.content.sea import catalogue as sea
from tests.mods.making import BRIGAND, ENEMIES, HEROES, errors, mod
from tools import data_reference

STOCK = ground.catalogue_with(())


def test_mods_override_key_by_key_and_the_later_one_wins(tmp_path):
    first = mod(
        tmp_path / "a", {HEROES: "[mage]\nhp = 1\nspeed = 9", "data/ground/tuning.toml": "hit.cover = 33"}
    )
    second = mod(tmp_path / "b", {HEROES: '[mage]\nhp = 2\nspells = ["gust"]'})
    use_exactly([first, second])
    catalogue = ground.load_catalogue()
    assert catalogue.heroes == STOCK.heroes | {
        "mage": replace(STOCK.heroes["mage"], hp=2, speed=9, spells=("gust",))
    }
    assert catalogue.tuning == replace(STOCK.tuning, hit=replace(STOCK.tuning.hit, cover=33))
    use_exactly([second, first])
    assert ground.load_catalogue().heroes["mage"].hp == 1
    use_exactly([])
    assert ground.load_catalogue() == STOCK


def test_an_entry_like_another_follows_it_from_any_file_of_its_kind(tmp_path):
    heroes = '[turncoat]\nlike = "Brigand"\nspeed = 9'
    first = mod(tmp_path / "a", {HEROES: heroes, ENEMIES: BRIGAND})
    later = mod(tmp_path / "b", {ENEMIES: "[raider]\nmana = 5"})
    turncoat = ground.catalogue_with((first, later)).heroes["turncoat"]
    assert turncoat == replace(STOCK.enemies["raider"], name="Brigand", hp=77, speed=9, mana=5)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_files_as_people_save_and_type_them_mean_the_same(tmp_path, encoding):
    files = {"Data/Ground/HEROES.toml": '[Mage]\r\n" HP " = "41"\r\nSpeed =\xa05.0\r\nflies = "Yes"\r\n'}
    files["mod.toml"] = 'Name = "Zoe\u0308\xa0Ærø"\r\nversion = 1.10\r\n'
    folder = mod(tmp_path / "mød", {place: text.encode(encoding) for place, text in files.items()})
    assert ground.catalogue_with((folder,)).heroes["mage"] == replace(
        STOCK.heroes["mage"], hp=41, speed=5, flies=True
    )
    assert (read_manifest(folder).name, read_manifest(folder).version) == ("Zoë Ærø", "1.10")


def test_a_ship_may_carry_a_card_from_its_own_mod(tmp_path):
    files = {
        "data/duel/cards.toml": '[peashot]\nlike = "round_shot"',
        "data/sea/ships.toml": 'sloop.cards = ["peashot"]',
    }
    assert sea.catalogue_with((mod(tmp_path, files),)).ships["sloop"].cards == ("peashot",)


def test_every_fault_of_a_mod_is_listed_at_once_with_file_key_and_cure(tmp_path):
    files = {
        "mod.toml": 'autor = "me"',
        HEROES: '[mage]\nsped = 3\nhp = 0\nspells = ["firebal"]\n'
        '[a]\nlike = "knigt"\n[b]\nlike = "b"\n[raider]\nlike = "ogre"',
        "data/ground/spell.toml": "",
        "data/weapons.toml": "",
        "data/ground/perks.toml.txt": "",
        "data/duel/cards.toml": "[round_shot]\nname = Shot",
        "data/sea/technologies.toml": 'steam.requires = ["steam"]',
        "data/fleet/tuning.toml": "[fire]\nrolls = 2.5",
    }
    found = errors(mod(tmp_path, files))
    wanted = [
        'mod.toml: autor: unknown key; did you mean "author"?',
        f'{HEROES}: mage.sped: unknown key; did you mean "speed"?',
        f"{HEROES}: mage.hp: it is 0; make it a whole number from 1",
        f'{HEROES}: mage.spells[0]: "firebal" is not in spells.toml; did you mean "fireball"?',
        f'{HEROES}: a.like: "knigt" is unknown; did you mean "knight"?',
        f'{HEROES}: b.like: "b" is in the end like itself',
        f"{HEROES}: raider: enemies.toml has this name too",
        "data/ground/spell.toml: the game reads no data file of this name; "
        'did you mean "data/ground/spells.toml"?',
        "data/weapons.toml: the game does not look here; move it to data/ground/weapons.toml",
        "data/ground/perks.toml.txt: the editor has added .txt",
        "data/duel/cards.toml: the TOML is broken: Invalid value (at line 2, column 8); put a text in",
        "data/sea/technologies.toml: steam.requires: it goes round in a circle",
        "data/fleet/tuning.toml: fire.rolls: it is 2.5; make it a whole number",
    ]
    missing = [line for line in wanted if not any(fault.startswith(line) for fault in found)]
    assert not missing and len(found) == len(wanted)


def test_a_taken_name_is_blamed_on_the_file_that_takes_it(tmp_path):
    folder = mod(tmp_path, {HEROES: '[crab]\nlike = "knight"', ENEMIES: BRIGAND})
    assert errors(folder) == [f"{HEROES}: crab: enemies.toml has this name too; rename one"]


def test_one_file_of_a_mod_is_checked_as_a_change_and_not_as_a_whole_table(tmp_path):
    assert errors(mod(tmp_path, {HEROES: "[mage]\nhp = 40"}) / HEROES) == []


def test_a_broken_mod_is_left_out_with_those_that_need_it_until_it_is_mended(home):
    mod(home / "mods" / "base", {ENEMIES: BRIGAND + "speed = 99"})
    mod(home / "mods" / "patch", {ENEMIES: "[brigand]\nhp = 5"})
    mod(home / "mods" / "other", {HEROES: "[mage]\nhp = 40"})
    switch_on(["base", "patch", "gone", "other"])
    assert list(use_switched_on()) == ["base", "patch"]
    assert (
        ground.load_catalogue().heroes["mage"].hp == 40 and "brigand" not in ground.load_catalogue().enemies
    )
    mod(home / "mods" / "base", {ENEMIES: BRIGAND})
    assert use_switched_on() == {} and ground.load_catalogue().enemies["brigand"].hp == 5


def test_a_mod_is_found_in_the_extra_folder_of_an_unpacked_archive(home):
    inner = mod(home / "mods" / "wrapped" / "wrapped-main")
    assert installed()["wrapped"] == inner.resolve()


@pytest.mark.parametrize("text", ["", "{", '{"a": 1}', "[[1]]"])
def test_a_damaged_list_of_mods_switches_none_on(home, text):
    (home / "mods.json").write_text(text)
    assert use_switched_on() == {} and ground.load_catalogue() == STOCK


def test_the_reference_has_and_explains_every_key():
    page = data_reference.PAGE.read_text(encoding="utf-8")
    assert data_reference.page(page) == page, "run python -m tools.data_reference"
    assert f"| {data_reference.UNEXPLAINED} |" not in page, "explain the new keys in docs/reference/data.md"
