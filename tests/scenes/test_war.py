import re

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from game.match.replay import Replay
from game.render import troops
from game.rules.sea.commands import Bombard, DeclareWar, Propose
from game.rules.sea.diplomacy.treaty import peace
from game.rules.sea.events import Assaulted, Bombarded
from game.rules.sea.land import Plot
from game.rules.sea.scenario import Placement
from game.scenes.dialog import Dialog
from game.scenes.hand_over import HandOver
from game.scenes.replay_viewer import ReplayViewer
from game.scenes.sea import wording
from game.scenes.sea.chart import sprites, war_animator
from game.scenes.sea.debrief import Debrief
from game.scenes.sea.panels import forecasts, placement, unit_panel
from game.scenes.sea.panels.hints import hint
from game.scenes.sea.port.harbour import Harbour
from game.scenes.sea.realm.diplomacy import DiplomacyScreen
from game.scenes.sea.realm.offer import OfferPrompt
from game.scenes.sea.realm.research import ResearchScreen
from game.scenes.sea.realm.town import TownScreen
from tests.scenes.sailor import Sailor
from tests.scenes.test_chart import EASY, words
from tests.sea.charts import Game, only, scenario_of

COAST = """
    ............
    ############
    ############
    ############
    1.........2#
"""
GUN, FOE = (3, 1), (5, 1)


@pytest.fixture
def sailor():
    sailor = Sailor()
    yield sailor
    sailor.app.saver.finish()


def war(*units, picture=COAST, **settings):
    """Each unit is a kind, a side and a cell."""
    placed = tuple(Placement(kind=kind, side=side, cell=cell) for kind, side, cell in units)
    return Game(picture, placements=placed + scenario_of(picture).placements, **settings)


def siege(gun="catapult", **settings):
    return war((gun, 1, GUN), ("militia", 2, FOE), **settings)


def hover(sailor, cell):
    sailor.wait(3)
    sailor.point(sailor.scene.board.pixel_of(cell))
    return sailor.scene.selection.intent(sailor.scene.cursor.cell)


def spy(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given, **named: calls.append(given) or real(*given, **named))
    return calls


def test_the_button_has_its_looks_and_both_it_and_b_take_aim(sailor, monkeypatch):
    looks = spy(monkeypatch, unit_panel, "bombard_button")
    sailor.embark(siege(), EASY).wait()
    button = sailor.pixel_of("bombard")
    sailor.point(button)
    sailor.post(pygame.MOUSEBUTTONDOWN, pos=button, button=pygame.BUTTON_LEFT)
    sailor.wait()
    assert list(dict.fromkeys(looks)) == [("normal",), ("hover",), ("pressed",)]
    assert sailor.scene.selection.mode is None
    sailor.post(pygame.MOUSEBUTTONUP, pos=button, button=pygame.BUTTON_LEFT)
    sailor.wait()
    assert sailor.scene.selection.mode == "aiming"
    sailor.key("escape")
    assert sailor.scene.selection.mode is None
    sailor.key("b")
    assert (sailor.scene.selection.mode, sailor.scene.cursor.cell) == ("aiming", FOE)


def test_an_artillery_salvo_is_forecast_animated_and_logged_roll_by_roll(sailor, monkeypatch):
    sailor.embark(siege(), EASY).press("bombard")
    shown = forecasts.sheet(sailor.world, sailor.scene.selection.unit, hover(sailor, FOE))
    assert shown.title == "Militia" and not shown.estimate
    assert [figure for _, figure in shown.parts] == ["4", "2", "+10%", "needs 363+"]
    drawn = spy(monkeypatch, sprites, "troop_sprite")
    sailor.click_cell(FOE)
    sailor.until_orders()
    (salvo,) = only(Bombarded, sailor.match.events(1))
    assert ("catapult", "attack") in {(kind, animation) for kind, _, animation, _ in drawn}
    rolls = "".join(f"  {face} {'hit' if face >= 363 else 'miss'}" for face in salvo.dice)
    assert words(sailor.scene.log.lines)[-1].strip() == f"needs 363 or more, rolls{rolls}"
    assert sailor.scene.board.troop_layer.sprites[salvo.victim.id].unit.health == 3 - salvo.damage < 3
    assert sailor.controls["bombard"].why_not == wording.REFUSALS["already_attacked"]


def test_a_frigate_shells_a_town_by_the_keys_and_its_forecast_is_an_estimate(sailor):
    sailor.embark(war(("frigate", 1, (8, 4))), EASY).key("b")
    selection = sailor.scene.selection
    assert forecasts.sheet(sailor.world, selection.unit, selection.intent(sailor.scene.cursor.cell)).estimate
    sailor.key("return")
    sailor.until_orders()
    assert sailor.match.commands == [Bombard(sailor.ship.id, (10, 4))]
    assert sailor.ship.attacked and sailor.ship.cell == (8, 4)
    assert re.fullmatch(
        r" +the true odds are hidden; rolls(  hit|  miss)+", words(sailor.scene.log.lines)[-1]
    )


def test_the_galley_has_no_button_and_b_does_nothing(sailor):
    sailor.embark(war(("galley", 1, (9, 4))), EASY).key("b")
    assert sailor.ship.kind == "galley" and "bombard" not in sailor.controls
    assert sailor.scene.selection.mode is None


def test_a_shot_into_fog_is_refused_in_words_and_changes_nothing(sailor):
    sailor.embark(war(("howitzer", 1, GUN), ("militia", 2, (7, 1))), EASY).key("b")
    assert hover(sailor, (7, 1)).why_not == wording.REFUSALS["not_visible"]
    sailor.click_cell((7, 1))
    assert sailor.match.commands == [] and sailor.scene.selection.mode == "aiming"


def test_a_shelled_road_leaves_the_map_when_the_shot_lands_and_not_before(sailor, monkeypatch):
    game = war(("howitzer", 1, GUN))
    game.world.land = game.world.land.altered({FOE: Plot(frozenset({"road"}))})
    game.next_round()
    sailor.embark(game, EASY).key("b")
    lands = spy(monkeypatch, sailor.scene.board.renderer, "show_countryside")
    sailor.key("return")
    assert not any(land.having("road") == set() for (land,) in lands)
    sailor.until_orders()
    assert lands[-1][0].having("road") == set()


def test_a_target_at_peace_brings_up_the_offer_of_war_and_declining_costs_nothing(sailor):
    sailor.embark(siege(at_war=False), EASY).key("b", "return")
    assert isinstance(sailor.scene, Dialog)
    sailor.key("return")
    assert sailor.match.commands == []
    sailor.key("return")
    sailor.press("Declare war")
    assert sailor.match.commands == [DeclareWar(2), Bombard(sailor.scene.selection.chosen, FOE)]


def test_an_unseen_shooter_is_neither_drawn_nor_loaded(sailor, monkeypatch):
    game = war(("militia", 1, GUN), ("militia", 1, GUN), ("howitzer", 2, (7, 1)), ("militia", 2, FOE))
    sailor.embark(game).take_over()
    sailor.end_turn()
    sailor.take_over()
    sailor.key("b", "return")
    sailor.until_orders()
    sailor.end_turn()
    sailor.until_in(HandOver)
    sailor.key("return")
    assert sailor.scene.report.is_open
    assert any(line.startswith("An unseen enemy") for line in words(sailor.scene.log.lines))

    for loader in (troops._frame, troops.troop_picture):
        loader.cache_clear()
    sheets, missiles = spy(monkeypatch, troops, "named_in"), spy(monkeypatch, war_animator, "missile")
    bursts = spy(monkeypatch, war_animator, "burst")
    sailor.scene.play(sailor.scene.view, only(Bombarded, sailor.match.events(1)))
    sailor.until(lambda: not sailor.scene.timeline.busy)
    assert {kind for _, kind, _ in sheets} == {"militia"}
    assert bursts and ("muzzle",) not in bursts and missiles == []


def test_an_assault_is_shown_one_hit_point_at_a_time_after_the_supporting_fire(sailor):
    game = war(("musketeers", 1, (4, 1)), ("militia", 2, FOE), ("grenadiers", 2, FOE))
    sailor.embark(game, EASY)
    assert hover(sailor, FOE).odds.support.kind == "grenadiers"
    figures = list(sailor.scene.board.troop_layer.sprites.values())
    sailor.click_cell(FOE)
    totals = {9}
    sailor.until(lambda: totals.add(sum(one.unit.health for one in figures)) or sailor.scene.awaits_orders)
    (support,), (assault,) = (only(kind, sailor.match.events(1)) for kind in (Bombarded, Assaulted))
    assert totals == set(range(9 - support.damage - len(assault.blows), 10))
    log = "\n".join(words(sailor.scene.log.lines))
    assert log.index("supporting fire") < log.index("assault on Militia") < log.index("destroyed")
    assert len(sailor.scene.board.troop_layer.sprites) == 2


def test_a_victory_tells_of_its_promotion_golden_age_captives_and_capture(sailor):
    game = war(("ember_reavers", 1, (10, 3)), ("engineer", 2, (10, 4)), ("militia", 2, GUN))
    tuning = game.world.catalogue.tuning
    certain = replace(tuning, war=replace(tuning.war, promotion_percent=100, enslave_percent=100))
    game.world.catalogue = replace(game.world.catalogue, tuning=certain)
    sailor.embark(game, EASY).key("down", "return")
    log = sailor.scene.log
    sailor.until(lambda: any("falls to" in line for line in words(log.lines)), frames=200)
    for news in ("promoted to Veteran", "A golden age begins", "join you: Engineer"):
        assert any(news in line for line in words(log.lines))


def test_a_loaded_transport_is_saved_and_reloaded_exactly_and_lands_its_troops(sailor):
    sailor.embark(war(("sloop", 1, (3, 0)), ("militia", 1, GUN), ("catapult", 1, GUN)), EASY)
    sailor.key("tab", "3")
    sailor.until_orders()
    sailor.press(f"troop {sailor.world.troops_at(GUN)[0].id}", "embark")
    sailor.until_orders()
    sailor.end_turn()
    sailor.until_orders()
    saved = msgspec.json.encode(sailor.scene.view)
    assert len(sailor.world.passengers(sailor.ship)) == 2
    sailor.key("f5")
    sailor.app.saver.finish()
    sailor.click_cell((5, 0))
    sailor.key("f9")
    sailor.until_orders()
    assert sailor.scene.match is not sailor.match and msgspec.json.encode(sailor.scene.view) == saved
    sailor.key("x", "down", "return")
    sailor.until_orders()
    assert [troop.kind for troop in sailor.world.troops_at(GUN)] == ["militia"]


def test_each_of_a_stack_can_be_chosen_and_go_to_joins_another(sailor):
    sailor.embark(war(("militia", 1, GUN), ("catapult", 1, GUN), ("marines", 1, (4, 1))), EASY)
    selection = sailor.scene.selection
    sailor.press(f"here {sailor.world.troops_at(GUN)[1].id}")
    assert selection.troop.kind == "catapult"
    sailor.click_cell((4, 1))
    assert selection.troop.kind == "marines"
    sailor.press("go to")
    sailor.click_cell(GUN)
    sailor.until_orders()
    assert len(sailor.world.troops_at(GUN)) == 3


def test_all_marches_a_stack_together_and_leaves_the_fortified_behind(sailor):
    game = war(("militia", 1, GUN), ("catapult", 1, GUN), ("marines", 1, GUN), ("musketeers", 1, GUN))
    game.world.troops_at(GUN)[0].fortified = True
    sailor.embark(game, EASY).press("all")
    sailor.click_cell((4, 2))
    sailor.until_orders()
    assert [troop.kind for troop in sailor.world.troops_at(GUN)] == ["militia"]
    assert len(sailor.world.troops_at((4, 2))) == 3


def test_none_of_a_stack_marches_past_an_enemy_that_another_of_it_has_sighted(sailor):
    game = war(*[("marines", 1, (1, 1))] * 3, ("militia", 2, (4, 2)))
    game.world.troops_at((1, 1))[0].moves = 0
    fast = replace(game.world.catalogue.troops["marines"], speed=6)
    game.world.catalogue = replace(
        game.world.catalogue, troops=game.world.catalogue.troops | {"marines": fast}
    )
    for troop in game.world.army(1)[1:]:
        troop.moves = 6
    sailor.embark(game, EASY).press(f"troop {game.world.army(1)[0].id}", "all")
    sailor.click_cell((7, 1))
    sailor.until_orders()
    assert [troop.cell for troop in sailor.world.army(1)] == [(1, 1), (3, 1), (3, 1)]


def test_the_hint_foretells_that_a_march_will_stop_for_an_enemy(sailor):
    for foes in ([("militia", 2, FOE)], []):
        shown = hover(
            sailor.embark(war(("catapult", 1, (2, 1)), ("militia", 1, (5, 3)), *foes), EASY), (6, 2)
        )
        assert ("stop for an enemy" in str(hint(sailor.scene.selection, shown, by_keys=False))) == bool(foes)


def test_ending_the_turn_asks_about_a_troop_that_stopped_half_way_and_says_why(sailor):
    sailor.embark(war(("catapult", 1, (2, 1)), ("militia", 2, FOE)), EASY)
    sailor.click_cell((4, 1))
    sailor.until_orders()
    sailor.key("e")
    assert "Catapult has stopped for an enemy on its way." in sailor.scene._text
    sailor.press("Give orders")
    assert (sailor.scene.selection.troop.cell, sailor.scene.selection.troop.moves) == ((3, 1), 1)


def test_a_town_with_nothing_known_left_to_hit_shows_no_chance(sailor):
    for citizens, title in ((2, "The town"), (1, "Nothing left to hit")):
        game = war(("catapult", 1, (10, 3)))
        game.alter("2", citizens=citizens)
        game.next_round()
        shot = hover(sailor.embark(game, EASY), (10, 4))
        sheet = forecasts.sheet(sailor.world, sailor.scene.selection.unit, shot)
        assert (sheet.title, bool(sheet.chance), bool(shot.aim.chance)) == (title, citizens > 1, citizens > 1)


def test_all_embarks_as_many_as_there_are_berths_and_lands_them_again(sailor):
    game = war(("sloop", 1, (3, 0)), *[("militia", 1, GUN)] * 4)
    berths = game.world.catalogue.hull("sloop").berths
    sailor.embark(game, EASY).key("tab", "g", "up", "return")
    sailor.until_orders()
    assert len(sailor.world.troops_at(GUN)) == 4 - berths > 0
    sailor.end_turn()
    sailor.until_orders()
    sailor.press(f"ship {sailor.world.fleet(1)[0].id}", "all")
    sailor.click_cell(GUN)
    sailor.until_orders()
    assert len(sailor.world.troops_at(GUN)) == 4


def test_the_encyclopedia_opens_at_the_unit_under_the_cursor_or_else_the_chosen_one(sailor):
    hover(sailor.embark(siege(), EASY), FOE)
    assert sailor.scene.topic() == "sea/militia"
    hover(sailor, (4, 2))
    assert sailor.scene.topic() == "sea/catapult"


def test_fortified_working_and_automatic_troops_ask_for_no_orders(sailor):
    game = war(("militia", 1, GUN), ("engineer", 1, (0, 2)), ("engineer", 1, (1, 3)), ("marines", 1, FOE))
    game.alter("1", minting=True)
    sailor.embark(game, EASY)
    for keys in (["2"], ["5", "1"], ["6"]):
        sailor.key(*keys)
        sailor.until_orders()
    sailor.key("tab", "tab")
    assert (
        [unit.kind for unit in sailor.scene.selection.waiting()]
        == [sailor.scene.selection.troop.kind]
        == ["marines"]
    )
    sailor.key("4")
    sailor.until_orders()
    sailor.key("e")
    sailor.until_orders()
    assert sailor.world.round == 2 and "road" in sailor.world.land.plot((0, 2)).improvements


def test_the_realms_screens_open_by_their_keys_and_an_idle_town_is_asked_about(sailor):
    sailor.embark(siege(), EASY)
    for key, screen in (("u", TownScreen), ("k", ResearchScreen), ("p", DiplomacyScreen)):
        sailor.key(key)
        assert isinstance(sailor.scene, screen)
        sailor.key("escape")
    sailor.key("e", "u")
    assert isinstance(sailor.scene, TownScreen)


def test_a_town_that_was_left_idle_is_not_asked_about_again(sailor):
    sailor.embark(siege(), EASY)
    sailor.key("e")
    offers = [name for name in sailor.controls if name.startswith("Go to")]
    sailor.key("e")
    sailor.until_orders()
    assert offers and sailor.world.round == 2
    sailor.key("e")
    assert "End the turn" in sailor.controls and not set(offers) & set(sailor.controls)


def test_an_offer_is_put_to_the_other_player(sailor):
    game = siege()
    game.give(Propose(peace(1, 2)))
    sailor.embark(game).until_in(HandOver)
    sailor.key("return")
    assert isinstance(sailor.scene, OfferPrompt) and sailor.app.scenes[-2].side == 2


def test_the_list_of_units_turns_its_pages(sailor):
    sailor.embark(war(*(("sloop", 1, (x, 0)) for x in range(11))), EASY).press("more units")
    last = sailor.world.fleet(1)[-1]
    sailor.press(f"ship {last.id}")
    assert sailor.ship == last
    sailor.key("tab")
    assert f"ship {sailor.ship.id}" in sailor.controls and f"ship {last.id}" not in sailor.controls


def test_a_ship_sent_on_from_a_port_opens_the_port_that_it_comes_to(sailor):
    game = war(("sloop", 1, (0, 1)), picture="#### e..i #### S..#")
    sailor.embark(game, EASY).key("1", "o", "n")
    assert not isinstance(sailor.scene, Harbour)
    sailor.until_in(Harbour)
    assert sailor.app.scenes[-2].selection.ship.cell == (3, 1)


def test_a_salvo_is_counted_in_the_debrief_and_plays_in_the_replay(sailor, home):
    sailor.embark(siege(), EASY).key("b", "return")
    sailor.until_orders()
    sailor.press("menu", "Concede", "Concede")
    sailor.until_in(Debrief)
    (salvo,), counts = only(Bombarded, sailor.match.events(1)), sailor.scene.tallies[1]
    assert (counts.shots, counts.hits, counts.expected_hits * 1024) == (1, sum(salvo.rolls), 2 * (1024 - 363))
    sailor.app.saver.finish()
    viewer = ReplayViewer(sailor.app, Replay(next((home / "replays").iterdir())))
    sailor.app.push(viewer)
    victim = viewer.replay_view.board.troop_layer.sprites[salvo.victim.id]
    sailor.until(lambda: victim.unit.health == 3 - salvo.damage, frames=100)


def test_a_forecast_never_hides_the_attacker(sailor):
    canvas = sailor.app.canvas
    for x in range(450, 800, 10):
        for attacker in ((x - 100, 300), (x + 100, 300)):
            rect = placement.clear_of(canvas, (246, 270), (x, 300), attacker)
            assert not rect.collidepoint(attacker)
