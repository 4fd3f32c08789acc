"""What the fleet's battle scene tells a player, before an attack and after it."""

import pytest

from game import ui
from game.match.fleet import SPEC
from game.match.match import Match
from game.rules.fleet.combat.targeting import fire_at
from game.rules.fleet.commands import EndTurn, Intercept, Move
from game.rules.fleet.events import SalvoChallenged
from game.rules.fleet.forecast import fire_forecast
from game.scenes.fleet import pointed, wording
from game.scenes.fleet.cards import batteries, unit_card
from game.scenes.fleet.log import Reporter
from game.scenes.session import begin
from tests.fleet.arena import MISSILE, OPEN_SPACE, Arena, fire, only, tuned
from tests.scenes.test_fleet_board import CROWD, melee


def words(lines):
    return ["".join(run if isinstance(run, str) else run[0] for run in line) for line in lines if line]


def open_scene(player, arena):
    begin(player.app, Match(SPEC, arena.state, {2: "easy"}, 1))
    player.wait(2)
    return player.scene


def test_the_forecast_of_a_whole_fleets_fire_leaves_no_weapon_out(player):
    view = melee(CROWD)
    target = view.battle.on_board(2)[0]
    forecast = fire_forecast(view, fire_at(view, view.battle.on_board(1), target))
    assert sum(map(len, batteries(forecast.shots))) == len(forecast.shots) > 20
    card = unit_card(view, target, forecast).align(y=ui.TOP)
    assert ui.show(player.app.canvas, ui.Controls(), card).height < 600


def test_weapons_that_share_a_line_give_the_range_of_each_part_of_their_chance():
    view = Arena("corvette B2, corvette B3", "cruiser B2").view()
    target = view.battle.unit(21)
    heavy_lasers = batteries(fire_forecast(view, fire_at(view, view.battle.on_board(1), target)).shots)[0]
    assert wording.chance_parts(*(shot.aim for shot in heavy_lasers)).endswith("− distance 0–15")


@pytest.mark.parametrize("board", [OPEN_SPACE, " ".join(["." * 12] * 4), " ".join(["." * 4] * 12)])
def test_a_forecast_stays_on_the_screen_whatever_the_shape_of_the_board(player, monkeypatch, board):
    cards = []
    monkeypatch.setattr(pointed, "unit_card", lambda *about: cards.append(unit_card(*about)) or cards[-1])
    open_scene(player, Arena("battleship B2, cruiser B2, frigate B2, x*12 B2", "battleship B2", board=board))
    player.key("q")
    assert player.app.canvas.area.contains(cards[-1].rect)


def test_an_attack_that_standing_orders_forbid_says_so(player):
    scene = open_scene(player, Arena("bomber*12 B2, bomber*12 B2", "cruiser B3"))
    player.press("salvos", "salvos", "salvos", "unit 21")
    assert not scene.match.steps
    assert any("hold back every weapon" in notice.text for notice in player.app.notices)


def intercepted(*, sealed):
    arena = Arena(
        "x*12 B2, cruiser B2", "frigate B3", tuned(chance=100, intercept_chance_per_fighter=9), sealed=sealed
    )
    arena.give(Intercept(1), EndTurn(), fire(21, 2, MISSILE))
    return Reporter(arena.view().register), arena.finish_round()


def test_the_log_gives_an_interceptions_roll_only_if_the_catalogue_is_open():
    reporter, events = intercepted(sealed=True)
    assert words(reporter.lines(only(SalvoChallenged, events)))[0].endswith("shoots down a missile salvo")
    reporter, events = intercepted(sealed=False)
    (challenge,) = only(SalvoChallenged, events)
    assert 1 <= challenge.rolled <= 100
    assert words(reporter.lines([challenge]))[0].endswith(f"salvo ({challenge.rolled}; needed 100)")


def test_the_recap_tells_of_a_salvo_that_was_shot_down():
    reporter, events = intercepted(sealed=True)
    assert any("shoots down a missile salvo" in line for line in words(reporter.recap(events)))


def test_units_that_move_together_share_a_line_of_the_log():
    arena = Arena("corvette B2, x*3 B2, frigate B2", "cruiser F6")
    reporter = Reporter(arena.view().register)
    assert words(reporter.lines(arena.give(Move((1, 2), (2, 2))))) == ["Blue moves 2 units from B2 to C3"]
