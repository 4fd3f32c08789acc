"""Files as each release wrote them. They are never rewritten: they must open for ever."""

import gzip
import json

import pytest

from game.cli.main import main
from game.match import files
from game.match.changes import as_json
from game.match.match import Match
from game.match.replay import Replay
from game.match.theatres import THEATRES, spec_of
from game.rules.core.contract import RULES_VERSION, Decision
from tools.samples import SAMPLES, sample_of


@pytest.mark.parametrize("theatre", THEATRES)
def test_each_theatre_has_a_sample_of_todays_format_and_rules(theatre):
    header = files.read_preview(sample_of(theatre)).header
    assert (header.theatre, header.rules) == (theatre, RULES_VERSION)


@pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob(f"*-rules-{RULES_VERSION}.*")), ids=lambda path: path.name
)
def test_a_sample_of_todays_rules_plays_again_as_recorded(path):
    """After a change to the rules, run `python -m tools.samples`."""
    assert Replay(path).first_difference() is None


def test_verifying_says_when_the_rules_have_changed_since(capsys, tmp_path):
    old = files.match_in(files.read(SAMPLES / "sea-war-1.starsave"))
    files.write(tmp_path / "again.starsave", files.document("save", old.record()))
    for path in (SAMPLES / "sea-war-1.starsave", tmp_path / "again.starsave"):
        assert main(["replay", str(path), "--verify"]) == 1
        assert "The rules have changed since it began: it has version 1" in capsys.readouterr().err
    assert main(["replay", str(sample_of("duel")), "--verify"]) == 0
    assert "changed" not in capsys.readouterr().out


def test_format_1_keeps_its_own_defaults_and_every_earlier_state():
    """Against the file itself, walked back by format 1's own rule for changes."""
    path = SAMPLES / "sea-hotseat-1.starsave"
    game, replay = json.loads(gzip.decompress(path.read_bytes()))["game"], Replay(path)
    state = game["state"]
    for position in reversed(range(len(game["steps"]))):
        for (*way, last), value, keep in game["steps"][position]["back"]:
            holder = state
            for key in way:
                holder = holder[key]
            holder[last] = value if keep is None else holder[last][:keep] + value
        now = replay.state_at(position)["world"]
        for kind, defaults in (("ships", {"cargo": {}}), ("troops", {"aboard": None})):
            for old, new in zip(state["world"][kind], now[kind], strict=True):
                same = [key for key in (*old, *defaults) if key in ("id", "cell", "cargo", "aboard", "side")]
                assert [(defaults | old)[key] for key in same] == [new[key] for key in same]
        assert [one["chart"] for one in state["world"]["factions"]] == [
            one["chart"] for one in now["factions"]
        ]
        assert game["steps"][position]["command"].items() <= as_json(replay.steps[position].command).items()


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.starsave")), ids=lambda path: path.name)
def test_a_frozen_save_opens_whole_and_plays_on(path, tmp_path):
    record = files.read(path).game
    spec = spec_of(record.theatre)
    opened = Match.resumed(spec, record)
    assert isinstance(opened.pending(), Decision) and opened.steps
    assert opened.record().state == record.state  # no field of it was dropped or made up
    opened.seats = {side: "easy" if seat == "person" else seat for side, seat in opened.seats.items()}
    while opened.waits_for_ai and len(opened.steps) < len(record.steps) + 20:
        opened.think()
    assert len(opened.steps) > len(record.steps)
    files.write(tmp_path / path.name, files.document("save", opened.record()))
    assert files.read(tmp_path / path.name).game == opened.record()


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.star*")), ids=lambda path: path.name)
def test_a_frozen_file_can_be_watched_from_start_to_end(path):
    replay = Replay(path)
    turns = replay.turns[:: 1 + len(replay.turns) // 40]
    rounds = [replay.pending(position).round for position in turns]
    assert rounds == [replay.steps[position].round for position in turns]
    assert len(rounds) > 1


def test_the_samples_hold_what_is_easiest_to_lose():
    def view(name):
        match = files.match_in(files.read(SAMPLES / name))
        return [match.view(side) for side in match.seats if side]

    assert any(seen.world.fight for seen in view("sea-1.starsave"))
    assert any(troop.aboard is not None for seen in view("sea-war-1.starsave") for troop in seen.army)
    assert any(seen.field and seen.fight.breached for seen in view("campaign-1.starsave"))
    assert any(seen.chart and seen.progress.story.conquest for seen in view("conquest-1.starsave"))
    assert view("story-orbit-1.starsave")[0].board and view("story-battle-1.starsave")[0].field
    assert files.read(SAMPLES / "fleet-hotseat-1.starsave").name == "Söndagsslag \N{ANCHOR}"
    undoable = files.match_in(files.read(SAMPLES / "sea-hotseat-1.starsave"))
    undoable.undo()
    assert (undoable.people, len(undoable.steps)) == ([1, 2], 201)
