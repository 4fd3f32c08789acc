"""The Mods menu, the player's own maps, dropped files and `play --watch`."""

import shutil
from zipfile import ZipFile

import pygame
import pytest

from game.api import Game
from game.content.folders import MAPS
from game.content.ground.catalogue import load_catalogue
from game.content.mods.choice import switch_on, switched_on, use_exactly
from game.content.offer import offered_maps
from game.scenes import map_pages, watch
from game.scenes.dialog import Dialog
from game.scenes.duel.setup import Setup
from game.scenes.menus.mods import Mods
from tests.mods.making import BRIGAND, ENEMIES, HEROES, duel_map, mod


@pytest.fixture(autouse=True)
def few_stock_maps(monkeypatch):
    monkeypatch.setattr("game.content.offer.shipped_maps", lambda theatre: [MAPS / theatre / "mirror.tmx"])


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.wait()


def enemy(player):
    return player.app.session.match.view(1).battle.units[-1]


def test_a_mods_captain_can_be_chosen_for_a_quick_duel_and_is_shown_the_next_time(player):
    player.press("mods", "tick lamplighters", "back", "duel", "more rivals 1", "barnaby 1", "begin")
    assert player.app.session.match.info.title.startswith("Old Barnaby against")
    player.app.push(Setup(player.app))
    player.wait()
    assert {"barnaby 1", "isolde 2"} <= set(player.controls)


def test_a_mods_captain_can_run_the_gauntlet(player):
    player.press("mods", "tick lamplighters", "back", "duel", "gauntlet", "more captains", "barnaby", "begin")
    assert player.app.session.match.view(1).scenario.attacker.combatant.name == "Old Barnaby"


def test_mods_are_switched_on_and_ordered_and_a_broken_one_is_refused(home, player):
    for name, hp in (("a", 11), ("b", 22), ("broken", 0)):
        mod(home / "mods" / name, {HEROES: f"[mage]\nhp = {hp}", "cover.png": b"no picture"})
    player.press("mods", "tick a", "tick b", "tick broken")
    assert switched_on() == ["a", "b"] and load_catalogue().heroes["mage"].hp == 22
    player.press("earlier")
    assert switched_on() == ["b", "a"] and load_catalogue().heroes["mage"].hp == 11
    player.press("mod a", "switch", "mod broken")
    assert switched_on() == ["b"] and player.controls["switch"].why_not


def test_a_mod_that_breaks_while_the_game_is_open_does_not_stop_it(home, player):
    mod(home / "mods" / "a", {HEROES: "[mage]\nhp = 11"})
    switch_on(["a"])
    mod(home / "mods" / "a", {HEROES: "[mage"})
    player.press("ground")
    assert "land" in player.controls and "The mod a is broken" in next(iter(player.app.notices)).text


def test_a_dropped_mod_is_installed_and_its_map_is_offered(player, tmp_path):
    duel_map(mod(tmp_path / "mine", {ENEMIES: BRIGAND}) / "maps" / "ambush.tmx", "brigand")
    drop(player, tmp_path / "mine")
    assert isinstance(player.scene, Mods)
    player.press("switch", "back", "ground", "map ambush", "land")
    assert enemy(player).character.kind == "brigand"


def test_a_mod_that_is_dropped_again_replaces_its_copy_which_is_kept(home, player, tmp_path):
    for hp in (11, 22):
        drop(player, mod(tmp_path / "mine", {HEROES: f"[mage]\nhp = {hp}"}))
    player.press("switch")
    assert load_catalogue().heroes["mage"].hp == 22
    assert "11" in (home / "replaced mods" / "mine-1" / HEROES).read_text()


def test_any_number_of_classes_can_be_hired(home, player):
    mod(home / "mods" / "crowd", {HEROES: "\n".join(f'hero{n}.like = "mage"' for n in range(12))})
    switch_on(["crowd"])
    player.press("ground", "dismiss", "dismiss", "more classes", "more classes", "hire hero11", "land")
    assert "hero11" in [unit.character.kind for unit in player.app.session.match.view(1).battle.units]


def test_own_maps_are_sorted_by_theatre_and_a_mod_may_replace_a_stock_one(home):
    own = duel_map(home / "maps" / "any" / "mine.tmx")
    chart = shutil.copy(MAPS / "sea" / "mirror.tmx", home / "maps" / "chart.tmx")
    duel_map(home / "maps" / "story" / "battle.tmx").with_name("campaign.toml").touch()
    replacement = duel_map(mod(home / "mods" / "new") / "maps" / "ground" / "Mirror.tmx")
    switch_on(["new"])
    assert offered_maps("ground") == [replacement, own]
    assert offered_maps("sea") == [MAPS / "sea" / "mirror.tmx", chart]


def test_two_maps_of_one_name_can_both_be_chosen(home, player):
    duel_map(home / "maps" / "mirror.tmx")
    player.press("ground")
    assert {"map mirror", "map mirror 1"} <= player.controls.keys()


@pytest.mark.parametrize(("theatre", "start"), [("fleet", "shipyard"), ("sea", "sail")])
def test_a_random_map_is_played_and_those_passed_over_are_not_kept(home, player, monkeypatch, theatre, start):
    seeds = iter((1, 2))
    monkeypatch.setattr(map_pages.secrets, "randbelow", lambda _: next(seeds))
    player.press(theatre, "random map", "random map", start)
    (kept,) = (home / "random maps").glob("*.tmx")
    assert player.app.session.match.info.map == kept.resolve().as_posix() and kept.stem.endswith("-2")


def test_a_dropped_map_is_played_and_a_broken_one_is_explained_over_it(player, tmp_path):
    drop(player, duel_map(mod(tmp_path / "mine", {ENEMIES: BRIGAND}) / "ambush.tmx", "brigand"))
    drop(player, duel_map(tmp_path / "folder" / "broken.tmx", "radier").parent)
    assert isinstance(player.scene, Dialog) and 'did you mean "raider"?' in player.scene._text
    assert enemy(player).character.kind == "brigand" and "brigand" in load_catalogue().enemies


def test_a_dropped_save_is_drawn_though_its_mod_has_gone(player, tmp_path):
    field = duel_map(mod(tmp_path / "mine", {ENEMIES: BRIGAND}) / "ambush.tmx", "brigand")
    Game.new(field).save(tmp_path / "a.starsave")
    shutil.rmtree(tmp_path / "mine")
    use_exactly([])
    drop(player, tmp_path / "a.starsave")
    player.wait(3)
    assert enemy(player).hp == 77


def test_watching_follows_every_kind_of_save_and_outlives_a_broken_one(player, tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "LOOK_SECONDS", 0)
    folder = mod(tmp_path / "mine", {ENEMIES: BRIGAND})
    field = duel_map(folder / "ambush.tmx")
    kind = '<properties><property name="kind" value="brigand"/></properties>'
    template = f'<template><object type="unit">{kind}<point/></object></template>'

    def after(files):
        mod(folder, files)
        player.wait()
        return enemy(player).character.kind, [notice.text for notice in player.app.notices if notice.bad]

    watch.watch(player.app, field, "easy", 1)
    assert after({}) == ("raider", [])
    placed = '<object id="9" template="foe.tx" x="80" y="48"/></objectgroup>'
    kind, (complaint,) = after({"ambush.tmx": field.read_text().replace("</objectgroup>", placed, 1)})
    assert kind == "raider" and "foe.tx" in complaint
    assert after({"foe.tx": template}) == ("brigand", [])
    kind, (complaint,) = after({ENEMIES: BRIGAND + "sped = 1"})
    assert kind == "brigand" and "brigand.sped" in complaint
    assert after({ENEMIES: BRIGAND.replace("77", "5")}) == ("brigand", []) and enemy(player).hp == 5


def test_the_list_of_mods_keeps_what_another_window_did_to_it(home, player):
    for name in "abc":
        mod(home / "mods" / name, {HEROES: "[mage]\nhp = 11"})
    player.press("mods")
    switch_on(["a", "b"])
    player.press("tick b")
    assert switched_on() == ["a", "b"]
    switch_on(["c"])
    player.press("earlier")
    assert switched_on() == ["c"]


def test_a_mod_whose_folder_is_away_keeps_its_place_and_a_damaged_list_is_kept(home, player, tmp_path):
    for name in "ab":
        mod(home / "mods" / name, {HEROES: "[mage]\nhp = 11"})
    (home / "mods.json").write_text('["a",')
    switch_on(["a"])
    away = (home / "mods" / "a").rename(tmp_path / "a")
    player.press("mods", "tick b")
    away.rename(home / "mods" / "a")
    assert switched_on() == ["a", "b"] and (home / "mods.damaged.json").read_text() == '["a",'


def test_setup_shows_nothing_of_a_random_chart(player):
    player.press("sea")
    assert player.scene.pages[0].preview._renderer.arrays.explored.any()
    player.press("random map")
    assert not player.scene.pages[0].preview._renderer.arrays.explored.any()


def test_a_random_map_that_was_edited_is_kept_though_passed_over(home, player, monkeypatch):
    seeds = iter((1, 2))
    monkeypatch.setattr(map_pages.secrets, "randbelow", lambda _: next(seeds))
    player.press("fleet", "random map")
    (first,) = (home / "random maps").glob("*.tmx")
    first.write_bytes(first.read_bytes() + b"\n")
    player.press("random map")
    assert first.exists()


def test_dropping_a_zip_installs_it(player, tmp_path):
    with ZipFile(tmp_path / "z.zip", "w") as archive:
        archive.writestr("gang/mod.toml", 'requires = ["lamplighters"]')
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "z.zip")))
    player.until_in(Mods)
    player.press("switch", "mod lamplighters")
    assert switched_on() == ["lamplighters", "gang"]
    assert player.controls["later"].why_not == "gang must come after what it requires."
    assert player.controls["switch"].why_not == "gang requires it. Switch that off first."
