import json
from io import BytesIO
from pathlib import Path

import pygame
import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from game.content.settings import Settings, SettingsFile
from game.render.comfort import allowed
from game.scenes.dialog import Dialog
from game.scenes.menus.key_settings import KeySettings
from game.scenes.menus.settings import SettingsPage
from game.scenes.menus.title import Title
from game.scenes.window.frame_pacer import FramePacer
from game.ui.input import keys, labels
from game.words import tr
from tests.scenes.driver import Player


@pytest.fixture(autouse=True)
def names_of_keys():
    pygame.display.init()


def with_settings(home, text):
    (home / "settings.json").write_bytes(text if isinstance(text, bytes) else text.encode())
    return Player(None)


def complaints(player):
    return "\n".join(notice.text for notice in player.app.notices)


def test_settings_are_there_at_the_next_start(player):
    player.press("settings", "pace more", "shake more", "music less", "scale less")
    again = Player(None).app
    assert again.settings == Settings(pace="fast", shake=False, music=50, scale=100)
    assert not allowed.shake


def test_a_smaller_interface_leaves_more_room(player):
    player.press("settings", "scale more")
    assert player.app.canvas.area.size == (1600, 900)


def test_the_interface_is_never_larger_than_fits(home):
    assert with_settings(home, '{"scale": 300}').app.canvas.scale == 1


def test_a_dragged_window_keeps_its_size(player):
    player.resize((1000, 700))
    player.press("quit")
    assert Player(None).app.canvas.screen.size == (1000, 700)


def test_restoring_the_defaults_asks_first(player):
    player.press("settings", "pace more", "restore")
    assert isinstance(player.scene, Dialog) and player.app.settings.pace == "fast"
    player.press("Restore")
    assert player.app.settings == Settings()


def test_a_rebound_key_works_and_the_old_one_does_not(player):
    player.press("settings", "keys", "cancel")
    player.key("f7", "escape")
    assert isinstance(player.scene, KeySettings)
    player.key("f7")
    assert isinstance(player.scene, SettingsPage)


def test_a_key_that_is_in_use_changes_places(player):
    player.press("settings", "keys", "undo")
    player.key("g")
    Player(None)
    assert (labels.label("undo"), labels.label("guard")) == ("G", "Z")


def test_a_key_bound_twice_in_the_file_stays_with_the_first(home):
    player = with_settings(home, '{"keys": {"undo": "Y", "log": "y", "warp": "K", "flee": "no such"}}')
    assert (labels.label("undo"), labels.label("log"), labels.label("flee")) == ("Y", "L", "F")
    for words in ("bound to both undo and log", "'warp'", "no key 'no such'"):
        assert words in complaints(player)


def test_one_damaged_setting_falls_back_alone(home):
    player = with_settings(home, '{"music": 400, "pace": "fast", "window": [1, 2]}')
    assert player.app.settings == Settings(pace="fast")
    assert "music" in complaints(player) and "window" in complaints(player)


@pytest.mark.parametrize("damage", [b"", b"{", b"[1]", b"\xff\xfe\x00", b"[" * 100_000], ids=range(5))
def test_a_damaged_file_falls_back_and_is_kept(home, damage):
    player = with_settings(home, damage)
    assert isinstance(player.scene, Title) and "settings.json" in complaints(player)
    player.app.prefer(music=10)
    assert SettingsFile().read().music == 10
    assert not damage or (home / "settings.damaged.json").read_bytes() == damage


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_edited_by_hand_is_read(home, encoding):
    player = with_settings(home, '{\r\n" Music": "30"\r\n}'.encode(encoding))
    assert player.app.settings.music == 30 and not player.app.notices


def test_the_settings_of_a_later_release_are_not_lost(home):
    with_settings(home, '{"format": 2, "smell": true}').app.prefer(music=10)
    assert json.loads((home / "settings.json").read_text()).items() >= {"format": 2, "smell": True}.items()


def test_the_first_released_settings_open_whole():
    file = SettingsFile(Path(__file__).parents[1] / "samples" / "settings-1.json")
    assert file.read() == Settings(
        True, (1600, 900), 125, "pseudo", "fast", False, False, False, 70, 50, 30, {"undo": "Y"}
    )
    assert not file.faults


def test_settings_that_cannot_be_written_still_hold(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("STARKEEL_HOME", str(home / "file" / "home"))
    player = Player()
    player.press("settings", "pace more")
    assert player.app.settings.pace == "fast" and "only until you quit" in complaints(player)


def test_a_catalogue_in_the_players_folder_is_spoken(home):
    catalogue, compiled = Catalog("de"), BytesIO()
    catalogue.add("Settings", "Einstellungen")
    write_mo(compiled, catalogue)
    (home / "languages").mkdir()
    (home / "languages" / "Deutsch.mo").write_bytes(compiled.getvalue())
    Player().press("settings", "language more")
    assert tr("Settings") == "Einstellungen"


def test_a_broken_catalogue_is_named_and_english_stays(home):
    (home / "languages").mkdir()
    (home / "languages" / "Deutsch.mo").write_bytes(b"no")
    player = with_settings(home, '{"language": "Deutsch"}')
    assert tr("Settings") == "Settings" and "Deutsch.mo" in complaints(player)


def test_the_keys_can_go_round_what_only_has_a_tip(player):
    player.press("settings", "pace more")
    player.key("f2", "left", "left")
    assert player.scene.controls.attended.tip.title == "Animation speed"
    player.key("escape")
    assert isinstance(player.scene, SettingsPage) and not player.scene.controls.browsing


@pytest.mark.parametrize(
    ("stirring", "focused", "frames"), [(True, False, 640), (False, True, 106), (False, False, 20)]
)
def test_a_window_that_only_waits_draws_few_frames(stirring, focused, frames):
    pacer = FramePacer()
    pacer.focused = focused
    covered = [pacer.due(1 / 64, stirring=stirring) for _ in range(128 + 640)][128:]
    assert sum(map(bool, covered)) == frames


def test_two_windows_keep_each_others_settings_and_keys():
    first, second = Player(), Player()
    first.press("settings", "pace more", "keys", "undo")
    first.key("f7")
    keys.bindings.rebind({})  # the second is another process, which knows nothing of that
    second.press("settings", "music less", "keys", "log")
    second.key("f8")
    assert SettingsFile().read() == Settings(pace="fast", music=50, keys={"undo": "F7", "log": "F8"})


def test_a_second_damaged_file_does_not_replace_the_copy_of_the_first(home):
    for damage in ("{", "["):
        with_settings(home, damage).app.prefer(music=10)
    assert sorted(path.read_text() for path in home.glob("settings.damaged*")) == ["[", "{"]
