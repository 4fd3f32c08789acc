import errno
import os
import shutil
import threading
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from game.content.folders import ASSETS, MAPS
from game.content.ground import catalogue
from game.content.theatres import load_map
from game.match import files
from game.match.game_info import info_of
from game.match.replay import Replay
from game.match.save_store import SaveStore
from game.match.series import Fixture, SeriesRunner
from game.rules.ground.commands import EndTurn
from game.scenes.dialog import Dialog
from game.scenes.ground import flow
from game.scenes.ground.battle import BattleScene
from game.scenes.ground.debrief import Debrief
from game.scenes.ground.deployment import Deployment
from game.scenes.hand_over import Cover
from game.scenes.menus.title import Title
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.saves.rescue import run_safely
from game.scenes.saves.unsaved import Unsaved
from game.scenes.saves.waiting import Waiting
from game.scenes.session import begin
from game.ui.canvas import Canvas
from tests.match.games import skirmish
from tests.scenes.driver import Player
from tests.scenes.ground import click_cell, fight, settled, units
from tools.samples import SAMPLES

FIELD = "A . . . . . . . . X\nB . . . . . . . . ."


def stored(player, home, kind="save"):
    player.app.saver.finish()
    return SaveStore(home).entries(kind)


def notices(player):
    player.app.saver.finish()
    player.wait()
    return " ".join(notice.text for notice in player.app.notices)


def test_undo_is_one_key_and_says_why_when_it_cannot(player):
    scene = fight(player, "A . . X\nB . . Y")
    click_cell(player, (1, 0))
    player.key("z")
    assert (units(player)[0].cell, scene.board.sprites[0].spot, scene.selected) == ((0, 0), (0, 0, 0), 0)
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
    (entry,) = [entry for entry in stored(player, home) if entry.slot == "manual"]
    assert (entry.preview().header.name, len(entry.preview().thumbnail)) == ("../Берег", 192 * 108 * 3)
    player.press("menu", "Leave to the title", "load")
    player.press("saves 0", "open 0")
    assert units(player)[0].cell == (2, 0)
    player.press("menu", "Load", "saves 0", "delete 0", "Delete")
    assert not entry.path.exists() and stored(player, home)


def test_the_load_screen_has_a_card_for_each_game_and_deletes_a_whole_one(player, home):
    for _ in range(2):
        game = fight(player, FIELD).match.lineage.game
        player.key("f5")
    player.press("menu", "Leave to the title", "load")
    assert [name for name in player.controls if name.startswith("open")] == ["open 0", "open 1"]
    player.press("delete 1", "Delete")
    assert [entry.game for entry in stored(player, home)] == [game, game]


def test_a_games_cards_tell_its_name_its_branches_and_where_a_story_stands(player, home):
    def words():
        player.until_read()
        with patch.object(Canvas, "text", autospec=True, return_value=0) as text:
            player.scene.draw(Canvas(player.app.canvas.screen))
        return [call.args[1] for call in text.call_args_list]

    store, first = SaveStore(home), skirmish()
    early = store.put_save("manual", files.document("save", first.record(), "Sunday"))
    first.give(EndTurn())
    store.put_save("quick", files.document("save", first.record()))
    store.put_save("auto", files.document("save", files.match_in(files.read(early)).record()))
    shutil.copy(SAMPLES / "story-orbit-1.starsave", home / "saves")
    player.press("load")
    assert "Sunday" in words() and any(line.startswith("The Picket · Round") for line in words())
    player.press("saves 0")
    assert [line for line in words() if "BRANCH" in line] == ["QUICK SAVE · ANOTHER BRANCH"]


def test_no_file_is_read_on_the_drawing_thread_and_a_slow_one_can_be_cancelled(player, home, monkeypatch):
    shutil.copytree(SAMPLES, home / "saves", ignore=lambda _, names: set(names) - {"fleet-1.starsave"})
    threads, go_on, read = set(), threading.Event(), files._bytes_of
    monkeypatch.setattr(files, "_bytes_of", lambda *of: threads.add(threading.current_thread()) or read(*of))
    player.press("load")
    player.until_read()
    monkeypatch.setattr("game.scenes.saves.waiting.PATIENCE_SECONDS", 0)
    player.app.saver.read(lambda: go_on.wait(60))
    player.press("open 0", "Cancel")
    assert not player.app.session
    player.press("open 0")
    assert isinstance(player.scene, Waiting)
    go_on.set()
    player.app.saver.read(int).result()
    player.wait()
    assert player.app.session.match.steps and threads and threading.main_thread() not in threads


def test_quick_load_never_opens_another_game(player):
    fight(player, FIELD)
    player.key("f5")
    second = fight(player, FIELD)
    player.key("f9")
    assert player.scene is second and "This game has no quick save" in notices(player)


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
    assert [entry.preview().header.round for entry in stored(player, home)] == [2, 1]
    player.key("g")
    player.post(pygame.QUIT)
    player.wait()
    player.app.saver.finish()
    later = Player()
    later.key("return")
    assert later.scene.match.digest() == scene.match.digest()


def test_a_damaged_save_is_left_alone_and_the_latest_good_autosave_offered(player, home):
    fight(player, FIELD)
    click_cell(player, (2, 0))
    player.key("f5")
    quick = next(entry.path for entry in stored(player, home) if entry.slot == "quick")
    quick.write_bytes(damaged := quick.read_bytes()[:200])
    player.key("f9")
    player.press("Open that save")
    assert (units(player)[0].cell, quick.read_bytes()) == ((0, 0), damaged)


@pytest.fixture
def disk(monkeypatch, home):
    """While it is `full`, nothing can be written in the game's own folder."""
    disk, replace = SimpleNamespace(full=False), os.replace

    def replace_if_room(source, target):
        if disk.full and home in Path(target).parents:
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace_if_room)
    return disk


def test_a_full_disk_is_told_to_the_player_who_plays_on(player, disk):
    disk.full = True
    scene = fight(player, FIELD)
    assert "No space left on device" in notices(player)
    assert player.scene is scene and scene.awaits_orders


def close_the_window(player):
    player.post(pygame.QUIT)
    player.wait()


LEAVINGS = {
    "title": lambda player: player.press("menu", "Leave to the title"),
    "window": close_the_window,
    "again": lambda player: player.press("menu", "Start again", "Start again"),
    "load": lambda player: player.press("menu", "Load", "open 0"),
}


@pytest.mark.parametrize("leave", LEAVINGS.values(), ids=LEAVINGS)
def test_a_save_that_failed_does_not_count_and_leaving_asks_until_it_is_written(player, home, disk, leave):
    scene = fight(player, FIELD)
    click_cell(player, (2, 0))
    player.app.saver.finish()
    disk.full = True
    player.key("f5")
    leave(player)
    player.press("Try again")
    assert isinstance(player.scene, Unsaved) and scene in player.app.scenes
    disk.full = False
    player.press("Try again")
    assert scene not in player.app.scenes
    assert scene.match.digest() in [files.match_in(files.read(e.path)).digest() for e in stored(player, home)]


def test_a_game_that_cannot_be_saved_is_played_on_saved_elsewhere_or_given_up(player, disk, tmp_path_factory):
    disk.full, elsewhere = True, tmp_path_factory.mktemp("stick")
    (elsewhere / "file").touch()
    scene = fight(player, FIELD)
    close_the_window(player)
    close_the_window(player)
    player.press("Keep playing")
    assert player.scene is scene
    player.press("menu", "Leave to the title")
    for folder in (elsewhere / "file", f'"{elsewhere}"'):
        player.press("Save elsewhere")
        player.type(str(folder))
        player.key("return")
    (written,) = elsewhere.glob("*.starsave")
    player.press("Leave")
    assert isinstance(player.scene, Title)
    player.post(pygame.DROPFILE, file=str(written))
    player.wait()
    assert player.scene.match.digest() == scene.match.digest()
    close_the_window(player)
    player.press("Leave without saving")
    assert not player.app.scenes


def test_a_replay_that_could_not_be_written_is_written_on_leaving(player, home, disk):
    fight(player, FIELD)
    disk.full = True
    player.press("menu", "Concede", "Concede")
    player.until_in(Debrief)
    assert not stored(player, home, "replay")
    disk.full = False
    player.press("title")
    assert len(stored(player, home, "replay")) == 1


def test_a_game_whose_saves_were_deleted_while_it_was_open_is_saved_on_leaving(player, home):
    fight(player, FIELD)
    player.press("menu", "Load", "delete 0", "Delete", "back", "menu", "Leave to the title")
    assert len(stored(player, home)) == 1


@pytest.mark.parametrize(
    ("name", "sides", "covered"),
    [
        ("fleet-hotseat-1.starsave", {1}, True),
        ("sea-hotseat-1.starsave", {1}, True),
        ("story-chart-1.starsave", {1}, False),
        ("ground-hotseat-1.starsave", {1, 2}, False),
        ("fleet-1.starreplay", {1, 2}, False),
    ],
)
def test_watching_a_game_that_is_not_over_shows_no_more_than_loading_it(player, name, sides, covered):
    player.app.push(viewer := ReplayViewer(player.app, Replay(SAMPLES / name)))
    player.wait()
    assert isinstance(player.scene, Cover) == covered
    if covered:
        player.press("ready")
    seen = {viewer.side}
    player.key("tab")
    assert player.scene is viewer and seen | {viewer.side} == sides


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
    player.app.saver.finish()
    shutil.rmtree(own_files)
    player.key("f9")
    assert "Stock art stands in" in notices(player)
    player.key("e", "e")
    settled(player)
    assert isinstance(player.scene, BattleScene) and player.scene.view.battle.round == 2


def test_a_replay_is_watched_to_its_end_after_a_weapon_has_been_retuned(player, own_files):
    ground = load_map(own_files / "gull-cove.tmx")
    game = SeriesRunner("ground", ground.scenario, info_of(ground), own_files).play(
        Fixture(1, ("easy", "easy"), False)
    )
    weapons = own_files / "ground" / "weapons.toml"
    weapons.write_text(weapons.read_text().replace("damage = [", "damage = [1, 999] # ["))
    assert catalogue.load_catalogue().weapons["longsword"].damage.most == 999
    viewer = ReplayViewer(player.app, Replay(next(own_files.glob("*.starreplay"))))
    player.app.push(viewer)
    player.wait()
    player.key("v", "v", "v")
    player.until(lambda: not viewer.playing and not viewer.replay_view.timeline.busy)
    assert viewer.replay.pending(viewer.position) == game.outcome
    assert viewer.replay.first_difference() is None


def test_a_finished_game_leaves_a_replay_that_can_be_stepped_and_jumped_through(player, home):
    fight(player, FIELD, ai="easy")
    click_cell(player, (2, 0))
    player.key("e", "e")
    settled(player)
    player.press("menu", "Concede", "Concede")
    player.until_in(Debrief)
    assert len(stored(player, home, "replay")) == 1
    player.press("title", "replays", "open 0", "play")
    viewer, positions = player.scene, []
    for key in ("up", "right", "down", "down", "left", "tab"):
        player.key(key)
        positions.append(viewer.position)
    turns = viewer.replay.turns
    assert positions == [0, 1, turns[1], turns[2], turns[2] - 1, turns[2] - 1]
    assert (viewer.side, viewer.playing, viewer.replay_view.board.sprites[0].spot[:2]) == (2, False, (2, 0))
    player.key("escape", "escape", "return")
    assert len(stored(player, home, "replay")) == 1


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
    player.press("menu", "Leave to the title", "continue")
    assert player.scene.match.digest() == saved


def test_loading_again_and_again_leaves_no_litter(player, home):
    fight(player, FIELD)
    for _ in range(5):
        player.key("f5", "f9")
    player.app.saver.finish()
    assert sorted(entry.slot for entry in SaveStore(home).entries("save")) == ["auto", "quick"]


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
    assert scene.match.digest() in [
        files.match_in(files.read(e.path)).digest() for e in SaveStore(home).entries("save")
    ]
