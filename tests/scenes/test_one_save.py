"""Setting out on a voyage, its one save, and the logbook."""

import errno
import shutil
from functools import cache

import pytest

from game import ui
from game.cli.main import main
from game.content.games import load_game
from game.content.offer import offered_campaigns, offered_voyages
from game.content.voyage.catalogue import VOYAGE
from game.content.voyage.logbook import read_logbook
from game.match import files, voyage_store, voyages
from game.match.campaign import new_campaign
from game.rules.campaign.commands import Choose, Continue
from game.scenes.campaign.cards import Card
from game.scenes.campaign.choice import ChoicePage
from game.scenes.logbook.setup import VoyageSetup
from game.scenes.menus.title import Title
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.saves.unsaved import Unsaved
from game.scenes.session import begin
from tests.campaign import crossing, saga
from tests.scenes.driver import Player
from tests.scenes.pond import cast_off, drop, finished_story, open_setup, win, write_pond
from tools.samples import sample_of


@pytest.fixture(autouse=True)
def pond(monkeypatch):
    """Alone on offer, and read once."""
    path, load = write_pond(), cache(load_game)
    monkeypatch.setattr("game.scenes.logbook.setup.offered_voyages", lambda: [path])
    monkeypatch.setattr("game.scenes.logbook.setup.load_game", load)
    monkeypatch.setattr("game.scenes.dropped.load_game", load)
    return path


@pytest.fixture
def sailor(player, pond):
    drop(player, pond)
    cast_off(player)
    player.app.saver.finish()
    return player


def match_of(player):
    return player.app.session.match


def save_of(player, home):
    return home / "voyages" / f"{match_of(player).lineage.game}.starsave"


def kill(player):
    """Nothing more is written, and the system frees the lock. Returns a new window."""
    player.app.saver.finish()
    player.app.session._saver._claim.release()
    return Player()


def fill_the_disk(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", refuse)


def says(player):
    return " ".join([getattr(player.scene, "_text", ""), *(notice.text for notice in player.app.notices)])


def test_voyages_are_offered_apart_from_stories(pond):
    assert offered_voyages() == [VOYAGE, pond]
    assert offered_campaigns() and not {VOYAGE, pond} & set(offered_campaigns())


def test_a_win_goes_into_the_logbook_and_opens_a_tier(player, home):
    open_setup(player)
    assert "Landfall" in player.controls["tier rough"].why_not
    player.press("seed")
    player.type("north")
    assert player.controls["accept"].why_not
    player.key(*["backspace"] * 5)
    player.type("1234")
    player.key("return")
    player.press("copy seed", "another seed", "paste seed", "begin")
    cast_off(player)
    win(player)
    (entry,) = read_logbook().entries
    assert (entry.seed, entry.fate, entry.tier, entry.ship, entry.modded) == (
        1234,
        "won",
        "Calm",
        "Tub",
        True,
    )
    assert "landfall" in entry.feats and len(entry.relics) == 1
    assert not list((home / "voyages").iterdir()) and not (home / "saves").exists()

    player.press("same seed")
    player.wait()
    player.press("logbook voyages", "entry 0", "replay")
    player.until_in(ReplayViewer)
    player.key("escape", "escape", "escape")
    player.press("tier rough", "begin")
    player.until_in(Card)
    progress = match_of(player).view(1).progress
    assert (match_of(player).seed, progress.difficulty, progress.feats) == (1234, "rough", ("landfall",))


def test_a_seed_gives_the_same_seas_whatever_is_unlocked(tmp_path):
    loaded = load_game(saga.write(tmp_path, script=crossing.SCRIPT))
    first, second = (new_campaign(loaded, {}, 5, feats=feats).view(1) for feats in ((), ("landfall",)))
    assert first.progress.story.crossings and first.progress.story == second.progress.story


def test_the_same_seed_is_offered_for_a_file_that_no_menu_has(sailor, monkeypatch):
    monkeypatch.setattr("game.scenes.logbook.setup.offered_voyages", list)
    seed = match_of(sailor).seed
    win(sailor)
    sailor.press("same seed", "begin")
    assert (match_of(sailor).info.title, match_of(sailor).seed, match_of(sailor).steps) == (
        "The Pond",
        seed,
        [],
    )


def test_there_is_no_way_back_in_the_menu_or_on_the_keys(sailor, home):
    match = match_of(sailor)
    sailor.key("f5", "f9", "escape")
    assert "Resume" in sailor.controls
    assert not {"Save", "Quick save", "Load", "Start again"} & set(sailor.controls)
    assert match_of(sailor) is match and not (home / "saves").exists()


@pytest.mark.parametrize("damage", [b"\x1f\x8bcut", None], ids=["cut", "deleted"])
def test_a_killed_voyage_goes_on_from_its_last_order_even_if_the_file_is_damaged(sailor, home, damage):
    digest, save = match_of(sailor).digest(), save_of(sailor, home)
    player = kill(sailor)
    save.unlink() if damage is None else save.write_bytes(damage)
    player.press("continue")
    player.until_in(ChoicePage)
    player.app.saver.finish()
    assert match_of(player).digest() == digest == files.match_in(files.read(save)).digest()
    assert [one.read_bytes() for one in save.parent.glob("*.damaged")] == [damage] * (damage is not None)


def test_a_second_window_can_neither_play_it_nor_give_it_up(sailor, home):
    other = Player()
    open_setup(other)
    for presses in (["carry on"], ["give up", "Give it up"], ["begin", "Give it up, and begin anew"]):
        other.press(*presses)
        assert "open in another window" in says(other)
        other.press("Back")
    assert [one.path for one in voyage_store.under_way()] == [save_of(sailor, home)]


def test_beginning_another_asks_first_and_keeps_the_old_until_the_new_is_safe(sailor, pond, monkeypatch):
    old = match_of(sailor).lineage.game
    drop(sailor, pond)
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        sailor.press("Give it up, and begin anew")
    assert "No space left" in says(sailor) and [one.game for one in voyage_store.under_way()] == [old]
    drop(sailor, pond)
    sailor.press("Give it up, and begin anew")
    sailor.until_in(Card)
    assert [one.game for one in voyage_store.under_way()] == [match_of(sailor).lineage.game]
    assert [(one.game, one.fate) for one in read_logbook().entries] == [(old, "given_up")]


def test_an_end_that_cannot_be_written_is_asked_about_and_not_lost(sailor, monkeypatch):
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        win(sailor)
        sailor.press("title")
        assert isinstance(sailor.scene, Unsaved) and voyage_store.under_way()
    sailor.press("Try again")
    assert isinstance(sailor.scene, Title) and "continue" not in sailor.controls
    assert [one.fate for one in read_logbook().entries] == ["won"]


def test_a_copy_of_the_save_is_no_way_back(player, pond, home, tmp_path):
    drop(player, pond)
    player.app.saver.finish()
    copy = shutil.copy(save_of(player, home), tmp_path)
    cast_off(player)
    drop(player, copy)
    assert isinstance(player.scene, ChoicePage) and "earlier moment" in says(player)
    win(player)
    drop(player, copy)
    assert not player.app.session and "in the logbook" in says(player)


def test_a_save_that_does_not_open_at_all_is_reported_and_left(sailor, home):
    player = kill(sailor)
    broken = list((home / "voyages").glob("[!.]*"))
    for path in broken:
        path.write_bytes(b"junk")
    open_setup(player)
    assert isinstance(player.scene, VoyageSetup) and "unread" in player.controls
    player.press("begin")
    player.until_in(Card)
    assert [path.read_bytes() for path in broken] == [b"junk"] * 2


def test_a_voyage_that_an_ai_plays_earns_nothing(pond):
    match = new_campaign(load_game(pond), {1: "normal", 2: "normal"}, 1)
    match.play_on()
    voyages.close(match)
    assert [(one.fate, one.by_ai, one.feats) for one in read_logbook().entries] == [("won", True, ())]


def test_play_has_the_players_feats_and_refuses_a_locked_tier(pond, capsys, monkeypatch, player):
    monkeypatch.setattr("game.cli.play.open_window", lambda then: then(player.app) or 0)
    command = ["play", str(pond), "--seed", "7", "--difficulty", "rough"]
    with pytest.raises(SystemExit):
        main(command)
    assert "locked until you earn Landfall" in capsys.readouterr().err
    won = new_campaign(load_game(pond), {2: "normal"}, 1)
    won.give(Continue())
    won.give(Choose(0))
    voyages.close(won)
    assert main(command) == 0
    assert match_of(player).seed == 7 and "landfall" in match_of(player).view(1).progress.feats


def test_a_storys_last_page_names_its_ending_and_lists_its_decisions(player):
    begin(player.app, finished_story())
    player.wait()
    assert player.scene.verdict() == "Home and Dry" and not read_logbook().entries
    assert player.controls["decision 0"].tip == ui.Tip("The heron", ("Let it fish.",))


def test_continue_passes_over_a_finished_game(player):
    def play(*, to_the_end):
        match = files.match_in(files.read(sample_of("duel")))
        match.lineage, seats = match.lineage.new(), match.seats
        begin(player.app, match)
        player.wait()
        if to_the_end:
            match.seats = dict.fromkeys(seats, "easy")
            match.play_on()
            match.seats = seats
        player.app.back_to_title()
        player.wait()
        return match.lineage.game

    play(to_the_end=True)
    assert "continue" not in player.controls
    unfinished = play(to_the_end=False)
    play(to_the_end=True)
    player.press("continue")
    assert match_of(player).lineage.game == unfinished
