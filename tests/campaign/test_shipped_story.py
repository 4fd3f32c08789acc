"""The story that ships is sound, whole, and teaches by doing."""

from pathlib import Path

import pygame
import pytest

from game.content.folders import SPRITES
from game.content.games import load_game
from game.match.campaign import new_campaign
from game.rules.campaign.commands import Continue, Delegate
from game.rules.campaign.cues import Lesson
from tools.art.cast.bake import draw
from tools.art.colours import to_surface

FILE = Path(__file__).parents[2] / "maps" / "campaign" / "campaign.toml"
PORTRAITS = SPRITES / "portraits"


@pytest.fixture(scope="module")
def loaded():
    return load_game(FILE)


@pytest.fixture(scope="module")
def story(loaded):
    return loaded.scenario.story


def taught_in(*parts):
    effects = (effect for part in parts for trigger in part.triggers for effect in trigger.then)
    return {effect.until for effect in effects if isinstance(effect, Lesson)}


def test_it_checks_clean_and_uses_every_map_in_its_folder(loaded, story):
    assert loaded.warnings == ()
    maps = [*story.grounds, *story.boards, *story.landmarks]
    assert sorted(Path(name).name for name in maps) == sorted(path.name for path in FILE.parent.glob("*.tmx"))


def test_it_has_three_chapters_in_all_theatres_and_a_dozen_battles_with_their_own_maps_and_words(story):
    script = story.script
    assert len(script.chapters) == len(script.difficulties) == 3
    assert all(chapter.chart and chapter.orbit and chapter.briefing for chapter in script.chapters.values())
    assert len({plan.map for plan in script.battles.values()}) == len(script.battles) >= 12
    assert all(plan.briefing and plan.debrief and plan.defeat for plan in script.battles.values())
    assert script.ending and script.defeat


def test_the_first_chapter_teaches_each_theatre_and_the_second_what_orbit_is_worth(story):
    first, second, _ = story.script.chapters.values()
    battles = [story.script.battles[name] for name in (*first.opening, *first.win)]
    assert taught_in(first, *battles) >= {
        *("attack", "climb", "attack_from_above", "salvo"),
        *("duel", "card", "bombard", "land"),
        *("refit", "lift", "launch", "dock"),
    }
    assert taught_in(second) >= {"scan", "strike"}


def test_everyone_in_the_cast_has_a_portrait_of_their_own(story):
    pictures = {(PORTRAITS / f"{one.portrait}.png").read_bytes() for one in story.script.cast.values()}
    assert len(pictures) == len(story.script.cast)


def test_a_portrait_is_what_its_model_draws():
    drawn, kept = to_surface(draw("vaul")), pygame.image.load(PORTRAITS / "vaul.png")
    assert pygame.image.tobytes(drawn, "RGBA") == pygame.image.tobytes(kept, "RGBA")


def test_the_first_fight_leads_to_the_chart_under_the_storys_names(loaded):
    match = new_campaign(loaded, {2: "easy"}, 1, "easy")
    while not (view := match.view(1)).chart:
        match.give(Continue() if view.page else Delegate())
        match.play_on()
    assert view.progress.won == ("wrack_beach",)
    assert view.chart.faction.name == "Tideward"
    assert [(ship.name, ship.captain.name) for ship in view.chart.fleet] == [("Long Odds", "Maren")]


def test_its_charts_are_not_contested(loaded):
    assert [chart.contested for chart in loaded.scenario.charts.values()] == [False] * 3
