"""The keys and tags of saves are stated in `assets/formats/`, and neither code nor migration may stray."""

import json
from hashlib import sha256

import pytest

from game.match import migrations
from game.match.migrations.conversion import schema_of
from game.match.migrations.format_1 import CONVERTERS
from tools.save_schema import RELEASED, differences, schema_of_the_code

RELEASED_SCHEMAS = {1: "b970d2899596cf6f"}
TODAY = migrations.current_version()


def test_the_code_writes_exactly_the_stated_keys_and_tags():
    """A renamed field keeps its key by `field(name=...)`. Otherwise run `python -m tools.save_schema`."""
    assert differences(schema_of(TODAY), schema_of_the_code()) == []


def test_every_record_that_has_changed_since_format_1_has_a_converter():
    broken = [one for one in differences(schema_of(1), schema_of(2)) if one.breaks]
    assert [one for one in broken if one.record not in CONVERTERS] == []
    assert set(CONVERTERS) <= set(schema_of(1)["$defs"])


@pytest.mark.parametrize("version", range(1, RELEASED + 1))
def test_a_released_schema_never_changes(version):
    assert sha256(json.dumps(schema_of(version)).encode()).hexdigest()[:16] == RELEASED_SCHEMAS[version]


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ('"cargo"', '"hold"', ("Ship", "cargo is gone", True)),
        ('"enum": ["Strike"]', '"enum": ["Hit"]', ("Strike", "ground command Strike is gone", True)),
        ('"hp": {"type": "integer"}', '"hp": {"type": "string"}', ("Obstacle", "hp has another type", True)),
        ('"fighting", ', "", ("ground.unit.Unit", "fate allows", True)),
        ('"fighting", ', '"fighting", "hiding", ', ("ground.unit.Unit", "fate allows", False)),
    ],
)
def test_a_change_of_format_is_found(old, new, found):
    record, words, breaks = found
    edited = json.loads(json.dumps(schema_of(1)).replace(old, new))
    assert any(
        (one.record, one.breaks) == (record, breaks) and words in one.what
        for one in differences(schema_of(1), edited)
    )


def test_renaming_a_class_is_no_change_of_format():
    edited = json.loads(
        json.dumps(schema_of(1)).replace('/Ship"', '/Vessel2"').replace('"Ship":', '"Vessel2":')
    )
    assert "Ship" not in edited["$defs"] and differences(schema_of(1), edited) == []
