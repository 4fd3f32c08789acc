import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.sea.commands import Anchor, EndTurn, Ply, Resume, Sail
from game.rules.sea.events import Arrived, Halted, Sailed, TownFound, Traded
from game.rules.sea.fog import visible_cells
from game.rules.sea.sailing.navigation import course, reach, route_courses
from tests.sea.charts import Game, only

STRAIT = "s..................S"


def test_ships_move_in_four_directions_as_far_as_their_speed():
    game = Game("s.... .#... ....S")
    cells = reach(game.view(), game.first())
    assert (cells[4, 0], cells[2, 1], cells[2, 2]) == (4, 3, 4)
    assert not {(0, 0), (1, 1), (3, 2)} & cells.keys()


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.text("....#p", min_size=23, max_size=23))
def test_every_cell_in_reach_is_reached_in_as_many_steps(signs):
    picture = " ".join(("s" + signs + "S")[row : row + 5] for row in range(0, 25, 5))
    start = Game(picture)
    for cell, count in reach(start.view(), start.first()).items():
        game = Game(picture)
        ship = game.first()
        if not only(Halted, game.give(Sail(ship.id, cell))):
            assert (ship.cell, ship.moves) == (cell, 4 - count)


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        *[((0, 0), "already_there"), ((9, 0), "off_the_chart"), ((-1, 0), "off_the_chart"), ((1, 1), "land")],
        *[((2, 0), "cell_taken"), ((3, 0), "no_way"), ((0, 1), "port_closed"), ((1, 0), None)],
    ],
)
def test_a_destination_that_cannot_be_reached_says_why(cell, code):
    game = Game("s.S. 2###")
    assert game.refusal(Sail(game.first().id, cell)) == code


def test_a_port_holds_any_number_of_ships_but_is_no_canal():
    game = Game("sp.S s### ")
    game.give(Sail(game.at(0, 0).id, (1, 0)))
    assert game.refusal(Sail(game.at(0, 1).id, (2, 0))) == "no_way"
    game.give(Sail(game.at(0, 1).id, (1, 0)))
    assert len(game.world.ships_at((1, 0))) == 2


def test_cells_are_unexplored_remembered_or_visible_and_only_visible_ones_show_ships():
    game = Game("c...s..........S", foggy=True)
    assert [ship.kind for ship in game.view().world.ships] == ["sloop", "crab"]
    game.give(Sail(game.first().id, (7, 0)))
    view = game.view()
    assert [view.world.chart.terrain((x, 0)) for x in (0, 11, 12)] == ["sea", "sea", None]
    assert visible_cells(view) == {(x, 0) for x in range(3, 12)}
    assert [ship.kind for ship in view.world.ships] == ["sloop"]


def test_a_view_hides_a_rivals_gold_cargo_cards_orders_and_buildings():
    game = Game("s.S.. #2###")
    game.first(2).stow("fish", 2)
    game.alter("2", buildings=("foundry",))
    game.give(EndTurn())
    world = game.view().world
    rival = world.fleet(2)[0]
    assert (rival.cargo, rival.cards, rival.moves, world.factions[2].gold) == ({}, (), 0, 0)
    assert (world.towns[0].buildings, world.scenario.placements) == ((), ())


def test_a_rival_sees_only_the_stretch_of_a_voyage_that_is_in_its_sight():
    game = Game("S......s....")
    (seen,) = only(Sailed, game.give(Sail(game.first().id, (3, 0)), heard_by=2))
    assert (seen.path, seen.ship.cards) == (((4, 0),), ())


def test_a_ship_sent_far_goes_on_by_itself_for_the_turns_that_were_foretold():
    game = Game(STRAIT)
    ship = game.first()
    assert course(game.view(), ship, (10, 0)).nights == ((4, 0), (8, 0), (10, 0))
    game.give(Sail(ship.id, (10, 0)))
    game.next_round()
    assert ship.cell == (8, 0)
    assert only(Arrived, game.next_round()) == [Arrived(ship.id, (10, 0))]
    assert (ship.orders, ship.moves) == (None, 2)


def test_a_ship_stops_on_sighting_an_enemy_and_waits_to_be_resumed():
    game = Game("s.....S.. .........")
    ship = game.first()
    assert only(Halted, game.give(Sail(ship.id, (8, 0)))) == [Halted(ship.id, "enemy", game.first(2).id)]
    game.next_round()
    assert ship.cell == (2, 0)
    game.give(Resume(ship.id))
    assert ship.moves == 0


def test_a_ship_that_wakes_to_an_enemy_asks_before_it_sails():
    game = Game("s...........S .............")
    ship = game.first()
    game.give(Sail(ship.id, (11, 1)), EndTurn())
    game.first(2).cell = (7, 0)
    assert only(Halted, game.give(EndTurn(), EndTurn()))[0].why == "enemy"
    assert (ship.moves, ship.orders.halted) == (4, True)


def test_a_passive_creature_stops_nobody_but_an_aggressive_one_does():
    for sign, moves_left in (("c", 0), ("C", 2)):
        game = Game(f"s.....{sign}........S")
        game.give(Sail(game.first().id, (4, 0)))
        assert game.first().moves == moves_left


def test_a_course_through_the_unexplored_is_plotted_afresh_round_land_and_finds_towns():
    game = Game("s.....#....... ......p....... .............. .............S", foggy=True)
    ship = game.first()
    events = game.give(Sail(ship.id, (7, 0))) + game.next_round(2)
    assert (ship.cell, only(TownFound, events), only(Halted, events)) == ((7, 0), [TownFound(0)], [])


def test_a_destination_that_turns_out_to_be_land_ends_the_orders():
    game = Game("s......#.....S", foggy=True)
    ship = game.first()
    assert only(Halted, game.give(Sail(ship.id, (7, 0)))) == [Halted(ship.id, "no_way")]
    assert (ship.cell, ship.orders) == ((3, 0), None)


def test_anchoring_gives_up_orders_and_moves():
    game = Game(STRAIT)
    ship = game.first()
    game.give(Sail(ship.id, (10, 0)), Anchor(ship.id))
    game.next_round()
    assert (ship.cell, game.refusal(Resume(ship.id))) == ((4, 0), "no_orders")


def test_a_trade_route_buys_cheap_sells_dear_and_goes_round_again():
    game = Game("es..i#######S")
    ship = game.first()
    assert route_courses(game.view(), (0, 1))[1] == ((4, 0), (3, 0), (2, 0), (1, 0), (0, 0))
    events = game.give(Ply(ship.id, (0, 1))) + game.next_round(2)
    deals = [(deal.town, deal.good, deal.crates) for deal in only(Traded, events)]
    assert deals == [(0, "spice", 5), (1, "spice", -5), (1, "fish", 5), (0, "fish", -5), (0, "spice", 5)]
    assert game.gold() + 5 * 50 > 500 + 400


def test_a_trade_route_stops_on_sighting_an_enemy():
    game = Game("es.......i ########S#")
    ship = game.first()
    events = game.give(Ply(ship.id, (0, 1))) + game.next_round()
    assert (only(Halted, events)[0].why, ship.orders.route, ship.orders.halted) == ("enemy", (1, 0), True)


@pytest.mark.parametrize(
    ("ports", "code"),
    [
        ((0,), "route_too_short"),
        ((0, 1, 0), "route_repeats"),
        ((0, 9), "no_such_port"),
        ((0, 2), "port_closed"),
    ],
)
def test_a_route_needs_two_or_more_open_ports(ports, code):
    game = Game("es.i ##2#")
    assert game.refusal(Ply(game.first().id, ports)) == code
