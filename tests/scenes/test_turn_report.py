"""Knowing what goes on, on the chart: the report, the ledger, and what is shown of a rival's turn."""

import pytest

from game.rules.sea import events as ev
from game.rules.sea.commands import Bombard, EndTurn, March, Sail
from game.rules.sea.contest.events import PortJoined
from game.scenes.dialog import Dialog
from game.scenes.sea.chart.relevance import concerns
from game.scenes.sea.logbook.log import Log
from game.scenes.sea.logbook.news import news_of, since_last_turn
from game.scenes.sea.realm.town import TownScreen
from tests.scenes.sailor import Sailor
from tests.scenes.test_chart import EASY
from tests.sea.charts import only
from tests.sea.wars import War

COAST = """
    e......i............
    ....................
    1##################2
    ####################
"""


@pytest.fixture
def sailor(player):
    player.__class__ = Sailor
    return player


def trading_game():
    game = War(COAST)
    game.put("sloop", 1, (1, 0))
    game.put("catapult", 1, game.town("1").cell, fortified=True)
    return game


def words(news):
    return ["".join(run if isinstance(run, str) else run[0] for run in matter.line) for matter in news]


def shelled(sailor):
    """In hotseat, two guns of side 2 fire at a troop of side 1 that is far from home."""
    game = War(COAST)
    game.put("militia", 1, (14, 2), fortified=True, rank=3, health=5)
    guns = [game.put("catapult", 2, cell) for cell in ((15, 2), (14, 3))]
    sailor.embark(game)
    sailor.take_over()
    for command in (EndTurn(), *(Bombard(gun.id, (14, 2)) for gun in guns)):
        sailor.match.give(command)
    return game


def test_the_news_begins_where_the_last_turn_ended():
    turns = [ev.TurnBegan(side, 1) for side in (2, 0, 1)]
    events = [ev.Taxed(1), *turns, ev.Taxed(2), *turns, ev.Taxed(3)]
    assert since_last_turn(1, events) == [*turns, ev.Taxed(3)]
    assert since_last_turn(1, events[:1]) == []


def test_salvos_at_one_cell_make_one_line_which_leads_there(sailor):
    shelled(sailor)
    sailor.match.give(EndTurn())
    sailor.match.play_on()
    sailor.app.close_to_title(sailor.scene.session.scene())
    sailor.scene.session.private.pop("round")
    sailor.scene.settle()
    sailor.wait()
    board, (line,) = sailor.scene.board, words(sailor.scene.report.news)
    assert line.startswith("2 salvos at Militia: ")
    before = abs(board.pixel_of((14, 2))[0] - 640)
    sailor.press("news 0")
    sailor.wait(3)
    assert abs(board.pixel_of((14, 2))[0] - 640) < before


def test_a_port_that_joins_heads_the_news_and_like_lines_are_counted():
    game = trading_game()
    world, port = game.view().world, game.town("e").id
    events = [*[ev.SupplyChanged("iron", connected=True)] * 3, PortJoined(port, 1)]
    first, second = words(news_of(Log(1, world, events), world, events))
    assert " joins " in first
    assert second == "Newly supplied: Iron ×3"


def test_a_halted_ship_names_its_enemy_and_sails_on_past_all_at_one_press(sailor):
    game = War("\n".join(["." * 30] * 3 + ["1" + "#" * 28 + "2"]))
    ship = game.put("sloop", 1, (1, 1))
    first, _ = (game.put("sloop", 2, (x, 2)) for x in (5, 7))
    sailor.embark(game, EASY)
    sailor.scene.give(Sail(ship.id, (29, 1)))
    sailor.until_orders()
    assert next(sailor.scene.controller.reminders()).words == f"{ship.name} has stopped for {first.name}."
    sailor.key("e")
    sailor.press("Sail on")
    assert len(only(ev.Halted, sailor.match.events(1))) == 2
    assert sailor.match.view(1).world.ship(ship.id).cell == (5, 1)


def test_a_laden_ship_that_has_put_in_is_not_forgotten(sailor):
    game = War(COAST)
    port = game.town("i").cell
    ship = game.put("sloop", 1, (1, 0), cargo=dict.fromkeys(list(game.world.catalogue.goods)[:1], 2))
    game.give(Sail(ship.id, port))
    sailor.embark(game, EASY)
    sailor.end_turn()
    sailor.until_orders()
    assert sailor.world.ship(ship.id).cell == port
    assert next(sailor.scene.controller.reminders()).words == f"In port with cargo to sell: {ship.name}."


def test_only_blows_at_a_sides_own_concern_it():
    game = War(COAST)
    game.put("militia", 1, (14, 2))
    gun, foot = game.put("catapult", 2, (15, 2)), game.put("militia", 2, (15, 3))
    game.give(EndTurn())
    view, events = game.view(), game.give(Bombard(gun.id, (14, 2)), March(foot.id, (14, 3)))
    assert [concerns(view, only(kind, events)[0]) for kind in (ev.Bombarded, ev.Marched)] == [True, False]


def test_a_route_from_the_ledger_is_sailed_and_reported(sailor):
    sailor.embark(trading_game(), EASY)
    sailor.key("m")
    sailor.press("routes")
    sailor.press(next(name for name in sailor.controls if name.startswith("ply ")), "leave")
    assert sailor.scene.view.fleet[0].orders.route
    sailor.end_turn()
    sailor.until_orders()
    assert any(" trades in " in line for line in words(sailor.scene.report.news))
    assert "news 0" in sailor.controls
    sailor.key("r")
    assert "news 0" not in sailor.controls


def test_the_list_of_towns_leads_to_each(sailor):
    game = trading_game()
    sailor.embark(game, EASY)
    sailor.key("m")
    sailor.press(f"town {game.town('1').id}")
    assert isinstance(sailor.scene, TownScreen)


def test_the_governors_fill_every_empty_queue_at_one_press(sailor):
    game = War(COAST)
    game.alter("e", side=1)
    sailor.embark(game, EASY)
    sailor.key("e")
    sailor.press("Let the governors choose")
    sailor.until_orders()
    assert len(only(ev.QueueChanged, sailor.match.events(1))) == 2
    assert sailor.world.round == 2


def test_tab_and_the_end_of_the_turn_find_a_fortified_gun_with_a_target(sailor):
    game = War(COAST)
    game.put("sloop", 1, (1, 0))
    gun = game.put("catapult", 1, (5, 2), fortified=True)
    game.put("militia", 2, (6, 2))
    sailor.embark(game, EASY)
    sailor.key("tab")
    assert sailor.scene.selection.chosen == gun.id
    assert "Can fire at an enemy: Catapult." in [one.words for one in sailor.scene.controller.reminders()]


def test_disbanding_asks_first(sailor):
    sailor.embark(trading_game(), EASY)
    sailor.press("disband")
    assert isinstance(sailor.scene, Dialog)
    sailor.press("Disband")
    sailor.until_orders()
    assert not sailor.scene.view.fleet
