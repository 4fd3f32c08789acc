from collections import Counter
from fractions import Fraction

import pytest

from game.rules.core import salvo
from game.rules.core.dice import HIGHEST, LOWEST, MIDDLING, Dice, LoadedDice
from game.rules.core.grid import disc, distance, heading
from game.rules.core.refusal import Refused, refusal


def test_dice_give_the_published_splitmix64_stream():
    dice = Dice(1234567)
    assert [dice.roll(0, 2**64 - 1) for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_a_roll_covers_its_range_evenly():
    dice = Dice.seeded(5)
    faces = Counter(dice.roll(3, 8) for _ in range(12_000))
    assert sorted(faces) == [3, 4, 5, 6, 7, 8]
    assert all(1850 < count < 2150 for count in faces.values())


def test_neighbouring_seeds_give_different_dice():
    seeds = [(0,), (1,), (-1,), (0, 0), (0, 1), (1, 0)]
    assert len({Dice.seeded(*seed).state for seed in seeds}) == len(seeds)


def test_distance_is_as_the_crow_flies():
    assert [distance((0, 0), cell) for cell in [(1, 1), (2, 1), (2, 2), (3, 4)]] == [1, 2, 3, 5]
    assert [len(list(disc((0, 0), radius))) for radius in (0, 1, 2)] == [1, 9, 21]


def test_a_heading_is_the_nearest_of_eight():
    assert [heading((0, 0), cell) for cell in [(5, 1), (3, -3), (-1, 4), (0, 0)]] == [
        (1, 0),
        (1, -1),
        (0, 1),
        (0, 0),
    ]


@pytest.mark.parametrize(
    ("strength", "base", "bonus", "threshold"),
    [(4, 16, 10, 828), (12, 16, 100, 744), (4, 0, 0, 1), (1, 2_097_151, 0, 1023), (1, 2_097_152, 0, 1)],
)
def test_the_threshold_of_a_shell_against_a_cell(strength, base, bonus, threshold):
    assert salvo.cell_threshold(base, bonus, strength) == threshold


def test_more_shells_make_a_hit_likelier():
    assert salvo.chance_of_a_hit(512, 3) == Fraction(7, 8)


def test_a_pick_can_be_any_of_the_choices():
    dice = Dice.seeded(5)
    assert {dice.pick("abc") for _ in range(50)} == set("abc")


def test_seeds_are_mixed_in_one_by_one_by_a_draw_each():
    def draw(state):
        return Dice(state % 2**64).roll(0, 2**64 - 1)

    assert Dice.seeded(1234567).state == 6457827717110365317
    assert Dice.seeded(7, -9).state == draw(draw(7) - 9)


def test_loaded_dice_land_their_share_of_the_way_up_rounding_down():
    loaded = (LOWEST, MIDDLING, HIGHEST, LoadedDice(33))
    assert [dice.roll(300, 1299) for dice in loaded] == [300, 799, 1299, 629]


def test_a_refusal_that_is_raised_reads_as_its_code_and_details():
    assert str(Refused(refusal("too_dear", price=9, gold=4))) == "too_dear, price: 9, gold: 4"


@pytest.mark.parametrize(
    ("defence", "bonus", "strength", "at_sea", "in_port"),
    [(3, 0, 3, 512, 256), (3, 10, 4, 462, 231), (2, 50, 4, 438, 219), (1, 0, 2, 341, 171), (0, 0, 9, 1, 1)],
)
def test_a_units_threshold_is_not_rounded_first_and_halves_upwards_in_port(
    defence, bonus, strength, at_sea, in_port
):
    assert salvo.unit_threshold(defence, bonus, strength) == at_sea
    assert salvo.unit_threshold(defence, bonus, strength, in_port=True) == in_port


def test_the_highest_face_always_hits():
    assert salvo.threshold(defence=5, strength=0) == 1023
