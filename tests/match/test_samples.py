"""Files as each release wrote them. They are never rewritten: they must open for ever."""

from pathlib import Path

import pytest

from game.match import files, migrations
from game.match.match import Match
from game.match.replay import Replay
from game.match.theatres import THEATRES, staging_of
from game.rules.core.contract import Decision

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("theatre", THEATRES)
def test_each_theatre_has_a_sample_of_todays_version(theatre):
    assert files.read(SAMPLES / f"{theatre}-{migrations.current_version()}.starsave").game.theatre == theatre


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.starsave")), ids=lambda path: path.name)
def test_a_frozen_save_opens_whole_and_plays_on(path):
    record = files.read(path).game
    staging = staging_of(record.theatre)
    opened = Match.resumed(staging, record)
    assert isinstance(opened.pending(), Decision) and opened.steps
    assert opened.record().state == record.state  # no field of it was dropped or made up
    opened.seats = {side: "easy" if seat == "person" else seat for side, seat in opened.seats.items()}
    while opened.waits_for_ai and len(opened.steps) < len(record.steps) + 40:
        opened.think()
    assert len(opened.steps) > len(record.steps)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.star*")), ids=lambda path: path.name)
def test_a_frozen_file_can_be_watched_at_every_turn(path):
    replay = Replay(path)
    rounds = [replay.pending(position).round for position in replay.turns]
    assert rounds == [replay.steps[position].round for position in replay.turns]
    assert len(rounds) > 1


def test_the_samples_hold_what_is_easiest_to_lose():
    def view(name):
        match = files.match_in(files.read(SAMPLES / name))
        return [match.view(side) for side in match.seats if side]

    assert any(seen.world.fight for seen in view("sea-1.starsave"))
    assert any(troop.aboard is not None for seen in view("sea-war-1.starsave") for troop in seen.army)
    assert any(seen.field and seen.fight.breached for seen in view("campaign-1.starsave"))
