"""Files that a virus scanner has open. On Windows it really does, and elsewhere its refusals are acted."""

import errno
import json
import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.content.fleet.presets import delete_preset, read_presets, save_preset
from game.content.mods.choice import switch_on, switched_on
from game.content.mods.manifest import install
from game.content.settings import SettingsFile
from game.faults import BadFile
from game.match import files
from game.match.save_store import SaveStore
from game.reading import held_files
from game.rules.ground.commands import EndTurn
from tests.match.games import skirmish
from tests.mods.making import mod


class Scanner:
    """Holds a file until the game has paused so many times."""

    def __init__(self):
        self.path, self.shares, self._handle, self._pauses = None, True, None, 0

    def hold(self, path, pauses=2, shares=True):
        """If it `shares` the file, that can still be read."""
        self.path, self._pauses, self.shares = path, pauses, shares
        if os.name == "nt":
            import _winapi

            self._handle = _winapi.CreateFile(
                str(path), _winapi.GENERIC_READ, int(shares), _winapi.NULL, _winapi.OPEN_EXISTING, 0, 0
            )

    def pause(self, _seconds):
        self._pauses -= 1
        if not self._pauses:
            self.release()

    def release(self):
        if self._handle:
            import _winapi

            _winapi.CloseHandle(self._handle)
        self.path = self._handle = None

    def refuse_like_windows(self, event, arguments):
        if self.path and not (event == "open" and self.shares):
            paths = (one for one in arguments if isinstance(one, Path))
            if any(self.path.is_relative_to(path) for path in paths):
                raise PermissionError(errno.EACCES, "Access is denied")


@pytest.fixture
def scanner(monkeypatch):
    scanner = Scanner()
    monkeypatch.setattr("tenacity.nap.time", SimpleNamespace(sleep=scanner.pause))

    def refusing(name, real):
        def call(*arguments, **options):
            scanner.refuse_like_windows(name, arguments)
            return real(*arguments, **options)

        return call

    if os.name != "nt":
        monkeypatch.setattr(held_files, "WAIT_SECONDS", 2)
        for name in ("open", "replace", "rename", "unlink"):
            monkeypatch.setattr(Path, name, refusing(name, getattr(Path, name)))
    yield scanner
    unnoticed = scanner.path
    scanner.release()
    assert not unnoticed, "the game never waited for the file"


@pytest.fixture
def store(home):
    return SaveStore(home)


def saved(match, name=""):
    return files.document("save", match.record(), name)


def test_a_save_is_replaced(scanner, tmp_path):
    files.write(path := tmp_path / "game.starsave", saved(skirmish(), "first"))
    scanner.hold(path)
    files.write(path, saved(skirmish(), "second"))
    assert files.read(path).header.name == "second"
    assert list(tmp_path.iterdir()) == [path]


def test_a_save_that_is_scanned_as_soon_as_it_is_written_gets_its_name(scanner, store, home, monkeypatch):
    rename = held_files.rename
    monkeypatch.setattr(held_files, "rename", lambda path, to: (scanner.hold(path), rename(path, to)))
    path = store.put_save("manual", saved(skirmish()))
    assert list((home / "saves").iterdir()) == [path]


def test_a_quick_save_takes_the_place_of_the_last(scanner, store):
    scanner.hold(store.put_save("quick", saved(match := skirmish())))
    match.give(EndTurn())
    newest = store.put_save("quick", saved(match))
    assert [entry.path for entry in store.entries("save")] == [newest]


def test_a_save_is_deleted(scanner, store):
    scanner.hold(path := store.put_save("manual", saved(skirmish())))
    store.delete(path)
    assert not path.exists()


def test_the_newest_save_is_not_taken_for_a_damaged_one(scanner, store):
    store.put_save("manual", saved(skirmish()))
    scanner.hold(newest := store.put_save("manual", saved(skirmish())), shares=False)
    assert store.newest_good_save("").path == newest


def test_a_file_that_is_never_released_stays_whole_and_the_next_rotation_takes_it(
    scanner, store, home, monkeypatch
):
    monkeypatch.setattr(held_files, "WAIT_SECONDS", 0.01)
    scanner.hold(held := store.put_save("quick", saved(match := skirmish(), "held")), pauses=-1)
    with pytest.raises(BadFile, match=r"cannot be written: \w"):
        files.write(held, saved(match, "over it"))
    with pytest.raises(BadFile, match=r"cannot be deleted: \w"):
        store.delete(held)
    match.give(EndTurn())
    second = store.put_save("quick", saved(match))
    assert set((home / "saves").iterdir()) == {held, second}
    assert files.read(held).header.name == "held"
    scanner.release()
    match.give(EndTurn())
    assert [store.put_save("quick", saved(match))] == list((home / "saves").iterdir())


@pytest.mark.parametrize("shares", [True, False])
def test_a_setting_is_changed_and_the_others_stay(scanner, home, shares):
    SettingsFile().update(music=5)
    scanner.hold(home / "settings.json", shares=shares)
    SettingsFile().update(volume=7)
    settings = SettingsFile().read()
    assert (settings.music, settings.volume) == (5, 7)
    assert [path.name for path in home.iterdir()] == ["settings.json"]


@pytest.mark.parametrize("shares", [True, False])
def test_a_preset_is_replaced_and_deleted(scanner, shares):
    first = save_preset("Line", "league", {"cutter": 1})
    scanner.hold(first.path, shares=shares)
    save_preset("Line", "league", {"cutter": 2}, replacing=read_presets()[0])
    assert [preset.fleet for preset in read_presets()] == [{"cutter": 2}]
    scanner.hold(first.path, shares=shares)
    delete_preset(first)
    assert read_presets() == []


def test_a_mod_is_switched_on_and_one_that_is_away_keeps_its_place(scanner, home):
    mod(home / "mods" / "iron")
    (home / "mods.json").write_text('["away"]')
    scanner.hold(home / "mods.json", shares=False)
    switch_on(["iron"])
    assert json.loads((home / "mods.json").read_text()) == ["away", "iron"]
    assert switched_on() == ["iron"]


def test_a_mod_is_installed_while_the_copy_is_scanned(scanner, home, tmp_path, monkeypatch):
    rename, refusals = Path.replace, [PermissionError(errno.EACCES, "Access is denied")] * 2

    def refused_at_first(path, target):  # acted everywhere: Wine, unlike Windows, renames such a folder
        if refusals:
            raise refusals.pop()
        return rename(path, target)

    monkeypatch.setattr(Path, "replace", refused_at_first)
    assert install(mod(tmp_path / "iron")) == "iron"
    assert not refusals and (home / "mods" / "iron" / "mod.toml").is_file()
