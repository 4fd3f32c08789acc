import errno
import os
import shutil

import pygame
import pytest

from game.content.folders import ASSETS, MAPS
from game.content.ground import catalogue
from game.content.theatres import load_map
from game.match import files
from game.match.billing import billing_of
from game.match.replay import Replay
from game.match.series import Fixture, Venue
from game.match.shelf import Shelf
from game.scenes.dialog import Dialog
from game.scenes.ground import flow
from game.scenes.ground.battle import BattleScene
from game.scenes.ground.debrief import Debrief
from game.scenes.ground.deployment import Deployment
from game.scenes.rescue import run_safely
from game.scenes.session import begin
from game.scenes.title import Title
from game.scenes.viewer import Viewer
from tests.scenes.driver import Player
from tests.scenes.ground import click_cell, fight, settled, units

FIELD = "A . . . . . . . . X\nB . . . . . . . . ."


def shelved(player, home, kind="save"):
    player.app.scribe.finish()
    return Shelf(home).entries(kind)


def notices(player):
    player.app.scribe.finish()
    player.wait()
    return " ".join(notice.text for notice in player.app.notices)


def test_undo_is_one_key_and_says_why_when_it_cannot(player):
    scene = fight(player, "A . . X\nB . . Y")
    click_cell(player, (1, 0))
    player.key("z")
    assert (units(player)[0].cell, scene.board.puppets[0].spot, scene.selected) == ((0, 0), (0, 0, 0), 0)
    click_cell(player, (3, 0))
    player.key("z")
    assert len(scene.match.steps) == 2
    assert "Dice have been rolled" in scene.controls.attended.why_not


def test_undo_goes_back_into_deployment(player):
    player.press("ground", "land", "proceed", "undo")
    assert isinstance(player.scene, Deployment)


def test_a_named_save_is_loaded_and_deleted_from_the_load_screen(player, home):
    fight(player, FIELD)
    click_cell(player, (2, 0))
    player.press("menu", "Save")
    player.type("../Берег")
    player.key("e", "return")
    (entry,) = [entry for entry in shelved(player, home) if entry.slot == "manual"]
    assert (entry.contents.name, len(entry.contents.thumbnail)) == ("../Берег", 192 * 108 * 3)
    player.press("menu", "Leave to the title", "load")
    number = [each.path for each in shelved(player, home)].index(entry.path)
    player.press(f"open {number}")
    assert units(player)[0].cell == (2, 0)
    player.press("menu", "Load", f"delete {number}", "Delete")
    assert not entry.path.exists()


def test_quick_save_and_quick_load(player):
    fight(player, FIELD)
    player.key("f5")
    click_cell(player, (2, 0))
    player.key("f9")
    assert units(player)[0].cell == (0, 0)


def test_each_turn_is_autosaved_and_continue_goes_on_from_where_the_window_was_closed(player, home):
    scene = fight(player, FIELD, ai="easy")
    player.key("e", "e")
    settled(player)
    player.wait()
    assert [files.match_in(entry.contents).pending().round for entry in shelved(player, home)] == [2, 1]
    player.key("g")
    player.post(pygame.QUIT)
    player.wait()
    player.app.scribe.finish()
    later = Player()
    later.key("return")
    assert later.scene.match.digest() == scene.match.digest()


def test_a_damaged_save_is_left_alone_and_the_latest_good_autosave_offered(player, home):
    fight(player, FIELD)
    click_cell(player, (2, 0))
    player.key("f5")
    quick = next(entry.path for entry in shelved(player, home) if entry.slot == "quick")
    quick.write_bytes(damaged := quick.read_bytes()[:200])
    player.key("f9")
    player.press("Open that autosave")
    assert (units(player)[0].cell, quick.read_bytes()) == ((0, 0), damaged)


def test_a_full_disk_is_told_to_the_player_who_plays_on(player, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    scene = fight(player, FIELD)
    assert "No space left on device" in notices(player)
    assert player.scene is scene and scene.awaits_orders


@pytest.fixture
def own_files(tmp_path, monkeypatch):
    """A map and data that the test may change, and a way to make the game read the data afresh."""
    shutil.copy(MAPS / "ground" / "gull-cove.tmx", tmp_path)
    shutil.copytree(ASSETS / "data" / "ground", tmp_path / "ground")
    monkeypatch.setattr(catalogue.load_catalogue, "__defaults__", (tmp_path,))
    return tmp_path


def test_a_save_plays_on_after_its_map_and_data_are_gone(player, own_files):
    match = flow.quick_match(load_map(own_files / "gull-cove.tmx"), "easy", 1)
    begin(player.app, match)
    player.wait()
    player.key("e", "f5")
    player.app.scribe.finish()
    shutil.rmtree(own_files)
    player.key("f9")
    assert "Stock art stands in" in notices(player)
    player.key("e", "e")
    settled(player)
    assert isinstance(player.scene, BattleScene) and player.scene.view.battle.round == 2


def test_a_replay_is_watched_to_its_end_after_a_weapon_has_been_retuned(player, own_files):
    ground = load_map(own_files / "gull-cove.tmx")
    game = Venue("ground", ground.scenario, billing_of(ground), own_files).play(
        Fixture(1, ("easy", "easy"), False)
    )
    weapons = own_files / "ground" / "weapons.toml"
    weapons.write_text(weapons.read_text().replace("damage = [", "damage = [1, 999] # ["))
    assert catalogue.load_catalogue().weapons["longsword"].damage.most == 999
    viewer = Viewer(player.app, Replay(next(own_files.glob("*.starreplay"))))
    player.app.push(viewer)
    player.wait()
    player.key("v", "v", "v")
    player.until(lambda: not viewer.playing and not viewer.spectacle.timeline.busy)
    assert viewer.replay.pending(viewer.position) == game.outcome
    assert viewer.replay.first_difference() is None


def test_a_finished_game_leaves_a_replay_that_can_be_stepped_and_jumped_through(player, home):
    fight(player, FIELD, ai="easy")
    click_cell(player, (2, 0))
    player.key("e", "e")
    settled(player)
    player.press("menu", "Concede", "Concede")
    player.until_in(Debrief)
    assert len(shelved(player, home, "replay")) == 1
    player.press("title", "replays", "open 0", "play")
    viewer, positions = player.scene, []
    for key in ("up", "right", "down", "down", "left", "tab"):
        player.key(key)
        positions.append(viewer.position)
    turns = viewer.replay.turns
    assert positions == [0, 1, turns[1], turns[2], turns[2] - 1, turns[2] - 1]
    assert (viewer.side, viewer.playing, viewer.spectacle.board.puppets[0].spot[:2]) == (2, False, (2, 0))
    player.key("escape", "escape", "return")
    assert len(shelved(player, home, "replay")) == 1


def test_an_unexpected_error_writes_a_rescue_save_and_a_log_and_says_where(player, home, monkeypatch, capsys):
    def fail_halfway(play, unit, cell):
        unit.hp = 1
        raise ZeroDivisionError("a bug")

    scene = fight(player, FIELD)
    click_cell(player, (2, 0))
    before = scene.match.digest()
    monkeypatch.setattr("game.rules.ground.orders.walk", fail_halfway)
    told = []
    monkeypatch.setattr(
        Dialog, "update", lambda dialog, _: told.append(player.app.scenes[0]) or player.post(pygame.QUIT)
    )
    for key in (pygame.K_RIGHT, pygame.K_RETURN):
        player.post(pygame.KEYDOWN, key=key)
    assert run_safely(player.app) == 1
    (rescued,), (log,) = home.glob("saves/rescue-*"), home.glob("logs/*")
    assert files.match_in(files.read(rescued)).digest() == before
    assert "ZeroDivisionError: a bug" in log.read_text() and isinstance(told[0], Title)
    said = capsys.readouterr().err
    assert str(rescued) in said and str(log) in said and "Traceback" not in said


def test_after_a_quick_load_continue_opens_the_loaded_game_and_not_the_one_given_up(player, home):
    saved = fight(player, FIELD).match.digest()
    player.key("f5")
    click_cell(player, (2, 0))
    player.key("f9")
    player.app.scribe.finish()
    for path in (home / "saves").iterdir():  # file times can be coarser than this test
        os.utime(path, ns=(path.stat().st_mtime_ns - 10**9,) * 2)
    player.press("menu", "Leave to the title", "continue")
    assert player.scene.match.digest() == saved


def test_loading_again_and_again_is_one_sitting(player, home):
    fight(player, FIELD)
    for _ in range(5):
        player.key("f5", "f9")
    player.app.scribe.finish()
    assert sorted(entry.slot for entry in Shelf(home).entries("save")) == ["auto", "quick"]


def test_an_error_on_the_title_screen_is_shown_and_only_a_second_ends_the_game(player, monkeypatch):
    shown = []

    def fail(title, canvas):
        shown.append(type(player.scene))
        raise ZeroDivisionError("a bug")

    monkeypatch.setattr(Title, "draw", fail)
    assert (run_safely(player.app), shown) == (1, [Title, Dialog])


def test_an_interrupt_from_the_terminal_keeps_the_turn_so_far(player, home, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    scene = fight(player, FIELD)
    click_cell(player, (2, 0))
    monkeypatch.setattr(player.app, "run", interrupt)
    with pytest.raises(KeyboardInterrupt):
        run_safely(player.app)
    assert scene.match.digest() in [files.match_in(e.contents).digest() for e in Shelf(home).entries("save")]
