"""The API's page: its bots run, and every key that it promises is there."""

import re
from pathlib import Path
from typing import get_args

import pytest

from game.match.theatres import spec_of
from tests.bots import opened

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "reference" / "api.md").read_text("utf-8")
HEADINGS = {
    "ground": "On the ground",
    "fleet": "In orbit",
    "sea": "On the chart",
    "duel": "In a duel",
    "campaign": "In a campaign or a conquest",
}


def run_bot(number, monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    exec(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[number], names)
    return names


def test_the_first_bot_fights_its_battle_to_the_end(monkeypatch):
    game = run_bot(0, monkeypatch)["game"]
    assert game.outcome["reason"] == "rout"
    assert any(unit["fate"] == "dead" for unit in game.view()["battle"]["units"] if unit["side"] == 2)


def test_the_second_bot_hears_of_every_round_of_its_duel(monkeypatch):
    names = run_bot(1, monkeypatch)
    assert names["rounds"] == [one["winner"] for one in names["game"].view()["duel"]["rounds"]] != []


def rows_of(theatre):
    """Each row's place and keys."""
    section = PAGE.split(f"### {HEADINGS[theatre]}\n")[1].split("\n#")[0]
    return dict(re.findall(r"^\| `?([\w.\[\]]+)`? \| (`.*?) \|", section, re.MULTILINE))


def quoted(text):
    return re.findall(r"`(\w+)`", text)


def found_at(value, path):
    """Whatever is there now: nothing, where the way leads through None or an empty list."""
    if value is None or not path:
        return [value] if value else []
    name = path[0].removesuffix("[]")
    inner = [value[name]] if name == path[0] else value[name]
    items = inner.values() if isinstance(inner, dict) else inner
    return [one for item in items for one in found_at(item, path[1:])]


@pytest.mark.parametrize("what", ["command", "event"])
@pytest.mark.parametrize("theatre", HEADINGS)
def test_every_promised_command_and_event_has_its_keys(theatre, what):
    structs = get_args(getattr(spec_of(theatre), what))
    fields = {one.__struct_config__.tag: set(one.__struct_encode_fields__) for one in structs}
    for group in rows_of(theatre)[f"{what}s"].split(";"):
        kinds, _, keys = group.partition("(")
        for kind in quoted(kinds):
            assert fields[kind] >= set(quoted(keys)), kind


@pytest.mark.parametrize("theatre", HEADINGS)
def test_every_promised_key_of_a_view_or_a_forecast_turns_up_in_play(theatre, tmp_path):
    unseen = {
        place: set(quoted(keys))
        for place, keys in rows_of(theatre).items()
        if place not in ("commands", "events")
    }
    game = opened(theatre, tmp_path)
    while unseen and not game.outcome:
        command, view = game.advise("easy"), game.view()
        forecasts = {command["type"]: game.forecast(command)}
        for place in list(unseen):
            root, *path = place.split(".")
            start = view if root == "view" else forecasts.get(path.pop(0))
            if found := found_at(start, path):
                assert found[0].keys() >= unseen.pop(place), place
        game.play(command)
    assert not unseen
