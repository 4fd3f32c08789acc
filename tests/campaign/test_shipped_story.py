"""The story that ships is sound, whole, and teaches by doing."""

from pathlib import Path

import pygame
import pytest

from game.content.folders import SPRITES
from game.content.games import load_game
from game.match.campaign import new_campaign
from game.rules.campaign import theatre
from game.rules.campaign.battles import claim
from game.rules.campaign.chapters import advance, open_campaign
from game.rules.campaign.circumstances import Circumstances
from game.rules.campaign.commands import Choose, Continue, Delegate, OnChart
from game.rules.campaign.cues import Lesson, Reward, Round, Say, Strengthen, possible
from game.rules.campaign.play import Play
from game.rules.campaign.sites import on_the_way
from game.rules.sea.commands import Attack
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
    effects = (effect for part in parts for trigger in part.triggers for effect in possible(trigger.then))
    return {effect.until for effect in effects if isinstance(effect, Lesson)}


def test_it_checks_clean_and_uses_every_map_in_its_folder(loaded, story):
    assert loaded.warnings == ()
    maps = [*story.grounds, *story.boards, *story.landmarks]
    assert {f"campaign/{path.name}" for path in FILE.parent.glob("*.tmx")} <= set(maps)


def test_it_has_three_chapters_in_all_theatres_and_a_dozen_battles_with_their_own_maps_and_words(story):
    script = story.script
    assert len(script.chapters) == len(script.difficulties) == 3
    assert all(chapter.chart and chapter.orbit and chapter.briefing for chapter in script.chapters.values())
    assert len({plan.map for plan in script.battles.values()}) >= 12
    assert all(plan.briefing and plan.debrief and plan.defeat for plan in script.battles.values())
    assert len(script.endings) == 3 and script.defeat


def test_the_first_chapter_teaches_each_theatre_and_the_second_what_orbit_is_worth(story):
    first, second, _ = story.script.chapters.values()
    battles = [story.script.battles[name] for name in (*first.opening, *first.win, first.orbit)]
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


def run_errand(state, errand):
    """The flagship is put there. A ship of the errand's name is brought alongside, one hit from sinking."""
    ship = state.world.ship(state.companies[1].flagship)
    ship.cell, ship.attacked, ship.durability, ship.protection = errand.at.cell, False, 16, 0
    for quarry in [one for one in state.world.ships if one.name and one.name in errand.name]:
        quarry.cell, quarry.durability, quarry.protection = (ship.cell[0] + 1, ship.cell[1]), 1, 0
        theatre.apply(state, OnChart(Attack(ship.id, quarry.id, at_once=True)))
        while (due := theatre.pending(state)).side != 1 or state.world.fight:
            theatre.apply(state, theatre.options(theatre.view(state, due.side))[0].choices[0])
    advance(Play(state))


def skim(loaded, answers, side_missions=()):
    """Plays the story's pages and choices, and awards its battles unfought. Returns its end and its lines."""
    state = open_campaign(loaded.scenario, 1)
    progress, lines = state.progress, []
    while progress.pages or not progress.outcome:
        if progress.pages:
            page = progress.pages[0]
            lines += page.lines
            offered = [one.text for one in page.choice.answers] if page.choice else []
            (command,) = [Choose(at) for at, one in enumerate(offered) if one in answers] or [Continue()]
            assert not theatre.check(theatre.view(state, 1), command)
            theatre.apply(state, command)
            continue
        errands = [one for one in progress.chapter.errands if one.name in side_missions and state.world]
        if errands and progress.stage == "chart" and Circumstances.of(state, 1).meet(errands[0].conditions):
            run_errand(state, errands[0])
            continue
        sites = [site.battle for site in progress.landmarks.sites if site.battle not in progress.won]
        wanted = [one for one in sites if one in {*on_the_way(progress), *side_missions}]
        wanted = [one for one in wanted if set(progress.plan(one).after) <= set(progress.won)]
        battle = (
            progress.queue[0] if progress.queue else min(wanted, key=lambda one: one not in side_missions)
        )
        progress.queue, progress.camp, state.fight, state.field = progress.queue[1:], False, None, None
        claim(Play(state), battle, 1)
        advance(Play(state))
    return progress, lines


KITTERING, CAY, SAIL = "Warn Kittering", "Warn Dab Cay", "Leave the picket, and sail"
STARVE, STORM = "Shut the lock, and starve them", "Let the barges through, and storm it"
LISLE, NERYS = "Trust Lisle", "Trust Nerys's letter"


@pytest.mark.parametrize(
    ("answers", "side_missions", "last_battle", "ending"),
    [
        ((KITTERING, STORM, LISLE), (), "last_ships", "receipt"),
        ((KITTERING, STORM, NERYS), (), "keel", "both_pages"),
        ((CAY, STORM, NERYS), ("old_guard",), "keel", "both_pages"),
        ((KITTERING, STARVE, NERYS, "Print it"), ("The Fair Copy", "Oriel's printer"), "keel", "both_pages"),
        ((CAY, STORM, NERYS), (), "keel", "spring_tide"),
        ((KITTERING, STARVE, NERYS), ("old_guard",), "keel", "spring_tide"),
    ],
)
def test_each_ending_follows_from_the_decisions_and_none_needs_orbit(
    loaded, answers, side_missions, last_battle, ending
):
    progress, lines = skim(loaded, (*answers, SAIL), side_missions)
    assert (progress.outcome.winner, progress.won[-1], progress.ending) == (1, last_battle, ending)
    assert not {"picket", "brood", "crown"} & set(progress.won)
    last_words = lines[: -len(progress.script.endings[ending].lines)][-6:]
    assert {line.who for line in last_words} == {"maren", "tamsin", "pell", "oriel", "nerys", "kessarin"}


def test_on_every_chart_the_enemy_grows_and_says_so_and_waiting_earns_nothing(story):
    for chapter in story.script.chapters.values():
        timed = [one for one in chapter.triggers if isinstance(one, Round)]
        assert len(timed) >= 3 and chapter.war_cost == 100
        assert all(one.does(Strengthen) and one.does(Say) and not one.does(Reward) for one in timed)


def test_its_charts_are_not_contested(loaded):
    assert [chart.contested for chart in loaded.scenario.charts.values()] == [False] * 3


def test_the_first_lessons_quote_the_rules_own_figures(story):
    tuning, triggers = story.ground_data.tuning, story.script.battles["wrack_beach"].triggers
    taught = {one.until: one.text for trigger in triggers for one in trigger.then if isinstance(one, Lesson)}
    assert f"costs {tuning.stamina.hit} stamina" in taught["cast"]
    bonus, damage = tuning.height.bonus_per_level, tuning.height.damage_percent_per_level
    assert f"adds {bonus} to your bonus and {damage}% to the damage" in taught["attack_from_above"]
