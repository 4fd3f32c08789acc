"""Cells, tried away from the origin and in every direction, where x and y cannot stand in for each other."""

from math import hypot

import pytest

from game.rules.core.grid import EIGHT_WAYS, FOUR_WAYS, around, disc, distance, heading, king_moves

HERE = (7, -3)
OFFSETS = [(dx, dy) for dx in range(-9, 10) for dy in range(-9, 10)]


def off(dx, dy):
    return HERE[0] + dx, HERE[1] + dy


def test_the_ways_go_clockwise_from_north_and_the_straight_ones_first():
    assert list(around((5, 2), FOUR_WAYS)) == [(5, 1), (6, 2), (5, 3), (4, 2)]
    assert list(around((5, 2)))[4:] == [(6, 1), (6, 3), (4, 3), (4, 1)]


def test_distance_is_the_straight_line_rounded_to_the_nearest_cell():
    assert [distance(HERE, off(*way)) for way in OFFSETS] == [round(hypot(*way)) for way in OFFSETS]


@pytest.mark.parametrize(("way", "moves"), [((0, 0), 0), ((3, -3), 3), ((-5, 2), 5), ((1, 4), 4)])
def test_a_king_covers_both_axes_at_once(way, moves):
    assert king_moves(HERE, off(*way)) == king_moves(off(*way), HERE) == moves


@pytest.mark.parametrize("radius", [0, 1, 2, 5])
def test_a_disc_is_every_cell_within_its_radius_nearest_first(radius):
    ways = [(x - HERE[0], y - HERE[1]) for x, y in disc(HERE, radius)]
    assert sorted(ways) == [way for way in OFFSETS if round(hypot(*way)) <= radius]
    assert ways == sorted(ways, key=lambda way: hypot(*way))


@pytest.mark.parametrize("way", EIGHT_WAYS)
def test_a_heading_is_the_same_however_far_the_target(way):
    assert {heading(HERE, off(way[0] * far, way[1] * far)) for far in (1, 2, 9)} == {way}


@pytest.mark.parametrize(
    ("way", "nearest"),
    [((6, 3), (1, 1)), ((7, 3), (1, 0)), ((-3, -6), (-1, -1)), ((-3, -7), (0, -1)), ((-2, 1), (-1, 1))],
)
def test_a_heading_is_diagonal_from_a_slope_of_one_in_two(way, nearest):
    assert heading(HERE, off(*way)) == nearest
