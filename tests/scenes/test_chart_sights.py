"""What a player sees of a game on the chart: how long rivals take, the names of towns, and the graphs."""

from collections import defaultdict
from itertools import product
from unittest.mock import Mock, patch

import pytest
from pygame import Rect, Surface

from game.match.match import Match
from game.match.sea import SPEC
from game.rules.sea import events as ev
from game.rules.sea.commands import Bombard, Concede, EndTurn, March, Sail
from game.scenes.sea.chart import plaques
from game.scenes.sea.chart.animator import Animator
from game.scenes.sea.chart.board import Board
from game.scenes.sea.debrief import Debrief
from game.scenes.session import begin
from game.ui.canvas import Canvas
from game.ui.theme import SIDE_TEXT
from tests.sea.charts import only
from tests.sea.wars import War

STRAIT = """
    ..........
    ..........
    1########2
    ##########
    ##########
"""


def watch(game, orders):
    """The seconds for which side 1 watches these orders of its rival, and the events that it is told of."""
    game.give(EndTurn())
    board, told = Board(game.view(), None, Canvas(Surface((1280, 720)))), []
    animator = Animator(board, told.append)
    for order in orders:
        before, events = game.view(), game.give(order)
        animator.play(events, before, game.view())
    seconds = board.timeline.end
    board.timeline.skip()
    return seconds, told


def watch_moves(pairs):
    game, orders = War(STRAIT), []
    for x in range(4, 4 + pairs):
        game.put("militia", 1, (x, 2))
        ship, troop = game.put("sloop", 2, (x, 0)), game.put("militia", 2, (x, 4))
        orders += [Sail(ship.id, (x, 1)), March(troop.id, (x, 3))]
    seconds, told = watch(game, orders)
    assert len(only(ev.Sailed, told)) == len(only(ev.Marched, told)) == pairs
    return seconds


def watch_guns(guns):
    game = War(STRAIT)
    game.put("militia", 1, (5, 2), fortified=True, rank=3, health=5)
    seconds, told = watch(game, [Bombard(game.put("catapult", 2, (6, 2)).id, (5, 2)) for _ in range(guns)])
    assert len(only(ev.Bombarded, told)) == guns
    return seconds


def test_a_rivals_moves_take_no_longer_to_watch_for_being_many(player):
    assert 0 < watch_moves(4) == watch_moves(1) < 1


def test_a_rivals_guns_fire_on_one_cell_in_quick_succession(player):
    one = watch_guns(1)
    assert 1 < one < watch_guns(3) < one + 1


@pytest.mark.parametrize("kinds", [["militia"], ["sloop"], ["sloop", "militia"]], ids=" and ".join)
def test_no_plate_of_a_unit_in_or_beside_a_town_hides_its_name(player, kinds):
    """The first goes round the town. A troop that stays by the name brings it down, into a ship's way."""
    game = War("######\n######\n##1###\n######\n#####2")
    (unit, *_), canvas = [game.put(kind, 1, (1, 1)) for kind in kinds], player.app.canvas
    board = Board(game.view(), None, canvas)
    for unit.cell in product((1, 2, 3), (0, 1, 2, 3)):
        board.catch_up(game.view())
        with patch.object(plaques, "shapes") as drawn, patch.object(canvas, "text") as text:
            board.draw(canvas)
        ((_, at, size, *_),) = (call.args for call in text.call_args_list if call.args[0] == "1")
        name = Rect(0, 0, size, size).move_to(center=at)
        plates = [call.args[1] for call in drawn.plate.call_args_list]
        assert len(plates) == len(kinds)
        assert not name.collidelistall(plates), unit.cell


def holdings(world, side):
    prices = sum(world.catalogue.ships[ship.kind].price for ship in world.fleet(side))
    return {"Gold": world.factions[side].gold, "Towns": len(world.towns_of(side)), "Strength": prices}


def read_graphs(scene):
    """By title and side, each point of the line as the axis tells it."""
    canvas, drawn = Canvas(Surface((1280, 720))), Mock()
    with patch.object(canvas, "text", drawn.text), patch.object(canvas, "line", drawn.line):
        drawn.text.return_value = 0
        scene.draw(canvas)
    sides = {colour: side for side, colour in SIDE_TEXT.items()}
    lines, title, marks = defaultdict(list), "", []
    for kind, (what, *where), _ in drawn.mock_calls:
        if kind == "line":
            (least, bottom), (most, top) = marks
            unit = (most - least) / (bottom - top)
            line = lines[title, sides[what]]
            line += [
                pytest.approx(least + (bottom - y) * unit, abs=1.5 * unit) for _, y in where[bool(line) : 2]
            ]
        elif what in ("Gold", "Towns", "Strength"):
            title, marks = what, []
        elif what.replace(",", "").isdigit():
            marks.append((int(what.replace(",", "")), where[0][1]))
    return lines


def test_the_graphs_show_each_factions_gold_towns_and_strength_round_by_round(player):
    game, truth = War("1s..hp.F2"), defaultdict(list)

    def note():
        for side in (1, 2):
            for title, value in holdings(game.world, side).items():
                truth[title, side].append(value)

    note()
    game.world.factions[1].gold += 4000
    game.alter("p", side=2)
    game.next_round()
    note()
    game.world.factions[2].gold += 1500
    game.put("frigate", 1, (2, 0))
    game.alter("h", side=2)
    game.give(Concede())
    note()
    begin(player.app, Match(SPEC, game.state, {}, seed=1))
    player.until_in(Debrief)
    assert read_graphs(player.scene) == truth
