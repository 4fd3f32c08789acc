import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.faults import BadFile
from game.match import files
from game.match.save_store import SaveStore
from game.rules.ground.commands import EndTurn
from tests.match.games import skirmish
from tools.benchmarks.kills import kill_while_saving
from tools.samples import SAMPLES


@pytest.fixture
def store(home):
    return SaveStore(home)


def put(store, slot, match, name=""):
    return store.put_save(slot, files.document("save", match.record(), name))


def play(store, match, name, turns, slots=("auto",)):
    """Each save is named for the run of turns, and for its slot and turn."""
    paths = []
    for turn in range(turns):
        match.give(EndTurn())
        paths += [put(store, slot, match, f"{name} {slot} {turn}") for slot in slots]
    return paths


def loaded(path):
    return files.match_in(files.read(path))


def names(store):
    return [entry.preview().header.name for entry in store.entries("save")]


def test_autosaves_rotate_and_a_quick_save_replaces_the_last(store):
    put(store, "manual", match := skirmish(), "kept")
    play(store, match, "a", 5, ("quick", "auto"))
    assert names(store) == ["a auto 4", "a quick 4", "a auto 3", "a auto 2", "kept"]


def test_no_number_of_sittings_or_of_other_games_evicts_a_game(store):
    (paused,) = play(store, skirmish(), "paused", 1)
    others = [play(store, skirmish(), "other", 1)[0] for _ in range(25)]
    latest = others.pop()
    for _ in range(25):
        (latest,) = play(store, loaded(latest), "sitting", 1)
    assert all(path.exists() for path in (paused, *others))
    assert names(store).count("sitting auto 0") == 3


def test_loading_an_earlier_save_begins_a_branch_and_the_later_saves_stay(store):
    early, *_ = play(store, first := skirmish(), "first", 3)
    put(store, "quick", first, "first quick")
    (*_, latest) = play(store, loaded(early), "second", 5, ("quick", "auto"))
    play(store, loaded(latest), "third", 3, ("quick", "auto"))
    assert sorted(names(store)) == [
        *("first auto 1", "first auto 2", "first quick"),
        *("third auto 0", "third auto 1", "third auto 2", "third quick 2"),
    ]


def test_saving_one_moment_again_and_again_does_not_push_out_the_turns_before_it(store):
    (*_, latest) = play(store, skirmish(), "a", 3)
    for _ in range(4):
        latest = put(store, "auto", loaded(latest), "again")
    assert names(store) == ["again", "a auto 1", "a auto 0"]


def test_what_was_copied_or_does_not_open_or_is_a_releases_is_never_rotated(store, home):
    damaged, copied = play(store, match := skirmish(), "a", 2)
    damaged.write_bytes(damaged.read_bytes()[:100])
    copy = shutil.copy(copied, copied.with_stem(f"{copied.stem} - Copy"))
    old = shutil.copy(SAMPLES / "ground-1.starsave", home / "saves" / "auto-ground_0a1b2c3d4e-2026.starsave")
    play(store, match, "b", 4)
    play(store, loaded(old), "c", 4)
    assert [path.exists() for path in (damaged, copy, old, copied)] == [True, True, True, False]


def test_saves_go_by_the_time_inside_them_so_a_copied_folder_is_the_same(store):
    paths = play(store, skirmish(), "a", 3)
    paths[2].write_bytes(b"")
    for age, path in enumerate(paths):
        os.utime(path, (1000 - age, 1000 - age))
    assert [entry.path for entry in store.entries("save")] == paths[::-1]
    assert len({entry.game for entry in store.entries("save")}) == 1


@pytest.mark.parametrize(
    "name", ["../../escape", "/etc/passwd", "C:\\con", "海戦 \N{SAILBOAT}", "a\0b", "x" * 5000]
)
def test_a_name_never_becomes_a_path(store, home, name):
    path = put(store, "manual", skirmish(), name)
    assert [file for file in home.rglob("*") if file.is_file()] == [path]
    assert path.parent == home / "saves" and path.name.isascii()
    assert files.read(path).name == name


def test_the_latest_good_save_skips_a_damaged_one_and_is_of_the_same_game_if_it_can_be(store):
    good = put(store, "manual", match := skirmish())
    (bad,) = play(store, match, "a", 1)
    bad.write_bytes(bad.read_bytes()[:-100])
    (other,) = play(store, skirmish(), "b", 1)
    assert store.newest_good_save(match.lineage.game).path == good
    assert store.newest_good_save("another").path == other


def test_quick_load_keeps_to_its_own_branch_if_that_has_a_quick_save(store):
    early, late = play(store, first := skirmish(), "first", 2)
    own = put(store, "quick", first)
    newer = put(store, "quick", loaded(early))
    assert store.quick_save_for(loaded(late).lineage).path == own
    own.unlink()
    assert store.quick_save_for(loaded(late).lineage).path == newer


def test_two_windows_that_have_loaded_one_save_keep_their_own_saves(store):
    start = put(store, "manual", skirmish(), "start")
    with ThreadPoolExecutor() as pool:
        list(
            pool.map(lambda name: play(store, loaded(start), name, 12, ("auto", "quick")), ["left", "right"])
        )
    kept = ["auto 10", "auto 11", "auto 9", "quick 11"]
    assert sorted(names(store)) == [
        *(f"{side} {name}" for side in ("left", "right") for name in kept),
        "start",
    ]


def test_a_home_that_cannot_hold_saves_says_why(store, home):
    (home / "saves").write_text("in the way")
    with pytest.raises(BadFile, match="its folder is a file"):
        put(store, "auto", skirmish())
    assert store.entries("save") == []


def test_a_process_killed_while_saving_leaves_saves_that_open(home):
    assert kill_while_saving(home, kills=4).failures == 0
