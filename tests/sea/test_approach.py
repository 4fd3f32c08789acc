from math import atan2, degrees

import pytest

from game.rules.sea import theatre
from game.rules.sea.commands import Attack, EndTurn
from game.rules.sea.duels.approach import DOWN, LEFT, RIGHT, UP, Approach, approach, bearing
from game.rules.sea.events import Challenged, Halted, Sailed
from game.rules.sea.sailing.ship import Stowed
from tests.sea.charts import Game, only

CENTRE = 5


def sea_with(attacker, sign="f", **others):
    """Eleven cells square, with the target in the middle. Places are given from it, with y downwards."""
    signs = {(0, 0): "S", attacker: sign} | {cell: mark for mark, cells in others.items() for cell in cells}
    span = range(-CENTRE, CENTRE + 1)
    rows = ["".join(signs.get((x, y), ".") for x in span) for y in span]
    return Game(" ".join(rows).replace("L", "#"))


def side_taken(game):
    way = approach(game.view(), game.first(), game.at(CENTRE, CENTRE))
    return (way.cell[0] - CENTRE, way.cell[1] - CENTRE) if isinstance(way, Approach) else way.code


def test_every_bearing_picks_the_side_of_its_quarter_of_the_compass():
    for x in range(-9, 10):
        for y in range(-9, 10):
            if (x, y) != (0, 0):
                angle = round(degrees(atan2(-y, x))) % 360
                wanted = UP if 46 <= angle <= 135 else LEFT if 136 <= angle <= 225 else DOWN
                assert bearing((0, 0), (x, y)) == (RIGHT if angle >= 316 or angle <= 45 else wanted)


@pytest.mark.parametrize(
    ("start", "side"),
    [
        *[((0, -5), UP), ((5, 0), RIGHT), ((0, 5), DOWN), ((-5, 0), LEFT)],
        *[((3, -3), RIGHT), ((-3, -3), UP), ((-3, 3), LEFT), ((3, 3), DOWN)],
        *[((2, -3), UP), ((-3, -2), LEFT), ((-2, 3), DOWN), ((3, 2), RIGHT)],
    ],
)
def test_a_ship_sails_to_the_cell_of_its_bearing_as_was_shown_and_the_duel_begins(start, side):
    game = sea_with(start)
    ship, target = game.first(), game.first(2)
    origin, shown = ship.cell, theatre.forecast(game.view(), Attack(ship.id, target.id)).approach
    events = game.give(Attack(ship.id, target.id))
    assert ship.cell == shown.cell == (CENTRE + side[0], CENTRE + side[1])
    assert only(Sailed, events)[0].path == (origin, *shown.path)
    assert game.world.fight.defender == target.id


@pytest.mark.parametrize("bar", ["L", "c"], ids=["land", "taken"])
@pytest.mark.parametrize("barred", [1, 2, 3, 4])
@pytest.mark.parametrize("first", range(4))
def test_barred_cells_are_passed_over_clockwise(first, barred, bar):
    order = ([UP, RIGHT, DOWN, LEFT] * 2)[first : first + 4]
    game = sea_with((order[0][0] * 4, order[0][1] * 4), **{bar: order[:barred]})
    assert side_taken(game) == [*order, "no_approach"][barred]


def test_a_free_cell_with_no_way_to_it_is_passed_over():
    assert side_taken(sea_with((0, -5), L=[(0, -2), (-1, -1), (1, -1)])) == RIGHT


def test_going_round_may_add_six_steps_to_the_moves_and_no_more():
    game = sea_with((0, -4), L=[(x, -1) for x in range(-5, 4)])
    ship = game.first()
    ship.moves = 5
    assert len(approach(game.view(), ship, game.first(2)).path) == 11
    ship.moves = 4
    assert side_taken(game) == "no_approach"


def test_within_range_the_duel_starts_without_a_move_through_a_full_ring():
    game = sea_with((0, -3), c=[(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y])
    ship = game.first()
    events = game.give(Attack(ship.id, game.first(2).id))
    assert (ship.cell, ship.moves, only(Sailed, events)) == ((5, 2), 8, [])
    assert game.world.fight


def test_a_target_beyond_both_distances_cannot_be_attacked():
    assert side_taken(sea_with((4, 4))) == DOWN
    assert side_taken(sea_with((5, 4))) == "too_far"


def test_a_protected_ship_is_sailed_through_but_its_cell_is_taken():
    game = sea_with((0, -5), c=[(0, -3), UP])
    game.at(5, 2).protection = game.at(5, 4).protection = 1
    way = approach(game.view(), game.first(), game.at(5, 5))
    assert way.cell == (6, 5)
    assert (5, 2) in way.path


def test_an_unseen_ship_stops_the_approach_and_the_attack_is_kept():
    game = Game("""
        s#S.
        .##.
        .##.
        ...c
    """)
    ship = game.first()
    ship.moves = 8
    events = game.give(Attack(ship.id, game.first(2).id))
    assert only(Halted, events) == [Halted(ship.id, "ship_in_the_way", game.first(0).id)]
    assert (ship.cell, ship.attacked, only(Challenged, events)) == ((2, 3), False, [])


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda game: setattr(game.first(2), "protection", 2), "target_protected"),
        (lambda game: game.dock(game.first(2), "p"), "target_in_port"),
        (lambda game: setattr(game.first(2), "cell", (2, 0)), "target_in_safe_water"),
        (lambda game: setattr(game.first(2), "cell", (9, 0)), "no_such_target"),
        (lambda game: setattr(game.first(), "cards", (Stowed("spark", 0),) * 3), "no_usable_card"),
        (lambda game: setattr(game.first(), "attacked", True), "already_attacked"),
        (lambda game: setattr(game.first(), "protection", 1), "protected"),
    ],
)
def test_an_attack_that_is_not_possible_says_why(change, code):
    game = Game("sS+....... p#########")
    attack = Attack(game.first().id, game.first(2).id)
    assert game.refusal(attack) is None
    change(game)
    assert game.refusal(attack) == code


def test_nobody_attacks_a_friend_or_out_of_turn():
    game = Game("ssS")
    assert game.refusal(Attack(game.at(0, 0).id, game.at(1, 0).id)) == "own_ship"
    game.give(EndTurn())
    assert theatre.check(game.view(1), Attack(game.at(1, 0).id, game.at(2, 0).id)).code == "not_your_turn"
