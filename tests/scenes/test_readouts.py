"""What a player reads on the screen after a press, whatever the layout."""

import re
from unittest.mock import patch

import pytest

from game.match.fleet import SPEC
from game.match.match import Match
from game.scenes.page import Page
from game.scenes.parts.luck import Luck, luck_panel
from game.scenes.session import begin
from game.ui.canvas import Canvas
from tests.fleet.arena import HEAVY, LASER, Arena, fire, tuned
from tests.scenes.ground import click_cell, fight, settled
from tests.scenes.sailor import Sailor
from tests.sea.charts import Game


def read(player):
    """Every piece of text in the next frame."""
    app = player.app
    app.canvas = Canvas(app.canvas.screen, app.canvas.scale)  # a new canvas has no pictures kept
    with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
        player.wait()
    return [call.args[1].strip() for call in text.call_args_list]


def concede(player):
    player.press("menu", "Concede", "Concede")
    player.until(lambda: "onward" in player.controls)


def signed_numbers(player):
    return [found for words in read(player) for found in re.findall(r"^[+−][\d.]+(?! XP)(?=\s|$)", words)]


@pytest.mark.parametrize(
    ("attacker", "seed", "luck", "verdict"),
    [
        pytest.param("brute", 16, "+1.5", "lucky", id="two hits at 25%"),
        pytest.param("soldier", 0, "−1.2", "unlucky", id="two misses at 61%"),
    ],
)
def test_luck_on_the_ground_is_the_hits_beyond_those_expected(player, attacker, seed, luck, verdict):
    fight(player, "A X", "easy", A=attacker, X="archer", seed=seed)
    for _ in range(2):
        click_cell(player, (1, 0))
    concede(player)
    assert signed_numbers(player) == [luck, "+0.0"]
    assert {"lucky", "unlucky"} & set(re.findall(r"\w+", " ".join(read(player)))) == {verdict}


@pytest.mark.parametrize(
    ("seed", "luck"),
    [pytest.param(11, "+2.0", id="6 hits of 8"), pytest.param(4, "−3.0", id="1 hit of 8")],
)
def test_luck_in_orbit_is_the_hits_beyond_those_expected(player, seed, luck):
    arena = Arena("cruiser C3, x*1 C3", "tactical C3", catalogue=tuned(chance=50), seed=seed)
    match = Match(SPEC, arena.state, {2: "easy"}, 1)
    match.give(fire(1, 21, HEAVY, LASER))
    begin(player.app, match)
    player.wait(2)
    concede(player)
    assert signed_numbers(player) == [luck, "+0.0"]


@pytest.mark.parametrize(
    ("rolls", "beyond", "verdict"),
    [(10, 1, "lucky"), (10, 0.9, "fair"), (500, 9, "fair"), (500, -10, "unlucky")],
)
def test_among_more_rolls_it_takes_more_hits_to_be_lucky(player, rolls, beyond, verdict):
    page = Page(player.app)
    page.content = lambda: luck_panel({1: Luck(rolls // 2, rolls // 2 - beyond, rolls, "")}, {1: "You"})
    player.app.push(page)
    assert {"lucky", "unlucky", "fair"} & set(read(player)) == {verdict}


def test_a_click_on_the_minimap_brings_that_part_of_the_chart_into_view():
    north, south = "." * 32 + "^" * 32, "#" * 32 + "." * 32
    rows = ["s" + north[1:], *[north] * 19, *[south] * 19, south[:-1] + "S"]
    sailor = Sailor().embark(Game(" ".join(rows)), {2: "easy"})
    for across, down, terrain in ((0.7, 0.3, "Hills"), (0.3, 0.7, "Plains"), (0.3, 0.3, "Sea")):
        minimap = sailor.app.canvas.to_pixels(sailor.controls["minimap"].rect)
        sailor.click((minimap.left + int(minimap.width * across), minimap.top + int(minimap.height * down)))
        sailor.wait(20)
        sailor.point(sailor.app.canvas.screen.get_rect().center)
        assert {"Hills", "Plains", "Sea"} & set(read(sailor)) == {terrain}
    sailor.app.saver.finish()


def test_the_wheel_turns_the_log_back_and_on_and_stops_at_its_ends(player):
    def rounds_after(notches):
        player.scroll(up=notches)
        return sorted(
            {int(found[1]) for words in read(player) if (found := re.match(r"Round (\d+):", words))}
        )

    fight(player, "A x X", "easy", round_limit=30)
    for _ in range(24):
        player.key("e", "e")
        settled(player)
    player.wait(60)  # for the latest lines to leave the field
    player.press("log")
    player.point(player.app.canvas.screen.get_rect().center)
    latest = rounds_after(0)
    assert latest[0] > 1
    assert latest[-1] == 25
    assert rounds_after(2)[0] < latest[0]
    assert rounds_after(-2) == latest
    assert rounds_after(-99) == latest
    assert rounds_after(99)[0] == 1
    assert rounds_after(-2)[0] > 1
