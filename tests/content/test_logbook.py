import json
import shutil

import pytest
from msgspec.structs import replace

from game.content.voyage.logbook import keep_entry, read_logbook
from tools.samples import SAMPLES

SAMPLE = SAMPLES / "logbook-1.json"


@pytest.fixture
def folder(home):
    (home / "logbook").mkdir()
    shutil.copy(SAMPLE, home / "logbook" / "sample.json")
    return home / "logbook"


def test_the_sample_is_read_and_written_whole(folder):
    (entry,), faults = read_logbook()
    keep_entry(entry)
    assert not faults and (entry.seed, entry.fate) == (41526374, "won")
    assert json.loads((folder / f"{entry.game}.json").read_text()) == json.loads(SAMPLE.read_text())


def test_each_campaign_has_its_own_feats(folder):
    (entry,) = read_logbook().entries
    keep_entry(replace(entry, game="0" * 12, campaign="Another", feats=("other",)))
    assert read_logbook().feats("The Voyage") == sorted(entry.feats)
    assert read_logbook().feats("Another") == ["other"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "from a newer Starkeel"),
        ({"format": "starkeel gauntlet"}, "not an entry of a logbook"),
        ({"fate": "sunk"}, "damaged"),
        ({"replay": "../settings.json"}, "damaged"),
    ],
)
def test_a_bad_entry_is_reported_and_left_alone(folder, change, cause):
    text = json.dumps(json.loads(SAMPLE.read_text()) | change)
    (folder / "bad.json").write_text(text)
    entries, (fault,) = read_logbook()
    assert len(entries) == 1 and cause in fault.message and (folder / "bad.json").read_text() == text
