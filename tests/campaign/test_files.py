"""What is said of a faulty campaign, and that a save needs none of its files."""

import shutil

import pytest

from game.content.games import load_game
from game.content.reports import reports
from game.content.sources import sources_of
from game.faults import BadFile
from game.match import files
from game.reading.paths import file_name
from game.rules.campaign.commands import Land
from tests.campaign import saga
from tests.content.sketching import piece


def errors(path):
    (report,) = reports(path)
    return [f"{file_name(fault.file)}: {fault.message}" for fault in report.errors]


def test_a_missing_map_an_unknown_trigger_and_an_unreachable_chapter_are_reported_at_once(tmp_path):
    more = '[[chapters.one.triggers]]\nwhen = "rund"\nthen = []\n'
    more += '[chapters.two]\ntitle = "Two"\nchart = "gone.tmx"'
    found = errors(saga.write(tmp_path, more))
    assert [line.split(": ")[:2] for line in found] == [
        ["campaign.toml", key] for key in ("chapters.one.triggers[0]", "chapters.two.chart", "chapters.two")
    ]
    assert '"round"' in found[0] and "missing" in found[1] and "cannot be reached" in found[2]


def on_start(owner, effect):
    return f'[[{owner}.triggers]]\nwhen = "start"\nthen = [{effect}]'


@pytest.mark.parametrize(
    ("more", "key", "words"),
    [
        ('next = "one"', "chapters.one.next", "for ever"),
        ('next = "too"', "chapters.one.next", "no chapter"),
        ('closing = ["frot"]', "chapters.one.closing[0]", '"fort"'),
        ('briefing = [["maro", "Hm."]]', "chapters.one.briefing[0]", '"mara"'),
        ('[battles.x]\nmap = "chart.tmx"', "battles.x.map", "is a sea map"),
        ('[battles.x]\nmap = ""', "battles.x.map", "missing"),
        ('[battles.x]\nmap = "sky.tmx"\nfleet = { tern = 6 }', "battles.x.fleet", "cannot fight alone"),
        (on_start("battles.fort", '{ do = "dance" }'), "battles.fort.triggers[0].then[0]", "unknown"),
        (
            on_start("battles.fort", '{ do = "lesson", text = "", until = "sail" }'),
            "then[0].until",
            "ground map",
        ),
        (
            on_start("battles.fort", '{ do = "reinforce", units = [{ kind = "sloop", at = [0, 0] }] }'),
            "kind",
            "no kind",
        ),
        (
            on_start("battles.fort", '{ do = "reinforce", units = [{ kind = "raider", at = [6, 0] }] }'),
            "at",
            "off the map",
        ),
        (
            on_start("chapters.one", '{ do = "reinforce", units = [{ kind = "sloop" }] }'),
            "units[0]",
            "missing key at",
        ),
        (
            on_start("battles.fort", '{ do = "objective", text = "", goal = "reach" }'),
            "then[0]",
            "needs a place",
        ),
    ],
)
def test_a_fault_is_reported_once_with_its_key(tmp_path, more, key, words):
    (found,) = errors(saga.write(tmp_path, more))
    assert f"{key}: " in found and words in found


def test_a_goal_that_waits_for_itself_is_reported(tmp_path):
    (found,) = errors(
        saga.write(tmp_path, script=saga.SCRIPT.replace('"fort.tmx"', '"fort.tmx"\nafter = ["fort"]'))
    )
    assert "chapters.one.win[0]" in found and "can never be fought" in found


def test_a_charts_sites_are_checked_with_the_chart(tmp_path):
    saga.write(tmp_path, "", piece("site", 0, 3, name="Cave", map="cave.tmx"), piece("site", 0, 4))
    missing, empty = errors(tmp_path / "chart.tmx")
    assert '"Cave": the map "cave.tmx" is missing' in missing and "has no map" in empty


@pytest.mark.parametrize(
    "text",
    [
        "",
        "title = ",
        'title = "T"\nchapters = 3',
        'title = "T"\n[chapters]',
        'title = "T"\nchapters.a.title = "A"',
    ],
)
def test_a_file_with_nothing_to_play_is_refused(tmp_path, text):
    (tmp_path / "campaign.toml").write_text(text)
    with pytest.raises(BadFile, match=r"campaign\.toml"):
        load_game(tmp_path / "campaign.toml")


def test_a_save_holds_the_battles_still_to_come(tmp_path):
    (folder := tmp_path / "story").mkdir()
    files.write(tmp_path / "a.starsave", files.document("save", saga.Saga(saga.write(folder)).match.record()))
    shutil.rmtree(folder)
    match = files.match_in(files.read(tmp_path / "a.starsave"))
    match.give(Land("fort"))
    assert match.view(1).field.battle.units[2].character.name == "Grim"


def test_watching_a_campaign_watches_its_maps_and_theirs(tmp_path):
    saga.field(tmp_path, name="ruin.tmx", triggers="talk.toml")
    path = saga.write(tmp_path, "", piece("site", 7, 0, map="ruin.tmx"))
    assert {"chart.tmx", "sky.tmx", "ruin.tmx", "talk.toml"} <= {file.name for file in sources_of(path)}
