import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.faults import BadFile
from game.match import files
from game.match.shelf import SITTINGS_KEPT, Shelf, new_sitting
from tests.match.games import skirmish
from tools.benchmarks.kills import kill_while_saving

RECORD = skirmish().record()


def put(shelf, slot, sitting="one", name=""):
    path = shelf.put_save(slot, sitting, files.document("save", RECORD, name))
    moment = max(entry.modified for entry in shelf.entries("save")) + 10**6
    os.utime(path, ns=(moment, moment))  # file times can be coarser than these tests
    return path


def names(shelf):
    return [entry.contents.name for entry in shelf.entries("save")]


def test_autosaves_rotate_and_a_quick_save_replaces_the_last(home):
    shelf = Shelf(home)
    put(shelf, "manual", name="kept")
    for turn in range(5):
        put(shelf, "quick", name=f"quick {turn}")
        put(shelf, "auto", name=f"auto {turn}")
    assert names(shelf) == ["auto 4", "quick 4", "auto 3", "auto 2", "kept"]


def test_only_the_oldest_sittings_lose_their_autosaves_and_never_one_that_does_not_open(home):
    shelf = Shelf(home)
    strange = put(shelf, "auto", "first")
    strange.write_text('{"starkeel": "save", "version": 99}')
    os.utime(strange, (1, 1))
    paths = [put(shelf, "auto", f"game{number}") for number in range(SITTINGS_KEPT + 1)]
    assert [path.exists() for path in (strange, *paths)] == [True, False] + [True] * SITTINGS_KEPT


@pytest.mark.parametrize(
    "name", ["../../escape", "/etc/passwd", "C:\\con", "海戦 \N{SAILBOAT}", "a\0b", "x" * 5000]
)
def test_a_name_never_becomes_a_path(home, name):
    path = put(Shelf(home), "manual", name=name)
    assert [file for file in home.rglob("*") if file.is_file()] == [path]
    assert path.parent == home / "saves" and path.name.isascii()
    assert files.read(path).name == name


def test_the_latest_good_autosave_skips_a_damaged_one(home):
    shelf = Shelf(home)
    good, bad = put(shelf, "auto"), put(shelf, "auto")
    bad.write_bytes(bad.read_bytes()[:100])
    put(shelf, "manual")
    assert shelf.latest("auto").path == good


def test_two_running_copies_keep_their_own_saves(home):
    def play(sitting):
        for turn in range(25):
            for slot in ("auto", "quick"):
                Shelf(home).put_save(
                    slot, sitting, files.document("save", RECORD, f"{sitting} {slot} {turn}")
                )

    with ThreadPoolExecutor() as pool:
        list(pool.map(play, ["left", "right"]))
    kept = ["auto 22", "auto 23", "auto 24", "quick 24"]
    assert sorted(names(Shelf(home))) == [
        f"{sitting} {name}" for sitting in ("left", "right") for name in kept
    ]


def test_a_home_that_cannot_hold_saves_says_why(home):
    (home / "saves").write_text("in the way")
    with pytest.raises(BadFile, match="its folder is a file"):
        Shelf(home).put_save("auto", "one", files.document("save", RECORD))
    assert Shelf(home).entries("save") == []


def test_a_process_killed_while_saving_leaves_saves_that_open(home):
    assert kill_while_saving(home, kills=4).failures == 0


def test_many_short_games_do_not_push_another_theatres_autosave_off_the_shelf(home):
    shelf = Shelf(home)
    voyage = put(shelf, "auto", new_sitting("sea"))
    duels = [put(shelf, "auto", new_sitting("duel")) for _ in range(SITTINGS_KEPT + 1)]
    assert (voyage.exists(), duels[0].exists()) == (True, False)
