import errno
import gzip
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.faults import BadFile
from game.match import files, migrations
from game.match.changes import as_json, changed, changes
from game.match.replay import Replay
from tests.match.games import rewritten, saved, skirmish


@pytest.fixture
def save(tmp_path):
    return saved(tmp_path / "game.starsave")


def cause(path):
    before = path.read_bytes() if path.is_file() else None
    with pytest.raises(BadFile) as bad:
        files.read(path)
    assert bad.value.faults[0].file == str(path)
    assert before is None or path.read_bytes() == before
    return bad.value.faults[0].message


def test_a_save_opens_as_it_was_with_its_undo(save):
    match = files.match_in(files.read(save))
    assert match.digest() == skirmish().digest()
    match.undo()
    assert match.view(1).battle.units[1].cell == (0, 1)


def test_a_save_that_was_unpacked_still_opens(save):
    save.write_bytes(b"\xef\xbb\xbf" + gzip.decompress(save.read_bytes()))
    assert files.match_in(files.read(save)).digest() == skirmish().digest()


def test_a_save_cut_short_anywhere_says_so(save):
    whole = save.read_bytes()
    for length in (1, 2, 9, 40, len(whole) // 2, len(whole) - 8, len(whole) - 1):
        save.write_bytes(whole[:length])
        assert "cut short" in cause(save)
    save.write_bytes(b"")
    assert cause(save) == "it is empty"


def test_no_flipped_byte_is_misread(save):
    whole, written, harmless = save.read_bytes(), files.read(save), 0
    for at in (*range(24), *range(24, len(whole), 23), *range(len(whole) - 12, len(whole))):
        save.write_bytes(whole[:at] + bytes([whole[at] ^ 0x10]) + whole[at + 1 :])
        try:
            assert files.read(save) == written
            harmless += 1
        except BadFile:
            assert "damaged" in cause(save)
    # Six bytes are gzip's own time stamp and labels, and a stream has a few bits that nothing reads.
    assert 6 <= harmless < 12


@pytest.mark.parametrize(
    "contents",
    [
        b"<map/>",
        b"\x89PNG\r\n\x1a\n" + bytes(40),
        b"[1, 2]",
        b'{"version": 1}',
        gzip.compress(b"hello"),
        b"[" * 99_999,
    ],
    ids=["xml", "png", "list", "other json", "other gzip", "deep"],
)
def test_another_kind_of_file_is_named_as_such(save, contents):
    save.write_bytes(contents)
    assert cause(save) == "it is not a Starkeel save or replay"


def test_what_is_no_file_is_refused(tmp_path):
    assert "No such file" in cause(tmp_path / "gone.starsave")
    assert cause(tmp_path) == "it is not an ordinary file"


def test_a_save_that_unpacks_past_the_limit_is_refused(save):
    save.write_bytes(gzip.compress(bytes(65 << 20), 1))
    assert cause(save) == "it unpacks to more than the limit of 64 MB"


def units(data):
    return data["game"]["state"]["battle"]["units"]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda data: data.update(version=2), "newer Starkeel (format 2; this one reads up to 1)"),
        (lambda data: data.update(version="1"), "no format version"),
        (lambda data: data.pop("game"), "damaged"),
        (lambda data: data["game"].update(theatre="moon"), '"moon"'),
        (lambda data: data["game"].update(seats={"1": "person", "2": "genius"}), "genius"),
        (lambda data: data["game"]["steps"][0].update(back=[[["no", "where"], 1]]), "history"),
        (lambda data: data["game"]["steps"][0]["command"].update(type="Teleport"), "Teleport"),
        (lambda data: data["game"]["steps"][2].update(back=[[["battle", "round"], -4]]), "round -4"),
        (lambda data: data["game"]["state"].pop("dice"), "dice"),
        (lambda data: data["game"]["state"]["battle"].update(turn=3), "side"),
        (lambda data: data["game"]["state"]["battle"]["field"]["plots"].pop(), "7 plots"),
        (lambda data: data["game"]["state"]["battle"]["catalogue"]["weapon_types"].clear(), '"sword"'),
        (lambda data: units(data)[0].update(hp=41), "41 of 40 hp"),
        (lambda data: units(data)[0].update(hp="full"), "Expected `int`"),
        (lambda data: units(data)[0].update(cell=[9, 9]), "off the field"),
        (lambda data: units(data)[1].update(cell=[2, 0]), "shares the cell"),
        (lambda data: units(data)[0]["character"].update(kind="dragon"), '"dragon"'),
    ],
)
def test_a_save_that_cannot_be_played_names_the_cause(save, edit, words):
    assert words in cause(rewritten(save, edit))


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_disk_or_a_read_only_folder_keeps_the_previous_save(save, monkeypatch, call, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    before = save.read_bytes()
    monkeypatch.setattr(os, call, refuse)
    with pytest.raises(BadFile, match=os.strerror(code)):
        saved(save, skirmish({2: "easy"}))
    assert (save.read_bytes(), list(save.parent.iterdir())) == (before, [save])


def test_an_old_version_comes_through_the_whole_chain_with_its_history(save, monkeypatch):
    """As if version 1 had kept stamina under another name and in tenths, and two releases had mended that."""

    def each_unit(change):
        def convert(state):
            for unit in state["battle"]["units"]:
                change(unit)
            return state

        return lambda data: data | {"game": migrations.with_each_state(data["game"], convert)}

    age = each_unit(lambda unit: unit.update(breath=unit.pop("stamina") * 10))
    rewritten(save, lambda data: data.update(age(data)))
    assert "stamina" in cause(save)
    rename = each_unit(lambda unit: unit.update(stamina=unit.pop("breath")))
    rescale = each_unit(lambda unit: unit.update(stamina=unit["stamina"] // 10))
    monkeypatch.setattr(migrations, "STEPS", (rename, rescale))
    contents = files.read(save)
    assert contents.version == 3
    assert contents.game.states() == skirmish().record().states()
    assert files.match_in(contents).digest() == skirmish().digest()
    assert files.read(saved(save)).game.state == contents.game.state  # a new save takes no step


def test_verifying_finds_the_step_that_no_longer_plays_as_recorded(save, monkeypatch):
    assert Replay(save).first_difference() is None
    monkeypatch.setattr("game.rules.ground.stamina.cost", lambda *_: 1)
    replay = Replay(save)
    assert replay.first_difference().startswith("step 2 (round 1, side 1, Strike)")
    assert replay.view(2, 1).battle.units[0].stamina == 27  # it is still watched as it was played


JSON = st.recursive(
    st.none() | st.integers(0, 3) | st.text("ab", max_size=1),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
)


@given(JSON, JSON)
def test_changes_turn_one_value_into_another_and_leave_the_first_alone(old, new):
    kept = as_json(old)
    assert repr(changed(old, list(changes(old, new)))) == repr(new)
    assert repr(old) == repr(kept)


def test_changes_keep_the_order_of_keys():
    old, new = [{"a": 1, "b": 2}], [{"b": 2, "a": 1}]
    assert list(changed(old, list(changes(old, new)))[0]) == ["b", "a"]
