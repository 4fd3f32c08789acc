import errno
import gzip
import json
import os
import zlib
from base64 import b64encode

import pytest

from game.faults import BadFile
from game.match import files, migrations, packing
from game.match.ground import SPEC
from game.match.match import Match
from game.match.migrations import conversion
from game.match.replay import Replay
from game.rules.ground.commands import EndTurn, Move
from game.rules.ground.terrain.field import Plot
from tests.boards import board
from tests.match.games import rewritten, saved, skirmish
from tools.samples import SAMPLES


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


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_save_that_was_unpacked_still_opens(save, line_end):
    save.write_bytes(b"\xef\xbb\xbf" + gzip.decompress(save.read_bytes()).replace(b"\n", line_end))
    assert files.read_preview(save).header.title == "Skirmish"
    assert files.match_in(files.read(save)).digest() == skirmish().digest()


def test_a_save_cut_short_anywhere_says_so(save):
    whole = save.read_bytes()
    between_members = [at for at in range(1, len(whole)) if whole.startswith(b"\x1f\x8b\x08\0", at)]
    assert len(between_members) == 3
    for length in (1, 2, 9, 40, len(whole) // 2, len(whole) - 8, len(whole) - 1, *between_members):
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
    assert 6 <= harmless < 14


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
    assert "no such file" in cause(tmp_path / "gone.starsave")
    assert cause(tmp_path) == "it is not an ordinary file"


LISTS = b"[]," * (7 << 20)


def format_1_with_a_story(story):
    data = json.loads(gzip.decompress((SAMPLES / "story-chart-1.starsave").read_bytes()))
    data["game"]["state"]["progress"]["pack"] = b64encode(zlib.compress(story)).decode()
    return json.dumps(data).encode()


@pytest.mark.parametrize(
    "packed",
    [
        lambda: gzip.compress(bytes(65 << 20)),
        lambda: gzip.compress(b'{"starkeel":"save","version":1,"game":[' + LISTS),
        lambda: gzip.compress(b'{"starkeel":"save","version":2}\n') + gzip.compress(LISTS[:30_000]) * 500,
        lambda: gzip.compress(format_1_with_a_story(LISTS)),
    ],
    ids=["zeros", "lists", "many members", "packed story"],
)
def test_a_small_file_that_unpacks_to_a_huge_game_is_refused(save, packed):
    save.write_bytes(packed())
    assert "it unpacks to far more than any game of" in cause(save)
    with pytest.raises(BadFile, match="far more"):
        files.read_preview(save)


def test_whatever_is_written_is_read_however_well_it_packs(tmp_path):
    match = Match(SPEC, board("\n".join(["A " + ". " * 254 + "X", *[". " * 256] * 255])), {}, 1)
    path = saved(tmp_path / "plain.starsave", match)
    assert path.read_bytes().endswith(bytes(100)) and gzip.decompress(path.read_bytes())
    assert files.match_in(files.read(path)).digest() == match.digest()


def test_a_long_game_packs_only_its_new_steps_even_after_an_undo_or_a_load(tmp_path, monkeypatch):
    monkeypatch.setattr(packing, "BLOCK", 4)
    monkeypatch.setattr(files, "BLOCK", 4)
    match, path = Match(SPEC, board("A . . . . . . X"), {}, 1), tmp_path / "long.starsave"
    for command in (*[EndTurn()] * 10, Move(0, (1, 0)), Move(0, (2, 0))):
        match.give(command)
    match = files.match_in(files.read(saved(path, match)))
    match.undo()
    match.give(Move(0, (0, 0)))
    match.give(EndTurn())
    sizes, pack = [], packing.packed
    monkeypatch.setattr(packing, "packed", lambda lines: sizes.append(len(lines)) or pack(lines))
    assert files.match_in(files.read(saved(path, match))).commands == match.commands
    assert sizes == [1, 1, 1, 4, 1]  # the header, the thumbnail, the state, the block that changed, the rest


@pytest.mark.parametrize("name", ["story-chart-1.starsave", "ground-1.starsave", None])
def test_files_are_sorted_by_their_first_bytes_alone(save, name, monkeypatch):
    path = SAMPLES / name if name else save
    header = files.read(path).header
    assert files.read_preview(path) == (header, files.read(path).thumbnail)
    monkeypatch.setattr(files, "_document", None)
    assert files.read_label(path) == (header.lineage.game, header.written)
    assert name or files.read_preview(path).header == header


def test_a_changed_default_does_not_change_an_old_save(save):
    field = json.loads(gzip.decompress(save.read_bytes()).splitlines()[2])["battle"]["field"]
    assert tuple(field["plots"][0]) == Plot.__struct_encode_fields__


def units(data):
    return data["state"]["battle"]["units"]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda data: data.update(version=3), "newer Starkeel (format 3; this one reads up to 2)"),
        (lambda data: data.update(version="1"), "no format version"),
        (lambda data: data.pop("name"), "`name`"),
        (lambda data: data.update(theatre="moon"), '"moon"'),
        (lambda data: data.update(seats={"1": "person", "2": "genius"}), "genius"),
        (lambda data: data["lineage"].update(game="../../escape"), "lineage.game"),
        (lambda data: data.update(colour="red"), "`colour` is unknown"),
        (lambda data: data["history"].pop(), "2 steps of 3"),
        (lambda data: data["history"][0]["command"].update(running=True), "`running` is unknown"),
        (lambda data: units(data)[1].update(luck=3), "`luck` is unknown - at `$.battle.units[1]`"),
        (lambda data: data["state"]["battle"]["field"]["plots"][0].pop("height"), "`height` is missing"),
        (lambda data: data["history"][0]["command"].update(type="Teleport"), "Teleport"),
        (lambda data: data["state"].pop("dice"), "dice"),
        (lambda data: data["state"]["battle"].update(turn=3), "side"),
        (lambda data: data["state"]["battle"]["field"]["plots"].pop(), "7 plots"),
        (lambda data: data["state"]["battle"]["catalogue"]["weapon_types"].clear(), '"sword"'),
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


@pytest.mark.parametrize(
    ("back", "words"), [([[["no", "where"], 1]], "history"), ([[["battle", "round"], -4]], "round -4")]
)
def test_a_false_history_is_neither_undone_nor_watched(save, back, words):
    match = files.match_in(files.read(rewritten(save, lambda data: data["history"][2].update(back=back))))
    for use in (match.undo, lambda: match.again(1), lambda: Replay(save).view(2, 1)):
        with pytest.raises(BadFile, match=words):
            use()
    assert (match.digest(), len(match.steps)) == (skirmish().digest(), 3)


def test_an_old_version_comes_through_the_whole_chain_with_its_history(save, monkeypatch):
    """As if format 2 had kept stamina under another name and in tenths, and two releases had mended that."""

    def each_unit(change):
        return lambda sections, _: conversion.converted(sections, {"ground.unit.Unit": change})

    def renamed(unit, old, new):
        return {new if key == old else key: value for key, value in unit.items()}

    age = each_unit(lambda unit: renamed(unit, "stamina", "breath") | {"breath": unit["stamina"] * 10})
    header, thumbnail, state, *steps = gzip.decompress(save.read_bytes()).splitlines()
    old = age(migrations.Sections(json.loads(header), "", state, steps), None)
    save.write_bytes(b"\n".join([header, thumbnail, old.state, *old.steps]))
    assert "stamina" in cause(save)
    rename = each_unit(lambda unit: renamed(unit, "breath", "stamina"))
    rescale = each_unit(lambda unit: unit | {"stamina": unit["stamina"] // 10})
    schema = conversion.schema_of(2)
    monkeypatch.setattr(conversion, "schema_of", lambda version: schema)
    monkeypatch.setattr(migrations, "STEPS", (*migrations.STEPS, rename, rescale))
    game, played = files.read(save).game, skirmish().record()
    assert [game.state_at(at) for at in range(4)] == [played.state_at(at) for at in range(4)]
    assert files.read(saved(save)).game.state == game.state  # a new save takes no step


def test_a_format_1_file_that_an_editor_has_laid_out_still_opens(save):
    sample = SAMPLES / "ground-hotseat-1.starsave"
    save.write_text(json.dumps(json.loads(gzip.decompress(sample.read_bytes())), indent=2))
    assert files.read(save) == files.read(sample)
    assert files.read_label(save) == files.read_label(sample)


def test_verifying_finds_the_step_that_no_longer_plays_as_recorded(save, monkeypatch):
    assert Replay(save).first_difference() is None
    monkeypatch.setattr("game.rules.ground.combat.stamina.cost", lambda *_: 1)
    replay = Replay(save)
    assert replay.first_difference().startswith("step 2 (round 1, side 1, Strike)")
    assert replay.view(2, 1).battle.units[0].stamina == 27  # it is still watched as it was played
